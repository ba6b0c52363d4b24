//! The compiler: the only program of Hipparcos that loads LLVM.
//!
//! It exits with 1 for a fault in its input, and with 70 for a fault of its own.

#![forbid(unsafe_code)]

mod device;
mod host;
mod kernel;
mod names;
mod nvvm;
mod parallel;
mod pass;
mod sections;

use clap::Parser;
use hipparcos_ir::{Error, Result};
use std::path::Path;
use std::process::ExitCode;

const INTERNAL_ERROR: u8 = 70;

#[derive(Parser)]
#[command(version = version(), about = "The compiler of Hipparcos; hipcc, nvcc and the runtime start it")]
enum Command {
    /// Makes a container from clang's bitcode of the device side
    Device(device::Arguments),
    /// Joins modules of NVVM IR into bitcode for `device`
    Nvvm(nvvm::Arguments),
    /// Rewrites clang's bitcode of the host side
    Host(host::Options),
    /// Completes the strided sections in the host side of an OpenMP source file
    #[command(subcommand)]
    Sections(sections::Step),
    /// Turns a portable kernel on standard input into a device's own code
    Kernel,
    /// Runs passes of any pipeline on a module, and prints it
    Pass(pass::Arguments),
}

fn version() -> &'static str {
    let (ours, llvm) = (env!("CARGO_PKG_VERSION"), hipparcos_llvm::full_version());
    format!("{ours}, LLVM {llvm}").leak()
}

fn main() -> ExitCode {
    hipparcos_llvm::on_fatal_error(|reason| {
        eprintln!("{}", Error::internal(format!("LLVM: {reason}")));
        std::process::exit(INTERNAL_ERROR.into())
    });
    let command = Command::parse();
    let outcome = parallel::on_fresh_thread(|| match command {
        Command::Device(arguments) => device::run(&arguments),
        Command::Nvvm(arguments) => nvvm::run(&arguments),
        Command::Host(options) => host::run(&options),
        Command::Sections(step) => sections::run(&step),
        Command::Kernel => kernel::run(),
        Command::Pass(arguments) => pass::run(&arguments),
    });
    let Err(error) = outcome else {
        return ExitCode::SUCCESS;
    };
    eprintln!("{error}");
    match error {
        Error::Internal(_) | Error::Declined(_) => INTERNAL_ERROR.into(),
        Error::Unsupported { .. } => ExitCode::FAILURE,
    }
}

fn read(path: &Path) -> Result<Vec<u8>> {
    std::fs::read(path)
        .map_err(|why| Error::refusal(format!("cannot read {}: {why}", path.display())))
}

fn write(path: &Path, content: &[u8]) -> Result<()> {
    let explain = |why| Error::refusal(format!("cannot write {}: {why}", path.display()));
    std::fs::write(path, content).map_err(explain)
}
