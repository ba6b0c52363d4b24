//! `compiler pass`: runs chosen passes of the lowering, for tests and for debugging.

use crate::device::Lowering;
use crate::{read, refusal};
use hipparcos_ir::Result;
use hipparcos_llvm::Module;
use hipparcos_lower::{State, lower_kernel, lower_whole, pipeline};
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Arguments {
    /// Names of passes, with commas between; `all` prints each kernel's portable module
    passes: String,
    /// Bitcode or IR text
    input: PathBuf,
    #[command(flatten)]
    lowering: Lowering,
}

pub fn run(arguments: &Arguments) -> Result<()> {
    let (input, mut options) = (read(&arguments.input)?, arguments.lowering.options()?);
    options.verify = true;
    if arguments.passes != "all" {
        let module = Module::parse(&input).map_err(|why| refusal(why.0))?;
        let mut state = State::new(options);
        pipeline::run(&pipeline::named(&arguments.passes)?, &module, &mut state)?;
        print!("{module}");
        return Ok(());
    }
    let (whole, state) = lower_whole(&[input], options)?;
    println!("; {:?}", state.segment.table);
    for name in &whole.kernels {
        let (module, kernel) = lower_kernel(&whole, name, state.clone())?;
        println!("; {kernel:?}\n{module}");
    }
    Ok(())
}
