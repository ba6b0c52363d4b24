//! Vulkan runs on lavapipe under the validation layer, or on the machine's own GPU.

use crate::Suite;
use crate::device::tool;
use anyhow::Result;
use std::path::{Path, PathBuf};
use std::process::Command;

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

/// Gives the folder of the loader, the layer and the driver.
pub fn select_lavapipe(command: &mut Command, suite: &Suite) -> Result<PathBuf> {
    let own = tool(suite, "vulkan")?;
    command.env("VK_DRIVER_FILES", own.join("share/vulkan/icd.d"));
    command.env("VK_LAYER_PATH", own.join("share/vulkan/explicit_layer.d"));
    command.env("MESA_SHADER_CACHE_DISABLE", "true");
    command.envs(VALIDATION);
    Ok(own.join("lib"))
}

pub fn has_gpu() -> bool {
    ["/dev/dri/renderD128", "/dev/nvidiactl"]
        .iter()
        .any(|node| Path::new(node).exists())
}
