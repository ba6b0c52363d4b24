//! Builds and times the programs of `bench/programs` and `bench/features`. `./x bench` starts it; it needs no Rust, so
//! it also runs on a machine to which it was copied.

#![forbid(unsafe_code)]

mod build;
mod cliffs;
mod compilers;
mod contender;
mod counts;
mod program;
mod report;

use anyhow::{Context, Result, anyhow, ensure};
use clap::Parser;
use contender::Contender;
use counts::Counts;
use program::{FIRST_RESULT, Program, Section};
use report::Report;
use std::path::{Path, PathBuf};

/// A GPU gets this much more work than a CPU, to keep it busy.
const GPU_SCALE: u32 = 16;

#[derive(Parser)]
#[command(name = "./x bench", about = "Times Hipparcos beside its peers")]
pub struct Options {
    /// Only the programs with one of these words in their names, or in a folder of that name
    filters: Vec<String>,
    /// What to time [default: all that this machine has]
    #[arg(long, value_delimiter = ',', value_name = "LIST")]
    device: Vec<Contender>,
    /// Multiplies the work; a power of two [default: 1 on a CPU, 16 on a GPU]
    #[arg(long)]
    scale: Option<u32>,
    /// Also write the results here, or to standard output for `-`
    #[arg(long, value_name = "FILE", num_args = 0..=1, default_missing_value = "-")]
    json: Option<PathBuf>,
    /// NVIDIA's own compiler [default: the one on the path]
    #[arg(long, value_name = "PATH")]
    nvcc: Option<PathBuf>,
    /// Only count the instructions that Intel's GPU compiler makes, which is otherwise done when no
    /// device is named
    #[arg(long, conflicts_with_all = ["device", "build_only"])]
    counts: bool,
    /// Build the programs, and time nothing
    #[arg(long)]
    build_only: bool,
    /// Use the programs that are built already, even if they seem old
    #[arg(long)]
    prebuilt: bool,
    /// The installation of Hipparcos
    #[arg(long, value_name = "DIR")]
    prefix: PathBuf,
    /// The programs' sources
    #[arg(long, value_name = "DIR")]
    programs: PathBuf,
    /// For executables and caches
    #[arg(long, value_name = "DIR")]
    output: PathBuf,
    /// Holds the OpenCL drivers that `./x setup` installs
    #[arg(long, value_name = "DIR")]
    tools: Option<PathBuf>,
}

/// Of the programs, and of the probes beside them.
fn count(options: &Options) -> Result<Counts> {
    let mut counts = Counts::default();
    let is_usual = options.device.is_empty() && !options.build_only;
    if options.counts || is_usual && counts::ocloc(options).is_some() {
        for program in program::find("probes", options)? {
            if program.section == Section::Kernels {
                counts.add(&program.source, options)?;
            }
        }
    }
    Ok(counts)
}

/// The seconds of each measurement that the program makes.
fn time(contender: Contender, program: &Path, options: &Options) -> Result<Vec<(String, f64)>> {
    let usual = if contender.is_gpu() { GPU_SCALE } else { 1 };
    let mut command = contender.command(program, options)?;
    command.arg(options.scale.unwrap_or(usual).to_string());
    if contender.needs_rehearsal() {
        command.output()?;
    }
    let output = command.output()?;
    let printed = String::from_utf8_lossy(&output.stdout);
    ensure!(
        output.status.success() && printed.lines().last() == Some("ok"),
        "{}: {printed}{}",
        output.status,
        String::from_utf8_lossy(&output.stderr)
    );
    let lines = printed
        .lines()
        .filter_map(|line| line.strip_prefix("time "));
    let parse = |line: &str| {
        let (name, seconds) = line.split_once(' ').context("a time has no name")?;
        Ok((name.to_owned(), seconds.parse()?))
    };
    lines.map(parse).collect()
}

/// Builds and times the programs. Gives the number of runs that failed.
fn run(programs: &[Program], report: &mut Report, options: &Options) -> Result<usize> {
    let contenders = match options.device.is_empty() {
        true => Contender::available(options),
        false => options.device.clone(),
    };
    let (mut runs, mut jobs) = (Vec::new(), Vec::new());
    for program in programs {
        for &contender in contenders.iter().filter(|it| it.has(program)) {
            let job = (contender.toolchain(program), program);
            let index = jobs.iter().position(|it| *it == job).unwrap_or_else(|| {
                jobs.push(job);
                jobs.len() - 1
            });
            runs.push((program, contender, index));
        }
    }
    let (built, mut failures) = (build::all(&jobs, options), 0);
    for (program, contender, index) in runs {
        let timed = match &built[index] {
            Ok(_) if options.build_only => Ok(Vec::new()),
            Ok(executable) => time(contender, executable, options),
            Err(error) => Err(anyhow!("{error:#}")),
        };
        match timed {
            Ok(times) => report.add(program.section, contender, times),
            Err(error) => {
                eprintln!("{} failed on {}: {error:#}", program.name, contender.name());
                failures += 1;
            }
        }
    }
    if programs.iter().any(|it| it.name == FIRST_RESULT) && !options.build_only {
        compilers::time(report, options)?;
    }
    Ok(failures)
}

fn main() -> Result<()> {
    let mut options = Options::parse();
    options.nvcc = options.nvcc.take().or_else(build::find_nvcc);
    let (mut programs, counts) = (program::find("features", &options)?, count(&options)?);
    ensure!(
        !programs.is_empty() || !counts.is_empty(),
        "no program has such a name"
    );
    programs.retain(|_| !options.counts);
    let mut report = Report::default();
    let failures = run(&programs, &mut report, &options)?;
    let mut json = report.to_json();
    let cliffs = cliffs::Cliffs::of(&report);
    json["cliffs"] = cliffs.to_json();
    json["counts"] = counts.to_json();
    match options.json.as_deref() {
        Some(path) if path == Path::new("-") => println!("{json:#}"),
        path => {
            if !options.counts {
                print!("{report}{cliffs}");
            }
            print!("{counts}");
            if let Some(path) = path {
                std::fs::write(path, format!("{json:#}\n"))?;
            }
        }
    }
    ensure!(failures == 0, "{failures} runs failed");
    Ok(())
}
