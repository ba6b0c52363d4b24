//! Allows two things that real programs rely on under nvcc, and that only clang's own code shows.
//!
//! - A local or shared array may be cast to vectors of 16 bytes.
//! - A `bool` is true if its byte is anything but zero.

use crate::{Mode, State};
use hipparcos_ir::Result;
use hipparcos_llvm::{Builder, DataLayout, Module, Opcode, Type, TypeKind, Value};

pub fn run(module: &Module, state: &mut State) -> Result<()> {
    let layout = module.layout();
    for variable in module.variables() {
        if !variable.is_declaration() {
            align_for_vectors(&layout, variable, variable.value_type());
        }
    }
    for instruction in module.instructions() {
        if instruction.is(Opcode::Alloca) {
            align_for_vectors(&layout, instruction, instruction.allocated_type());
        } else if reads_bool(instruction, state.options.mode) {
            let byte = instruction.operand(0);
            instruction.replace(Builder::before(instruction).is_not_zero(byte));
        }
    }
    Ok(())
}

fn align_for_vectors(layout: &DataLayout, object: Value, ty: Type) {
    if matches!(ty.kind(), TypeKind::Array { .. }) && layout.size(ty).is_multiple_of(16) {
        object.set_alignment(object.alignment().max(16));
    }
}

/// clang gives the load a range, except under `-G`, where nothing else takes a loaded byte's last bit.
fn reads_bool(cast: Value, mode: Mode) -> bool {
    let is_bool = |byte: Value| {
        byte.is(Opcode::Load) && (mode == Mode::Debug || byte.metadata("range").is_some())
    };
    cast.is(Opcode::Trunc) && cast.ty() == Type::i1() && is_bool(cast.operand(0))
}
