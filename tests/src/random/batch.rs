//! Builds kernels into one program, runs it, and names each kernel that fails.

use super::kernel::Kernel;
use crate::device::Device;
use crate::process::{self, Outcome};
use crate::{Suite, program};
use anyhow::{Result, anyhow, ensure};
use libtest_mimic::Completion;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::{Arc, OnceLock};
use std::time::Duration;

const TIME_LIMIT: Duration = Duration::from_secs(1200);
const FILES: [(&str, &str); 4] = [
    ("device.cu", include_str!("program/device.cu")),
    ("host.cpp", include_str!("program/host.cpp")),
    ("launch.h", include_str!("program/launch.h")),
    ("support.h", include_str!("program/support.h")),
];

pub type Setting = (&'static str, &'static str);

/// Each kernel's first launch is cold, and its second is specialised. With a cache, a variant from
/// an earlier run would serve both.
const SETTINGS: [Setting; 3] = [
    ("HIPPARCOS_SPECIALISE", "wait"),
    ("HIPPARCOS_CACHE_DIR", ""),
    ("HIPPARCOS_LOG", "debug"),
];
const LOG_LINE: &str = "hipparcos ";
const SPECIALISED: &str = "a launch runs the variant";

pub struct Batch {
    suite: Arc<Suite>,
    pub name: String,
    kernels: Vec<Kernel>,
    /// The time limit for each kernel.
    seconds: u64,
    executable: OnceLock<Result<PathBuf, String>>,
}

impl Batch {
    pub fn new(suite: &Arc<Suite>, name: String, kernels: Vec<Kernel>, seconds: u64) -> Self {
        Self {
            suite: suite.clone(),
            name,
            kernels,
            seconds,
            executable: OnceLock::new(),
        }
    }

    pub fn compare(&self, device: Device, setting: Option<Setting>) -> Result<Completion> {
        if let Some(why) = device.absence() {
            return Ok(Completion::ignored_with(why));
        }
        let failures = self.failures(device, setting)?;
        ensure!(
            failures.is_empty(),
            "{}\n`--random-seed SEED --random-kernels 1 --output DIR` keeps the source of kSEED",
            failures.join("\n")
        );
        Ok(Completion::Completed)
    }

    fn failures(&self, device: Device, setting: Option<Setting>) -> Result<Vec<String>> {
        let build = || self.build().map_err(|why| format!("{why:#}"));
        match (self.executable.get_or_init(build), &self.kernels[..]) {
            (Ok(executable), _) => self.run_all(executable, device, setting),
            (Err(why), [kernel]) => Ok(vec![format!("{} does not build: {why}", kernel.name)]),
            (Err(why), kernels) => {
                let mut failures = Vec::new();
                for half in kernels.chunks(kernels.len().div_ceil(2)) {
                    let name = format!("{}-{}-{}", half[0].name, half.len(), device.name());
                    let name = name + setting.map_or("", |(_, value)| value);
                    let half = Self::new(&self.suite, name, half.into(), self.seconds);
                    failures.extend(half.failures(device, setting)?);
                }
                ensure!(!failures.is_empty(), "they do not build together: {why}");
                Ok(failures)
            }
        }
    }

    fn build(&self) -> Result<PathBuf> {
        let (suite, folder) = (
            &self.suite,
            self.suite.output.join("random").join(&self.name),
        );
        std::fs::create_dir_all(&folder)?;
        let sources = self.kernels.iter().map(|kernel| kernel.source.as_str());
        std::fs::write(folder.join("kernels.h"), sources.collect::<String>())?;
        for (name, text) in FILES {
            std::fs::write(folder.join(name), text)?;
        }
        let present = || suite.devices.iter().filter(|it| it.absence().is_none());
        let on_gpu = present().any(|device| matches!(device, Device::Nvidia | Device::VulkanGpu));
        let needs_spirv = present().any(|it| it.is_called("spirv") && !it.is_called("vulkan"));
        let ours = suite.prefix.join("bin/nvcc");
        let mut nvcc = Command::new(suite.nvcc.as_ref().unwrap_or(&ours));
        nvcc.env("HIPPARCOS_CACHE_DIR", suite.scratch.join("cache"));
        nvcc.args(["-w", "-arch=sm_90", "-I"])
            .arg(suite.tests.join("programs"));
        nvcc.args(on_gpu.then_some("-DON_GPU"));
        nvcc.args(suite.nvcc.is_some().then_some("-DBY_NVIDIAS_NVCC"));
        nvcc.args((suite.nvcc.is_none() && !needs_spirv).then_some("--no-spirv"));
        // When it optimises, ptxas 13.0 gets some cycles with several entries wrong.
        if suite.nvcc.is_some() && self.kernels.iter().any(|kernel| kernel.is_irreducible) {
            nvcc.args(["-Xptxas", "-O0"]);
        }
        nvcc.args(["device.cu", "host.cpp", "-o", "program"]);
        process::run(nvcc.current_dir(&folder), TIME_LIMIT)?.success()?;
        let executable = folder.join("program");
        if needs_spirv {
            program::validate_spirv(suite, &executable)?;
        }
        Ok(executable)
    }

    /// The program ends at a kernel that fails, and is started again at the next.
    fn run_all(
        &self,
        executable: &Path,
        device: Device,
        setting: Option<Setting>,
    ) -> Result<Vec<String>> {
        let (mut failures, mut done) = (Vec::new(), 0);
        while done < self.kernels.len() {
            let mut command = device.command(executable, &self.suite)?;
            command.args([done.to_string(), self.seconds.to_string()]);
            device.select(&mut command, &self.suite)?;
            let outcome = process::run(command.envs(SETTINGS).envs(setting), TIME_LIMIT)?;
            let mut log = outcome.stderr.as_str();
            for Kernel { name, .. } in &self.kernels[done..] {
                done += 1;
                let Some((own, rest)) = log.split_once(&format!("{name} agrees\n")) else {
                    failures.push(format!("{name} fails: {}", without_log(&outcome)));
                    break;
                };
                log = rest;
                if let Err(why) = self.check_variants(own, device) {
                    failures.push(format!("{name} {why}"));
                }
            }
            if failures.is_empty() {
                ensure!(outcome.status.success(), "{}", without_log(&outcome));
            }
        }
        Ok(failures)
    }

    /// The CPU device specialises what it vectorises, and our NVIDIA back end everything.
    fn check_variants(&self, log: &str, device: Device) -> Result<()> {
        let specialises = match device {
            Device::Cpu => !log.contains("is not vectorised"),
            Device::Nvidia => self.suite.nvcc.is_none(),
            _ => false,
        };
        let launches = log.split_once("second launch\n");
        let (first, second) = launches.ok_or_else(|| anyhow!("is launched only once"))?;
        ensure!(!first.contains(SPECIALISED), "does not run cold");
        ensure!(
            !specialises || second.contains(SPECIALISED),
            "is not specialised:\n{second}"
        );
        Ok(())
    }
}

/// What the program said of its last kernel, with the runtime's warnings and errors.
fn without_log(outcome: &Outcome) -> Outcome {
    let last = outcome
        .stderr
        .rsplit(" agrees\n")
        .next()
        .unwrap_or_default();
    let is_noise = |line: &str| {
        line.starts_with(LOG_LINE) && (line.contains(" debug: ") || line.contains(" info: "))
    };
    let lines = last.split_inclusive('\n').filter(|line| !is_noise(line));
    Outcome {
        status: outcome.status,
        stdout: outcome.stdout.clone(),
        stderr: lines.collect(),
    }
}
