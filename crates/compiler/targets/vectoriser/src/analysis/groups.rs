//! Finds the accesses of a block that lie side by side in each lane's own element, as the members
//! of a `float4` do. Together they may cover contiguous memory, though each alone is strided.

use super::address;
use hipparcos_ir::Primitive;
use hipparcos_llvm::{DataLayout, Opcode, Type, Value};
use hipparcos_simt::addresses::Address;
use hipparcos_simt::divergence::Divergence;
use hipparcos_simt::memory;
use hipparcos_simt::memory::is_transfer;
use std::collections::HashMap;

/// The most members of one size that an element may have room for.
pub const MOST_MEMBERS: i64 = 8;

/// The most that is moved at once for each lane, where lanes are far apart.
pub const LONGEST_RECORD_BYTES: u64 = 32;

/// Accesses of one size and kind, which are done together.
pub struct Group {
    /// That of the lowest member.
    pub address: Address,
    /// Each access, with its distance from the lowest in units of their size.
    pub members: Vec<(Value, u32)>,
}

/// The groups by the access at which each is done: the first of loads, the last of stores.
/// Every plain load and store with an address that is not uniform is in one.
pub fn find(
    instructions: &[Value],
    shapes: &Divergence,
    layout: &DataLayout,
) -> HashMap<Value, Group> {
    let (mut closed, mut open): (Vec<Open>, Vec<Open>) = (Vec::new(), Vec::new());
    for at in instructions {
        let is_plain = (at.is(Opcode::Load) || at.is(Opcode::Store)) && !at.is_atomic();
        let Some(pointer) = at
            .address()
            .filter(|at| is_plain && !shapes.shape(*at).is_uniform())
        else {
            let passes_loads = at.is(Opcode::Load) && !at.is_atomic();
            let orders = at.address().is_some()
                || at.is(Opcode::Fence)
                || is_transfer(*at)
                || memory::has_body(*at)
                || Primitive::called_by(*at).is_some_and(|at| !at.is_pure());
            closed.extend(open.extract_if(.., |group| orders && (group.stores || !passes_loads)));
            continue;
        };
        let (address, stores) = (
            address::take_apart(pointer, shapes, layout),
            at.is(Opcode::Store),
        );
        let size = layout.store_size(at.accessed_type()) as i64;
        let may_join = !at.is_volatile() && packs(at.accessed_type(), layout);
        let joinable = |group: &Open| may_join && group.takes(&address, size, stores);
        closed.extend(open.extract_if(.., |group| (group.stores || stores) && !joinable(group)));
        match open.iter_mut().find(|group| joinable(group)) {
            Some(group) => group.members.push((*at, address.offset)),
            None => {
                let room = match may_join {
                    true => room(element_bytes(&address, shapes, layout), size),
                    false => size,
                };
                let list = if room > size { &mut open } else { &mut closed };
                list.push(Open {
                    members: vec![(*at, address.offset)],
                    address,
                    size,
                    room,
                    stores,
                });
            }
        }
    }
    closed.into_iter().chain(open).map(Open::finish).collect()
}

/// Whether a vector of this type lies in memory as an array does.
pub fn packs(ty: Type, layout: &DataLayout) -> bool {
    let size = layout.store_size(ty);
    layout.bits(ty) == 8 * size && size.is_power_of_two() && size <= 8
}

/// The bytes that a group's members may span: an element if the lanes' elements touch, and
/// otherwise what one instruction moves.
fn room(stride: Option<i64>, size: i64) -> i64 {
    let apart = stride.map_or(i64::MAX, i64::saturating_abs);
    match apart <= MOST_MEMBERS * size {
        true => apart,
        false => (MOST_MEMBERS * size).min(LONGEST_RECORD_BYTES as i64),
    }
}

/// The distance from one lane's address to the next, as far as it is known or likely.
pub fn element_bytes(address: &Address, shapes: &Divergence, layout: &DataLayout) -> Option<i64> {
    let stride = |value| super::address::likely_stride(value, shapes, layout);
    let add = |sum: i64, term: &hipparcos_simt::addresses::Term| {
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
