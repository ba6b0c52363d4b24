//! `compiler pass`: runs chosen passes of any pipeline, for tests and for debugging.

use crate::device::Lowering;
use crate::read;
use hipparcos_container::Kernel;
use hipparcos_ir::passes::{self, Pass, Watch};
use hipparcos_ir::{Error, Result};
use hipparcos_job::spirv::SpirvTarget;
use hipparcos_job::{CpuTarget, Executor, Job, PtxTarget, Specialisation, Target};
use hipparcos_llvm::Module;
use hipparcos_lower::{State, lower_kernel, lower_whole, pipeline};
use hipparcos_target_cpu::scalar;
use std::path::PathBuf;

const ALL: &str = "all";

#[derive(clap::Args)]
pub struct Arguments {
    /// Names of passes, with commas between, or `all`
    passes: String,
    /// Bitcode or IR text, as clang writes it
    input: PathBuf,
    /// Lower the input, and run passes of this target on each kernel
    #[arg(long)]
    target: Option<Pipeline>,
    /// The kind of device, for SPIR-V
    #[arg(long, default_value = "any", value_parser = SpirvTarget::named)]
    device: SpirvTarget,
    /// The block size to compile in
    #[arg(long, num_args = 3, value_names = ["X", "Y", "Z"])]
    block: Option<Vec<u32>>,
    /// Write the module to the standard error stream after every pass
    #[arg(long)]
    print_each: bool,
    #[command(flatten)]
    lowering: Lowering,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Pipeline {
    Vector,
    Scalar,
    Spirv,
    Ptx,
}

pub fn run(arguments: &Arguments) -> Result<()> {
    let (verify, print) = (true, arguments.print_each);
    Watch { verify, print }.start();
    let (input, options) = (read(&arguments.input)?, arguments.lowering.options()?);
    if arguments.target.is_none() && arguments.passes != ALL {
        let module = Module::parse(&input).map_err(|why| Error::refusal(why.0))?;
        run_chosen(arguments, &pipeline::all(), &module, State::new(options))?;
        print!("{module}");
        return Ok(());
    }
    let (whole, state) = lower_whole(&[input], options)?;
    println!("; {:?}", state.segment.table);
    for name in &whole.kernels {
        let (module, kernel) = lower_kernel(&whole, name, state.clone())?;
        println!("; {kernel:?}");
        if let Some(target) = arguments.target {
            match run_target(arguments, target, &module, kernel) {
                Err(declined @ Error::Declined(_)) => println!("; {declined}"),
                outcome => outcome?,
            }
        }
        println!("{module}");
    }
    Ok(())
}

fn run_target(
    arguments: &Arguments,
    target: Pipeline,
    module: &Module,
    kernel: Kernel,
) -> Result<()> {
    let cpu = Target::Cpu(CpuTarget::new("native", Executor::Best));
    let job = Job {
        kernel,
        target: match target {
            Pipeline::Ptx => Target::Ptx(PtxTarget { capability: 90 }),
            _ => cpu,
        },
        specialisation: Specialisation {
            block: (arguments.block.as_deref()).and_then(|sizes| sizes.try_into().ok()),
            ..Specialisation::default()
        },
    };
    match target {
        Pipeline::Vector => {
            use hipparcos_vectoriser::pipeline::{PASSES, State};
            let machine = hipparcos_target_cpu::machine(&job)?;
            machine.adopt(module);
            run_chosen(arguments, PASSES, module, State::new(&job, machine)?)
        }
        Pipeline::Scalar => {
            run_chosen(arguments, scalar::PASSES, module, scalar::State::new(&job)?)
        }
        Pipeline::Spirv => {
            use hipparcos_target_spirv::pipeline::{PASSES, State};
            let state = State::new(&job.kernel, arguments.device, job.specialisation.clone());
            run_chosen(arguments, PASSES, module, state)
        }
        Pipeline::Ptx => {
            use hipparcos_target_ptx::pipeline::{PASSES, State};
            run_chosen(arguments, PASSES, module, State::new(&job)?)
        }
    }
}

fn run_chosen<S>(
    arguments: &Arguments,
    known: &[Pass<S>],
    module: &Module,
    mut state: S,
) -> Result<()> {
    match arguments.passes.as_str() {
        ALL => passes::run(known, module, &mut state),
        names => passes::run(&passes::named(known, names)?, module, &mut state),
    }
}
