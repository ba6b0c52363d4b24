//! The devices that tests run on, and the settings that choose each.

use crate::{Suite, level_zero, vulkan};
use anyhow::{Context, Result, ensure};
use std::path::{Path, PathBuf};
use std::process::Command;

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Device {
    Cpu,
    Intel,
    Pocl,
    /// Mesa's OpenCL, over llvmpipe.
    Rusticl,
    /// The same, over zink and the machine's GPU. It runs only when named.
    Zink,
    LevelZero,
    Nvidia,
    /// Mesa's Vulkan on the CPU, lavapipe, under the validation layer.
    Vulkan,
    /// The machine's GPU, through its own Vulkan driver. It runs only when named.
    VulkanGpu,
    /// Runs nothing: Intel's GPU compiler must take each program's SPIR-V.
    Ocloc,
    /// Runs nothing: Mesa's Vulkan driver for Radeons must compile each program's kernels.
    Radv,
    /// The same for Intel's GPUs.
    Anv,
    /// The CPU device under `hipparcos check`, which must find nothing. It runs only when named.
    Checker,
}

impl Device {
    pub const ALL: [Self; 10] = [
        Self::Cpu,
        Self::Intel,
        Self::Pocl,
        Self::Rusticl,
        Self::LevelZero,
        Self::Nvidia,
        Self::Vulkan,
        Self::Ocloc,
        Self::Radv,
        Self::Anv,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Self::Cpu => "cpu",
            Self::Intel => "intel",
            Self::Pocl => "pocl",
            Self::Rusticl => "rusticl",
            Self::Zink => "zink",
            Self::LevelZero => "level-zero",
            Self::Nvidia => "nvidia",
            Self::Vulkan => "vulkan",
            Self::VulkanGpu => "vulkan-gpu",
            Self::Ocloc => "ocloc",
            Self::Radv => "radv",
            Self::Anv => "anv",
            Self::Checker => "checker",
        }
    }

    /// Whether a directive's word means this device.
    pub fn is_called(self, word: &str) -> bool {
        let opencl = matches!(self, Self::Intel | Self::Pocl | Self::Rusticl | Self::Zink);
        let vulkan = matches!(self, Self::Vulkan | Self::VulkanGpu);
        word == self.name()
            || (word == "vulkan" && vulkan)
            || (word == "lavapipe" && self == Self::Vulkan)
            || (word == "opencl" && opencl)
            || (word == "spirv" && (opencl || vulkan || self == Self::LevelZero))
    }

    /// Whether a run that names no device gives this one the program. The choice is by a sum of its
    /// name, so it is the same in every run.
    pub fn samples(self, program: &str) -> bool {
        const ONE_IN: u32 = 3;
        let sum: u32 = program.bytes().map(u32::from).sum();
        // Each of these programs has much of a maths library compiled.
        let areas = ["blas/", "fft/", "rand/", "solver/", "sparse/"];
        let is_long = areas.iter().any(|area| program.starts_with(area));
        match self {
            Self::Rusticl => sum.is_multiple_of(ONE_IN),
            Self::Vulkan | Self::Radv => sum.is_multiple_of(ONE_IN) && !is_long,
            Self::Anv => {
                let areas = ["execution/", "language/"];
                sum % (2 * ONE_IN) == 1 && areas.iter().any(|area| program.starts_with(area))
            }
            _ => true,
        }
    }

    /// Why tests are skipped here. Only a real GPU may be absent: a missing driver is a failure.
    pub fn absence(self) -> Option<&'static str> {
        match self {
            Self::Nvidia if !Path::new("/dev/nvidiactl").exists() => Some("no NVIDIA GPU"),
            Self::VulkanGpu | Self::Zink if !vulkan::has_gpu() => Some("no GPU"),
            _ => None,
        }
    }

    /// A command that runs a program on this device, once [`Self::select`] has chosen that.
    pub fn command(self, program: &Path, suite: &Suite) -> Result<Command> {
        let Some(runner) = self.runner(suite)? else {
            return Ok(Command::new(program));
        };
        let mut command = Command::new(runner);
        command.arg(program);
        Ok(command)
    }

    /// What must start a program: Mesa's driver needs a newer C library than the system's.
    fn runner(self, suite: &Suite) -> Result<Option<PathBuf>> {
        let script = || Ok(tool(suite, "unstable")?.join("run"));
        matches!(self, Self::Rusticl | Self::Zink | Self::Radv | Self::Anv)
            .then(script)
            .transpose()
    }

    pub fn select(self, command: &mut Command, suite: &Suite) -> Result<()> {
        let mut libraries = vec![suite.prefix.join("lib")];
        if !suite.prebuilt {
            // Programs must find the runtime unaided, unless they were built elsewhere.
            libraries.clear();
        }
        let choice = match self {
            Self::Ocloc => {
                let inherited = std::env::var_os("PATH").unwrap_or_default();
                let path =
                    std::env::split_paths(&inherited).chain([tool(suite, "pocl")?.join("bin")]);
                let first = [
                    suite.prefix.join("bin"),
                    tool(suite, "unstable")?.join("commands"),
                ];
                let path = first.into_iter().chain(path);
                command.env("PATH", std::env::join_paths(path)?);
                "cpu"
            }
            Self::Cpu | Self::Nvidia => self.name(),
            Self::Checker => "cpu",
            Self::Vulkan => {
                libraries.push(vulkan::select_lavapipe(command, suite)?);
                "vulkan"
            }
            Self::VulkanGpu => "vulkan",
            Self::Radv | Self::Anv => {
                libraries.push(vulkan::select_compiler(self, command, suite)?);
                "vulkan"
            }
            Self::Pocl => {
                command.env("OCL_ICD_VENDORS", vendors(&tool(suite, "pocl")?));
                command.env("POCL_CACHE_DIR", suite.scratch.join("pocl-cache"));
                "opencl:pocl"
            }
            Self::Rusticl | Self::Zink => {
                command.env("OCL_ICD_VENDORS", vendors(&tool(suite, "unstable")?));
                command.env("MESA_SHADER_CACHE_DIR", suite.scratch.join("mesa-cache"));
                command.envs([("RUSTICL_ENABLE", "llvmpipe"), ("RUSTICL_FEATURES", "fp64")]);
                if self == Self::Zink {
                    // Where the GPU has no DRM device, zink is reached as a software driver.
                    command.envs([("GALLIUM_DRIVER", "zink"), ("RUSTICL_DEVICE_TYPE", "gpu")]);
                    command.env("HIPPARCOS_OPENCL_MEMORY", "buffers");
                }
                "opencl"
            }
            Self::Intel | Self::LevelZero => {
                let driver = tool(suite, "intel")?;
                command.env("OCL_ICD_VENDORS", vendors(&driver));
                // Intel's driver needs a newer C++ library than many systems have.
                libraries.push(driver.join("lib"));
                if self == Self::Intel {
                    "opencl:intel"
                } else {
                    level_zero::select(command, suite)?;
                    "level-zero"
                }
            }
        };
        if matches!(self, Self::Nvidia | Self::VulkanGpu | Self::Zink) {
            let inherited = std::env::var_os("LD_LIBRARY_PATH");
            libraries.extend(inherited.iter().flat_map(std::env::split_paths));
        }
        command.env("LD_LIBRARY_PATH", std::env::join_paths(libraries)?);
        if self == Self::Cpu {
            scramble_freed_memory(command);
        }
        command.env("RUN", self.runner(suite)?.unwrap_or_default());
        command.env("HIPPARCOS_DEVICE", choice);
        command.env("HIPPARCOS_CACHE_DIR", suite.scratch.join("cache"));
        Ok(())
    }
}

fn vendors(driver: &Path) -> PathBuf {
    driver.join("etc/OpenCL/vendors")
}

pub fn tool(suite: &Suite, name: &str) -> Result<PathBuf> {
    let tools = suite.tools.as_ref();
    let folder = tools
        .with_context(|| format!("{name} needs --tools"))?
        .join(name);
    ensure!(
        folder.exists(),
        "{} is missing: run ./x setup",
        folder.display()
    );
    Ok(folder)
}

/// Makes a compiler pass that reads an erased instruction fail, where it might have got by.
pub fn scramble_freed_memory(command: &mut Command) {
    command.env("MALLOC_PERTURB_", "165");
}
