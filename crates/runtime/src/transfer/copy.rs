//! Copies, on one device or relayed between two.

use super::direct::copy_now;
use super::place::{Side, extent, packed};
use super::{Place, Plan, snapshot};
use crate::stream::Command;
use crate::{Address, Code, Context, Result, ensure, memory, raw};
use hipparcos_device::recording::Move;
use hipparcos_device::{Extent, MemoryKind, Region};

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

/// A copy whose memory has been found, and stays alive.
pub(crate) struct CheckedTransfer {
    to: Side,
    from: Side,
    size: [usize; 3],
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

    pub(crate) fn resolve(&self) -> Result<Option<CheckedTransfer>> {
        if self.size.contains(&0) {
            return Ok(None);
        }
        let to = self.to.resolve(self.size)?.writable(self.size)?;
        let from = self.from.resolve(self.size)?;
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
        Ok(Some(CheckedTransfer {
            to,
            from,
            size: self.size,
        }))
    }

    /// With `may_stage`, a small source in ordinary memory is read at once.
    pub(crate) fn plan(&self, context: &'static Context, may_stage: bool) -> Result<Option<Plan>> {
        Ok(self.resolve()?.map(|copy| copy.plan(context, may_stage)))
    }
}

impl CheckedTransfer {
    /// A short copy needs no snapshot, nor a mark to say when that may go.
    fn plan_write(&self, context: &Context) -> Option<Plan> {
        let [bytes, 1, 1] = self.size else {
            return None;
        };
        let is_short_upload = bytes <= context.info().abilities.inline_copy_bytes
            && self.from.owner.is_none()
            && self.to.is_device_memory();
        let to = is_short_upload
            .then(|| self.to.seen_from(context))?
            .filter(|to| to.kind.is_some())?;
        let bytes = raw::with_bytes(self.from.region.address, bytes, <[u8]>::to_vec);
        Some(Plan {
            command: Command::Write { to, bytes },
            must_wait: self.to.is_synchronous(),
            touches_host: true,
            staged: None,
            borrowed: Vec::new(),
        })
    }

    pub fn plan(&self, context: &'static Context, may_stage: bool) -> Plan {
        if may_stage && let Some(plan) = self.plan_write(context) {
            return plan;
        }
        let (to, mut from) = (&self.to, self.from.clone());
        let extent = extent(self.size);
        let bytes = self.size.iter().product::<usize>();
        let (mut staged, mut from_home) = (None, context);
        if may_stage
            && from.owner.is_none()
            && to.is_device_memory()
            && bytes <= snapshot::MOST_BYTES
        {
            // The copy is made by the device that can see its target.
            let maker = to
                .seen_from(context)
                .map_or(to.at_home(context).0, |_| context);
            let (region, snapshot) = snapshot::take(maker, from.region, extent);
            (from.region, staged) = (region, Some(snapshot));
            from_home = maker;
        }
        let command = match to.seen_from(context).zip(from.seen_from(context)) {
            Some((to, from)) => Command::Move(Move::Copy { to, from, extent }),
            None => relay(to.at_home(context), from.at_home(from_home), extent),
        };
        let is_pageable = to.owner.is_none() || (from.owner.is_none() && staged.is_none());
        Plan {
            command,
            must_wait: is_pageable
                || (to.is_pinned() && from.is_pinned())
                || to.is_synchronous()
                || from.is_synchronous(),
            touches_host: !(to.is_device_memory() && from.is_device_memory()),
            staged,
            borrowed: [to, &from]
                .iter()
                .filter_map(|side| side.borrowed_by(context))
                .collect(),
        }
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
