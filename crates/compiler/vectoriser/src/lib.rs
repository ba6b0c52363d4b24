//! The whole-kernel vectoriser: turns a kernel into code that runs whole blocks, with
//! neighbouring threads in the lanes of SIMD vectors.

use hipparcos_container::job::Job;
use hipparcos_ir::Result;
use hipparcos_llvm::{Module, TargetMachine};

pub enum Outcome {
    Vectorised {
        /// Holds only the optimised `RUN_BLOCKS` function, ready to emit.
        module: Module,
        scratch_bytes: u64,
    },
    /// Why the scalar executor must run the kernel.
    Declined(String),
}

/// Leaves `portable` as it is. `machine` must have been given its features explicitly.
pub fn vectorise(_portable: &Module, _job: &Job, _machine: &TargetMachine) -> Result<Outcome> {
    Ok(Outcome::Declined("the vectoriser takes no kernel yet".into()))
}
