//! Seeded random kernels, which must give on every device what the scalar executor gives.

mod dice;
mod expression;
mod kernel;

use crate::device::Device;
use crate::{Suite, process, program, trial};
use anyhow::{Context, Result, anyhow, ensure};
use libtest_mimic::{Completion, Trial};
use std::ops::Range;
use std::path::PathBuf;
use std::process::Command;
use std::sync::{Arc, OnceLock};
use std::time::Duration;

/// Kernels share a program, which spares most of the time to compile the headers.
const KERNELS_PER_PROGRAM: u64 = 20;
/// But for our workarounds, PoCL compiles the first wrongly, and Intel's CPU driver crashes on the next
/// four and gets the last wrong.
const HARD_SEEDS: [u64; 6] = [224, 551, 3294, 7886, 9743, 101_128];
const TIME_LIMIT: Duration = Duration::from_secs(300);

type Setting = (&'static str, &'static str);
const SCALAR: Setting = ("HIPPARCOS_CPU_EXECUTOR", "scalar");
const NATIVE: Setting = ("HIPPARCOS_SPIRV_FORM", "native");

#[derive(clap::Args)]
pub struct Options {
    /// How many random kernels to compare
    #[arg(long, value_name = "COUNT", default_value_t = KERNELS_PER_PROGRAM)]
    random_kernels: u64,
    /// The seed of the first random kernel
    #[arg(long, value_name = "SEED", default_value_t = 0)]
    random_seed: u64,
}

struct Batch {
    suite: Arc<Suite>,
    seeds: Range<u64>,
    /// What the scalar executor prints.
    expected: OnceLock<Result<String, String>>,
}

pub fn trials(suite: &Arc<Suite>, options: &Options) -> Vec<Trial> {
    let end = options.random_seed + options.random_kernels;
    let mut trials = Vec::new();
    let firsts = (options.random_seed..end).step_by(KERNELS_PER_PROGRAM as usize);
    let chosen = firsts.map(|first| first..end.min(first + KERNELS_PER_PROGRAM));
    let hard = HARD_SEEDS
        .into_iter()
        .filter(|seed| options.random_seed == 0 && end <= *seed);
    for seeds in chosen.chain(hard.map(|seed| seed..seed + 1)) {
        let batch = Arc::new(Batch {
            suite: suite.clone(),
            seeds,
            expected: OnceLock::new(),
        });
        for &device in &suite.devices {
            trials.push(batch.trial(device, None));
            // Native warps are meant for GPUs, and Intel's CPU driver runs them only if asked.
            if device == Device::Intel {
                trials.push(batch.trial(device, Some(NATIVE)));
            }
        }
    }
    trials
}

impl Batch {
    fn trial(self: &Arc<Self>, device: Device, setting: Option<Setting>) -> Trial {
        let suffix = setting
            .map(|(_, value)| format!("-{value}"))
            .unwrap_or_default();
        let name = format!("random/{}::{}{suffix}", self.seeds.start, device.name());
        let batch = self.clone();
        trial(name, move || batch.compare(device, setting))
    }

    fn path(&self, extension: &str) -> PathBuf {
        self.suite
            .output
            .join(format!("random/{}.{extension}", self.seeds.start))
    }

    fn source(&self) -> String {
        let (mut text, mut runs) = (include_str!("support.h").to_owned(), String::new());
        for seed in self.seeds.clone() {
            let (kernel, [x, y, z]) = kernel::generate(seed);
            text += &format!("\n{kernel}");
            runs += &format!("  run(\"k{seed}\", k{seed}, dim3({x}, {y}, {z}));\n");
        }
        format!("{text}\nint main() {{\n{runs}}}\n")
    }

    fn build(&self) -> Result<()> {
        std::fs::create_dir_all(self.suite.output.join("random"))?;
        std::fs::write(self.path("cu"), self.source())?;
        let mut nvcc = Command::new(self.suite.prefix.join("bin/nvcc"));
        nvcc.args(["-w", "-I"])
            .arg(self.suite.tests.join("programs"));
        nvcc.arg(self.path("cu")).arg("-o").arg(self.path("out"));
        process::run(&mut nvcc, TIME_LIMIT)?.success()?;
        program::validate_spirv(&self.suite, &self.path("out"))
    }

    fn run(&self, device: Device, setting: Option<Setting>) -> Result<String> {
        let mut command = Command::new(self.path("out"));
        device.select(&mut command, &self.suite)?;
        Ok(process::run(command.envs(setting), TIME_LIMIT)?
            .success()?
            .stdout)
    }

    fn expected(&self) -> Result<&String> {
        let attempt = || {
            self.build()?;
            self.run(Device::Cpu, Some(SCALAR))
                .context("on the scalar executor")
        };
        let outcome = self
            .expected
            .get_or_init(|| attempt().map_err(|why| format!("{why:#}")));
        outcome.as_ref().map_err(|why| anyhow!("{why}"))
    }

    fn compare(&self, device: Device, setting: Option<Setting>) -> Result<Completion> {
        if let Some(why) = device.absence() {
            return Ok(Completion::ignored_with(why));
        }
        let (expected, got) = (self.expected()?, self.run(device, setting)?);
        ensure!(
            got.lines().count() == self.seeds.clone().count(),
            "it printed:\n{got}"
        );
        let pairs = self.seeds.clone().zip(expected.lines().zip(got.lines()));
        let wrong: Vec<_> = pairs
            .filter(|(_, (want, got))| want != got)
            .map(|(seed, _)| seed)
            .collect();
        ensure!(
            wrong.is_empty(),
            "the kernels of seeds {wrong:?} differ from the scalar executor; \
             `--random-seed SEED --random-kernels 1 --output DIR` keeps the source of one"
        );
        Ok(Completion::Completed)
    }
}
