//! Tells `hipparcos check` of the memory that the program never frees.

use crate::memory::{self, Origin};
use crate::pool::Lease;
use crate::process;

/// Runs after the program's exit handlers and destructors, which may free memory.
pub extern "C" fn report() {
    if !hipparcos_trace::finding::is_on() || process::check().is_err() {
        return;
    }
    for allocation in memory::all() {
        if matches!(allocation.origin, Origin::Owned(_)) || allocation.lender::<Lease>().is_some() {
            hipparcos_backend_cpu::report_leak(allocation.address);
        }
    }
}
