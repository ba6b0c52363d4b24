//! The tables of a container. They are stored as JSON, so a field added later needs a default.

use crate::Blob;
use crate::spirv_abi::SpirvForm;
use serde::{Deserialize, Serialize};

/// One kernel's interface. A launch passes one *argument block*, in which the source-level
/// parameters lie in order, each at its natural alignment.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Kernel {
    /// The linker's name, by which the host registers it.
    pub name: String,
    /// Where each source-level parameter lies in the argument block.
    pub parameters: Vec<Parameter>,
    /// What each parameter of the portable function reads from the argument block.
    pub slots: Vec<Slot>,
    pub argument_bytes: u32,
    pub static_shared_bytes: u32,
    /// An estimate of one thread's stack.
    pub private_bytes: u32,
    /// From `__launch_bounds__`.
    pub max_threads: Option<u32>,
    /// From `__launch_bounds__`.
    pub min_blocks: Option<u32>,
    /// The compute capability that it was compiled for, if that is above the base.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub capability: Option<u32>,
    /// From `__cluster_dims__`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cluster: Option<[u32; 3]>,
    /// Built with `-G`: targets keep variables and do not optimise.
    pub debug: bool,
    pub needs: Needs,
    /// Present for an OpenMP `target` region.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub region: Option<crate::openmp::Region>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Parameter {
    pub offset: u32,
    pub size: u32,
}

/// A part of the argument block. Small structures are split into a slot for each member.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Slot {
    pub offset: u32,
    pub size: u32,
    pub kind: SlotKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum SlotKind {
    /// A `ptr addrspace(1)`.
    Pointer,
    /// An integer of 1, 2, 4 or 8 bytes.
    Integer,
    /// A `float` or a `double`.
    Float,
    /// A flat `ptr` to these bytes, which the kernel never writes and all threads may share.
    Bytes,
}

/// What a kernel asks of the device and of the runtime.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Needs {
    /// Reads the address of the data segment.
    pub data: bool,
    /// Reads the address of the [services](crate::services) block, and so may set its status.
    pub services: bool,
    /// Writes to the print buffer, by `printf` or a failed `assert`.
    pub print: bool,
    pub heap: bool,
    /// Waits for the whole grid, which only a cooperative launch allows.
    pub grid_barrier: bool,
    /// Has a loop that may wait for another thread, so that thread must be able to run.
    pub progress: bool,
    pub fp64: bool,
    /// Reads a clock. On a device that has none, the services block must tell the time.
    pub time: bool,
    /// Asks about its block's cluster, or meets or reaches the other blocks there.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub cluster: bool,
}

/// A kernel with the code that the container holds for it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct KernelCode {
    pub kernel: Kernel,
    /// The portable module, as LLVM bitcode that holds this kernel alone.
    pub portable: Blob,
    /// SPIR-V for machines with no compiler. Only the last is used, which runs on every device.
    pub spirv: Vec<(SpirvForm, Blob)>,
}

/// The buffer, one for each module on each device, in which all variables live.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct DataSegment {
    pub bytes: u64,
    pub alignment: u32,
    /// The variables that the host can name, and every managed one.
    pub variables: Vec<Variable>,
    pub relocations: Vec<Relocation>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Variable {
    pub name: String,
    /// Where the variable, or for a managed one its initial value, lies in the segment.
    pub offset: u64,
    pub size: u64,
    pub storage: Storage,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Storage {
    Device,
    Constant,
    /// Lives in managed memory, whose address the runtime writes at this offset of the segment.
    Managed {
        pointer_offset: u64,
    },
}

/// Eight bytes at `offset` that hold the address of the segment's byte `target`. Where either
/// lies in a managed variable's initial value, it means that variable's managed memory.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Relocation {
    pub offset: u64,
    /// The first byte of the variable pointed into.
    pub target: u64,
    pub addend: i64,
}
