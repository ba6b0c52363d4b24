//! A box of memory as the program describes it, and as a device sees it once it is checked.

use crate::memory::{self, Allocation, Origin};
use crate::{Address, Code, Context, Error, Result, ensure};
use hipparcos_device::{Extent, MemoryKind, Region};
use std::sync::Arc;
use std::sync::atomic::Ordering;

/// A position in pitched memory, as the program described it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Place {
    pub base: Address,
    pub pitch: usize,
    /// The logical width of a row, which is only reported back.
    pub width: usize,
    /// Rows in a slice.
    pub height: usize,
    /// In bytes, rows and slices.
    pub position: [usize; 3],
    pub array: Option<ArrayName>,
}

/// The array whose storage a [`Place`] is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ArrayName {
    pub handle: u64,
    pub element_bytes: usize,
}

/// A checked box of memory.
#[derive(Clone)]
pub(super) struct Side {
    pub region: Region,
    pub owner: Option<Arc<Allocation>>,
}

impl Place {
    pub fn linear(base: Address, bytes: usize) -> Self {
        Self::pitched(base, bytes, bytes, 1)
    }

    pub fn pitched(base: Address, pitch: usize, width: usize, height: usize) -> Self {
        Self {
            base,
            pitch,
            width,
            height,
            ..Self::default()
        }
    }

    pub(super) fn resolve(&self, [row_bytes, rows, slices]: [usize; 3]) -> Result<Side> {
        let [x, y, z] = self.position.map(|at| at as u128);
        let (pitch, height) = (self.pitch as u128, self.height as u128);
        ensure(self.base != 0, Code::InvalidValue, "a pointer is null")?;
        if rows > 1 || slices > 1 || self.pitch != 0 {
            ensure(
                row_bytes <= self.pitch,
                Code::InvalidPitch,
                "a row is wider than the pitch",
            )?;
            ensure(
                x + row_bytes as u128 <= pitch,
                Code::InvalidValue,
                "a row ends past the pitch",
            )?;
        }
        if slices > 1 || z > 0 || self.array.is_some() {
            ensure(
                y + rows as u128 <= height,
                Code::InvalidValue,
                "the rows end past the slice",
            )?;
        }
        let offset = |x: u128, y: u128, z: u128| {
            let row = z.checked_mul(height)?.checked_add(y)?;
            let address = row
                .checked_mul(pitch)?
                .checked_add(x + u128::from(self.base))?;
            i64::try_from(address)
                .ok()
                .map(|address| address as Address)
        };
        let end = offset(
            x + row_bytes as u128,
            y + rows as u128 - 1,
            z + slices as u128 - 1,
        );
        let (address, end) =
            (offset(x, y, z).zip(end)).ok_or_else(|| Error::invalid("the size overflows"))?;
        let owner = memory::find(self.base);
        let fits = owner
            .as_ref()
            .is_none_or(|owner| end <= owner.end() || is_registered(owner));
        ensure(
            fits,
            Code::InvalidValue,
            "the range ends outside its allocation",
        )?;
        let row_pitch = if rows > 1 || slices > 1 {
            self.pitch
        } else {
            row_bytes
        };
        let slice_pitch = row_pitch * if slices > 1 { self.height } else { rows };
        let region = Region {
            address,
            row_pitch,
            slice_pitch,
            kind: None,
        };
        Ok(Side { region, owner })
    }
}

fn is_registered(allocation: &Allocation) -> bool {
    matches!(allocation.origin, Origin::Registered { .. })
}

impl Side {
    /// For the side that a box of this size is written to.
    pub(super) fn writable(self, [row_bytes, rows, slices]: [usize; 3]) -> Result<Self> {
        let Region {
            address,
            row_pitch,
            slice_pitch,
            ..
        } = self.region;
        let end =
            address + ((slices - 1) * slice_pitch + (rows - 1) * row_pitch + row_bytes) as u64;
        let mut read_only = self.owner.iter().flat_map(|owner| &owner.read_only);
        let is_writable = read_only.all(|part| end <= part.start || part.end <= address);
        ensure(is_writable, Code::InvalidValue, "the memory is read-only").map(|()| self)
    }

    pub(super) fn is_device_memory(&self) -> bool {
        self.owner
            .as_ref()
            .is_some_and(|owner| owner.kind == MemoryKind::Device)
    }

    pub(super) fn is_pinned(&self) -> bool {
        self.owner
            .as_ref()
            .is_some_and(|owner| owner.kind == MemoryKind::Host)
    }

    pub(super) fn is_synchronous(&self) -> bool {
        self.owner
            .as_ref()
            .is_some_and(|owner| owner.is_synchronous.load(Ordering::Relaxed))
    }

    /// The allocation, if it is another device's own memory.
    pub(super) fn borrowed_by(&self, context: &Context) -> Option<Arc<Allocation>> {
        let is_borrowed =
            |owner: &&Arc<Allocation>| owner.context != context && self.is_device_memory();
        self.owner.as_ref().filter(is_borrowed).cloned()
    }

    /// The region as `context` sees it, if it can.
    pub(super) fn seen_from(&self, context: &Context) -> Option<Region> {
        let Some(owner) = &self.owner else {
            return Some(self.region);
        };
        if owner.context == context && !owner.is_ordinary() {
            return Some(Region {
                kind: Some(owner.kind),
                ..self.region
            });
        }
        let is_plain = owner.context.info().host_reaches_device_memory;
        let address = owner
            .on_host(self.region.address)
            .or(is_plain.then_some(self.region.address))?;
        Some(Region {
            address,
            ..self.region
        })
    }

    /// A device that can see the region, and the region there.
    pub(super) fn at_home(&self, otherwise: &'static Context) -> (&'static Context, Region) {
        let context = self.owner.as_ref().map_or(otherwise, |owner| owner.context);
        (context, self.seen_from(context).unwrap_or(self.region))
    }
}

pub(super) fn extent([row_bytes, rows, slices]: [usize; 3]) -> Extent {
    Extent {
        row_bytes,
        rows,
        slices,
    }
}

/// Ordinary host memory with no gaps.
pub(super) fn packed(address: Address, extent: Extent) -> Region {
    let (row_pitch, slice_pitch) = (extent.row_bytes, extent.row_bytes * extent.rows);
    Region {
        address,
        row_pitch,
        slice_pitch,
        kind: None,
    }
}

pub(super) fn row_addresses(region: Region, extent: Extent) -> impl Iterator<Item = Address> {
    (0..extent.slices).flat_map(move |slice| {
        let offset = move |row| slice * region.slice_pitch + row * region.row_pitch;
        (0..extent.rows).map(move |row| region.address + offset(row) as u64)
    })
}
