//! Vulkan runs on lavapipe under the validation layer, or on the machine's own GPU. RADV
//! only compiles, over a stand-in for the kernel's driver.

use crate::device::{Device, tool};
use crate::{Suite, process};
use anyhow::{Context, Result};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

/// One with sub-groups of 32, and one with only those of 64.
const RADEONS: [&str; 2] = ["navi31", "vega10"];
const RADEON_SHIM: &str = "libamdgpu_noop_drm_shim.so";

/// The layer also gives each shader to `spirv-val`. An error or a warning ends the program.
const VALIDATION: [(&str, &str); 5] = [
    ("VK_INSTANCE_LAYERS", "VK_LAYER_KHRONOS_validation"),
    ("VK_LAYER_VALIDATE_SYNC", "1"),
    ("VK_LAYER_CHECK_SHADERS_CACHING", "0"),
    ("VK_LAYER_REPORT_FLAGS", "error,warn"),
    (
        "VK_LAYER_DEBUG_ACTION",
        "VK_DBG_LAYER_ACTION_LOG_MSG,VK_DBG_LAYER_ACTION_BREAK",
    ),
];

/// Gives the folder of the loader and the layer.
fn select(command: &mut Command, suite: &Suite, driver: PathBuf) -> Result<PathBuf> {
    let own = tool(suite, "vulkan")?;
    command.env("VK_DRIVER_FILES", driver);
    command.env("VK_LAYER_PATH", own.join("share/vulkan/explicit_layer.d"));
    command.env("MESA_SHADER_CACHE_DISABLE", "true");
    command.envs(VALIDATION);
    Ok(own.join("lib"))
}

pub fn select_lavapipe(command: &mut Command, suite: &Suite) -> Result<PathBuf> {
    select(
        command,
        suite,
        tool(suite, "vulkan")?.join("share/vulkan/icd.d"),
    )
}

/// Scripts find in `$RADEON_SHIM` the library that stands in for a Radeon's kernel driver.
pub fn select_radv(command: &mut Command, suite: &Suite) -> Result<PathBuf> {
    let driver = tool(suite, "unstable")?.join("usr/share/vulkan/icd.d/radeon_icd.json");
    command.env("RADEON_SHIM", RADEON_SHIM);
    command.env("AMDGPU_GPU_ID", RADEONS[0]);
    // It signals no semaphore, so the layer never learns that a batch has ended.
    let in_use =
        "VUID-vkDestroyCommandPool-commandPool-00041,VUID-vkDestroySemaphore-semaphore-05149";
    command.env("VK_LAYER_MESSAGE_ID_FILTER", in_use);
    select(command, suite, driver)
}

/// Has RADV compile all of a program's kernels, for each kind of Radeon.
pub fn compile_for_radeons(program: &Path, suite: &Suite, limit: Duration) -> Result<()> {
    for radeon in RADEONS {
        let mut command = Command::new(tool(suite, "unstable")?.join("run"));
        command.args(["--preload", RADEON_SHIM]);
        command.arg(suite.prefix.join("bin/hipparcos"));
        command.args(["precompile", "--block", "64"]).arg(program);
        Device::Radv.select(&mut command, suite)?;
        let outcome = process::run(command.env("AMDGPU_GPU_ID", radeon), limit)?;
        if !outcome.says("holds no kernel") && !outcome.says("holds no device code") {
            outcome.success().with_context(|| format!("for {radeon}"))?;
        }
    }
    Ok(())
}

pub fn has_gpu() -> bool {
    ["/dev/dri/renderD128", "/dev/nvidiactl"]
        .iter()
        .any(|node| Path::new(node).exists())
}
