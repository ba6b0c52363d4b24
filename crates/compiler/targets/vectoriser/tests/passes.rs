//! File tests: what the vectoriser makes of a kernel, for a processor with AVX2.
//!
//! `; block: X Y Z` gives the block's size. Kernels take only pointers and 32-bit integers.

use hipparcos_container::{Kernel, Slot, SlotKind};
use hipparcos_file_tests::Case;
use hipparcos_ir::{Error, Primitive, Result, kernel_function, passes};
use hipparcos_job::{CpuTarget, Executor, Job, Specialisation, Target};
use hipparcos_llvm::{Module, Optimisation, TargetMachine};
use hipparcos_vectoriser::pipeline::{PASSES, State};

fn run(case: &Case) -> Result<String> {
    let machine = TargetMachine::new(
        "x86_64-unknown-linux-gnu",
        "haswell",
        "+avx2",
        Optimisation::Default,
    )?;
    let module = Module::parse(case.text.as_bytes())?;
    machine.adopt(&module);
    for primitive in Primitive::all() {
        module
            .function(primitive.name())
            .inspect(|declaration| primitive.describe(*declaration));
    }
    let slot = |(index, parameter): (u32, hipparcos_llvm::Value)| match parameter.ty().is_pointer()
    {
        true => Slot {
            offset: 8 * index,
            size: 8,
            kind: SlotKind::Pointer,
        },
        false => Slot {
            offset: 8 * index,
            size: 4,
            kind: SlotKind::Integer,
        },
    };
    let slots = (0..)
        .zip(kernel_function(&module)?.parameters())
        .map(slot)
        .collect();
    let sizes = case.directives("block")[0]
        .split(' ')
        .map(|size| size.parse().expect("a size"));
    let job = Job {
        kernel: Kernel {
            slots,
            ..Kernel::default()
        },
        target: Target::Cpu(CpuTarget::new(&machine.processor(), Executor::Best)),
        specialisation: Specialisation {
            block: Vec::from_iter(sizes).try_into().ok(),
            ..Specialisation::default()
        },
    };
    match passes::run(PASSES, &module, &mut State::new(&job, machine)?) {
        Err(declined @ Error::Declined(_)) => return Ok(declined.to_string()),
        outcome => outcome?,
    }
    let functions = module.defined_functions();
    Ok(functions.iter().map(ToString::to_string).collect())
}

fn main() -> std::process::ExitCode {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/passes");
    hipparcos_file_tests::main(folder, |case| run(case).map_err(|why| why.to_string()))
}
