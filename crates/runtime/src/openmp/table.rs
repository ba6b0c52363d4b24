//! A device's data environment: which host storage has a copy there, and where.

use super::item::{Item, flag};
use crate::Address;
use std::collections::BTreeMap;
use std::ops::Range;

/// What made an entry, and so what can end it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    /// A `map` clause, which allocated this memory.
    Mapped { allocation: Address },
    /// A `declare target` variable.
    Declared,
    /// `omp_target_associate_ptr`.
    Associated,
}

#[derive(Debug)]
pub struct Entry {
    pub host: Range<Address>,
    /// The lowest base address of the items that it holds. A pointer from here on matches it.
    pub base: Address,
    pub device: Address,
    pub origin: Origin,
    pub references: u64,
    pub holds: u64,
    /// The host addresses of the attached pointers inside it, with their values on the device.
    pub attached: BTreeMap<Address, Address>,
}

impl Entry {
    pub fn new(host: Range<Address>, device: Address, origin: Origin) -> Self {
        Self {
            base: host.start,
            host,
            device,
            origin,
            references: 0,
            holds: 0,
            attached: BTreeMap::new(),
        }
    }

    /// The device address that corresponds to `host`, which may lie outside the entry.
    pub fn translate(&self, host: Address) -> Address {
        self.device.wrapping_add(host.wrapping_sub(self.host.start))
    }

    pub fn holds_all_of(&self, range: &Range<Address>) -> bool {
        self.host.start <= range.start && range.end <= self.host.end
    }

    pub fn common(&self, range: &Range<Address>) -> Range<Address> {
        self.host.start.max(range.start)..self.host.end.min(range.end)
    }

    /// The count that an item raises and lowers.
    pub fn count_for(&mut self, item: &Item) -> &mut u64 {
        match item.is(flag::HOLD) {
            true => &mut self.holds,
            false => &mut self.references,
        }
    }

    pub fn is_unused(&self) -> bool {
        matches!(self.origin, Origin::Mapped { .. }) && self.references == 0 && self.holds == 0
    }
}

/// The entries by their first host address. They do not overlap.
#[derive(Default)]
pub struct Table(BTreeMap<Address, Entry>);

impl Table {
    pub fn insert(&mut self, entry: Entry) {
        self.0.insert(entry.host.start, entry);
    }

    pub fn remove(&mut self, start: Address) -> Option<Entry> {
        self.0.remove(&start)
    }

    pub fn containing(&self, address: Address) -> Option<&Entry> {
        let (_, entry) = self.0.range(..=address).next_back()?;
        entry.host.contains(&address).then_some(entry)
    }

    /// The device address that corresponds to a host address, if it is mapped.
    pub fn translate(&self, host: Address) -> Option<Address> {
        self.containing(host).map(|entry| entry.translate(host))
    }

    pub fn overlapping(&self, range: Range<Address>) -> impl Iterator<Item = &Entry> {
        let first = self
            .containing(range.start)
            .map_or(range.start, |it| it.host.start);
        self.0.range(first..range.end).map(|(_, entry)| entry)
    }

    pub fn first_overlapping(&mut self, range: Range<Address>) -> Option<&mut Entry> {
        let start = self.overlapping(range).next()?.host.start;
        self.0.get_mut(&start)
    }

    /// The entry whose count an item changes.
    pub fn counting(&mut self, item: &Item) -> Option<&mut Entry> {
        self.first_overlapping(item.begin..item.begin.saturating_add(item.bytes.max(1)))
    }

    /// The entry that a pointer matches: the one that it points into, else one whose array
    /// section starts after it, else one that it points just past.
    pub fn matching(&self, pointer: Address) -> Option<&Entry> {
        let later = || {
            self.0
                .range(pointer..)
                .map(|(_, it)| it)
                .next()
                .filter(|it| it.base <= pointer)
        };
        let earlier = || self.containing(pointer.checked_sub(1)?);
        self.containing(pointer).or_else(later).or_else(earlier)
    }

    /// The entry through which an item is reached.
    pub fn holding(&self, item: &Item) -> Option<&Entry> {
        match item.is_mapped() {
            true => self.overlapping(item.range()).next(),
            false => self.matching(item.begin),
        }
    }
}
