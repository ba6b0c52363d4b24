//! Level Zero runs under the loader's validation layer: on an Intel GPU where there is one with
//! its driver, and otherwise on the test driver in `level-zero-driver`.

use crate::{Suite, entries};
use anyhow::{Context, Result};
use std::path::Path;
use std::process::Command;
use std::sync::LazyLock;

/// The layer's check of handles' lifetimes takes immediate lists for closed, and refuses every
/// command. The test driver checks lifetimes itself.
const VALIDATION: [&str; 2] = [
    "ZE_ENABLE_VALIDATION_LAYER",
    "ZE_ENABLE_PARAMETER_VALIDATION",
];

static HAS_HARDWARE: LazyLock<bool> = LazyLock::new(|| {
    let vendor = |node: &Path| std::fs::read_to_string(node.join("device/vendor"));
    let nodes = entries(Path::new("/sys/class/drm"));
    let has_gpu = (nodes.iter()).any(|node| vendor(node).is_ok_and(|id| id.trim() == "0x8086"));
    // SAFETY: the name is a C string, and the library is the system's own driver.
    let open = || unsafe { libc::dlopen(c"libze_intel_gpu.so.1".as_ptr(), libc::RTLD_LAZY) };
    let found = has_gpu && !open().is_null();
    let choice = if found {
        "an Intel GPU"
    } else {
        "the test driver"
    };
    eprintln!("level-zero is {choice}");
    found
});

/// Scripts that need the test driver's faults find it in `$LEVEL_ZERO_TEST_DRIVER`.
pub fn select(command: &mut Command, suite: &Suite) -> Result<()> {
    command.envs(VALIDATION.map(|setting| (setting, "1")));
    let driver = suite.level_zero_driver.as_ref();
    command.envs(driver.map(|driver| ("LEVEL_ZERO_TEST_DRIVER", driver)));
    if !*HAS_HARDWARE {
        let driver = driver.context("level-zero needs an Intel GPU or --level-zero-driver")?;
        command.env("ZE_ENABLE_ALT_DRIVERS", driver);
        // It plays a GPU, but Intel's CPU driver compiles its kernels.
        command.env("HIPPARCOS_SPIRV_DRIVER", "any");
    }
    Ok(())
}
