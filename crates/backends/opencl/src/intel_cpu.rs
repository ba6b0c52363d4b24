//! Switches off faulty passes of Intel's CPU compiler, and adapts modules to it.
//!
//! One pass carries a multiple of the thread's index from one vector of threads to the next, and can
//! take the wrong step. The other makes a kernel's first test into bounds of the loop over threads,
//! and gets those wrong for sums that wrap and for signed tests beside unsigned ones. Two more,
//! which thread jumps and recompute values that leave a loop, can crash the vectoriser. A fifth
//! merges stores to a private array into a `memset`, which the vectoriser may run for one lane only.
//! A sixth vectorises the loops of a kernel that is not vectorised itself, and gets some sums wrong.
//!
//! Only a variable switches them off, and only before the process's first context. A release
//! that does not know the options would end the process.

use crate::description::Description;
use hipparcos_spirv_editor::{
    has_vector_hint, private_array_bytes, with_leading_barrier, with_llvm_fma,
    with_undefined_as_zero,
};
use std::ffi::{CStr, CString};
use std::sync::OnceLock;

const SETTING: &CStr = c"CL_CONFIG_LLVM_OPTIONS";
const OPTIONS: &str = "-opt-bisect-verbose=false -vplan-enable-liveout-remat=false \
    -opt-disable=jump-threading,memcpyopt,auto-vec-dir-insert,\
    sycl-kernel-loop-strided-code-motion,sycl-kernel-wg-loop-bound";
/// The start of the versions whose options and passes are known.
const KNOWN_RELEASE: &str = "2026.22.";
/// The driver's room for a group's private variables.
const GROUP_PRIVATE_BYTES: u64 = 7 << 20;

pub fn is_known_release(platform_name: &str, version: &str) -> bool {
    platform_name.starts_with("Intel") && version.starts_with(KNOWN_RELEASE)
}

static IS_REPAIRED: OnceLock<bool> = OnceLock::new();

/// For a driver that has made no context yet.
pub fn repair(description: &Description) {
    let show = || {
        let own = std::env::var(&*SETTING.to_string_lossy()).unwrap_or_default();
        // The driver refuses an option that is given twice.
        let all = format!("{OPTIONS} {}", own.replace(OPTIONS, ""));
        CString::new(all.trim_end()).is_ok_and(|all| description.show_variable(SETTING, all))
    };
    if description.is_known_intel_cpu {
        IS_REPAIRED.get_or_init(show);
    }
}

pub fn is_repaired(description: &Description) -> bool {
    let is_set_by_user =
        || std::env::var(&*SETTING.to_string_lossy()).is_ok_and(|all| all.contains(OPTIONS));
    description.is_known_intel_cpu && (IS_REPAIRED.get() == Some(&true) || is_set_by_user())
}

pub fn adapt(description: &Description, is_repaired: bool, spirv: &[u8]) -> Option<Vec<u8>> {
    let spirv = with_undefined_as_zero(spirv)?;
    // Without a barrier, the driver counts a vector's and one thread's variables for each lane, and
    // allows a single thread if those do not fit.
    let lanes = u64::from(description.vector_lanes);
    let fits = private_array_bytes(&spirv) <= GROUP_PRIVATE_BYTES / (lanes * (lanes + 1));
    let adapted = match is_repaired && fits {
        // In divergent code the driver masks each operand of OpenCL's `fma`, and none of LLVM's.
        true => with_llvm_fma(&spirv),
        // With a barrier, the faulty passes also find less to spoil.
        false => with_leading_barrier(&spirv),
    };
    adapted.or(Some(spirv))
}

/// Where the sixth pass stays on, a kernel that it would vectorise is not optimised at all.
pub fn more_options(description: &Description, is_repaired: bool, spirv: &[u8]) -> &'static str {
    let is_faulty = description.is_intel && !description.info.is_gpu && !is_repaired;
    match is_faulty && has_vector_hint(spirv) {
        true => " -cl-opt-disable",
        false => "",
    }
}
