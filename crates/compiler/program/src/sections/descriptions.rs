//! Completes clang's descriptions of strided sections.
//!
//! A description does not say where its section starts: it leaves out a member's offset, leading
//! subscripts and the sizes of rows. But clang first stores that address in the construct's arrays,
//! as for any section, and only then overwrites it:
//!
//! ```text
//! begins[i] = &grid[1][2];  sizes[i] = bytes;
//! dimensions = { ... };     begins[i] = dimensions;
//! ```

use hipparcos_container::openmp::{Dimension, STRIDE_MARK};
use hipparcos_ir::{Error, Result, space};
use hipparcos_llvm::{Builder, DataLayout, Module, Opcode, Type, TypeKind, Value};
use std::mem::offset_of;

const DIMENSION_TYPE: &str = "struct.descriptor_dim";

pub fn complete_all(module: &Module) -> Result<()> {
    let layout = module.layout();
    for store in module.instructions() {
        if slot(store).is_some() {
            allow_negative_bounds(store.operand(0));
        }
        if store.is(Opcode::Store)
            && let Some(count) = dimensions_in(store.operand(0))
        {
            complete(&layout, store, count)?;
        }
    }
    for mark in module
        .instructions()
        .into_iter()
        .filter(|call| is_mark(*call))
    {
        mark.replace(mark.operand(0));
    }
    Ok(())
}

/// clang tells the optimiser that a section's lower bound is not negative, though a pointer's may be.
fn allow_negative_bounds(mut address: Value) {
    while address.is(Opcode::GetElementPtr) {
        address.clear_poison_flags();
        address = address.operand(0);
    }
}

fn is_mark(call: Value) -> bool {
    (call.called_function()).is_some_and(|callee| callee.name().ends_with(STRIDE_MARK))
}

/// Their number, if this is a description.
fn dimensions_in(value: Value) -> Option<u64> {
    match value
        .is(Opcode::Alloca)
        .then(|| value.allocated_type().kind())?
    {
        TypeKind::Array { element, length } if element.name().starts_with(DIMENSION_TYPE) => {
            Some(length)
        }
        _ => None,
    }
}

/// The array that `store` writes to, and the index in it.
fn slot(store: Value) -> Option<(Value, u64)> {
    let place = store.is(Opcode::Store).then(|| store.operand(1))?;
    let is_element = place.is(Opcode::GetElementPtr) && place.operand_count() == 3;
    is_element.then(|| Some((place.operand(0), place.operand(2).as_u64()?)))?
}

/// `handover` stores the address of a description with `count` dimensions.
fn complete(layout: &DataLayout, handover: Value, count: u64) -> Result<()> {
    let description = handover.operand(0);
    let lost = || Error::internal("clang describes a strided section in an unknown way");
    let (begins, index) = slot(handover).ok_or_else(lost)?;
    let mut earlier = std::iter::successors(handover.previous(), |later| later.previous());
    let first = earlier
        .find(|store| slot(*store) == Some((begins, index)))
        .ok_or_else(lost)?;

    let builder = Builder::before(handover);
    take_marked_strides(&builder, description);
    let element = builder.offset(
        description,
        Value::i64((count - 1) * size_of::<Dimension>() as u64),
    );
    builder.store(
        first.operand(0),
        field(&builder, element, offset_of!(Dimension, first)),
    );
    if let Some(size) = size_stored_after(first, index) {
        size.set_operand(0, Value::i64(count));
    }
    if is_copied_to_task(begins) {
        // The task may run after this frame has ended, or has described another section.
        let place = field(&builder, element, offset_of!(Dimension, count));
        builder.store(Value::i64(Dimension::ON_HEAP), place);
        let bytes = Value::i64(layout.size(description.allocated_type()));
        let copy = builder.call_named("malloc", Type::pointer(space::FLAT), &[bytes]);
        builder.memcpy(copy, description, bytes, align_of::<Dimension>() as u32);
        handover.set_operand(0, copy);
    }
    Ok(())
}

fn field(builder: &Builder, dimension: Value, offset: usize) -> Value {
    builder.offset(dimension, Value::i64(offset as u64))
}

/// A dimension whose lower bound is a mark gets the mark's stride.
fn take_marked_strides(builder: &Builder, description: Value) {
    for dimension in description.users() {
        for store in dimension.users().into_iter().flat_map(Value::users) {
            if store.is(Opcode::Store) && is_mark(store.operand(0)) {
                let place = field(builder, dimension, offset_of!(Dimension, stride));
                builder.store(store.operand(0).operand(1), place);
            }
        }
    }
}

/// A section's size must be its number of dimensions. clang gives that only in place of a constant.
fn size_stored_after(first: Value, index: u64) -> Option<Value> {
    let mut later = std::iter::successors(first.next(), |earlier| earlier.next());
    let store = later.find(|next| next.is(Opcode::Store))?;
    (slot(store)?.1 == index && store.operand(0).ty() == Type::i64()).then_some(store)
}

fn is_copied_to_task(array: Value) -> bool {
    let mut users = array.users().into_iter().flat_map(Value::users);
    users.any(|user| user.called_intrinsic().as_deref() == Some("llvm.memcpy"))
}
