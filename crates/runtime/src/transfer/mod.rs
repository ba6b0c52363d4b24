//! Copies and fills.
//!
//! | file | job |
//! |---|---|
//! | `place` | checking a box of memory against the allocations |
//! | `copy`, `fill` | finding the command that does one on a stream's device |
//! | `snapshot` | keeping the source of an asynchronous copy as it was |
//! | `direct` | the runtime's own, which are in no order with any stream |

mod copy;
mod direct;
mod fill;
mod place;
mod snapshot;

pub(crate) use copy::CheckedTransfer;
pub use copy::{Direction, Transfer};
pub(crate) use direct::{clear, clear_as, download, queue_write, range, read_start, upload};
pub(crate) use fill::CheckedFill;
pub use fill::Fill;
pub use place::{ArrayName, Place};
pub(crate) use snapshot::Snapshots;

use crate::memory::Allocation;
use crate::stream::Command;
use std::sync::Arc;

/// How to run a copy or a fill on one device.
pub(crate) struct Plan {
    pub command: Command,
    /// The call may not return before the command has run, even if it is asynchronous.
    pub must_wait: bool,
    /// A call that is not asynchronous waits, since the host can see the memory.
    pub touches_host: bool,
    /// A snapshot that the command reads.
    pub staged: Option<snapshot::Snapshot>,
    /// Other devices' memory that the command uses. Freeing it waits only for its own device.
    pub borrowed: Vec<Arc<Allocation>>,
}
