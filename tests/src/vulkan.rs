//! Vulkan runs on lavapipe under the validation layer, or on the machine's own GPU. RADV and ANV
//! only compile, over a stand-in for the kernel's driver.

use crate::device::{Device, tool};
use crate::{Suite, process};
use anyhow::{Context, Result};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::Mutex;
use std::time::Duration;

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

/// The variable that names the GPU to a stand-in, and the GPUs.
fn gpus(device: Device) -> (&'static str, [&'static str; 2]) {
    match device {
        // One with sub-groups of 32, and one with only those of 64.
        Device::Radv => ("AMDGPU_GPU_ID", ["navi31", "vega10"]),
        // Iris Xe, which has no doubles, and Arc B580.
        _ => ("INTEL_GPU_ID", ["9a49", "e20b"]),
    }
}

/// The library that stands in for the kernel's driver. Debian has none for Intel's, so we build ours.
fn stand_in(device: Device, suite: &Suite) -> Result<PathBuf> {
    static BUILDING: Mutex<()> = Mutex::new(());
    if device == Device::Radv {
        return Ok("libamdgpu_noop_drm_shim.so".into());
    }
    let (library, _turn) = (
        suite.scratch.join("intel_kernel_driver.so"),
        BUILDING.lock(),
    );
    if !library.exists() {
        let headers = tool(suite, "vulkan")?.join("include");
        let mut command = Command::new("c++");
        command
            .args(["-std=c++17", "-shared", "-fPIC", "-o"])
            .arg(&library);
        command
            .arg("-I")
            .arg(headers.join("libdrm"))
            .arg("-I")
            .arg(headers);
        command.arg(suite.tests.join("intel_kernel_driver.cpp"));
        process::run(&mut command, Duration::from_secs(120))?.success()?;
    }
    Ok(library)
}

/// For a driver that only compiles. Scripts find its [`stand_in`] in `$STAND_IN`.
pub fn select_compiler(device: Device, command: &mut Command, suite: &Suite) -> Result<PathBuf> {
    let name = if device == Device::Radv {
        "radeon"
    } else {
        "intel"
    };
    let driver = tool(suite, "unstable")?.join(format!("usr/share/vulkan/icd.d/{name}_icd.json"));
    let (variable, [first, _]) = gpus(device);
    command.env("STAND_IN", stand_in(device, suite)?);
    command.envs([(variable, first), ("HIPPARCOS_VULKAN_PLAYS", "idle")]);
    // It signals no semaphore, so the layer never learns that a batch has ended.
    let in_use =
        "VUID-vkDestroyCommandPool-commandPool-00041,VUID-vkDestroySemaphore-semaphore-05149";
    command.env("VK_LAYER_MESSAGE_ID_FILTER", in_use);
    select(command, suite, driver)
}

/// Has the driver compile all of a program's kernels, for each of its GPUs.
pub fn compile_for_gpus(
    device: Device,
    program: &Path,
    suite: &Suite,
    limit: Duration,
) -> Result<()> {
    let (variable, all) = gpus(device);
    for gpu in all {
        let mut command = Command::new(tool(suite, "unstable")?.join("run"));
        command.arg("--preload").arg(stand_in(device, suite)?);
        command.arg(suite.prefix.join("bin/hipparcos"));
        command.args(["precompile", "--block", "64"]).arg(program);
        device.select(&mut command, suite)?;
        let outcome = process::run(command.env(variable, gpu), limit)?;
        if !outcome.says("holds no kernel") && !outcome.says("holds no device code") {
            outcome.success().with_context(|| format!("for {gpu}"))?;
        }
    }
    Ok(())
}

pub fn has_gpu() -> bool {
    ["/dev/dri/renderD128", "/dev/nvidiactl"]
        .iter()
        .any(|node| Path::new(node).exists())
}
