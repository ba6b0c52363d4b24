//! `compiler device`: from clang's bitcode to a container.

use crate::{parallel, read, write};
use hipparcos_container::{Writer, image};
use hipparcos_ir::passes::Watch;
use hipparcos_ir::{Error, Result};
use hipparcos_job::spirv::SpirvTarget;
use hipparcos_lower::{Mode, Options, lower_kernel, lower_whole};
use hipparcos_target_spirv::pipeline::State;
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Arguments {
    /// Bitcode for nvptx64 or spirv64, or PTX; several files are linked
    #[arg(required = true)]
    inputs: Vec<PathBuf>,
    #[arg(short)]
    output: PathBuf,
    /// Keep the one input for a later link, and allow it to lack definitions
    #[arg(long)]
    relocatable: bool,
    /// Record what the name expressions of run-time compilation stand for
    #[arg(long)]
    names: bool,
    /// Leave out the SPIR-V, which OpenCL and Level Zero need where there is no compiler
    #[arg(long)]
    no_spirv: bool,
    #[command(flatten)]
    lowering: Lowering,
}

#[derive(clap::Args)]
pub struct Lowering {
    /// 0 turns the optimiser off; all other levels are the same
    #[arg(short = 'O', value_name = "LEVEL", overrides_with = "level")]
    level: Option<String>,
    /// Build for a debugger
    #[arg(short = 'G')]
    debug: bool,
    /// Run LLVM's verifier after every pass
    #[arg(long)]
    verify: bool,
    /// The device library [default: devlib.bc beside this program]
    #[arg(long, value_name = "FILE")]
    library: Option<PathBuf>,
}

impl Lowering {
    pub fn options(&self) -> Result<Options> {
        hipparcos_llvm::set_options(hipparcos_lower::LLVM_OPTIONS);
        let (verify, print) = (self.verify, false);
        Watch { verify, print }.start();
        let program = std::env::current_exe().unwrap_or_default();
        let beside = program.with_file_name("devlib.bc");
        Ok(Options {
            mode: match self.level.as_deref() {
                _ if self.debug => Mode::Debug,
                Some("0") => Mode::Plain,
                _ => Mode::Optimised,
            },
            library: read(self.library.as_ref().unwrap_or(&beside))?.into(),
        })
    }
}

pub fn run(arguments: &Arguments) -> Result<()> {
    let inputs = arguments.inputs.iter().map(|path| read(path));
    let inputs = inputs.collect::<Result<Vec<_>>>()?;
    let options = arguments.lowering.options()?;
    let mut writer = match compile(&inputs, options, !arguments.no_spirv) {
        Err(Error::Unsupported { .. }) if arguments.relocatable => {
            Writer::new(hipparcos_llvm::version())
        }
        other => other?,
    };
    if arguments.relocatable {
        writer.attach(image::RELOCATABLE, &inputs[0]);
    }
    if arguments.names {
        writer.attach(image::LOWERED_NAMES, &crate::names::lowered(&inputs[0])?);
    }
    write(&arguments.output, &writer.finish())
}

fn compile(inputs: &[Vec<u8>], options: Options, with_spirv: bool) -> Result<Writer> {
    let (whole, state) = parallel::on_fresh_thread(|| lower_whole(inputs, options))?;
    let parts = whole.divide()?;
    let mut jobs = Vec::new();
    for part in &parts {
        jobs.extend(part.kernels.iter().map(|name| (part, name)));
    }
    let kernels = parallel::map(&jobs, |(part, name)| {
        let (module, kernel) = lower_kernel(part, name, state.clone())?;
        let portable = module.to_bitcode();
        let spirv = match with_spirv {
            true => vec![hipparcos_target_spirv::compile(
                module,
                State::new(&kernel, SpirvTarget::default(), Default::default()),
            )?],
            false => Vec::new(),
        };
        Ok((kernel, portable, spirv))
    })?;
    let mut writer = Writer::new(hipparcos_llvm::version());
    for (kernel, portable, spirv) in kernels {
        writer.add_kernel(kernel, &portable, &spirv);
    }
    writer.set_data(state.segment.table.clone(), &state.segment.initial);
    Ok(writer)
}
