//! Lays out the argument block, and gives the kernel a slot for each parameter.
//!
//! What is no plain number or pointer comes as bytes, of which each thread makes its own copy.
//! The optimiser removes a copy that is never written, and `slots` then splits the bytes.

use crate::edit::{copy_attributes, with_signature};
use crate::whole::annotations::CLUSTER_SIZES;
use crate::{Mode, State};
use hipparcos_container::{CAPABILITY_ATTRIBUTE, Parameter, Slot, SlotKind};
use hipparcos_ir::{Error, Result, kernel_function, space};
use hipparcos_llvm::{Attribute, Builder, Module, Position, Type, TypeKind, Value};

/// CUDA's limit.
const MOST_ARGUMENT_BYTES: u64 = 32764;

struct Source {
    ty: Type,
    by_value: bool,
    /// It is `__grid_constant__`, so its address is that of the launch's own bytes.
    is_constant: bool,
    alignment: u32,
    slot: Slot,
}

pub fn run(module: &Module, state: &mut State) -> Result<()> {
    let old = kernel_function(module)?;
    let sources = lay_out(module, old)?;
    let kernel = &mut state.kernel;
    kernel.name = old.name();
    kernel.debug = state.options.mode == Mode::Debug;
    kernel.max_threads = take_bound(old, "nvvm.maxntid");
    kernel.min_blocks = take_bound(old, "nvvm.minctasm");
    kernel.capability = take_bound(old, CAPABILITY_ATTRIBUTE);
    kernel.cluster = take_numbers(old, CLUSTER_SIZES)
        .map(|sizes| [0, 1, 2].map(|axis| *sizes.get(axis).unwrap_or(&1)));
    kernel.slots = sources.iter().map(|source| source.slot).collect();
    let parameter = |&Slot { offset, size, .. }| Parameter { offset, size };
    kernel.parameters = kernel.slots.iter().map(parameter).collect();
    kernel.argument_bytes = kernel.slots.last().map_or(0, |at| at.offset + at.size);

    let types: Vec<_> = kernel.slots.iter().map(slot_type).collect();
    let new = with_signature(module, old, Type::function(Type::void(), &types));
    let builder = Builder::before(new.entry().first_after_phis());
    for (index, source) in sources.iter().enumerate() {
        let position = Position::Parameter(index);
        match source.slot.kind {
            SlotKind::Bytes => describe_bytes(new, position, source),
            SlotKind::Pointer => copy_attributes((old, position), (new, position)),
            _ => {}
        }
        let (from, slot) = (old.parameters()[index], new.parameters()[index]);
        slot.set_name(&from.name());
        from.replace_uses(receive(&builder, slot, source));
    }
    old.erase();
    Ok(())
}

/// A bound from `__launch_bounds__`, which may have a number for each axis.
fn take_bound(kernel: Value, key: &str) -> Option<u32> {
    take_numbers(kernel, key).map(|numbers| numbers.into_iter().product())
}

fn take_numbers(kernel: Value, key: &str) -> Option<Vec<u32>> {
    let (_, numbers) = kernel.attribute(Position::Function, key)?.as_text()?;
    kernel.remove_attribute(Position::Function, key);
    numbers.split(',').map(|n| n.parse().ok()).collect()
}

fn lay_out(module: &Module, kernel: Value) -> Result<Vec<Source>> {
    let (layout, mut end, mut sources) = (module.layout(), 0_u64, Vec::new());
    for (index, parameter) in kernel.parameters().into_iter().enumerate() {
        let attribute = |name| kernel.attribute(Position::Parameter(index), name);
        let pointee = attribute("byval").and_then(Attribute::as_type);
        let ty = pointee.unwrap_or(parameter.ty());
        let stated = pointee
            .and(attribute("align"))
            .and_then(Attribute::as_number);
        let alignment = stated.map_or(layout.alignment(ty), |bytes| bytes as u32);
        let offset = end.next_multiple_of(alignment.into());
        end = offset + layout.size(ty);
        let slot = Slot {
            offset: offset as u32,
            size: layout.size(ty) as u32,
            kind: slot_kind(parameter.ty())
                .filter(|_| pointee.is_none())
                .unwrap_or(SlotKind::Bytes),
        };
        let by_value = pointee.is_some();
        sources.push(Source {
            ty,
            by_value,
            is_constant: attribute("nvvm.grid_constant").is_some(),
            alignment,
            slot,
        });
    }
    if end > MOST_ARGUMENT_BYTES {
        let why =
            format!("the parameters take {end} bytes, and the limit is {MOST_ARGUMENT_BYTES}");
        return Err(Error::unsupported(kernel, why));
    }
    Ok(sources)
}

/// The kind of the one slot that can hold a value of this type.
pub fn slot_kind(ty: Type) -> Option<SlotKind> {
    match ty.kind() {
        TypeKind::Pointer { .. } => Some(SlotKind::Pointer),
        TypeKind::Float | TypeKind::Double => Some(SlotKind::Float),
        TypeKind::Integer {
            bits: 1 | 8 | 16 | 32 | 64,
        }
        | TypeKind::Half => Some(SlotKind::Integer),
        _ => None,
    }
}

pub fn slot_type(slot: &Slot) -> Type {
    match (slot.kind, slot.size) {
        (SlotKind::Pointer, _) => Type::pointer(space::GLOBAL),
        (SlotKind::Bytes, _) => Type::pointer(space::FLAT),
        (SlotKind::Integer, bytes) => Type::int(8 * bytes),
        (SlotKind::Float, 4) => Type::float(),
        (SlotKind::Float, _) => Type::double(),
    }
}

/// Converts the parameter of a slot that is not bytes to the type that it stands for.
pub fn from_slot(builder: &Builder, slot: Value, ty: Type) -> Value {
    match ty.kind() {
        TypeKind::Pointer { space } => builder.to_space(slot, space),
        TypeKind::Integer { .. } => builder.trunc(slot, ty),
        _ => builder.bitcast(slot, ty),
    }
}

fn describe_bytes(kernel: Value, position: Position, source: &Source) {
    for attribute in [
        Attribute::flag("noalias"),
        Attribute::flag("readonly"),
        Attribute::number("align", source.alignment.min(128).into()),
        Attribute::number("dereferenceable", source.slot.size.max(1).into()),
    ] {
        kernel.add_attribute(position, attribute);
    }
}

fn receive(builder: &Builder, slot: Value, source: &Source) -> Value {
    if source.slot.kind != SlotKind::Bytes {
        return from_slot(builder, slot, source.ty);
    }
    let alignment = source.alignment.min(128);
    if !source.by_value {
        return builder.load_aligned(source.ty, slot, alignment);
    }
    if source.is_constant {
        return slot;
    }
    let copy = builder.alloca(source.ty);
    copy.set_alignment(source.alignment);
    builder.memcpy(copy, slot, Value::i64(source.slot.size.into()), alignment);
    copy
}
