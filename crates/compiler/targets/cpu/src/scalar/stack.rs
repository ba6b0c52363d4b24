//! Keeps each thread within its stack. A guard page for every fiber would use up the system's
//! mappings, so frames are bounded here and recursion is checked.

use super::thread::{self, flat};
use hipparcos_ir::recursive_functions;
use hipparcos_job::cpu_abi::{Request, Thread};
use hipparcos_llvm::{Builder, IntPredicate, Module, Opcode, Value};
use std::mem::offset_of;

/// Returns whether there is any recursion.
pub fn guard_recursion(module: &Module) -> bool {
    let recursive = recursive_functions(module);
    for function in &recursive {
        let is_recursive = |callee| recursive.contains(&callee);
        let mut calls = function.instructions();
        calls.retain(|at| at.called_function().is_some_and(is_recursive));
        calls.into_iter().for_each(check_before);
    }
    !recursive.is_empty()
}

fn check_before(call: Value) {
    let builder = Builder::before(call);
    let frame = builder.intrinsic("llvm.frameaddress", &[flat()], &[Value::i32(0)]);
    let limit = thread::field(&builder, flat(), offset_of!(Thread, stack));
    let overflows = hipparcos_ir::only_if(builder.icmp(IntPredicate::Ult, frame, limit), call);
    thread::meet(&overflows, Request::StackOverflow, Value::i64(0), &[]);
}

/// At least the sum of all functions' frames: at worst, every value is spilled.
pub fn all_frames(module: &Module) -> u64 {
    const SAVED_REGISTERS: u64 = 256;
    let layout = module.layout();
    let bytes = |instruction: Value| match instruction.ty() {
        _ if instruction.is(Opcode::Alloca) => {
            let count = instruction.operand(0).as_u64().unwrap_or(1);
            layout.size(instruction.allocated_type()) * count + u64::from(instruction.alignment())
        }
        ty if ty.is_sized() => layout.size(ty).max(8),
        _ => 0,
    };
    let copies = |function: Value| -> u64 {
        let positions = (0..function.parameters().len()).map(hipparcos_llvm::Position::Parameter);
        let by_value = positions.filter_map(|at| function.attribute(at, "byval")?.as_type());
        by_value.map(|ty| layout.size(ty)).sum()
    };
    let frame = |function: Value| {
        let values: u64 = function.instructions().into_iter().map(bytes).sum();
        values + copies(function) + SAVED_REGISTERS
    };
    module.defined_functions().into_iter().map(frame).sum()
}
