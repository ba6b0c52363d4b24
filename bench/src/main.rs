//! Builds and times the programs of `bench/programs`. `./x bench` starts it; it needs no Rust, so
//! it also runs on a machine to which it was copied.

#![forbid(unsafe_code)]

mod build;
mod compilers;
mod contender;
mod counts;
mod report;

use anyhow::{Context, Result, ensure};
use clap::Parser;
use contender::Contender;
use counts::Counts;
use report::Report;
use std::path::{Path, PathBuf};

/// A GPU gets this much more work than a CPU, to keep it busy.
const GPU_SCALE: u32 = 16;

#[derive(Parser)]
#[command(name = "./x bench", about = "Times Hipparcos beside its peers")]
pub struct Options {
    /// Only the programs with one of these words in their names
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

fn names_in(folder: &Path, options: &Options) -> Result<Vec<String>> {
    let mut names = Vec::new();
    for entry in folder.read_dir()? {
        let name = entry?.file_name().to_string_lossy().into_owned();
        names.extend(name.strip_suffix(".cu").map(str::to_owned));
    }
    let filters = &options.filters;
    names.retain(|name| filters.is_empty() || filters.iter().any(|word| name.contains(word)));
    names.sort_by_key(|name| (!report::times_kernels(name), name.clone()));
    Ok(names)
}

/// Of the programs, and of the probes beside them.
fn count(options: &Options) -> Result<Counts> {
    let mut counts = Counts::default();
    let is_usual = options.device.is_empty() && !options.build_only;
    if options.counts || is_usual && counts::ocloc(options).is_some() {
        for folder in [
            options.programs.clone(),
            options.programs.with_file_name("probes"),
        ] {
            for name in names_in(&folder, options)?
                .iter()
                .filter(|it| report::times_kernels(it))
            {
                counts.add(&folder.join(format!("{name}.cu")), options)?;
            }
        }
    }
    Ok(counts)
}

/// The seconds of each measurement that the program makes.
fn time(contender: Contender, program: &Path, options: &Options) -> Result<Vec<(String, f64)>> {
    let usual = if contender.is_gpu() { GPU_SCALE } else { 1 };
    let mut command = contender.command(program, options)?;
    let output = (command.arg(options.scale.unwrap_or(usual).to_string())).output()?;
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

fn main() -> Result<()> {
    let mut options = Options::parse();
    options.nvcc = options.nvcc.take().or_else(build::find_nvcc);
    let contenders = match options.device.is_empty() {
        true => Contender::available(&options),
        false => options.device.clone(),
    };
    let (mut report, mut failures) = (Report::default(), 0);
    let (mut names, counts) = (names_in(&options.programs, &options)?, count(&options)?);
    ensure!(
        !names.is_empty() || !counts.is_empty(),
        "no program has such a name"
    );
    names.retain(|_| !options.counts);
    for name in names {
        for &contender in contenders.iter().filter(|contender| contender.has(&name)) {
            let built = build::executable(contender.toolchain(), &name, &options);
            let timed = built.and_then(|program| match options.build_only {
                true => Ok(Vec::new()),
                false => time(contender, &program, &options),
            });
            match timed {
                Ok(times) => report.add(&name, contender, times),
                Err(error) => {
                    eprintln!("{name} failed on {}: {error:#}", contender.name());
                    failures += 1;
                }
            }
        }
        if name == report::FIRST_RESULT && !options.build_only {
            compilers::time(&mut report, &options)?;
        }
    }
    let mut json = report.to_json();
    json["counts"] = counts.to_json();
    match options.json.as_deref() {
        Some(path) if path == Path::new("-") => println!("{json:#}"),
        path => {
            if !options.counts {
                print!("{report}");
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
