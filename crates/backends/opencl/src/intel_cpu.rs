//! Switches off faulty passes of Intel's CPU compiler.
//!
//! One carries a multiple of the thread's index from one vector of threads to the next, and can
//! take the wrong step. The other makes a kernel's first test into bounds of the loop over threads,
//! and gets those wrong for sums that wrap and for signed tests beside unsigned ones. Two more,
//! which thread jumps and recompute values that leave a loop, can crash the vectoriser.
//!
//! Only the environment switches them off, and only before the process's first context. A release
//! that does not know the options would end the process.

use crate::description::Description;

const SETTING: &str = "CL_CONFIG_LLVM_OPTIONS";
const OPTIONS: &str = "-opt-bisect-verbose=false -vplan-enable-liveout-remat=false \
    -opt-disable=jump-threading,sycl-kernel-loop-strided-code-motion,sycl-kernel-wg-loop-bound";
/// The start of the versions whose options and passes are known.
const KNOWN_RELEASE: &str = "2026.22.";

pub fn is_known_release(platform_name: &str, version: &str) -> bool {
    platform_name.starts_with("Intel") && version.starts_with(KNOWN_RELEASE)
}

/// For a driver that has made no context yet.
pub fn repair(description: &Description) {
    if description.is_known_intel_cpu && !is_repaired(description) {
        let own = std::env::var(SETTING).unwrap_or_default();
        // SAFETY: this races only with C code that reads the environment at this very moment,
        // once in a process, and before this device has built or run anything.
        unsafe { std::env::set_var(SETTING, format!("{OPTIONS} {own}").trim_end()) };
    }
}

pub fn is_repaired(description: &Description) -> bool {
    description.is_known_intel_cpu && std::env::var(SETTING).is_ok_and(|all| all.contains(OPTIONS))
}
