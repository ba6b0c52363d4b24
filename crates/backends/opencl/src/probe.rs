//! Looks for GPUs from another process.
//!
//! OpenCL's loader brings in every installed driver, and none can be unloaded. A program that
//! turns out to use none of them should not carry their threads, exit handlers and copies of LLVM.

use crate::discovery::{LOADER, discover, installed_drivers};
use hipparcos_backend_spirv::library;
use hipparcos_device::Identity;
use hipparcos_jit::compiler;
use std::path::PathBuf;
use std::process::Command;

/// Where the probe is installed.
pub fn path() -> PathBuf {
    compiler::support_folder().join("opencl-probe")
}

/// What the probe prints. It is the last line, since drivers print too.
pub fn report() -> String {
    let found = discover();
    let gpus = (found.devices.iter().map(|device| device.info())).filter(|info| info.is_gpu);
    let gpus: Vec<_> = gpus.map(|info| info.identity()).collect();
    serde_json::to_string(&(gpus, found.problems)).expect("these are only numbers and text")
}

/// Whether OpenCL may offer a GPU that `is_new`.
pub fn may_add_gpu(is_new: impl Fn(&Identity) -> bool) -> bool {
    if library::is_loaded(LOADER) {
        return true;
    }
    // NVIDIA's OpenCL driver reads no SPIR-V, and takes long to start.
    if (installed_drivers().iter()).all(|driver| driver.contains("libnvidia-opencl")) {
        return false;
    }
    match run() {
        Ok((gpus, problems)) => {
            problems.iter().for_each(|problem| log::info!("{problem}"));
            gpus.iter().any(is_new)
        }
        Err(error) => {
            log::info!("OpenCL's drivers are loaded to look for a GPU: {error}");
            true
        }
    }
}

fn run() -> Result<(Vec<Identity>, Vec<String>), Box<dyn std::error::Error>> {
    let output = compiler::run(Command::new(path()).env("CUDA_VISIBLE_DEVICES", ""), &[])?;
    let output = String::from_utf8_lossy(&output);
    Ok(serde_json::from_str(output.lines().last().unwrap_or(""))?)
}
