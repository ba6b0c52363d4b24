//! Seeded random kernels, which must give on every device what they give on the host.

mod batch;
mod calls;
mod dice;
mod expression;
mod flow;
mod in_step;
mod kernel;
mod meetings;
mod undefined;
mod waits;

use crate::device::Device;
use crate::{Suite, trial};
use batch::{Batch, Setting};
use kernel::Kernel;
use libtest_mimic::Trial;
use std::sync::Arc;

/// Kernels share a program, which spares most of the time to compile the headers and to start.
const KERNELS_PER_PROGRAM: u64 = 20;

/// The ways to run a device's kernels that it takes only if asked.
const OTHER_WAYS: [(Device, &str, Setting); 4] = [
    (Device::Cpu, "scalar", ("HIPPARCOS_CPU_EXECUTOR", "scalar")),
    (Device::Cpu, "merged", ("HIPPARCOS_MERGE_BLOCKS", "2")),
    (Device::Nvidia, "merged", ("HIPPARCOS_MERGE_BLOCKS", "2")),
    (Device::Intel, "native", ("HIPPARCOS_SPIRV_FORM", "native")),
];

#[derive(clap::Args)]
pub struct Options {
    /// How many random kernels to compare
    #[arg(long, value_name = "COUNT", default_value_t = KERNELS_PER_PROGRAM)]
    random_kernels: u64,
    /// The seed of the first random kernel
    #[arg(long, value_name = "SEED", default_value_t = 0)]
    random_seed: u64,
    /// The processor time after which a random kernel counts as hung
    #[arg(long, value_name = "SECONDS", default_value_t = 60)]
    random_timeout: u64,
}

pub fn trials(suite: &Arc<Suite>, options: &Options) -> Vec<Trial> {
    let end = options.random_seed + options.random_kernels;
    let seconds = options.random_timeout;
    let mut trials = Vec::new();
    for first in (options.random_seed..end).step_by(KERNELS_PER_PROGRAM as usize) {
        let seeds = first..end.min(first + KERNELS_PER_PROGRAM);
        // NVIDIA's nvcc builds the irreducible ones with flags of their own.
        let is_apart = |kernel: &Kernel| suite.nvcc.is_some() && kernel.is_irreducible;
        let (apart, others): (Vec<_>, _) = seeds.map(kernel::generate).partition(is_apart);
        for (suffix, kernels) in [("", others), ("-irreducible", apart)] {
            if !kernels.is_empty() {
                let batch = Batch::new(suite, format!("{first}{suffix}"), kernels, seconds);
                trials.extend(trials_of(suite, batch));
            }
        }
    }
    if options.random_seed == 0 {
        trials.extend(trials_of(
            suite,
            Batch::new(suite, "hard".into(), hard_kernels(), seconds),
        ));
    }
    trials
}

fn hard_kernels() -> Vec<Kernel> {
    let sources = include_str!("program/hard.h").split("__global__").skip(1);
    let kernel = |(source, number)| Kernel {
        name: format!("hard{number}"),
        source: format!("__global__{source}"),
        is_irreducible: false,
    };
    sources.zip(1..).map(kernel).collect()
}

fn trials_of(suite: &Suite, batch: Batch) -> Vec<Trial> {
    let batch = Arc::new(batch);
    let mut trials = Vec::new();
    // Two run nothing, and the third would report the lanes that count on running in step.
    let runs = |device: &&Device| {
        !matches!(
            device,
            Device::Ocloc | Device::Radv | Device::Anv | Device::Checker
        )
    };
    for &device in suite.devices.iter().filter(runs) {
        let others = OTHER_WAYS.iter().filter(|(of, ..)| *of == device);
        for way in [None].into_iter().chain(others.map(Some)) {
            let (suffix, setting) = way.map(|(_, name, it)| (format!("-{name}"), *it)).unzip();
            let name = format!(
                "random/{}::{}{}",
                batch.name,
                device.name(),
                suffix.unwrap_or_default()
            );
            let batch = batch.clone();
            trials.push(trial(name, move || batch.compare(device, setting)));
        }
    }
    trials
}
