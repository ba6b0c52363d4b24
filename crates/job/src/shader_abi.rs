//! How Vulkan calls a shader.
//!
//! A work-group is one row with all of a block's threads. The push constants are words of 64 bits.
//! The first holds the index along x of the dispatch's first block and, in its high half, the whole
//! grid's size along x, so that a long grid can be split. The form's parameters follow, a word each.
//! Pointers among them are the device's addresses.

/// The word of the first parameter.
pub const FIRST_PARAMETER: usize = 1;
/// How many words every device can push.
pub const LEAST_WORDS: usize = 16;
/// How many one with [`Ability::ManyParameters`](crate::spirv::Ability) can.
pub const MOST_WORDS: usize = 32;

/// A form whose shared and private memory is *spilled* to global memory is dispatched in one row, a part of the grid
/// at a time. Its first word is the address of a header, after which each work-group has its
/// shared memory and then each thread's private memory.
pub mod spilled {
    pub const HEADER_BYTES: u64 = 256;

    /// The number in the whole grid of the part's first block, and the grid's sizes.
    pub fn header(first: u64, [x, y, z]: [u32; 3]) -> [u64; 4] {
        [first, x.into(), y.into(), z.into()]
    }
}

/// The numbers of the specialisation constants, which have 32 bits.
pub mod constant {
    /// The threads in a block. Only a form for any block has this and the next.
    pub const THREADS: u32 = 2;
    pub const BLOCK: [u32; 3] = [3, 4, 5];
    /// The high half of what turns an address of the program's into the device's.
    pub const ADDRESS_BIAS: u32 = 6;
    /// The room in the stack for recursion, in words of 32 bits.
    pub const STACK_WORDS: u32 = 7;
    /// The size of shared memory in elements of 1, 2, 4, 8 and 16 bytes.
    pub const SHARED_ELEMENTS: [u32; 5] = [8, 9, 10, 11, 12];
    /// The [spilled](super::spilled) memory of a block, and of a thread.
    pub const SPILLED_BLOCK_BYTES: u32 = 13;
    pub const SPILLED_THREAD_BYTES: u32 = 14;
}
