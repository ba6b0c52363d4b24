//! Passes a class to a device function as C++ does: as the caller's temporary itself.
//!
//! For NVPTX, clang has every call copy that temporary's bytes once more (`byval`), even those of a
//! class with a copy constructor. The caller then destroys an object that the callee has not
//! changed, so what the callee has moved out of it is freed twice.

use crate::State;
use crate::edit::is_kernel;
use hipparcos_ir::Result;
use hipparcos_llvm::{Attribute, Builder, Module, Opcode, Position, Value, ValueKind};

pub fn run(module: &Module, _: &mut State) -> Result<()> {
    // C has no temporary: it passes the variable, and counts on the copy.
    let is_cpp = module
        .functions()
        .iter()
        .any(|it| it.name().starts_with("_Z"));
    for function in module.functions() {
        for call in function
            .instructions()
            .into_iter()
            .filter(|it| it.is(Opcode::Call))
        {
            pass_temporaries(module, call, is_cpp);
        }
        if !is_kernel(function) {
            for index in 0..function.value_type().parameters().len() {
                function.remove_attribute(Position::Parameter(index), "byval");
            }
        }
    }
    Ok(())
}

/// For code that is not clang's, whatever its names look like: each call makes its own copies.
pub fn copy_all(module: &Module) {
    let calls = module.instructions().into_iter();
    for call in calls.filter(|it| it.is(Opcode::Call)) {
        pass_temporaries(module, call, false);
    }
}

fn pass_temporaries(module: &Module, call: Value, is_cpp: bool) {
    // Variadic arguments are copied into a buffer anyway.
    for index in 0..call.call_type().parameters().len() {
        let (position, argument) = (Position::Parameter(index), call.operand(index));
        let Some(ty) = call
            .attribute(position, "byval")
            .and_then(Attribute::as_type)
        else {
            continue;
        };
        call.remove_attribute(position, "byval");
        // A parameter is passed on only by the code that leads to the real callee.
        if is_cpp && (argument.is(Opcode::Alloca) || argument.kind() == ValueKind::Argument) {
            continue;
        }
        let builder = Builder::before(call);
        let copy = builder.alloca(ty);
        let alignment = call
            .attribute(position, "align")
            .and_then(Attribute::as_number);
        let alignment = alignment.unwrap_or(1) as u32;
        copy.set_alignment(copy.alignment().max(alignment));
        builder.memcpy(
            copy,
            argument,
            Value::i64(module.layout().size(ty)),
            alignment,
        );
        call.set_operand(index, copy);
    }
}
