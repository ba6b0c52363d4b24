//! What only some devices can do or say. The default claims nothing.

/// The runtime asks these, and never which back end a device has.
#[derive(Clone, Copy, Debug, Default)]
pub struct Abilities {
    /// The host may touch managed memory while a kernel runs.
    pub concurrent_managed_access: bool,
    /// It has no [`MemoryKind::Host`](crate::MemoryKind) memory that the host could use while any
    /// kernel runs, so none is asked of it. The program gets ordinary memory in its place.
    pub lacks_pinned_memory: bool,
    /// Registered host memory has the same address in kernels.
    pub registers_in_place: bool,
    /// Its pinned and managed memory serves the back end's other devices without being registered.
    pub portable_host_memory: bool,
    /// A copy from ordinary memory may wait for its queue, or is slow to start.
    pub prefers_pinned_sources: bool,
    /// Up to this size, a plain copy from ordinary memory to the device's has read its source when
    /// the call returns, and waits for nothing.
    pub inline_copy_bytes: usize,
    /// An atomic operation on host memory is atomic for the host too.
    pub atomics_with_host: bool,
    /// It can share any part of an allocation with another process, and so can share pools.
    pub exports_parts: bool,
    /// The message of a fault names the kernel, which the error code cannot.
    pub explains_faults: bool,
    /// It has no driver that the process's exit could take down.
    pub outlives_exit: bool,
    /// A block of one warp reads a long range in order, and so fastest.
    pub sweeps_with_one_warp: bool,
    /// A warp's product of matrix tiles is one instruction.
    pub has_matrix_units: bool,
    /// It runs clusters of up to [`MOST_CLUSTER_BLOCKS`](crate::MOST_CLUSTER_BLOCKS) blocks.
    pub clusters: bool,
}

/// Figures that programs read and nothing here depends on. Zero is unknown, and is reported as
/// something plausible.
#[derive(Clone, Copy, Debug, Default)]
pub struct Figures {
    pub memory_clock_khz: u32,
    pub memory_bus_bits: u32,
    pub shared_bytes_per_processor: u32,
    /// What the driver takes of that for each block.
    pub reserved_shared_bytes: u32,
    pub registers_per_block: u32,
    pub registers_per_processor: u32,
    pub blocks_per_processor: u32,
    /// How many times faster floats are than doubles.
    pub double_slowdown: u32,
    pub copy_engines: u32,
    pub corrects_errors: bool,
    /// A kernel that runs for seconds is ended, as on a GPU that drives a display.
    pub ends_long_kernels: bool,
}
