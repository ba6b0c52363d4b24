//! Finds races in a block's shared memory, and knows which of its bytes have been written.

use super::history::History;
use super::order::{Order, Touch};
use hipparcos_job::cpu_abi::Action;
use std::ops::Range;

#[derive(Default)]
pub struct Shared {
    bytes: Vec<History>,
}

impl Shared {
    /// One written byte will do, since structures are copied with their padding.
    pub fn is_written(&self, range: Range<usize>, order: &Order) -> bool {
        let mut bytes = self.bytes.iter().skip(range.start).take(range.len());
        bytes.any(|byte| byte.write.time.max(byte.update.time) >= order.block_start)
    }

    /// Notes an access, and gives an earlier one that races with it. Threads that all store one
    /// value do not race, which `changes` tells.
    pub fn touch(
        &mut self,
        range: Range<usize>,
        mut touch: Touch,
        action: Action,
        changes: bool,
        order: &Order,
    ) -> Option<Touch> {
        if self.bytes.len() < range.end {
            self.bytes.resize(range.end, History::default());
        }
        touch.atomic |= touch.volatile && order.may_wait;
        let races = |earlier: &Touch| {
            let is_ordered = earlier.time < order.block_start
                || earlier.atomic && touch.atomic
                || order.precedes(earlier, &touch)
                || order.has_signal_between(earlier, &touch);
            !is_ordered
        };
        let mut race = None;
        for byte in &mut self.bytes[range] {
            if byte.reads[0].time < order.block_start {
                byte.reads = Default::default();
            }
            if changes {
                race = race.or([byte.write, byte.update].into_iter().find(races));
            }
            if action == Action::Read {
                byte.add_read(touch, order);
                continue;
            }
            race = race.or(byte.reads.into_iter().find(races));
            byte.add_write(touch);
        }
        race
    }
}
