//! Finds the accesses of a block that lie side by side in each lane's own element, as the members
//! of a `float4` do. Together they cover contiguous memory, though each alone is strided.

use super::Shapes;
use super::address::Address;
use super::meetings::is_transfer;
use hipparcos_ir::Primitive;
use hipparcos_llvm::{DataLayout, Opcode, Value};
use std::collections::HashMap;

/// The most members of one size that an element may have room for.
pub const MOST_MEMBERS: i64 = 8;

/// Accesses of one size and kind, which are done together.
pub struct Group {
    /// That of the lowest member.
    pub address: Address,
    /// Each access, with its distance from the lowest in units of their size.
    pub members: Vec<(Value, u32)>,
}

/// The groups by the access at which each is done: the first of loads, the last of stores.
/// Every plain load and store with an address that is not uniform is in one.
pub fn find(instructions: &[Value], shapes: &Shapes, layout: &DataLayout) -> HashMap<Value, Group> {
    let (mut closed, mut open): (Vec<Open>, Vec<Open>) = (Vec::new(), Vec::new());
    for at in instructions {
        let is_plain = (at.is(Opcode::Load) || at.is(Opcode::Store)) && !at.is_atomic();
        let Some(pointer) = at
            .address()
            .filter(|at| is_plain && !shapes.of(*at).is_uniform())
        else {
            let passes_loads = at.is(Opcode::Load) && !at.is_atomic();
            let orders = at.address().is_some()
                || at.is(Opcode::Fence)
                || is_transfer(*at)
                || Primitive::called_by(*at).is_some_and(|at| !at.is_pure());
            closed.extend(open.extract_if(.., |group| orders && (group.stores || !passes_loads)));
            continue;
        };
        let (address, stores) = (Address::of(pointer, shapes, layout), at.is(Opcode::Store));
        let size = layout.store_size(at.accessed_type()) as i64;
        let joinable = |group: &Open| !at.is_volatile() && group.takes(&address, size, stores);
        closed.extend(open.extract_if(.., |group| (group.stores || stores) && !joinable(group)));
        match open.iter_mut().find(|group| joinable(group)) {
            Some(group) => group.members.push((*at, address.offset)),
            None => {
                let room = element_bytes(&address, shapes, layout)
                    .filter(|room| room % size == 0 && room / size <= MOST_MEMBERS);
                let list = if room.is_some_and(|room| room > size) && !at.is_volatile() {
                    &mut open
                } else {
                    &mut closed
                };
                list.push(Open {
                    members: vec![(*at, address.offset)],
                    address,
                    size,
                    room: room.unwrap_or(size),
                    stores,
                });
            }
        }
    }
    closed.into_iter().chain(open).map(Open::finish).collect()
}

/// The distance from one lane's address to the next, as far as it is known or likely.
pub fn element_bytes(address: &Address, shapes: &Shapes, layout: &DataLayout) -> Option<i64> {
    let stride = |value| super::address::likely_stride(value, shapes, layout);
    let add = |sum: i64, term: &super::address::Term| {
        sum.checked_add(stride(term.value)?.checked_mul(term.scale)?)
    };
    address.terms.iter().try_fold(stride(address.root)?, add)
}

struct Open {
    address: Address,
    size: i64,
    room: i64,
    stores: bool,
    members: Vec<(Value, i64)>,
}

impl Open {
    fn takes(&self, address: &Address, size: i64, stores: bool) -> bool {
        let fits = |(_, offset): &(Value, i64)| {
            let distance = offset.wrapping_sub(address.offset).saturating_abs();
            distance != 0 && distance < self.room && distance % size == 0
        };
        (size, stores, address.root) == (self.size, self.stores, self.address.root)
            && address.terms == self.address.terms
            && self.members.iter().all(fits)
    }

    fn finish(self) -> (Value, Group) {
        let offset = self
            .members
            .iter()
            .map(|(_, offset)| *offset)
            .min()
            .expect("a first member");
        let members: Vec<_> = self
            .members
            .iter()
            .map(|(access, at)| (*access, ((at - offset) / self.size) as u32))
            .collect();
        let leader = if self.stores {
            members[members.len() - 1].0
        } else {
            members[0].0
        };
        (
            leader,
            Group {
                address: Address {
                    offset,
                    ..self.address
                },
                members,
            },
        )
    }
}
