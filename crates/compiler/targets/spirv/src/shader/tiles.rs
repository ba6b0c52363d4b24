//! Multiplies a warp's tiles as cooperative matrices, on a device that lays those out as PTX does.
//!
//! No value of LLVM's stands for a matrix. One call takes a lane's words and gives a token, and the
//! calls that follow it at once give the sums.

use crate::builtin;
use crate::emit::Emit;
use crate::pipeline::State;
use hipparcos_container::WARP_SIZE;
use hipparcos_container::spirv_abi::SpirvForm;
use hipparcos_ir::{NATIVE_PREFIX, Primitive, Result};
use hipparcos_job::spirv::Ability;
use hipparcos_llvm::{Module, Type, Value};
use hipparcos_spirv_editor::{Factors, TILE_SUMS};
use rspirv::spirv::Op;

const KINDS: [(&str, Factors, Ability); 3] = [
    ("mma_f16", Factors::Halves, Ability::HalfTiles),
    ("mma_s8", Factors::SignedBytes, Ability::ByteTiles),
    ("mma_u8", Factors::UnsignedBytes, Ability::ByteTiles),
];

/// Runs before the replaceable functions are inlined.
pub fn run(module: &Module, state: &mut State) -> Result<()> {
    let has_whole_warps = state.block.is_some_and(|block| {
        SpirvForm::keeps_warps_in_rows(block)
            && block.iter().product::<u32>().is_multiple_of(WARP_SIZE)
    });
    for (name, factors, ability) in KINDS {
        if has_whole_warps
            && state.target.has(Ability::NativeWarps)
            && state.target.has(ability)
            && let Some(function) = module.function(&format!("{NATIVE_PREFIX}{name}"))
        {
            for call in function.calls() {
                call.replace(product(&Emit::before(call), factors, call));
            }
            module.run("globaldce")?;
        }
    }
    Ok(())
}

fn product(emit: &Emit, factors: Factors, call: Value) -> Value {
    let mut operands = vec![Value::i32(factors as u32)];
    for argument in call.arguments() {
        let word = |index| {
            emit.bitcast(
                emit.extract_element(argument, Value::i32(index)),
                Type::i32(),
            )
        };
        match argument.ty().vector_length() {
            Some(length) => operands.extend((0..length).map(word)),
            None => operands.push(argument),
        }
    }
    // The lanes meet here, wherever they have been, and the form gets native warps.
    Primitive::Ballot.call(emit, &[Value::i32(u32::MAX), Value::i32(1)]);
    let token = builtin::instruction(emit, Op::CooperativeMatrixMulAddKHR, Type::i32(), &operands);
    (0..TILE_SUMS as u32)
        .map(Value::i32)
        .fold(Value::poison(call.ty()), |sums, index| {
            let sum = builtin::instruction(
                emit,
                Op::CompositeExtract,
                Type::i32(),
                &[token.value, index],
            );
            emit.insert_element(sums, sum.reinterpret(call.ty().scalar()).value, index)
        })
}
