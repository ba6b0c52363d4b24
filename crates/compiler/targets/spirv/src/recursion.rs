//! OpenCL forbids recursion, so recursive functions become part of the kernel: a call is a jump,
//! and what it must keep goes into a frame on a stack in private memory.

use crate::edit::add_open_block;
use crate::emit::{Emit, Term, Variable, branch, jump};
use crate::hidden;
use crate::legalise::addresses::words_of;
use crate::pipeline::State;
use hipparcos_container::services::Failure;
use hipparcos_ir::{Flow, Primitive, Result, kernel_function, recursive_functions};
use hipparcos_llvm::{Block, Builder, DataLayout, Module, Opcode, Position, Type, Value};
use hipparcos_simt::liveness::live_into;
use std::collections::HashMap;

/// Four times CUDA's default. The runtime makes it larger if the program raises its limit.
const STACK_BYTES: u64 = 4096;
/// A stack has room for at least this many of the largest frame.
const LEAST_DEPTH: u64 = 4;
/// Enough for any value; a variable may ask for more.
const LEAST_ALIGNMENT: u32 = 16;

/// A call of a recursive function, which lay between two blocks.
struct Call {
    /// The function that it was in.
    caller: Value,
    callee: Value,
    before: Block,
    resume: Block,
    /// With their offsets in the caller's frame.
    kept: Vec<(Value, u64)>,
}

/// A recursive function. Its frame starts with the number of the call to return to.
struct Routine {
    entry: Block,
    returns: Vec<Value>,
    allocas: Vec<(Value, u64)>,
    parameters: Vec<Variable>,
    result: Option<Variable>,
    frame_bytes: u64,
}

struct Stack {
    memory: Value,
    /// The end of the running function's frame.
    top: Variable,
    /// The number of the call being made.
    call: Variable,
    overflow: Block,
}

pub fn run(module: &Module, state: &mut State) -> Result<()> {
    if recursive_functions(module).is_empty() {
        return Ok(());
    }
    module.run("function(unreachableblockelim)")?;
    let (kernel, functions) = (kernel_function(module)?, recursive_functions(module));
    let layout = module.layout();
    let start = Emit::before(kernel.entry().first_after_phis());
    let mut routines: HashMap<_, _> = functions
        .iter()
        .map(|at| (*at, Routine::new(&start, *at, &layout)))
        .collect();
    let allocas = routines.values().flat_map(|routine| &routine.allocas);
    let alignment = allocas
        .map(|(alloca, _)| alloca.alignment())
        .fold(LEAST_ALIGNMENT, u32::max);
    let mut calls = cut_calls(kernel, &routines, &mut 0, &layout);
    for function in &functions {
        let mut bytes = routines[function].frame_bytes;
        calls.extend(cut_calls(*function, &routines, &mut bytes, &layout));
        routines.get_mut(function).expect("a routine").frame_bytes =
            bytes.next_multiple_of(alignment.into());
    }
    let largest = routines
        .values()
        .map(|routine| routine.frame_bytes)
        .max()
        .unwrap_or(0);
    let bytes = unlike_any_array(STACK_BYTES.max(LEAST_DEPTH * largest), kernel, &layout);
    let too_large = |_| crate::unsupported(kernel, "a frame of over 1 GiB");
    state.form.stack_bytes = bytes.try_into().map_err(too_large)?;
    let stack = Stack::new(kernel, bytes, alignment);
    functions
        .iter()
        .for_each(|function| function.move_body_to(kernel));

    let mut variables = HashMap::new();
    for (value, _) in calls.iter().flat_map(|call| &call.kept) {
        variables
            .entry(*value)
            .or_insert_with(|| Variable::demote(*value));
    }
    for (call, number) in calls.iter().zip(0..) {
        stack.make_call(call, number, &routines, &variables);
    }
    for function in &functions {
        let numbered = calls
            .iter()
            .zip(0..)
            .filter(|(call, _)| call.callee == *function);
        let resumes: Vec<_> = numbered
            .map(|(call, number)| (Value::i32(number), call.resume))
            .collect();
        stack.enter(&routines[function]);
        stack.leave(&routines[function], &resumes);
    }
    functions.into_iter().for_each(Value::erase);
    Ok(module.run("function(unreachableblockelim,mem2reg)")?)
}

/// The runtime knows the stack by its length, and must lengthen nothing else.
fn unlike_any_array(mut bytes: u64, kernel: Value, layout: &DataLayout) -> u64 {
    let mut arrays = kernel.instructions();
    arrays.retain(|at| at.is(Opcode::Alloca));
    while arrays.iter().any(|at| words_of(*at, layout).1 == bytes / 8) {
        bytes += u64::from(LEAST_ALIGNMENT);
    }
    bytes
}

impl Routine {
    /// Makes the function read its parameters from variables of the kernel.
    fn new(kernel: &Emit, function: Value, layout: &DataLayout) -> Self {
        let entry = function.entry();
        let emit = Emit::at_start(entry);
        let parameters = function
            .parameters()
            .into_iter()
            .enumerate()
            .map(|(index, parameter)| {
                let variable = kernel.cell(parameter.ty());
                let mut value = emit.get(variable).value;
                let by_value = function.attribute(Position::Parameter(index), "byval");
                if let Some(ty) = by_value.and_then(|attribute| attribute.as_type()) {
                    let copy = emit.alloca(ty);
                    let asked = function.attribute(Position::Parameter(index), "align");
                    copy.set_alignment(
                        asked
                            .and_then(|at| at.as_number())
                            .map_or(LEAST_ALIGNMENT, |at| at as u32),
                    );
                    emit.memcpy(copy, value, Value::i64(layout.size(ty)), 1);
                    value = copy;
                }
                parameter.replace_uses(value);
                variable
            });
        let parameters = parameters.collect();
        let (instructions, result) = (function.instructions(), function.value_type().result());
        let with = |opcode| instructions.iter().copied().filter(move |at| at.is(opcode));
        let mut frame_bytes = 4;
        let mut place = |alloca: Value| {
            let bytes =
                layout.size(alloca.allocated_type()) * alloca.operand(0).as_u64().unwrap_or(1);
            (alloca, reserve(&mut frame_bytes, bytes, alloca.alignment()))
        };
        Self {
            entry,
            returns: with(Opcode::Ret).collect(),
            allocas: with(Opcode::Alloca).map(&mut place).collect(),
            parameters,
            result: (!result.is_void()).then(|| kernel.cell(result)),
            frame_bytes,
        }
    }
}

fn reserve(end: &mut u64, bytes: u64, alignment: u32) -> u64 {
    let offset = end.next_multiple_of(alignment.into());
    *end = offset + bytes;
    offset
}

/// Cuts a function at its recursive calls, and grows its frame by what they keep.
fn cut_calls(
    caller: Value,
    routines: &HashMap<Value, Routine>,
    frame_bytes: &mut u64,
    layout: &DataLayout,
) -> Vec<Call> {
    let mut calls = Vec::new();
    for instruction in caller.instructions() {
        let Some(callee) = instruction
            .called_function()
            .filter(|at| routines.contains_key(at))
        else {
            continue;
        };
        let (emit, routine) = (Emit::before(instruction), &routines[&callee]);
        for (variable, argument) in routine.parameters.iter().zip(instruction.arguments()) {
            emit.set(*variable, argument);
        }
        let before = instruction.block();
        let resume = Block::split_before(instruction, "return");
        if let Some(result) = routine.result {
            instruction.replace_uses(Emit::before(instruction).get(result).value);
        }
        instruction.erase();
        calls.push(Call {
            caller,
            callee,
            before,
            resume,
            kept: Vec::new(),
        });
    }
    let resumes: Vec<_> = calls.iter().map(|call| call.resume).collect();
    let fixed_bytes = *frame_bytes;
    for (call, live) in calls.iter_mut().zip(live_into(&Flow::of(caller), &resumes)) {
        let mut end = fixed_bytes;
        let mut place = |ty| {
            reserve(
                &mut end,
                layout.size(ty),
                LEAST_ALIGNMENT.min(layout.alignment(ty)),
            )
        };
        call.kept = live
            .into_iter()
            .map(|value| (value, place(value.ty())))
            .collect();
        *frame_bytes = end.max(*frame_bytes);
    }
    calls
}

impl Stack {
    fn new(kernel: Value, bytes: u64, alignment: u32) -> Self {
        let emit = Emit::before(crate::edit::after_allocas(kernel));
        let memory = emit.alloca(Type::i8().array(bytes));
        memory.set_alignment(alignment);
        let overflow = kernel.add_block("overflow");
        let builder = Builder::at_end(overflow);
        let status = Primitive::Services.call(&builder, &[]);
        builder.store(Value::i32(Failure::StackOverflow as u32), status);
        builder.ret(None);
        let (top, call) = (
            emit.variable(emit.number(Type::i32(), 0)),
            emit.cell(Type::i32()),
        );
        Self {
            memory,
            top,
            call,
            overflow,
        }
    }

    /// A place in the frame of the running function.
    fn in_frame<'a>(&self, emit: &'a Emit, routine: &Routine, offset: u64) -> Term<'a> {
        emit.term(self.memory)
            .at(emit.get(self.top) - (routine.frame_bytes - offset))
    }

    fn make_call(
        &self,
        call: &Call,
        number: u32,
        routines: &HashMap<Value, Routine>,
        variables: &HashMap<Value, Variable>,
    ) {
        let (before, after) = (Emit::at_end(call.before), Emit::at_start(call.resume));
        // The kernel's own variables are safe: nothing calls it.
        if let Some(caller) = routines.get(&call.caller) {
            for (value, offset) in &call.kept {
                let variable = variables[value];
                self.in_frame(&before, caller, *offset)
                    .store(before.get(variable));
                after.set(
                    variable,
                    self.in_frame(&after, caller, *offset).load(value.ty()),
                );
            }
        }
        before.set(self.call, u64::from(number));
        jump(call.before, routines[&call.callee].entry);
    }

    fn enter(&self, routine: &Routine) {
        let body = Block::split_before(routine.entry.first_after_phis(), "body");
        let emit = Emit::at_end(routine.entry);
        let top = emit.get(self.top) + routine.frame_bytes;
        emit.set(self.top, top);
        branch(
            routine.entry,
            top.above(hidden::stack_bytes(&emit)).value,
            self.overflow,
            body,
        );
        let emit = Emit::at_start(body);
        self.in_frame(&emit, routine, 0).store(emit.get(self.call));
        // An address is found anew at each use, since a call may lie between.
        for (alloca, offset) in &routine.allocas {
            let address = |emit: Emit| self.in_frame(&emit, routine, *offset).value;
            for user in alloca.users() {
                if !user.is(Opcode::Phi) {
                    user.replace_operand(*alloca, address(Emit::before(user)));
                    continue;
                }
                let mut addresses = HashMap::new();
                for (index, (_, from)) in user
                    .incoming()
                    .into_iter()
                    .enumerate()
                    .filter(|(_, edge)| edge.0 == *alloca)
                {
                    user.set_operand(
                        index,
                        *addresses
                            .entry(from)
                            .or_insert_with(|| address(Emit::at_end(from))),
                    );
                }
            }
            alloca.erase();
        }
    }

    fn leave(&self, routine: &Routine, resumes: &[(Value, Block)]) {
        let exit = add_open_block(routine.entry.function(), "leave");
        for ret in &routine.returns {
            if let Some(result) = routine.result {
                Emit::before(*ret).set(result, ret.operand(0));
            }
            jump(ret.block(), exit);
        }
        let emit = Emit::at_end(exit);
        let number = self.in_frame(&emit, routine, 0).load(Type::i32());
        emit.set(self.top, emit.get(self.top) - routine.frame_bytes);
        emit.switch(number.value, resumes[0].1, &resumes[1..]);
        exit.terminator().erase();
    }
}
