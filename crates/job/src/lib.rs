//! A job for `compiler kernel`, which turns one portable kernel into a device's own code.
//!
//! Standard input holds the [`Job`] as one line of JSON, then the bitcode. Standard output
//! receives the code, and standard error the log. [`cpu_abi`] and [`ptx_abi`] say how that code is
//! called. No program stores any of this, so it may change from one release to the next.

#![forbid(unsafe_code)]

pub mod cpu_abi;
pub mod ptx_abi;
pub mod shader_abi;
pub mod spirv;

use hipparcos_container::Kernel;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Job {
    pub kernel: Kernel,
    pub target: Target,
    pub specialisation: Specialisation,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Target {
    /// Gives a shared object that follows [`crate::cpu_abi`].
    Cpu(CpuTarget),
    /// Gives PTX text.
    Ptx(PtxTarget),
    /// Gives what [`spirv::join`] makes.
    Spirv(spirv::SpirvTarget),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CpuTarget {
    /// LLVM's name for the processor, or `native`.
    pub processor: String,
    pub executor: Executor,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Executor {
    /// The vectoriser, or the scalar executor for a kernel that it declines.
    Best,
    Scalar,
    /// The scalar executor, telling the checker of each access.
    Checked,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PtxTarget {
    /// Ten times the major compute capability, plus the minor.
    pub capability: u32,
}

/// What the code may take as given. It never changes a result.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Specialisation {
    pub block: Option<[u32; 3]>,
    pub grid: Option<[u32; 3]>,
    /// Integer slots, by index, with their values.
    pub integers: Vec<(u32, u64)>,
    /// Pointer slots, by index, that are multiples of 16.
    pub aligned: Vec<u32>,
}
