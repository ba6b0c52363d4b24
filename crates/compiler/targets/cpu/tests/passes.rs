//! File tests of the CPU target.
//!
//! | passes | output |
//! |---|---|
//! | `scalar`, `checked` | the kernel's facts, its checked sites and its functions |
//! | `best` or `scalar`, then `arm` or `x86` | the assembly for blocks of 64 threads, which must also link |

use hipparcos_container::{Kernel, Slot, SlotKind};
use hipparcos_file_tests::Case;
use hipparcos_ir::{Result, kernel_function, passes};
use hipparcos_job::{CpuSystem, CpuTarget, Executor, Job, Target};
use hipparcos_llvm::{FileKind, Module};
use hipparcos_target_cpu::{cost, scalar};

fn run(case: &Case) -> Result<String> {
    let module = Module::parse(case.text.as_bytes())?;
    let parameters = kernel_function(&module)?.parameters();
    let slot = |index: usize| Slot {
        offset: 8 * index as u32,
        size: 8,
        kind: match parameters[index].ty().is_pointer() {
            true => SlotKind::Pointer,
            false => SlotKind::Integer,
        },
    };
    let kernel = Kernel {
        slots: (0..parameters.len()).map(slot).collect(),
        ..Kernel::default()
    };
    let longest_path = cost::longest_path(&module)?;
    let has_fixed_addresses = hipparcos_target_cpu::steering::has_fixed_addresses(&module)?;
    let job = Job {
        kernel,
        target: Target::Cpu(CpuTarget::new(
            "native",
            match case.passes()[..] {
                ["checked"] => Executor::Checked,
                ["best", _] => Executor::Best,
                _ => Executor::Scalar,
            },
        )),
        specialisation: Default::default(),
    };
    match case.passes()[..] {
        [_, "arm"] => return assembly(module, job, CpuSystem::ArmLinux),
        [_, "x86"] => return assembly(module, job, CpuSystem::X86Linux),
        _ => {}
    }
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

fn assembly(module: Module, mut job: Job, system: CpuSystem) -> Result<String> {
    if let Target::Cpu(target) = &mut job.target {
        target.system = system;
        target.processor = if system.is_arm() {
            "neoverse-n1"
        } else {
            "x86-64"
        }
        .to_owned();
    }
    job.specialisation.block = Some([64, 1, 1]);
    hipparcos_target_cpu::compile(module.clone(), &job)?;
    let text = hipparcos_target_cpu::emit(module, &job, FileKind::Assembly)?;
    Ok(String::from_utf8_lossy(&text).into_owned())
}

fn main() -> std::process::ExitCode {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/passes");
    hipparcos_file_tests::main(folder, |case| run(case).map_err(|why| why.to_string()))
}
