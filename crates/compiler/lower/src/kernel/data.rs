//! Replaces each variable by its place in the data segment.

use crate::segment::Place;
use crate::{Mode, State};
use hipparcos_container::Storage;
use hipparcos_ir::{
    Primitive, Result, VARIABLES_METADATA, expand_constant_users, space, underlying_objects,
};
use hipparcos_llvm::{Builder, Metadata, Module, Opcode, Type, Value, ValueKind};
use std::collections::HashMap;

pub fn run(module: &Module, state: &mut State) -> Result<()> {
    let mut variables = module.variables();
    variables.retain(|variable| variable.ty().address_space() != Some(space::SHARED));
    if variables.iter().any(|variable| variable.is_read_only()) {
        module.instructions().into_iter().for_each(mark_if_constant);
    }
    for variable in &variables {
        if state.options.mode == Mode::Debug
            && let Some(place) = state.segment.places.get(&variable.name())
        {
            module.add_named_metadata(VARIABLES_METADATA, describe(*variable, *place));
        }
        expand_constant_users(*variable);
        let mut addresses = HashMap::new();
        for user in variable
            .users()
            .into_iter()
            .filter(|at| at.is_instruction())
        {
            let place = state.segment.places[&variable.name()];
            let known = addresses.entry(user.function());
            let address = known.or_insert_with(|| address(user.function(), place));
            user.replace_operand(*variable, *address);
        }
    }
    variables.into_iter().for_each(Value::erase);
    Ok(())
}

fn describe(variable: Value, place: Place) -> Metadata {
    let (offset, is_indirect) = match place.storage {
        Storage::Managed { pointer_offset } => (pointer_offset, true),
        _ => (place.offset, false),
    };
    let [offset, is_indirect] = [Value::i64(offset), Value::bool(is_indirect)].map(Metadata::value);
    Metadata::node(&[Metadata::text(&variable.name()), offset, is_indirect])
}

fn mark_if_constant(load: Value) {
    let is_constant =
        |object: &Value| object.kind() == ValueKind::Variable && object.is_read_only();
    let is_plain = load.is(Opcode::Load) && !load.is_volatile() && !load.is_atomic();
    if is_plain && underlying_objects(load.operand(0)).iter().all(is_constant) {
        mark_invariant(load);
    }
}

fn mark_invariant(load: Value) {
    load.set_metadata("invariant.load", Some(Metadata::node(&[])));
}

fn address(function: Value, place: Place) -> Value {
    let builder = Builder::before(function.entry().first_after_phis());
    let segment = builder.to_space(Primitive::Data.call(&builder, &[]), space::GLOBAL);
    let at = |offset| builder.gep_in_bounds(Type::i8(), segment, &[Value::i64(offset)]);
    let Storage::Managed { pointer_offset } = place.storage else {
        return at(place.offset);
    };
    let pointer = builder.load(Type::pointer(space::GLOBAL), at(pointer_offset));
    mark_invariant(pointer);
    pointer
}
