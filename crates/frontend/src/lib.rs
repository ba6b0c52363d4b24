//! How an unforked clang is asked to read HIP and CUDA. The compiler drivers, run-time
//! compilation and the build of the device library all take their clang flags from here.

#![forbid(unsafe_code)]

mod architecture;
pub mod host_modes;
mod passes;
mod platform;
pub mod precompiled;
mod prefix;

pub use architecture::Architecture;
pub use passes::{Dialect, Fusing, Side, Unit};
pub use platform::Platform;
pub use prefix::{
    FRONT_LIBRARY, LINK_LIBRARY, OPENMP_FRONT, Prefix, RANDOM_LIBRARY, RUNTIME_BY_PATH,
    RUNTIME_LIBRARY, STATIC_FRONT, Toolchain, find_program,
};

/// The HIP release whose interface we offer.
pub const HIP_VERSION: [u32; 3] = [6, 4, 0];
/// The CUDA release whose interface we offer.
pub const CUDA_VERSION: [u32; 3] = [12, 8, 0];
/// The major versions of LLVM that Hipparcos builds with.
pub const LLVM_VERSIONS: std::ops::RangeInclusive<u32> = 21..=23;

pub fn dotted(version: [u32; 3]) -> String {
    version.map(|part| part.to_string()).join(".")
}

/// Has either side's pass write a Make rule that names every file it reads.
pub fn dependency_flags(rule: &std::path::Path) -> Vec<&std::ffi::OsStr> {
    let words = ["-MT", "output", "-sys-header-deps", "-dependency-file"].map(AsRef::as_ref);
    let words = words.into_iter().chain([rule.as_os_str()]);
    words.flat_map(|word| ["-Xclang".as_ref(), word]).collect()
}

/// The files that a Make rule, as clang writes it, depends on.
pub fn prerequisites(rule: &str) -> Vec<std::path::PathBuf> {
    let text = rule.replace("\\\n", " ").replace("\\ ", "\0");
    let text = text.replace("\\#", "#").replace("$$", "$");
    let names = text.split_whitespace().skip(1);
    names.map(|name| name.replace('\0', " ").into()).collect()
}

/// The folder within `include` that is searched after the system's. AMD's hipCUB and rocThrust, where
/// they are installed, must get their own rocPRIM.
pub const LAST_HEADERS: &str = "after-system";
