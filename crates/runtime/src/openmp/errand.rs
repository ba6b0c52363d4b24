//! What a construct has the device do, once its changes to the data environment are known.

use super::environment::POINTER_BYTES;
use super::item::Item;
use super::memory::Memory;
use super::table::Entry;
use crate::{Address, Result, raw};
use std::ops::Range;

pub enum Errand {
    ToDevice(Part),
    /// Storage that is mapped implicitly may be constant, so it is written only if it has changed.
    ToHost {
        part: Part,
        implicit: bool,
    },
    /// Sets the device's copy of a pointer.
    Attach {
        pointer: Address,
        value: Address,
    },
    Free(Address),
}

/// The part of an item that an entry holds.
pub struct Part {
    host: Address,
    device: Address,
    length: usize,
    /// The attached pointers that lie wholly in it: each one's offsets, and its value on the
    /// device. They keep their values on both sides.
    attached: Vec<(Range<usize>, Address)>,
}

impl Errand {
    pub fn run(&self, memory: &Memory) -> Result<()> {
        match self {
            Self::ToDevice(part) => part.copy_to_device(memory),
            Self::ToHost { part, implicit } => part.copy_to_host(memory, *implicit),
            Self::Attach { pointer, value } => memory.write(*pointer, &value.to_ne_bytes()),
            Self::Free(allocation) => memory.free(*allocation),
        }
    }
}

impl Part {
    pub fn of(entry: &Entry, item: &Item) -> Self {
        let range = entry.common(&item.range());
        let offset = |host: Address| (host - range.start) as usize;
        let attached = (entry.attached.range(range.clone()))
            .filter(|(pointer, _)| **pointer + POINTER_BYTES <= range.end)
            .map(|(pointer, value)| (offset(*pointer)..offset(pointer + POINTER_BYTES), *value));
        Self {
            host: range.start,
            device: entry.translate(range.start),
            length: offset(range.end),
            attached: attached.collect(),
        }
    }

    fn copy_to_device(&self, memory: &Memory) -> Result<()> {
        if self.attached.is_empty() {
            return memory.copy(self.device, self.host, self.length);
        }
        let mut bytes = raw::with_bytes(self.host, self.length, <[u8]>::to_vec);
        for (offsets, value) in &self.attached {
            bytes[offsets.clone()].copy_from_slice(&value.to_ne_bytes());
        }
        memory.write(self.device, &bytes)
    }

    fn copy_to_host(&self, memory: &Memory, implicit: bool) -> Result<()> {
        if self.attached.is_empty() && !implicit {
            return memory.copy(self.host, self.device, self.length);
        }
        let mut bytes = memory.read(self.device, self.length)?;
        let has_changed = raw::with_bytes(self.host, self.length, |before| {
            for (offsets, _) in &self.attached {
                bytes[offsets.clone()].copy_from_slice(&before[offsets.clone()]);
            }
            bytes != before
        });
        if has_changed {
            raw::write_bytes(self.host, &bytes);
        }
        Ok(())
    }
}
