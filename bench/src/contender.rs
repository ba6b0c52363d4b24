//! The ways of running a program that are timed side by side.

use crate::Options;
use crate::build::Toolchain;
use crate::program::{FIRST_RESULT, LIBRARIES, Program, Section};
use anyhow::{Context, Result};
use clap::ValueEnum;
use std::path::Path;
use std::process::Command;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, ValueEnum)]
pub enum Contender {
    /// The CPU device, with its hot kernels specialised
    Cpu,
    /// The CPU device, with no specialisation
    CpuGeneral,
    /// The CPU device, on one core
    CpuSingle,
    /// OpenMP's target regions on the CPU device
    CpuOpenmp,
    /// The first use on the CPU device, with an empty cache
    CpuCold,
    /// The first use there in a later process
    CpuFirst,
    /// Our SPIR-V on Intel's CPU OpenCL
    Intel,
    /// The OpenCL C twin there
    IntelTwin,
    /// Our SPIR-V on PoCL
    Pocl,
    /// The OpenCL C twin there
    PoclTwin,
    /// A plain threaded loop, for the streaming program; OpenBLAS and FFTW, for the libraries
    Loop,
    /// The NVIDIA device, with its hot kernels specialised
    Nvidia,
    /// The NVIDIA device, with no specialisation
    NvidiaGeneral,
    /// OpenMP's target regions on the NVIDIA device
    NvidiaOpenmp,
    /// The first use on the NVIDIA device, with our cache and the driver's empty
    NvidiaCold,
    /// The first use there in a later process
    NvidiaFirst,
    /// The NVIDIA GPU, through Vulkan
    Vulkan,
    /// NVIDIA's own compiler and runtime
    Nvcc,
    /// The first use with those
    NvccFirst,
    /// clang on an empty file, beside run-time compilation
    #[value(skip)]
    Clang,
}

use Contender::*;

/// The programs that more cores should speed up in proportion.
const COMPUTE_BOUND: [&str; 5] = ["hash", "mandelbrot", "matrix_product", "n_body", "waves"];

impl Contender {
    pub fn available(options: &Options) -> Vec<Self> {
        let has_gpu = Path::new("/dev/nvidiactl").exists();
        let mut all = Self::value_variants().to_vec();
        all.retain(|contender| match contender {
            Intel | IntelTwin | Pocl | PoclTwin => options.tools.is_some(),
            Nvcc | NvccFirst => has_gpu && options.nvcc.is_some(),
            _ => has_gpu || !contender.is_gpu(),
        });
        all
    }

    pub fn name(self) -> String {
        let value = self.to_possible_value();
        value.map_or_else(|| "clang".into(), |value| value.get_name().to_owned())
    }

    pub fn is_gpu(self) -> bool {
        self.device().ends_with("nvidia")
    }

    fn times_first_use(self) -> bool {
        matches!(
            self,
            CpuCold | CpuFirst | NvidiaCold | NvidiaFirst | NvccFirst
        )
    }

    /// Whether a run that fills the caches must come before the one that is timed.
    pub fn needs_rehearsal(self) -> bool {
        matches!(self, CpuFirst | NvidiaFirst)
    }

    pub fn has(self, program: &Program) -> bool {
        let name = program.name.as_str();
        match self {
            _ if self.times_first_use() => {
                program.section == Section::Kernels || name == "large_kernel"
            }
            _ if name == LIBRARIES => [Cpu, Loop, Nvidia, Vulkan, Nvcc].contains(&self),
            Loop => name == "triad",
            CpuSingle => COMPUTE_BOUND.contains(&name),
            CpuOpenmp | NvidiaOpenmp => ["triad", "reduction", "stencil"].contains(&name),
            Nvcc => name != FIRST_RESULT && program.has_extension("cu"),
            Intel | Vulkan if program.section == Section::Features => name == "thrust",
            Cpu | Nvidia | NvidiaGeneral => true,
            _ => program.section != Section::Features,
        }
    }

    pub fn toolchain(self, program: &Program) -> Toolchain {
        match self {
            IntelTwin | PoclTwin => Toolchain::Twin,
            Loop => Toolchain::Threaded,
            CpuOpenmp | NvidiaOpenmp => Toolchain::OpenMp,
            Nvcc | NvccFirst => Toolchain::Nvidia,
            _ if program.has_extension("cpp") => Toolchain::OpenMp,
            _ if program.has_extension("hip") => Toolchain::Hip,
            _ => Toolchain::Hipparcos,
        }
    }

    /// The value of `HIPPARCOS_DEVICE`.
    fn device(self) -> &'static str {
        match self {
            Cpu | CpuGeneral | CpuSingle | CpuOpenmp | CpuCold | CpuFirst | Loop | Clang => "cpu",
            Intel | IntelTwin => "opencl:intel",
            Pocl | PoclTwin => "opencl:pocl",
            Nvidia | NvidiaGeneral | NvidiaOpenmp | NvidiaCold | NvidiaFirst | Nvcc | NvccFirst => {
                "nvidia"
            }
            Vulkan => "vulkan:nvidia",
        }
    }

    pub fn command(self, program: &Path, options: &Options) -> Result<Command> {
        let mut command = Command::new(program);
        let mut libraries = vec![options.prefix.join("lib")];
        if let Some(driver) = self.device().strip_prefix("opencl:") {
            let tools = options.tools.as_ref().context("it needs --tools")?;
            let driver = tools.join(driver);
            command.env("OCL_ICD_VENDORS", driver.join("etc/OpenCL/vendors"));
            command.env("POCL_CACHE_DIR", options.output.join("pocl-cache"));
            libraries.push(driver.join("lib"));
        }
        let inherited = std::env::var_os("LD_LIBRARY_PATH");
        libraries.extend(inherited.iter().flat_map(std::env::split_paths));
        let specialise = match self {
            CpuGeneral | NvidiaGeneral => "off",
            _ if self.times_first_use() => "background",
            _ => "wait",
        };
        command.env("LD_LIBRARY_PATH", std::env::join_paths(libraries)?);
        command.env("HIPPARCOS_DEVICE", self.device());
        command.env("HIPPARCOS_SPECIALISE", specialise);
        command.envs((self == CpuSingle).then_some(("HIPPARCOS_CPU_THREADS", "1")));
        command.envs(self.times_first_use().then_some(("BENCH_FIRST_USE", "1")));
        let is_cold = matches!(self, CpuCold | NvidiaCold);
        let cache = (options.output).join(if is_cold { "cold-cache" } else { "cache" });
        if is_cold && cache.exists() {
            std::fs::remove_dir_all(&cache)?;
        }
        command.envs(is_cold.then_some(("CUDA_CACHE_PATH", cache.join("driver"))));
        command.env("HIPPARCOS_CACHE_DIR", cache);
        Ok(command)
    }
}
