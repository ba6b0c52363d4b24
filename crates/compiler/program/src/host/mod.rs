//! `compiler host`: joins a source file's device code to the bitcode of its host side.

mod device_functions;
mod kernels;
mod managed;
mod registration;

use hipparcos_container::Container;
use hipparcos_ir::{Error, Result};
use hipparcos_llvm::{Linkage, Module, Type, Value};
use registration::Registration;
use std::collections::HashSet;
use std::path::{Path, PathBuf};

const EMBEDDED_ALIGNMENT: u32 = 16;

#[derive(clap::Args)]
pub struct Options {
    /// The host side's unoptimised bitcode
    input: PathBuf,
    #[arg(short)]
    output: PathBuf,
    /// A container, or relocatable device code
    #[arg(long)]
    embed: PathBuf,
    /// The section that holds it
    #[arg(long)]
    section: String,
    /// For relocatable code: the symbol by which the device link will name the container
    #[arg(long, requires = "device_bitcode")]
    linked_as: Option<String>,
    /// For relocatable code: the device side's bitcode
    #[arg(long)]
    device_bitcode: Option<PathBuf>,
}

pub fn run(options: &Options) -> Result<()> {
    let module = Module::parse(&read(&options.input)?)?;
    let content = read(&options.embed)?;
    let registration = Registration::find(&module);
    managed::rewrite(&module)?;
    device_functions::define(&module);
    if let Some(symbol) = &options.linked_as {
        // No code refers to it, so only a name keeps it in the object.
        let embedded = embed(&module, &content, &options.section);
        embedded.set_name(&format!("{symbol}.relocatable"));
        embedded.set_linkage(Linkage::WeakAny);
        embedded.hide();
    }
    if let Some(registration) = registration {
        kernels::check(&module, &device_kernels(options, &content)?)?;
        let container = match &options.linked_as {
            Some(symbol) => linked_container(&module, symbol),
            None => embed(&module, &content, &options.section),
        };
        registration.rewrite(&module, container);
    }
    module.verify()?;
    let written = std::fs::write(&options.output, module.to_bitcode());
    written.map_err(|error| {
        Error::refusal(format!(
            "cannot write {}: {error}",
            options.output.display()
        ))
    })
}

fn read(path: &Path) -> Result<Vec<u8>> {
    std::fs::read(path)
        .map_err(|error| Error::refusal(format!("cannot read {}: {error}", path.display())))
}

fn embed(module: &Module, content: &[u8], section: &str) -> Value {
    let bytes = Value::bytes(content);
    let variable = module.add_variable("__hipparcos_container", bytes.ty(), 0);
    variable.set_initializer(bytes);
    variable.set_linkage(Linkage::Internal);
    variable.set_read_only(true);
    variable.set_section(section);
    variable.set_alignment(EMBEDDED_ALIGNMENT);
    variable
}

fn linked_container(module: &Module, symbol: &str) -> Value {
    let variable = module.add_variable(symbol, Type::i8(), 0);
    variable.hide();
    variable
}

/// Names among which all the device side's kernels are.
fn device_kernels(options: &Options, content: &[u8]) -> Result<HashSet<String>> {
    if let Some(path) = &options.device_bitcode {
        let module = Module::parse(&read(path)?)?;
        return Ok(module
            .defined_functions()
            .iter()
            .map(|it| it.name())
            .collect());
    }
    let container =
        Container::open(content.to_vec()).map_err(|error| Error::refusal(error.to_string()))?;
    Ok(container.kernel_names().map(String::from).collect())
}

/// The calls of the function `name`, if the module declares it.
fn calls_of(module: &Module, name: &str) -> Vec<Value> {
    module.function(name).map(Value::calls).unwrap_or_default()
}
