//! Gives a slot of its own to each member that the kernel reads from a structure passed by value,
//! and drops the slots that it does not use.
//!
//! A target can then specialise on a member's value, and knows that its pointers are global.

use super::parameters::{from_slot, slot_kind, slot_type};
use crate::edit::{copy_attributes, with_signature};
use crate::whole::restrict::SUSPENDED;
use crate::{Mode, State};
use hipparcos_container::{Slot, SlotKind};
use hipparcos_ir::{Result, kernel_function};
use hipparcos_llvm::{Attribute, Builder, DataLayout, Module, Opcode, Position, Type, Value};

/// Drivers take as little as 1,024 bytes of arguments.
const MOST_SLOTS: usize = 64;

/// A load at a constant place in the argument block, with a slot for each of its lanes.
struct Member {
    load: Value,
    slots: Vec<Slot>,
}

pub fn run(module: &Module, state: &mut State) -> Result<()> {
    if state.options.mode == Mode::Debug {
        return Ok(());
    }
    let old = kernel_function(module)?;
    let mut slots = state.kernel.slots.clone();
    let members = choose_members(&module.layout(), old, &mut slots);
    let with_members = redeclare(module, old, &slots, Some);
    let parameters = with_members.parameters();
    for Member { load, slots: own } in members {
        let find = |slot| slots.iter().position(|other| other == slot);
        let lanes: Vec<_> = own
            .iter()
            .filter_map(find)
            .map(|at| parameters[at])
            .collect();
        let address = load.operand(0);
        load.replace(assemble(&Builder::before(load), load.ty(), &lanes));
        erase_unused(address);
    }
    let mut used: Vec<_> = (0..slots.len())
        .filter(|at| parameters[*at].is_used())
        .collect();
    used.sort_by_key(|at| slots[*at].offset);
    state.kernel.slots = used.iter().map(|at| slots[*at]).collect();
    let new_index = |old| used.iter().position(|at| *at == old);
    restore_restrict(redeclare(
        module,
        with_members,
        &state.kernel.slots,
        new_index,
    ));
    Ok(())
}

fn choose_members(layout: &DataLayout, kernel: Value, slots: &mut Vec<Slot>) -> Vec<Member> {
    let mut chosen = Vec::new();
    for (parameter, whole) in kernel.parameters().into_iter().zip(slots.clone()) {
        if whole.kind != SlotKind::Bytes {
            continue;
        }
        let mut members = Vec::new();
        find_members(layout, parameter, &whole, 0, &mut members);
        // Where not all fit, pointers gain the most.
        members.sort_by_key(|member| (!member.load.ty().is_pointer(), member.slots[0].offset));
        for member in members {
            let mut new = member.slots.clone();
            new.retain(|slot| !slots.contains(slot));
            if new.is_empty() || slots.len() + new.len() <= MOST_SLOTS {
                slots.extend(new);
                chosen.push(member);
            }
        }
    }
    chosen
}

fn find_members(layout: &DataLayout, pointer: Value, whole: &Slot, at: i64, all: &mut Vec<Member>) {
    for user in pointer.users() {
        if user.is(Opcode::GetElementPtr) {
            let (bytes, indices) = layout.address_terms(user);
            if indices.is_empty() {
                find_members(layout, user, whole, at.wrapping_add(bytes), all);
            }
        } else if user.is(Opcode::Load) {
            let slots = member_slots(layout, user.ty(), whole, at);
            all.extend(slots.map(|slots| Member { load: user, slots }));
        }
    }
}

fn member_slots(layout: &DataLayout, ty: Type, whole: &Slot, at: i64) -> Option<Vec<Slot>> {
    let (kind, size) = (slot_kind(ty.scalar())?, layout.size(ty.scalar()) as u32);
    let (lanes, at) = (ty.vector_length().unwrap_or(1), u32::try_from(at).ok()?);
    let is_inside = at.checked_add(lanes * size)? <= whole.size;
    let is_aligned = (whole.offset + at).is_multiple_of(size);
    let slot = |lane| Slot {
        offset: whole.offset + at + lane * size,
        size,
        kind,
    };
    (is_inside && is_aligned && ty.scalar() != Type::i1()).then(|| (0..lanes).map(slot).collect())
}

fn assemble(builder: &Builder, ty: Type, slots: &[Value]) -> Value {
    let lane = |slot: &Value| from_slot(builder, *slot, ty.scalar());
    if !ty.is_vector() {
        return lane(&slots[0]);
    }
    (0..)
        .zip(slots)
        .fold(Value::poison(ty), |whole, (index, slot)| {
            builder.insert_element(whole, lane(slot), Value::i32(index))
        })
}

fn erase_unused(mut address: Value) {
    while address.is(Opcode::GetElementPtr) && !address.is_used() {
        let base = address.operand(0);
        address.erase();
        address = base;
    }
}

/// Gives the kernel these slots; `new_index` says where each of its parameters goes.
fn redeclare(
    module: &Module,
    old: Value,
    slots: &[Slot],
    new_index: impl Fn(usize) -> Option<usize>,
) -> Value {
    let types: Vec<_> = slots.iter().map(slot_type).collect();
    let new = with_signature(module, old, Type::function(Type::void(), &types));
    // The optimiser inferred this when the members' pointers were no parameters yet.
    new.remove_attribute(Position::Function, "memory");
    let parameters = new.parameters();
    for (from, parameter) in old.parameters().into_iter().enumerate() {
        if let Some(to) = new_index(from) {
            copy_attributes(
                (old, Position::Parameter(from)),
                (new, Position::Parameter(to)),
            );
            parameters[to].set_name(&parameter.name());
            parameter.replace_uses(parameters[to]);
        }
    }
    old.erase();
    new
}

fn restore_restrict(kernel: Value) {
    for position in (0..kernel.parameters().len()).map(Position::Parameter) {
        if kernel.has_attribute(position, SUSPENDED) && kernel.has_attribute(position, "readonly") {
            kernel.add_attribute(position, Attribute::flag("noalias"));
        }
    }
}
