//! File tests of the scalar target. The passes are `scalar` and `checked`; the output is the
//! kernel's facts, its checked sites and its functions.

use hipparcos_container::{Kernel, Slot, SlotKind};
use hipparcos_file_tests::Case;
use hipparcos_ir::{Result, kernel_function, passes};
use hipparcos_job::{CpuTarget, Executor, Job, Target};
use hipparcos_llvm::Module;
use hipparcos_target_cpu::{cost, scalar};

fn run(case: &Case) -> Result<String> {
    let module = Module::parse(case.text.as_bytes())?;
    let slot = |index| Slot {
        offset: 8 * index as u32,
        size: 8,
        kind: SlotKind::Integer,
    };
    let count = kernel_function(&module)?.parameters().len();
    let kernel = Kernel {
        slots: (0..count).map(slot).collect(),
        ..Kernel::default()
    };
    let longest_path = cost::longest_path(&module)?;
    let has_fixed_addresses = hipparcos_target_cpu::steering::has_fixed_addresses(&module)?;
    let job = Job {
        kernel,
        target: Target::Cpu(CpuTarget {
            processor: "native".to_owned(),
            executor: match case.passes()[..] {
                ["checked"] => Executor::Checked,
                _ => Executor::Scalar,
            },
        }),
        specialisation: Default::default(),
    };
    let (mut state, mut chosen) = (scalar::State::new(&job)?, scalar::PASSES.to_vec());
    chosen.retain(|(name, _)| !["specialise", "optimise"].contains(name));
    passes::run(&chosen, &module, &mut state)?;
    let mut facts = state.facts;
    facts.longest_path = longest_path;
    facts.has_fixed_addresses = has_fixed_addresses;
    let sites = std::mem::take(&mut facts.sites);
    let sites: String = sites.iter().map(|site| format!("{site:?}\n")).collect();
    Ok(format!("{facts:?}\n{sites}{module}"))
}

fn main() -> std::process::ExitCode {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/passes");
    hipparcos_file_tests::main(folder, |case| run(case).map_err(|why| why.to_string()))
}
