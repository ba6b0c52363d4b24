//! Fills.

use super::direct::fill_now;
use super::place::{Side, extent, row_addresses};
use super::{Place, Plan};
use crate::stream::Command;
use crate::{Code, Context, Result, ensure, raw};
use hipparcos_device::recording::Move;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fill {
    pub to: Place,
    pub value: u32,
    /// 1, 2 or 4.
    pub element_bytes: usize,
    /// Bytes in a row, rows and slices.
    pub size: [usize; 3],
}

/// A fill whose memory has been found, and stays alive.
pub(crate) struct CheckedFill(Fill, Side);

impl Fill {
    /// Checks everything that running it would.
    pub fn check(&self) -> Result<()> {
        self.resolve().map(drop)
    }

    pub(crate) fn resolve(&self) -> Result<Option<CheckedFill>> {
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
            .map_err(|error| error.with_code(Code::InvalidValue))?
            .writable(self.size)?;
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
        Ok(Some(CheckedFill(*self, to)))
    }

    pub(crate) fn plan(&self, context: &'static Context) -> Result<Option<Plan>> {
        Ok(self.resolve()?.map(|fill| fill.plan(context)))
    }
}

impl CheckedFill {
    pub fn plan(&self, context: &'static Context) -> Plan {
        let Self(fill, side) = self;
        let (extent, (home, to)) = (extent(fill.size), side.at_home(context));
        let pattern = fill.value.to_le_bytes()[..fill.element_bytes].to_vec();
        let command = if to.kind.is_none() {
            Command::Host(Box::new(move || {
                let row = pattern.repeat(extent.row_bytes / pattern.len());
                row_addresses(to, extent).for_each(|address| raw::write_bytes(address, &row));
                Ok(())
            }))
        } else if home == context {
            Command::Move(Move::Fill {
                to,
                pattern,
                extent,
            })
        } else {
            Command::Host(Box::new(move || fill_now(home, to, &pattern, extent)))
        };
        Plan {
            command,
            must_wait: side.is_synchronous(),
            touches_host: !side.is_device_memory(),
            staged: None,
            borrowed: side.borrowed_by(context).into_iter().collect(),
        }
    }
}
