//! What checked code tells us of an access; see `cpu_abi::Check`.

use super::order::{Order, Touch};
use hipparcos_job::cpu_abi::{Site, Stored, Thread};
use std::ops::Range;

pub struct Access<'a> {
    pub thread: &'a Thread,
    pub site: u32,
    pub address: u64,
    pub bytes: u64,
    pub array: u64,
    pub value: u64,
}

impl Access<'_> {
    /// The thread's number in its block.
    #[inline]
    pub(super) fn number(&self) -> usize {
        let ([x, y, z], [width, height, _]) = (self.thread.index, self.thread.launch.block);
        ((z * height + y) * width + x) as usize
    }

    #[inline]
    pub(super) fn place(&self) -> Range<u64> {
        self.address..self.address.saturating_add(self.bytes)
    }

    #[inline]
    pub(super) fn lies_in(&self, start: u64, bytes: u64) -> bool {
        let offset = self.address.wrapping_sub(start);
        offset <= bytes && self.bytes <= bytes - offset
    }

    #[inline]
    pub(super) fn touch(&self, site: &Site, order: &Order) -> Touch {
        order.touch(self.number(), self.site, site)
    }

    /// The byte that it is about to write at this offset, if that is known.
    #[inline]
    pub(super) fn stored_byte(&self, site: &Site, offset: u64) -> Option<u8> {
        match site.stored {
            _ if offset >= self.bytes => None,
            Stored::Unknown => None,
            Stored::Word => Some((self.value >> (offset * 8)) as u8),
            Stored::Byte => Some(self.value as u8),
            // SAFETY: the code has made the copy, or has just had its own read of it checked.
            Stored::Copy => Some(unsafe { ((self.value + offset) as *const u8).read_volatile() }),
        }
    }
}
