//! Copies and fills: checking them against the allocations, and finding a way to run them.

use crate::memory::{self, Allocation, Origin};
use crate::stream::Command;
use crate::{Address, Code, Context, Error, Result, ensure, raw};
use hipparcos_device::{Extent, MemoryKind, Region};
use std::sync::Arc;
use std::sync::atomic::Ordering;

/// Up to this size, an asynchronous copy from ordinary memory takes a snapshot and returns.
const MAX_STAGED_BYTES: usize = 4 << 20;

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

/// Where the program says that the two sides are. The addresses decide; this catches stale ones.
/// They are in the order of `hipMemcpyKind`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    OnHost,
    ToDevice,
    ToHost,
    OnDevice,
    Inferred,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Transfer {
    pub to: Place,
    pub from: Place,
    /// Bytes in a row, rows and slices.
    pub size: [usize; 3],
    pub direction: Direction,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fill {
    pub to: Place,
    pub value: u32,
    /// 1, 2 or 4.
    pub element_bytes: usize,
    /// Bytes in a row, rows and slices.
    pub size: [usize; 3],
}

/// How to run a copy or a fill on one device.
pub(crate) struct Plan {
    pub command: Command,
    /// The call may not return before the command has run, even if it is asynchronous.
    pub must_wait: bool,
    /// A call that is not asynchronous waits, since the host can see the memory.
    pub touches_host: bool,
    /// A snapshot that the command reads.
    pub staged: Option<Vec<u8>>,
}

/// A checked box of memory.
struct Side {
    region: Region,
    owner: Option<Arc<Allocation>>,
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

    fn resolve(&self, [row_bytes, rows, slices]: [usize; 3]) -> Result<Side> {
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
    fn is_device_memory(&self) -> bool {
        self.owner
            .as_ref()
            .is_some_and(|owner| owner.kind == MemoryKind::Device)
    }

    fn is_synchronous(&self) -> bool {
        self.owner
            .as_ref()
            .is_some_and(|owner| owner.is_synchronous.load(Ordering::Relaxed))
    }

    /// The region as `context` sees it, if it can.
    fn seen_from(&self, context: &Context) -> Option<Region> {
        let Some(owner) = &self.owner else {
            return Some(self.region);
        };
        if owner.context == context && !is_registered(owner) {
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
    fn at_home(&self, otherwise: &'static Context) -> (&'static Context, Region) {
        let context = self.owner.as_ref().map_or(otherwise, |owner| owner.context);
        (context, self.seen_from(context).unwrap_or(self.region))
    }
}

fn extent([row_bytes, rows, slices]: [usize; 3]) -> Extent {
    Extent {
        row_bytes,
        rows,
        slices,
    }
}

/// Ordinary host memory with no gaps.
fn packed(address: Address, extent: Extent) -> Region {
    let (row_pitch, slice_pitch) = (extent.row_bytes, extent.row_bytes * extent.rows);
    Region {
        address,
        row_pitch,
        slice_pitch,
        kind: None,
    }
}

fn row_addresses(region: Region, extent: Extent) -> impl Iterator<Item = Address> {
    (0..extent.slices).flat_map(move |slice| {
        let offset = move |row| slice * region.slice_pitch + row * region.row_pitch;
        (0..extent.rows).map(move |row| region.address + offset(row) as u64)
    })
}

impl Transfer {
    pub fn linear(to: Address, from: Address, bytes: usize, direction: Direction) -> Self {
        let (to, from) = (Place::linear(to, bytes), Place::linear(from, bytes));
        Self {
            to,
            from,
            size: [bytes, 1, 1],
            direction,
        }
    }

    /// Checks everything that running it would.
    pub fn check(&self) -> Result<()> {
        self.resolve().map(drop)
    }

    /// For each side, the device whose own memory it is, if any.
    pub(crate) fn homes(&self) -> [Option<i32>; 2] {
        [self.to, self.from].map(|place| {
            let owner = memory::find(place.base).filter(|owner| owner.kind == MemoryKind::Device);
            owner.map(|owner| owner.context.ordinal)
        })
    }

    fn resolve(&self) -> Result<Option<(Side, Side)>> {
        if self.size.contains(&0) {
            return Ok(None);
        }
        let (to, from) = (self.to.resolve(self.size)?, self.from.resolve(self.size)?);
        // Programs that name the opposite direction run on other implementations, so they do here.
        let is_plausible = match self.direction {
            Direction::ToDevice => to.owner.is_some() || from.is_device_memory(),
            Direction::ToHost => from.owner.is_some() || to.is_device_memory(),
            Direction::OnDevice => to.owner.is_some() && from.owner.is_some(),
            Direction::OnHost | Direction::Inferred => true,
        };
        ensure(
            is_plausible,
            Code::InvalidValue,
            "a device pointer lies in no allocation",
        )?;
        Ok(Some((to, from)))
    }

    /// With `may_stage`, a small source in ordinary memory is read at once.
    pub(crate) fn plan(&self, context: &'static Context, may_stage: bool) -> Result<Option<Plan>> {
        let Some((to, mut from)) = self.resolve()? else {
            return Ok(None);
        };
        let extent = extent(self.size);
        let bytes = self.size.iter().product::<usize>();
        let mut staged = None;
        if may_stage && from.owner.is_none() && to.is_device_memory() && bytes <= MAX_STAGED_BYTES {
            let snapshot = staged.insert(Vec::with_capacity(bytes));
            for row in row_addresses(from.region, extent) {
                raw::with_bytes(row, extent.row_bytes, |row| snapshot.extend_from_slice(row));
            }
            from.region = packed(snapshot.as_ptr() as Address, extent);
        }
        let command = match to.seen_from(context).zip(from.seen_from(context)) {
            Some((to, from)) => Command::Copy { to, from, extent },
            None => relay(to.at_home(context), from.at_home(context), extent),
        };
        let is_pageable = to.owner.is_none() || (from.owner.is_none() && staged.is_none());
        Ok(Some(Plan {
            command,
            must_wait: is_pageable || to.is_synchronous() || from.is_synchronous(),
            touches_host: !(to.is_device_memory() && from.is_device_memory()),
            staged,
        }))
    }
}

/// A copy that the stream's own device cannot make, since the memory is another's.
fn relay(
    to: (&'static Context, Region),
    from: (&'static Context, Region),
    extent: Extent,
) -> Command {
    Command::Host(Box::new(move || {
        if to.0 == from.0 {
            return copy_now(to.0, to.1, from.1, extent);
        }
        let (mut between, bytes) = (
            Vec::<u8>::new(),
            extent.row_bytes * extent.rows * extent.slices,
        );
        let reserved = between.try_reserve_exact(bytes);
        ensure(
            reserved.is_ok(),
            Code::OutOfMemory,
            "no room to copy between devices",
        )?;
        let region = packed(between.as_mut_ptr() as Address, extent);
        copy_now(from.0, region, from.1, extent)?;
        copy_now(to.0, to.1, region, extent)
    }))
}

fn copy_now(context: &Context, to: Region, from: Region, extent: Extent) -> Result<()> {
    let queue = context.own_queue()?;
    context.watch(raw::copy(&*queue, to, from, extent).and_then(|()| queue.finish()))
}

fn fill_now(context: &Context, to: Region, pattern: &[u8], extent: Extent) -> Result<()> {
    let queue = context.own_queue()?;
    context.watch(raw::fill(&*queue, to, pattern, extent).and_then(|()| queue.finish()))
}

/// A plain range of device memory.
pub(crate) fn device_range(address: Address, bytes: usize) -> (Region, Extent) {
    let extent = extent([bytes, 1, 1]);
    (
        Region {
            kind: Some(MemoryKind::Device),
            ..packed(address, extent)
        },
        extent,
    )
}

/// Writes to the device's own memory now, in no order with any stream.
pub fn upload(context: &Context, address: Address, bytes: &[u8]) -> Result<()> {
    if bytes.is_empty() {
        return Ok(());
    }
    let (to, extent) = device_range(address, bytes.len());
    copy_now(
        context,
        to,
        packed(bytes.as_ptr() as Address, extent),
        extent,
    )
}

/// Reads any allocation now, in no order with any stream.
pub fn download(address: Address, bytes: &mut [u8]) -> Result<()> {
    let context = memory::find_range(address, bytes.len())?.context;
    let size = [bytes.len(), 1, 1];
    let (context, from) = Place::linear(address, bytes.len())
        .resolve(size)?
        .at_home(context);
    copy_now(
        context,
        packed(bytes.as_mut_ptr() as Address, extent(size)),
        from,
        extent(size),
    )
}

/// Zeroes the device's own memory now, in no order with any stream.
pub fn clear(context: &Context, address: Address, bytes: usize) -> Result<()> {
    if bytes == 0 {
        return Ok(());
    }
    let (to, extent) = device_range(address, bytes);
    fill_now(context, to, &[0], extent)
}

impl Fill {
    /// Checks everything that running it would.
    pub fn check(&self) -> Result<()> {
        self.resolve().map(drop)
    }

    fn resolve(&self) -> Result<Option<Side>> {
        if self.size.contains(&0) {
            return Ok(None);
        }
        // One row has no use for a pitch.
        let pitch = if self.size[1..] == [1, 1] {
            0
        } else {
            self.to.pitch
        };
        let to = Place { pitch, ..self.to }
            .resolve(self.size)
            .map_err(|error| error.with_code(Code::InvalidValue))?;
        ensure(
            to.owner.is_some(),
            Code::InvalidValue,
            "the pointer lies in no allocation",
        )?;
        let is_aligned =
            (to.region.address as usize | to.region.row_pitch).is_multiple_of(self.element_bytes);
        ensure(
            is_aligned,
            Code::InvalidValue,
            "the memory is not aligned for the element",
        )?;
        Ok(Some(to))
    }

    pub(crate) fn plan(&self, context: &'static Context) -> Result<Option<Plan>> {
        let Some(side) = self.resolve()? else {
            return Ok(None);
        };
        let (extent, (home, to)) = (extent(self.size), side.at_home(context));
        let pattern = self.value.to_le_bytes()[..self.element_bytes].to_vec();
        let command = if to.kind.is_none() {
            Command::Host(Box::new(move || {
                let row = pattern.repeat(extent.row_bytes / pattern.len());
                row_addresses(to, extent).for_each(|address| raw::write_bytes(address, &row));
                Ok(())
            }))
        } else if home == context {
            Command::Fill {
                to,
                pattern,
                extent,
            }
        } else {
            Command::Host(Box::new(move || fill_now(home, to, &pattern, extent)))
        };
        Ok(Some(Plan {
            command,
            must_wait: side.is_synchronous(),
            touches_host: !side.is_device_memory(),
            staged: None,
        }))
    }
}
