//! How the CPU device calls a compiled kernel. Only the cache holds such code, so this may change.

/// What every block of one launch shares.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct Launch {
    /// The address of the argument block, aligned to 128 bytes.
    pub arguments: u64,
    pub data: u64,
    pub services: u64,
    pub grid: [u32; 3],
    pub block: [u32; 3],
    pub dynamic_shared_bytes: u32,
}

/// The symbol of a vectorised kernel's [`RunBlocks`].
pub const RUN_BLOCKS: &str = "hipparcos_run_blocks";

/// Runs `count` blocks from number `first`, x fastest, each to its end, on the calling thread.
///
/// `scratch` is aligned to [`SCRATCH_ALIGNMENT`], and has the bytes that the compiler asked for
/// followed by the launch's dynamic shared bytes. Its content does not matter.
pub type RunBlocks =
    unsafe extern "C" fn(launch: *const Launch, first: u64, count: u64, scratch: *mut u8);

pub const SCRATCH_ALIGNMENT: usize = 1024;
