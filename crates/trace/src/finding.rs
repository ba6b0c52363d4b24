//! What the checker reports to `hipparcos check`.

use crate::records::Records;
use hipparcos_system::Caller;
use serde::{Deserialize, Serialize};
use std::sync::OnceLock;

/// Names the file of records, and so turns the checker on.
pub const SETTING: &str = "HIPPARCOS_CHECK_RECORDS";

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Record {
    /// A process has opened the checked device. Without this, silence would mean nothing.
    Started,
    /// A kernel, by its name for the linker, is about to run under the checker.
    Kernel(String),
    Finding(Box<Finding>),
}

#[inline]
pub fn is_on() -> bool {
    records().is_some()
}

/// Does nothing unless the checker is on.
pub fn report(record: Record) {
    records().inspect(|records| records.add([record]));
}

#[inline]
fn records() -> Option<&'static Records> {
    static RECORDS: OnceLock<Option<Records>> = OnceLock::new();
    (RECORDS.get_or_init(|| Records::from_setting(SETTING))).as_ref()
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Kind {
    OutOfBounds,
    Misaligned,
    UseAfterFree,
    Uninitialised,
    Race,
    AbsentLane,
    Leak,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Finding {
    pub kind: Kind,
    /// What happened, the first time.
    pub message: String,
    pub count: u64,
    /// The kernel's name for the linker; a leak has none.
    pub kernel: Option<String>,
    /// Tells the kernel's accesses apart where there are no lines.
    pub site: u32,
    pub at: Option<Place>,
    /// The other side of a race.
    pub other: Option<Place>,
    /// The shared or device array's name for the linker.
    pub array: Option<String>,
    pub allocation: Option<Allocation>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Place {
    pub block: [u32; 3],
    pub thread: [u32; 3],
    /// `file:line`, then the calls that it was inlined through.
    pub lines: Vec<String>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Allocation {
    pub address: u64,
    pub bytes: u64,
    pub allocated_by: Vec<Caller>,
    pub freed_by: Vec<Caller>,
}
