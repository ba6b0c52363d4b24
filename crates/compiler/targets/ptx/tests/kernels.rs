//! File tests of the whole target: the checks read the PTX.
//!
//! `; capability: N` chooses the GPU, and `; block: N` compiles in a block size. A flat pointer
//! parameter stands for 24 bytes passed by value. `; cooperative: yes` gives it a grid barrier.

use hipparcos_container::{Kernel, Needs, Slot, SlotKind};
use hipparcos_file_tests::Case;
use hipparcos_ir::{Result, kernel_function};
use hipparcos_job::{Job, Merge, PtxTarget, Specialisation, Tactic, Target};
use hipparcos_llvm::{Module, Value};

fn slot(parameter: Value) -> Slot {
    let (kind, size) = match parameter.ty().address_space() {
        Some(0) => (SlotKind::Bytes, 24),
        Some(_) => (SlotKind::Pointer, 8),
        None => (SlotKind::Integer, 4),
    };
    let offset = 0;
    Slot { offset, size, kind }
}

fn run(case: &Case) -> Result<String> {
    let number = |name| case.directives(name).first()?.parse().ok();
    let module = Module::parse(case.text.as_bytes())?;
    let function = kernel_function(&module)?;
    let job = Job {
        kernel: Kernel {
            name: function.name(),
            slots: function.parameters().into_iter().map(slot).collect(),
            needs: Needs {
                grid_barrier: !case.directives("cooperative").is_empty(),
                ..Needs::default()
            },
            ..Kernel::default()
        },
        target: Target::Ptx(PtxTarget {
            capability: number("capability").unwrap_or(90),
        }),
        specialisation: Specialisation {
            block: number("block").map(|threads| [threads, 1, 1]),
            grid: number("grid").map(|blocks| [blocks, 1, 1]),
            merge: number("merge").map(|blocks| Merge([blocks, 1, 1])),
            tactic: (!case.directives("separate").is_empty()).then_some(Tactic::SeparateArrays),
            ..Specialisation::default()
        },
    };
    let ptx = hipparcos_target_ptx::compile(module, &job)?;
    Ok(String::from_utf8_lossy(&ptx).into_owned())
}

fn main() -> std::process::ExitCode {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/kernels");
    hipparcos_file_tests::main(folder, |case| run(case).map_err(|why| why.to_string()))
}
