//! Source lines, as `OpLine`.
//!
//! The back end has no valid form of LLVM's debug information. So calls of a marker carry the
//! lines through it, and are replaced in its output.

use crate::pipeline::State;
use hipparcos_ir::{Error, Result};
use hipparcos_llvm::{Builder, Module, Opcode, Type, Value};
use hipparcos_spirv_editor::{self as spirv, Instruction, op};
use std::collections::HashMap;

const MARKER: &str = "hidden.line";
const HEADER_BYTES: usize = 20;
const BOUND_BYTES: std::ops::Range<usize> = 12..16;

/// Replaces the module's debug information by markers, and lists their files.
pub fn mark(module: &Module, state: &mut State) -> Result<()> {
    for block in module
        .defined_functions()
        .into_iter()
        .flat_map(Value::blocks)
    {
        let mut current = None;
        for instruction in block.instructions() {
            let location = instruction.locations().into_iter().next();
            let must_lead = instruction.is(Opcode::Phi) || instruction.is(Opcode::Alloca);
            let Some(location) = location.filter(|at| at.line != 0 && !must_lead) else {
                continue;
            };
            let known = state.files.iter().position(|file| *file == location.file);
            let file = known.unwrap_or_else(|| {
                state.files.push(location.file);
                state.files.len() - 1
            });
            let place = [file as u32, location.line];
            if current.replace(place) != Some(place) {
                Builder::before(instruction).call_named(
                    MARKER,
                    Type::void(),
                    &place.map(Value::i32),
                );
            }
        }
    }
    module.strip_debug_information();
    Ok(())
}

/// Turns the markers' calls into `OpLine`, and drops the marker itself.
pub fn resolve(code: Vec<u8>, files: &[String]) -> Result<Vec<u8>> {
    if files.is_empty() {
        return Ok(code);
    }
    let module = spirv::Module::parse(&code).map_err(|why| Error::internal(why.to_string()))?;
    let named = module.all(op::NAME).find(|name| name.text(1) == MARKER);
    let marker = named
        .ok_or_else(|| Error::internal("the line marker is lost"))?
        .operands()[0];
    let declares_marker =
        |at: &Instruction| at.opcode() == op::FUNCTION && at.operands()[1] == marker;
    let declaration = module.instructions().skip_while(|at| !declares_marker(at));
    let declaration = declaration.take_while(|at| at.opcode() != op::FUNCTION_END);
    let dropped: Vec<_> = declaration.map(|at| at.operands()[1]).collect();
    let numbers: HashMap<_, _> = module
        .all(op::CONSTANT)
        .map(|at| (at.operands()[1], at.operands()[2]))
        .collect();
    // Zero is not an `OpConstant` but an `OpConstantNull`.
    let number = |id| numbers.get(id).copied().unwrap_or(0);

    let mut output = code[..HEADER_BYTES].to_vec();
    let first_file = u32::from_le_bytes(code[BOUND_BYTES].try_into().expect("a word"));
    output[BOUND_BYTES].copy_from_slice(&(first_file + files.len() as u32).to_le_bytes());
    let mut in_declaration = false;
    for instruction in module.instructions() {
        in_declaration |= declares_marker(&instruction);
        match (instruction.opcode(), instruction.operands()) {
            (opcode, _) if in_declaration => in_declaration = opcode != op::FUNCTION_END,
            (op::NAME | op::DECORATE, [id, ..]) if dropped.contains(id) => {}
            (op::FUNCTION_CALL, [_, _, callee, file, line]) if *callee == marker => {
                append(
                    &mut output,
                    op::LINE,
                    &[first_file + number(file), number(line), 0],
                );
            }
            (op::SOURCE, operands) => {
                for (file, id) in files.iter().zip(first_file..) {
                    append(
                        &mut output,
                        op::STRING,
                        &[vec![id], text_words(file)].concat(),
                    );
                }
                append(&mut output, op::SOURCE, operands);
            }
            (opcode, operands) => append(&mut output, opcode, operands),
        }
    }
    Ok(output)
}

fn append(output: &mut Vec<u8>, opcode: u16, operands: &[u32]) {
    let first = (operands.len() as u32 + 1) << 16 | u32::from(opcode);
    output.extend(
        [first]
            .iter()
            .chain(operands)
            .flat_map(|word| word.to_le_bytes()),
    );
}

fn text_words(text: &str) -> Vec<u32> {
    let mut bytes = text.as_bytes().to_vec();
    bytes.resize((bytes.len() + 1).next_multiple_of(4), 0);
    let word = |four: &[u8]| u32::from_le_bytes(four.try_into().expect("a word"));
    bytes.chunks(4).map(word).collect()
}
