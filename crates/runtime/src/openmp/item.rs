//! One list item of a construct, as clang passes it.

use crate::Address;
use std::ffi::CStr;
use std::ops::Range;

/// The bits of an item's map type.
pub mod flag {
    pub const TO: u64 = 0x1;
    pub const FROM: u64 = 0x2;
    pub const ALWAYS: u64 = 0x4;
    pub const DELETE: u64 = 0x8;
    /// `base` is the address of a pointer to the item, which is attached to it.
    pub const POINTEE: u64 = 0x10;
    pub const KERNEL_PARAMETER: u64 = 0x20;
    /// `use_device_ptr` and `use_device_addr`.
    pub const RETURN: u64 = 0x40;
    pub const PRIVATE: u64 = 0x80;
    /// `base` is the value itself.
    pub const LITERAL: u64 = 0x100;
    pub const IMPLICIT: u64 = 0x200;
    pub const CLOSE: u64 = 0x400;
    pub const PRESENT: u64 = 0x1000;
    /// `ompx_hold`: no `exit data` can end this mapping.
    pub const HOLD: u64 = 0x2000;
    /// Maps nothing: the pointer at `base` is attached to the storage at `begin`.
    pub const ATTACH: u64 = 0x4000;
    /// `begin` points to a descriptor for each of `bytes` dimensions.
    pub const STRIDED: u64 = 0x1000_0000_0000;
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Item<'a> {
    /// The address that the device code indexes from; `begin` lies at or after it.
    pub base: Address,
    pub begin: Address,
    pub bytes: u64,
    pub flags: u64,
    /// `;expression;file;line;column;;`, in programs that have line tables.
    pub name: Option<&'a CStr>,
}

impl Item<'_> {
    pub fn is(&self, flags: u64) -> bool {
        self.flags & flags != 0
    }

    pub fn range(&self) -> Range<Address> {
        self.begin..self.begin.saturating_add(self.bytes)
    }

    /// Whether the item gets storage of its own in the device's data environment.
    pub fn is_mapped(&self) -> bool {
        self.bytes > 0 && !self.is(flag::LITERAL | flag::PRIVATE | flag::ATTACH)
    }

    /// Whether it is a section of no elements that the program lists. That makes no mapping, but
    /// counts towards the one that it points into, so `map(delete: p[:0])` ends it.
    pub fn is_empty_section(&self) -> bool {
        const UNLISTED: u64 = flag::IMPLICIT | flag::RETURN | flag::ATTACH;
        self.bytes == 0 && !self.is(flag::LITERAL | flag::PRIVATE | UNLISTED)
    }

    /// A lambda's field at `base`, which refers to the variable at `begin`.
    pub fn is_capture(&self) -> bool {
        self.is(flag::POINTEE) && self.is(flag::LITERAL)
    }

    /// The item as the program spells it.
    pub fn expression(&self) -> Option<&str> {
        let expression = self.name?.to_str().ok()?.split(';').nth(1)?;
        (expression != "unknown").then_some(expression)
    }
}

impl std::fmt::Display for Item<'_> {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        if let Some(expression) = self.expression() {
            write!(formatter, "`{expression}`, ")?;
        }
        write!(formatter, "{} bytes at {:#x}", self.bytes, self.begin)
    }
}
