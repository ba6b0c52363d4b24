//! Lets several threads map data on one device.
//!
//! A construct's effect on its data is atomic, so it waits for the constructs that are at work on
//! the same storage. It waits for no other, and the environment is not locked while it copies.

use super::environment::{self, Environment, largest_first};
use super::errand::Errand;
use super::item::Item;
use super::memory::Memory;
use crate::{Address, Result};
use hipparcos_system::locks::{Condvar, Mutex};
use std::collections::HashSet;
use std::ops::Range;
use std::sync::Arc;

/// Host storage, in the order of its starts.
type Ranges = Arc<[Range<Address>]>;

#[derive(Default)]
pub struct Mappings {
    state: Mutex<State>,
    construct_ended: Condvar,
}

#[derive(Default)]
struct State {
    environment: Environment,
    /// What each construct that is under way touches.
    in_use: Vec<Ranges>,
}

/// A construct that is under way.
struct Construct<'a>(&'a Mappings, Ranges);

impl Drop for Construct<'_> {
    fn drop(&mut self) {
        let Self(mappings, ranges) = self;
        (mappings.state.lock().in_use).retain(|other| !Arc::ptr_eq(other, ranges));
        mappings.construct_ended.notify_all();
    }
}

impl Mappings {
    pub fn with<T>(&self, look: impl FnOnce(&mut Environment) -> T) -> T {
        look(&mut self.state.lock().environment)
    }

    fn begin(&self, items: &[Item]) -> Construct<'_> {
        let mut state = self.state.lock();
        loop {
            let mut ranges = state.environment.touched(items);
            ranges.sort_unstable_by_key(|range| range.start);
            if !state.in_use.iter().any(|other| overlap(other, &ranges)) {
                let ranges = Ranges::from(ranges);
                state.in_use.push(ranges.clone());
                return Construct(self, ranges);
            }
            state.wait_for_signal(&self.construct_ended);
        }
    }

    pub fn enter(&self, memory: &Memory, items: &[Item]) -> Result<()> {
        let _construct = self.begin(items);
        self.require_present(items)?;
        let mut created = HashSet::new();
        for item in largest_first(items) {
            if self.with(|environment| environment.lacks_storage(item)) {
                let entry = environment::allocate(memory, item)?;
                self.with(|environment| environment.table.insert(entry));
                created.insert(item.begin);
            }
        }
        run(
            memory,
            &self.with(|environment| environment.enter(items, &created))?,
        )
    }

    pub fn exit(&self, memory: &Memory, items: &[Item]) -> Result<()> {
        let _construct = self.begin(items);
        run(memory, &self.with(|environment| environment.exit(items)))
    }

    pub fn update(&self, memory: &Memory, items: &[Item]) -> Result<()> {
        let _construct = self.begin(items);
        self.require_present(items)?;
        run(memory, &self.with(|environment| environment.update(items)))
    }

    pub fn require_present(&self, items: &[Item]) -> Result<()> {
        self.with(|environment| environment.require_present(items))
    }
}

fn run(memory: &Memory, errands: &[Errand]) -> Result<()> {
    errands.iter().try_for_each(|errand| errand.run(memory))
}

fn overlap(mut left: &[Range<Address>], mut right: &[Range<Address>]) -> bool {
    while let (Some(one), Some(other)) = (left.first(), right.first()) {
        if one.end <= other.start {
            left = &left[1..];
        } else if other.end <= one.start {
            right = &right[1..];
        } else {
            return true;
        }
    }
    false
}

#[test]
fn lists_overlap_only_where_two_of_their_ranges_do() {
    assert!(!overlap(&[0..4, 1..2, 8..9], &[4..8, 9..20]));
    assert!(overlap(&[0..5, 1..2], &[4..8, 9..20]));
    assert!(overlap(&[0..1, 19..30], &[4..20, 5..6]));
}
