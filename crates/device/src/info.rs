//! Facts about devices and kernels.

use crate::{Abilities, Device, Figures};
use std::sync::Arc;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Backend {
    Cpu,
    OpenCl,
    LevelZero,
    Nvidia,
    Vulkan,
}

impl Backend {
    /// In order of preference.
    pub const ALL: [Self; 5] = [
        Self::Nvidia,
        Self::LevelZero,
        Self::OpenCl,
        Self::Vulkan,
        Self::Cpu,
    ];

    /// The name that `HIPPARCOS_DEVICE` takes.
    pub fn name(self) -> &'static str {
        match self {
            Self::Cpu => "cpu",
            Self::OpenCl => "opencl",
            Self::LevelZero => "level-zero",
            Self::Nvidia => "nvidia",
            Self::Vulkan => "vulkan",
        }
    }
}

/// What each back end's `discover()` returns. It creates no context and starts no thread.
#[derive(Default)]
pub struct Discovery {
    pub devices: Vec<Arc<dyn Device>>,
    /// For each driver or device that was found and cannot be used, why.
    pub problems: Vec<String>,
}

#[derive(Clone, Debug)]
pub struct DeviceInfo {
    pub backend: Backend,
    pub name: String,
    /// The driver's name and version. `HIPPARCOS_DEVICE` matches this as well as the name.
    pub driver: String,
    pub is_gpu: bool,
    pub uuid: [u8; 16],
    /// Domain, bus and device.
    pub pci: Option<[u32; 3]>,
    pub memory_bytes: u64,
    pub cache_bytes: u64,
    pub processors: u32,
    pub clock_khz: u32,
    /// Kernels can read the time by themselves. Otherwise the runtime tells it to them.
    pub has_clock: bool,
    pub max_threads_per_block: u32,
    pub max_threads_per_processor: u32,
    /// The most shared memory that a block can have, after opting in.
    pub max_shared_bytes: u32,
    /// It has double precision. Otherwise kernels emulate that.
    pub fp64: bool,
    /// The host can read and write [`MemoryKind::Device`](crate::MemoryKind) memory directly.
    pub host_reaches_device_memory: bool,
    /// Kernels can read and write ordinary host memory.
    pub device_reaches_host_memory: bool,
    /// Kernels can use atomic operations on pinned host memory. Intel's discrete GPUs cannot.
    pub atomics_on_host_memory: bool,
    pub cooperative_launch: bool,
    pub abilities: Abilities,
    pub figures: Figures,
}

/// What tells that two back ends offer the same hardware: its place on the bus, number and name.
pub type Identity = (Option<[u32; 3]>, [u8; 16], String);

impl DeviceInfo {
    pub fn identity(&self) -> Identity {
        (self.pci, self.uuid, self.name.clone())
    }

    pub fn is_same_hardware(&self, (pci, uuid, name): &Identity) -> bool {
        match (self.pci, *pci) {
            (Some(own), Some(other)) => own == other,
            _ => self.uuid == *uuid || self.name == *name,
        }
    }
}

/// What one kernel can be launched with.
#[derive(Clone, Copy, Debug)]
pub struct KernelLimits {
    pub max_threads_per_block: u32,
    pub registers: u32,
    pub private_bytes: u32,
}

impl KernelLimits {
    /// For a device that has no count of registers to give. Programs divide by it.
    pub const NOMINAL_REGISTERS: u32 = 32;
}
