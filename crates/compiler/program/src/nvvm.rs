//! `compiler nvvm`: from modules of NVVM IR to bitcode that `compiler device` takes.

use crate::{read, write};
use hipparcos_container::image;
use hipparcos_ir::Result;
use hipparcos_lower::nvvm::{Arithmetic, join, needs};
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Arguments {
    /// Text or bitcode; several files are linked
    inputs: Vec<PathBuf>,
    /// A module of which only what the inputs use is taken
    #[arg(long, value_name = "FILE")]
    library: Vec<PathBuf>,
    #[arg(short)]
    output: PathBuf,
    /// Keep multiplies and adds apart
    #[arg(long)]
    no_fusing: bool,
    /// Take subnormal floats for zero
    #[arg(long)]
    flush: bool,
    /// Write the text form
    #[arg(long)]
    text: bool,
}

pub fn run(arguments: &Arguments) -> Result<()> {
    let read_all = |paths: &[PathBuf]| paths.iter().map(|it| read(it)).collect::<Result<Vec<_>>>();
    let arithmetic = Arithmetic {
        fuses: !arguments.no_fusing,
        flushes: arguments.flush,
    };
    let module = join(
        &read_all(&arguments.inputs)?,
        &read_all(&arguments.library)?,
        arithmetic,
    )?;
    let mut code = module.to_bitcode();
    if arguments.text {
        code = image::to_text_needing(&code, &needs(&module)).into_bytes();
    }
    write(&arguments.output, &code)
}
