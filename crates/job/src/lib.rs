//! A job for `compiler kernel`, which turns one portable kernel into a device's own code.
//!
//! Standard input holds the [`Job`] as one line of JSON, then the bitcode. Standard output
//! receives the code, and standard error the log. [`cpu_abi`] and [`ptx_abi`] say how that code is
//! called. No program stores any of this, so it may change from one release to the next.

#![forbid(unsafe_code)]

pub mod cpu_abi;
pub mod interval;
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
    pub system: CpuSystem,
}

impl CpuTarget {
    /// For the kind of system that this program is built for.
    pub fn new(processor: &str, executor: Executor) -> Self {
        Self {
            processor: processor.to_owned(),
            executor,
            system: CpuSystem::OWN,
        }
    }
}

/// Where the code will run. It is not the compiler's own system when the program is emulated.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum CpuSystem {
    X86Linux,
    ArmLinux,
    ArmMacOs,
}

impl CpuSystem {
    pub const OWN: Self = match (cfg!(target_arch = "aarch64"), cfg!(target_os = "macos")) {
        (_, true) => Self::ArmMacOs,
        (true, false) => Self::ArmLinux,
        (false, false) => Self::X86Linux,
    };

    pub fn triple(self) -> &'static str {
        match self {
            Self::X86Linux => "x86_64-pc-linux-gnu",
            Self::ArmLinux => "aarch64-unknown-linux-gnu",
            Self::ArmMacOs => "arm64-apple-macosx11.0.0",
        }
    }

    pub fn is_arm(self) -> bool {
        self != Self::X86Linux
    }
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
    /// Integer slots that hold a texture or a surface, with the words of its descriptor that are known.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub textures: Vec<(u32, Vec<Option<u32>>)>,
    /// Needs the grid. Bundles name code by its job, so this is not written where it is absent.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub merge: Option<Merge>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub tactic: Option<Tactic>,
}

/// A way to compile a kernel that pays only sometimes. A kernel that it does not suit is declined.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Tactic {
    /// The CPU device's stores go past the caches.
    StreamStores,
    /// A test that the arrays do not overlap leads to a copy in which loads may pass stores.
    SeparateArrays,
}

/// On each axis, how many neighbouring blocks of the program's grid one block does the work of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Merge(pub [u32; 3]);

impl Merge {
    pub const NONE: Self = Self([1; 3]);

    /// False where the kernel's blocks wait, tell the time or use the runtime's services.
    pub fn may_suit(kernel: &Kernel) -> bool {
        let needs = kernel.needs;
        !(kernel.debug
            || needs.services
            || needs.progress
            || needs.grid_barrier
            || needs.time
            || needs.cluster)
    }

    /// The grid to launch. The blocks that are left over follow the merged ones, and run alone.
    pub fn grid(self, grid: [u32; 3]) -> [u32; 3] {
        [0, 1, 2].map(|axis| grid[axis] / self.0[axis] + grid[axis] % self.0[axis])
    }
}
