//! Runs the tests that are files: `programs/AREA/NAME.cu` and `projects/NAME/test.sh`. Each
//! program is built once, and run on every device. `README.md` lists the directives.

mod device;
mod directives;
mod level_zero;
mod process;
mod program;
mod project;
mod random;
mod vulkan;

use anyhow::{Context, Result, ensure};
use clap::Parser;
use device::Device;
use libtest_mimic::{Completion, Trial};
use program::Program;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::Arc;

#[derive(Parser)]
#[command(about = "Runs Hipparcos's program tests", long_about = None)]
#[group(skip)]
struct Arguments {
    #[command(flatten)]
    libtest: libtest_mimic::Arguments,
    /// The installed tree to test
    #[arg(long, value_name = "DIR")]
    prefix: PathBuf,
    /// The folder that holds `programs` and `projects`
    #[arg(long, value_name = "DIR")]
    tests: PathBuf,
    /// The folder that holds the drivers `intel` and `pocl`
    #[arg(long, value_name = "DIR")]
    tools: Option<PathBuf>,
    /// The Level Zero test driver
    #[arg(long, value_name = "FILE")]
    level_zero_driver: Option<PathBuf>,
    /// Run only on these [default: all]
    #[arg(long, value_delimiter = ',')]
    device: Vec<Device>,
    /// Keep the programs in this folder
    #[arg(long, value_name = "DIR")]
    output: Option<PathBuf>,
    /// Build the programs, and run nothing
    #[arg(long, requires = "output")]
    build_only: bool,
    /// Run the programs that --build-only left in the output folder
    #[arg(long, requires = "output", conflicts_with = "build_only")]
    prebuilt: bool,
    /// Check the tests themselves: build the CUDA ones with NVIDIA's nvcc, and run them on its GPU
    #[arg(long, value_name = "PATH")]
    nvcc: Option<PathBuf>,
    #[command(flatten)]
    random: random::Options,
}

/// What all tests of one run share.
struct Suite {
    prefix: PathBuf,
    tests: PathBuf,
    tools: Option<PathBuf>,
    level_zero_driver: Option<PathBuf>,
    /// Holds the built programs.
    output: PathBuf,
    /// Holds the kernel caches and working folders, and is deleted at the end.
    scratch: PathBuf,
    devices: Vec<Device>,
    /// No device was named, so some run only a share of the programs.
    samples: bool,
    prebuilt: bool,
    nvcc: Option<PathBuf>,
}

/// A test's name, and the work that gives its outcome.
fn trial(name: String, work: impl FnOnce() -> Result<Completion> + Send + 'static) -> Trial {
    Trial::ignorable_test(name, || work().map_err(|error| format!("{error:#}").into()))
}

/// What lies directly in `folder`, sorted.
fn entries(folder: &Path) -> Vec<PathBuf> {
    let listing = std::fs::read_dir(folder).into_iter().flatten().flatten();
    let mut paths: Vec<_> = listing.map(|entry| entry.path()).collect();
    paths.sort();
    paths
}

fn trials(suite: &Arc<Suite>, build_only: bool, random: &random::Options) -> Result<Vec<Trial>> {
    let programs = Program::all(suite)?;
    // Builds come first, so that threads do not wait for each other's.
    let mut trials: Vec<_> = programs.iter().filter_map(Program::build_trial).collect();
    if build_only {
        return Ok(trials);
    }
    for device in &suite.devices {
        trials.extend(
            programs
                .iter()
                .filter_map(|program| program.run_trial(*device)),
        );
    }
    if !suite.prebuilt && suite.nvcc.is_none() {
        trials.extend(project::trials(suite)?);
    }
    if !suite.prebuilt {
        trials.extend(random::trials(suite, random));
    }
    if suite.samples {
        trials.retain(|trial| suits_rusticl(trial.name()) || !trial.name().ends_with("::rusticl"));
    }
    Ok(trials)
}

/// Mesa compiles slowly, so its sample leaves out the areas with the largest kernels.
fn suits_rusticl(name: &str) -> bool {
    let areas = ["blas/", "libraries/", "maths/", "projects/", "random/"];
    !areas.iter().any(|area| name.starts_with(area))
}

fn run(arguments: Arguments) -> Result<ExitCode> {
    let scratch = tempfile::Builder::new()
        .prefix("hipparcos-test-")
        .tempdir()?;
    let absolute = |path: &Path| std::path::absolute(path).context("a path is empty");
    let suite = Arc::new(Suite {
        prefix: absolute(&arguments.prefix)?,
        tests: absolute(&arguments.tests)?,
        tools: arguments.tools.as_deref().map(absolute).transpose()?,
        level_zero_driver: arguments
            .level_zero_driver
            .as_deref()
            .map(absolute)
            .transpose()?,
        output: absolute(&arguments.output.unwrap_or(scratch.path().join("programs")))?,
        scratch: scratch.path().to_owned(),
        samples: arguments.device.is_empty(),
        devices: match (&arguments.nvcc, arguments.device) {
            (Some(_), _) => vec![Device::Nvidia],
            (None, chosen) if chosen.is_empty() => Device::ALL.into(),
            (None, chosen) => chosen,
        },
        prebuilt: arguments.prebuilt,
        nvcc: arguments.nvcc,
    });
    let trials = trials(&suite, arguments.build_only, &arguments.random)?;
    let libtest = &arguments.libtest;
    let any = trials.iter().any(|trial| !libtest.is_filtered_out(trial));
    ensure!(any, "no test has such a name");
    Ok(libtest_mimic::run(libtest, trials).exit_code())
}

fn main() -> ExitCode {
    run(Arguments::parse()).unwrap_or_else(|error| {
        eprintln!("error: {error:#}");
        ExitCode::FAILURE
    })
}
