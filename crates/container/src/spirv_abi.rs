//! How OpenCL and Level Zero call one SPIR-V form of a kernel.

use serde::{Deserialize, Serialize};

/// A launch is *compact* if no index of 32 bits can wrap in it. A module is right for every launch
/// as it stands, and may be faster for compact ones with a specialisation constant set to one.
pub mod compact {
    /// The number of that constant.
    pub const CONSTANT: u32 = 1;
    /// Along x, in the whole grid.
    pub const MOST_THREADS: u64 = 1 << 29;
    /// No allocation is larger, and each pointer parameter is null or lies in one.
    pub const MOST_BYTES: u64 = 1 << 30;
}

/// A finished SPIR-V module with one entry point.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct SpirvForm {
    /// The entry point's name, short enough for drivers that make a file name of it.
    pub entry: String,
    pub parameters: Vec<SpirvParameter>,
    /// The form is right only where sub-groups are 32 wide and advance independently of each
    /// other. It asks for that width, and needs SPIR-V 1.3 with ballots and shuffles.
    pub native_warps: bool,
    /// The form adds `float` and `double` atomically in global and local memory, with
    /// `SPV_EXT_shader_atomic_float_add`. A kernel's last form has neither this nor native warps.
    pub native_float_atomics: bool,
    /// With the next field and the launch's dynamic bytes, the size of [`SpirvParameter::Shared`].
    pub shared_bytes: u32,
    pub shared_bytes_per_thread: u32,
    /// The size of a thread's stack for recursion, or zero. It is an array of 64-bit words, which
    /// the runtime may lengthen.
    pub stack_bytes: u32,
    /// Only for a device that gains from it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reach: Option<crate::reach::Reach>,
    /// A shader whose shared and private memory lies in global memory. No stored form is one.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub spills: bool,
    /// What a thread of such a shader has before its stack.
    #[serde(skip_serializing_if = "is_zero")]
    pub spilled_private_bytes: u32,
}

fn is_zero(number: &u32) -> bool {
    *number == 0
}

impl SpirvForm {
    /// Whether a form with native warps is right for blocks of this shape. Sub-groups are known to be
    /// warps only where no warp spans two rows.
    pub fn keeps_warps_in_rows([x, y, z]: [u32; 3]) -> bool {
        x.is_multiple_of(crate::WARP_SIZE) || (y == 1 && z == 1)
    }

    /// The size of the `Shared` parameter; never zero, which drivers reject.
    pub fn local_bytes(&self, threads: u32, dynamic_bytes: u32) -> usize {
        let exchange = self.shared_bytes_per_thread * threads.next_multiple_of(crate::WARP_SIZE);
        (self.shared_bytes as usize + exchange as usize + dynamic_bytes as usize).max(16)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum SpirvParameter {
    /// A global pointer, read from the argument block. It may be null or point nowhere.
    Pointer { offset: u32 },
    /// An integer or a floating-point number, read from the argument block.
    Value { offset: u32, size: u32 },
    /// A global pointer to a copy of the whole argument block, aligned to 128 bytes.
    ArgumentBlock,
    /// Local memory of [`SpirvForm::local_bytes`].
    Shared,
    /// A global pointer to the data segment.
    Data,
    /// A global pointer to the services block.
    Services,
    /// The launch's dynamic shared bytes, in 32 bits.
    DynamicSharedBytes,
    /// The size that the stack for recursion has been given, in 32 bits.
    StackBytes,
}
