//! Shares a device's engines out among lists. Those of one engine take turns, and cannot overlap.

use hipparcos_system::locks::Mutex;
use std::sync::Arc;

/// For each ordinal, how many lists each of its engines has.
pub struct Engines(Mutex<Vec<Vec<usize>>>);

/// One list's share of an engine.
pub struct Engine {
    pub ordinal: u32,
    pub index: u32,
    all: Arc<Engines>,
}

impl Engines {
    pub fn new(counts: &[u32]) -> Self {
        let idle = |count: &u32| vec![0; *count as usize];
        Self(Mutex::new(counts.iter().map(idle).collect()))
    }

    /// The engine that has the fewest lists, of an ordinal that has engines.
    pub fn take(self: &Arc<Self>, ordinal: u32) -> Engine {
        let lists = &mut self.0.lock()[ordinal as usize];
        let index = (0..lists.len()).min_by_key(|index| lists[*index]);
        let index = index.unwrap_or_default();
        lists[index] += 1;
        Engine {
            ordinal,
            index: index as u32,
            all: self.clone(),
        }
    }
}

impl Drop for Engine {
    fn drop(&mut self) {
        self.all.0.lock()[self.ordinal as usize][self.index as usize] -= 1;
    }
}
