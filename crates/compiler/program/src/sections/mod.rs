//! `compiler sections`: mends the sections of `target update` in an OpenMP file's host side.
//!
//! A hook of the driver runs both steps between clang's two passes over that side.

mod descriptions;

use crate::{read, write};
use hipparcos_ir::{Error, Result};
use hipparcos_llvm::{Module, Value};
use std::collections::HashSet;
use std::path::{Path, PathBuf};

/// `openmp.cfg` has clang record the device side's command line in this variable.
const COMMAND_LINE: &str = "llvm.cmdline";
const HOST_FLAG: &str = "-fopenmp-host-ir-file-path";
/// How the names of the calls for `target update` start, and those of regions.
const UPDATE: &str = "__tgt_target_data_update";
const REGION: &str = "__omp_offloading_";

#[derive(clap::Subcommand)]
pub enum Step {
    /// If the host side has a `target update`, prints the names of its bitcode and of its source
    Find {
        /// The device side's bitcode, from which the record of its command line is removed
        device: PathBuf,
    },
    /// Completes the descriptions of strided sections
    Complete {
        /// The host side's unoptimised bitcode, which is rewritten in place
        host: PathBuf,
        /// Take this bitcode of the same source instead, in which the driver has marked the steps
        marked: Option<PathBuf>,
    },
}

pub fn run(step: &Step) -> Result<()> {
    match step {
        Step::Find { device } => find(device),
        Step::Complete { host, marked } => complete(host, marked.as_deref()),
    }
}

fn find(path: &Path) -> Result<()> {
    let device = Module::parse(&read(path)?)?;
    let Some(record) = device.variable(COMMAND_LINE) else {
        return Ok(());
    };
    let mut host = host_named_by(&device);
    // Under `-save-temps`, a second command has replaced the record of the first, whose output stays.
    if host.is_none()
        && let Ok(first) = std::fs::read(path.with_extension("bc"))
    {
        host = host_named_by(&Module::parse(&first)?);
    }
    if let Some(host) = host {
        let bitcode = read(Path::new(&host))?;
        let outline = Module::parse_lazily(&bitcode)?;
        let is_update = |function: Value| function.name().starts_with(UPDATE);
        if outline.functions().into_iter().any(is_update) {
            print!("{host}\0{}", outline.source_name());
        }
    }
    // The names of temporary files would make each build's object differ.
    record.set_initializer(Value::zero(record.value_type()));
    write(path, &device.to_bitcode())
}

fn host_named_by(device: &Module) -> Option<String> {
    let command = device.variable(COMMAND_LINE)?.initializer()?.as_bytes()?;
    let command = String::from_utf8_lossy(&command);
    let mut words = command.split('\0').skip_while(|word| *word != HOST_FLAG);
    words.nth(1).map(String::from)
}

fn complete(host: &Path, marked: Option<&Path>) -> Result<()> {
    let mut module = Module::parse(&read(host)?)?;
    if let Some(marked) = marked {
        let expected = regions(&module);
        module = Module::parse(&read(marked)?)?;
        if regions(&module) != expected {
            return Err(Error::internal(
                "marking the steps has renamed a target region",
            ));
        }
    }
    descriptions::complete_all(&module)?;
    module.verify()?;
    write(host, &module.to_bitcode())
}

/// The device side has been compiled for these names already.
fn regions(module: &Module) -> HashSet<String> {
    let names = module.variables().into_iter().map(Value::name);
    names.filter(|name| name.contains(REGION)).collect()
}
