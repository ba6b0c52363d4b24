//! What a place in memory remembers of the accesses to it.

use super::order::{Order, Touch};

#[derive(Clone, Copy, Default)]
pub struct History {
    /// The last plain write, and the last atomic one since.
    pub write: Touch,
    pub update: Touch,
    /// Of different warps, if there were such.
    pub reads: [Touch; 2],
}

impl History {
    #[inline]
    pub fn add_write(&mut self, write: Touch) {
        if write.atomic {
            self.update = write;
        } else {
            self.write = write;
            self.update = Touch::default();
        }
    }

    #[inline]
    pub fn add_read(&mut self, read: Touch, order: &Order) {
        let [first, second] = &mut self.reads;
        if order.precedes(first, &read) {
            *first = read;
        } else if !first.shares_warp_with(&read)
            || first.shares_warp_with(second)
            || order.precedes(second, &read)
        {
            *second = read;
        }
    }
}
