//! What a program tells `hipparcos trace`, and in [`finding`] what it tells `hipparcos check`.
//! While they are off, each call costs one test.

pub mod finding;
mod queue;
pub mod records;

pub use queue::{name_kernel, unseen, watch_queue};

use crate::records::Records;
use hipparcos_system as system;
use serde::{Deserialize, Serialize};
use std::sync::OnceLock;

/// Names the file of records, and so turns tracing on.
pub const SETTING: &str = "HIPPARCOS_TRACE_RECORDS";

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Event {
    pub category: Category,
    /// For a kernel, its name for the linker.
    pub name: String,
    pub process: u32,
    pub track: Track,
    /// Nanoseconds, on a clock that all processes share.
    pub start: u64,
    pub duration: u64,
    /// How many bytes were moved.
    pub bytes: u64,
    pub detail: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Category {
    Kernel,
    Copy,
    Compile,
    /// Marked by the program, through NVTX or ROCTX.
    Range,
    Call,
    /// Takes no time. Its detail says how the CPU device runs a kernel.
    Executor,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Track {
    Thread(u32),
    Stream {
        device: String,
        number: u32,
    },
    /// For ranges that may overlap others, and end on any thread.
    Process,
}

#[inline]
fn records() -> Option<&'static Records> {
    static RECORDS: OnceLock<Option<Records>> = OnceLock::new();
    (RECORDS.get_or_init(|| Records::from_setting(SETTING))).as_ref()
}

#[inline]
pub fn is_on() -> bool {
    records().is_some()
}

impl Event {
    /// Starts now, on this thread.
    fn new(category: Category, name: &str) -> Self {
        Self {
            category,
            name: name.to_owned(),
            process: std::process::id(),
            track: Track::Thread(system::thread_id()),
            start: system::monotonic_nanoseconds(),
            duration: 0,
            bytes: 0,
            detail: String::new(),
        }
    }

    fn record(&self) {
        records().inspect(|records| records.add([self]));
    }
}

/// A stretch of the host's time, which ends when this is dropped.
pub struct Span(Box<Event>);

#[inline]
pub fn span(category: Category, name: &str) -> Option<Span> {
    is_on().then(|| Span(Box::new(Event::new(category, name))))
}

impl Span {
    /// For a span that need not nest within its thread's others.
    pub fn detach(mut self) -> Self {
        self.0.track = Track::Process;
        self
    }
}

impl Drop for Span {
    fn drop(&mut self) {
        self.0.duration = system::monotonic_nanoseconds() - self.0.start;
        self.0.record();
    }
}

/// Records a moment.
pub fn note(category: Category, name: &str, detail: &str) {
    if is_on() {
        let detail = detail.to_owned();
        let event = Event::new(category, name);
        Event { detail, ..event }.record();
    }
}
