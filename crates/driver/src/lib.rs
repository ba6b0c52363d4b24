//! The compiler drivers. Flags become [`Options`], these become a plan of [`plan::Step`]s, and
//! the plan is run. No shell is involved.

#[macro_use]
mod process;

mod banner;
pub mod bin2c;
mod compile;
mod device_link;
mod diagnostics;
pub mod embedded;
mod execute;
mod gcc_flags;
mod hipcc_flags;
pub mod hipconfig;
pub mod hook;
mod link;
mod missing;
mod nvcc_flags;
mod offload;
mod options;
mod plan;
pub mod scratch;
mod sections;
pub mod spelling;
pub mod system;
#[cfg(test)]
mod tests;
mod words;

pub use process::{become_program, fail, own_prefix};
pub use words::quote;

use crate::system::System;
use anyhow::{Result, anyhow};
use options::Options;
use plan::Planner;
use process::Reported;
use std::io::IsTerminal;

const VERSION: &str = env!("CARGO_PKG_VERSION");

/// Whose command line is imitated.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flavour {
    Hipcc,
    /// As `hipcc`, but `.cpp` files are plain C++. CMake refuses a compiler named `hipcc`.
    Clang,
    Nvcc,
}

fn parse(flavour: Flavour, arguments: Vec<String>) -> Result<Options> {
    match flavour {
        Flavour::Nvcc => nvcc_flags::parse(arguments),
        _ => hipcc_flags::parse(flavour, arguments),
    }
}

/// Adds the flags that the vendors' drivers take from the environment.
fn with_settings(flavour: Flavour, arguments: Vec<String>) -> Vec<String> {
    let setting = |name| {
        words::split(&spelling::as_text(
            std::env::var_os(name).unwrap_or_default(),
        ))
    };
    match flavour {
        Flavour::Clang => arguments,
        Flavour::Hipcc => {
            let compile = setting("HIPCC_COMPILE_FLAGS_APPEND");
            [arguments, compile, setting("HIPCC_LINK_FLAGS_APPEND")].concat()
        }
        Flavour::Nvcc => {
            let first = setting("NVCC_PREPEND_FLAGS");
            [first, arguments, setting("NVCC_APPEND_FLAGS")].concat()
        }
    }
}

pub fn run(flavour: Flavour, arguments: Vec<String>) -> Result<()> {
    let options = parse(flavour, with_settings(flavour, arguments))?;
    let prefix = own_prefix()?;
    if banner::answer(&options, &prefix)? {
        return Ok(());
    }
    let temporary = scratch::Scratch::new()?;
    let scratch = match &options.keep {
        Some(folder) => spelling::for_system(folder),
        None => temporary.path().to_owned(),
    };
    std::fs::create_dir_all(&scratch)?;
    let toolchain = prefix.toolchain().map_err(|why| anyhow!(why))?;
    let mut planner = Planner {
        options: &options,
        standard_wrappers: toolchain.standard_wrappers(),
        host_modes: Vec::new(),
        toolchain,
        prefix,
        system: System::HOST,
        scratch,
        colour: std::io::stderr().is_terminal(),
    };
    if options.has_device_code() {
        planner.host_modes = offload::host_modes(&planner);
    }
    execute::run(&planner.plan()?, &planner)
}
