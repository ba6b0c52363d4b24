//! The specification's rules for mapping data.
//!
//! They speak of a construct as a whole: a count changes once however many items share the
//! storage, `to` copies into storage that this construct made, and `from` out of storage that it
//! ends. So the order of items, and which is a member of which, never matter here.
//!
//! Nothing here waits for a device: what must be copied or freed is returned as errands.

use super::errand::{Errand, Part};
use super::item::{Item, flag};
use super::memory::Memory;
use super::table::{Entry, Origin, Table};
use crate::{Address, Code, Result, raw};
use hipparcos_device::ALLOCATION_ALIGNMENT;
use std::collections::{BTreeMap, BTreeSet, HashSet};
use std::ops::Range;

pub const POINTER_BYTES: u64 = size_of::<Address>() as u64;

#[derive(Default)]
pub struct Environment {
    pub table: Table,
    /// `requires unified_shared_memory`: only `close` makes a copy.
    pub unified: bool,
}

/// The address that device code indexes an item from, on the host.
fn host_base(item: &Item) -> Address {
    match item.is(flag::POINTEE | flag::ATTACH) && !item.is_capture() {
        true => Address::from_ne_bytes(raw::read(item.base)),
        false if item.is_capture() => item.begin,
        false => item.base,
    }
}

/// The items that count, so ordered that one that holds others decides their storage.
pub fn largest_first<'a>(items: &'a [Item<'a>]) -> Vec<&'a Item<'a>> {
    let counts = |item: &&Item| item.is_mapped() || item.is_empty_section();
    let mut items: Vec<_> = items.iter().filter(counts).collect();
    items.sort_by_key(|item| std::cmp::Reverse(item.bytes));
    items
}

/// An implicit map makes do with the part of its item that the entry holds.
fn is_present(entry: &Entry, item: &Item) -> bool {
    entry.holds_all_of(&item.range()) || item.is(flag::IMPLICIT)
}

impl Environment {
    /// Whether entering a construct makes a copy of the item.
    pub fn lacks_storage(&self, item: &Item) -> bool {
        let needs_copy = item.is_mapped() && (!self.unified || item.is(flag::CLOSE));
        needs_copy && self.table.holding(item).is_none()
    }

    /// The host storage whose copies a construct may make, change or end.
    pub fn touched(&self, items: &[Item]) -> Vec<Range<Address>> {
        let mut ranges = Vec::new();
        for item in items {
            let pointer = item.base..item.base.saturating_add(POINTER_BYTES);
            let pointer = item.is(flag::POINTEE | flag::ATTACH).then_some(pointer);
            for range in pointer
                .into_iter()
                .chain(item.is_mapped().then(|| item.range()))
            {
                ranges.extend(
                    self.table
                        .overlapping(range.clone())
                        .map(|it| it.host.clone()),
                );
                ranges.push(range);
            }
            let matched = item.is_empty_section().then(|| self.table.holding(item));
            ranges.extend(matched.flatten().map(|entry| entry.host.clone()));
        }
        ranges
    }

    /// Maps items on entry to a construct, which has made the entries that start at `created`.
    pub fn enter(&mut self, items: &[Item], created: &HashSet<Address>) -> Result<Vec<Errand>> {
        let mapped = largest_first(items);
        let (mut errands, mut counted) = (Vec::new(), HashSet::new());
        for item in &mapped {
            let base = host_base(item);
            let Some(entry) = self.table.counting(item) else {
                continue;
            };
            if !is_present(entry, item) {
                let (start, bytes) = (entry.host.start, entry.host.end - entry.host.start);
                return Err(Code::InvalidValue.because(format!(
                    "{item}, is only partly inside the {bytes} bytes that are mapped at {start:#x}"
                )));
            }
            entry.base = entry.base.min(base);
            if counted.insert((entry.host.start, item.is(flag::HOLD))) {
                *entry.count_for(item) += 1;
            }
        }
        let is_new = |entry: &Entry| created.contains(&entry.host.start);
        let mut copied = Copied::default();
        for item in mapped
            .iter()
            .filter(|item| item.is_mapped() && item.is(flag::TO))
        {
            let entry = self.table.holding(item);
            if let Some(entry) = entry.filter(|entry| is_new(entry) || item.is(flag::ALWAYS))
                && copied.add(item.range())
            {
                errands.push(Errand::ToDevice(Part::of(entry, item)));
            }
        }
        let pointers = items
            .iter()
            .filter(|it| it.is(flag::POINTEE | flag::ATTACH));
        errands.extend(pointers.filter_map(|item| self.attach(item, is_new)));
        Ok(errands)
    }

    /// Points the device's copy of a pointer at the device's copy of its target.
    fn attach(&mut self, item: &Item, is_new: impl Fn(&Entry) -> bool) -> Option<Errand> {
        let (holder, target) = (self.table.containing(item.base)?, self.table.holding(item));
        let due =
            target.is_some_and(|target| is_new(holder) || is_new(target) || item.is(flag::ALWAYS));
        if (item.is(flag::ATTACH) && !due) || (target.is_none() && !self.unified) {
            return None;
        }
        let base = host_base(item);
        let value = target.map_or(base, |target| target.translate(base));
        let pointer = holder.translate(item.base);
        if let Some(holder) = self
            .table
            .first_overlapping(item.base..item.base + POINTER_BYTES)
        {
            holder.attached.insert(item.base, value);
        }
        Some(Errand::Attach { pointer, value })
    }

    /// Unmaps items on exit from a construct.
    pub fn exit(&mut self, items: &[Item]) -> Vec<Errand> {
        let mapped = largest_first(items);
        let (mut errands, mut counted) = (Vec::new(), BTreeSet::new());
        for item in &mapped {
            if let Some(entry) = self.table.counting(item)
                && is_present(entry, item)
            {
                let first = counted.insert((entry.host.start, item.is(flag::HOLD)));
                let count = entry.count_for(item);
                *count = if item.is(flag::DELETE) {
                    0
                } else {
                    count.saturating_sub(first.into())
                };
            }
        }
        let mut copied = Copied::default();
        for item in mapped
            .iter()
            .filter(|item| item.is_mapped() && item.is(flag::FROM))
        {
            let entry = self
                .table
                .holding(item)
                .filter(|entry| is_present(entry, item));
            if let Some(entry) = entry.filter(|entry| entry.is_unused() || item.is(flag::ALWAYS))
                && copied.add(item.range())
            {
                let implicit = item.is(flag::IMPLICIT);
                errands.push(Errand::ToHost {
                    part: Part::of(entry, item),
                    implicit,
                });
            }
        }
        for (start, _) in counted {
            if self.table.containing(start).is_some_and(Entry::is_unused)
                && let Some(Origin::Mapped { allocation }) =
                    self.table.remove(start).map(|it| it.origin)
            {
                errands.push(Errand::Free(allocation));
            }
        }
        errands
    }

    /// `target update`, of whatever part of each item is present.
    pub fn update(&self, items: &[Item]) -> Vec<Errand> {
        let mut errands = Vec::new();
        for item in items.iter().filter(|item| item.is_mapped()) {
            for entry in self.table.overlapping(item.range()) {
                if item.is(flag::TO) {
                    errands.push(Errand::ToDevice(Part::of(entry, item)));
                }
                if item.is(flag::FROM) {
                    errands.push(Errand::ToHost {
                        part: Part::of(entry, item),
                        implicit: false,
                    });
                }
            }
        }
        errands
    }

    pub fn require_present(&self, items: &[Item]) -> Result<()> {
        let is_absent = |item: &&Item| {
            let entry = self.table.containing(item.begin);
            !entry.is_some_and(|entry| entry.holds_all_of(&item.range()))
        };
        let mut wanted = items
            .iter()
            .filter(|it| it.is(flag::PRESENT) && !it.is(flag::ATTACH) && !self.unified);
        match wanted.find(is_absent) {
            Some(item) => {
                Err(Code::InvalidValue
                    .because(format!("{item}, must be present, and is not mapped")))
            }
            None => Ok(()),
        }
    }

    /// What stands for an item's base on the device. A pointer that matches nothing keeps its
    /// value, since it may already be a device's.
    pub fn device_base(&self, item: &Item) -> Address {
        let base = host_base(item);
        (self.table.holding(item)).map_or(base, |entry| entry.translate(base))
    }
}

/// The ranges that a construct has copied, so that a structure's members are not copied again.
#[derive(Default)]
struct Copied(BTreeMap<Address, Address>);

impl Copied {
    /// False if the range lies inside the nearest earlier one.
    fn add(&mut self, range: Range<Address>) -> bool {
        let nearest = self.0.range(..=range.start).next_back();
        let is_new = nearest.is_none_or(|(_, end)| *end < range.end);
        if is_new {
            self.0.insert(range.start, range.end);
        }
        is_new
    }
}

/// A whole object starts an allocation, which suits any alignment. A part of one keeps its
/// distance from an aligned address, so that the members within it stay aligned.
pub fn allocate(memory: &Memory, item: &Item) -> Result<Entry> {
    const FUNDAMENTAL_ALIGNMENT: u64 = 16;
    let padding = match host_base(item) == item.begin {
        true => item.begin % FUNDAMENTAL_ALIGNMENT,
        false => item.begin % ALLOCATION_ALIGNMENT as u64,
    };
    let allocation = memory.allocate(item.bytes.saturating_add(padding) as usize);
    let allocation = allocation.map_err(|error| {
        error
            .code
            .because(format!("{item}, cannot be mapped: {error}"))
    })?;
    Ok(Entry::new(
        item.range(),
        allocation + padding,
        Origin::Mapped { allocation },
    ))
}
