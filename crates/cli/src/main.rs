//! One program with several names: the compiler drivers `hipcc`, `nvcc` and `clang++`,
//! `hipconfig`, and `hipparcos`, which looks at devices and programs.

/// As `eprint!`, but the work goes on if nobody reads the messages.
macro_rules! note_part {
    ($($text:tt)*) => {
        drop(std::io::Write::write_fmt(&mut std::io::stderr(), format_args!($($text)*)))
    };
}

/// The same, for a whole line.
macro_rules! note {
    ($($text:tt)*) => {
        note_part!("{}\n", format_args!($($text)*))
    };
}

mod driver;
mod embedded;
mod hipconfig;
mod hook;
mod openmp;
mod system;
mod tool;

use anyhow::{Context, Result, anyhow};
use driver::Flavour;
use hipparcos_frontend::Prefix;
use std::path::Path;
use std::process::ExitCode;

const VERSION: &str = env!("CARGO_PKG_VERSION");

/// A failure that the program which met it has already explained.
#[derive(Debug)]
struct Reported;

impl std::fmt::Display for Reported {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        formatter.write_str("see the messages above")
    }
}

impl std::error::Error for Reported {}

fn own_prefix() -> Result<Prefix> {
    let program = std::env::current_exe()?;
    Prefix::around(&program)
        .with_context(|| format!("{} is not in an installed tree", program.display()))
}

fn arguments() -> Result<Vec<String>> {
    let texts = std::env::args_os().skip(1).map(|word| word.into_string());
    let texts = texts.map(|text| text.map_err(|word| anyhow!("{} is not UTF-8", word.display())));
    texts.collect()
}

fn run(name: &str) -> Result<ExitCode> {
    match name {
        "hipcc" => driver::run(Flavour::Hipcc, arguments()?)?,
        "nvcc" => driver::run(Flavour::Nvcc, arguments()?)?,
        "clang++" => driver::run(Flavour::Clang, arguments()?)?,
        "hipconfig" => hipconfig::run(&arguments()?)?,
        "llvm-spirv" | "spirv-link" | "clang-nvlink-wrapper" => hook::compile(&arguments()?)?,
        "clang-linker-wrapper" => hook::wrap_linker(&arguments()?)?,
        _ => return tool::run(),
    }
    Ok(ExitCode::SUCCESS)
}

fn main() -> ExitCode {
    let path = std::env::args_os().next().unwrap_or_default();
    let name = Path::new(&path).file_name().unwrap_or_default();
    let name = name.to_string_lossy();
    run(&name).unwrap_or_else(|error| {
        if !error.is::<Reported>() {
            note!("{name}: error: {error:#}");
        }
        ExitCode::FAILURE
    })
}
