//! The block through which a kernel reaches the runtime. `devlib/services.h` mirrors it.
//!
//! Stored programs have this layout compiled in: add fields at the end only.

/// Lives in memory that the device can change atomically. Launches that may run at the same time
/// get different blocks, so the host reads one only once its kernels have finished.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default)]
pub struct Services {
    /// Zero, or a [`Failure`] of some thread.
    pub status: u32,
    /// Bytes reserved in the print buffer. Past the capacity, records were dropped.
    pub print_used: u32,
    pub print_capacity: u32,
    /// The limit set for one thread's stack.
    pub stack_bytes: u32,
    /// Host memory that the device can reach; the `hipparcos-printf` crate reads its records.
    pub print_buffer: u64,
    /// Device memory, one buffer a device. All zero is the empty heap.
    pub heap: u64,
    pub heap_bytes: u64,
    /// [`GRID_BARRIER_BYTES`] of device memory in a cooperative launch, else null. It starts as
    /// zero, and then is as earlier barriers have left it.
    pub grid_barrier: u64,
    /// How many blocks have started of a launch that counts them, or zero once all have.
    pub started_blocks: u32,
    /// For a device with no clock, the host keeps these two up to date while its kernels run.
    pub nanoseconds: u64,
    pub cycles: u64,
    /// The block in which it does: this one, or the one in pinned memory of which this is a copy.
    pub time: u64,
    /// Not zero once other work is queued that cannot start before the kernel ends.
    pub holds_up_work: u64,
}

pub const GRID_BARRIER_BYTES: usize = 64;

/// Why a thread ended its kernel's life. The runtime makes each a sticky error.
#[repr(u32)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Failure {
    Trap = 1,
    Assert = 2,
    StackOverflow = 3,
    /// A call through a pointer that names no function of the right type.
    BadCall = 4,
    /// A grid barrier outside a cooperative launch.
    NotCooperative = 5,
    IllegalAddress = 6,
    /// The running blocks wait, and the driver starts no other, or no other work, until one of them ends.
    NoProgress = 7,
}

impl Failure {
    pub fn from_status(status: u32) -> Option<Self> {
        match status {
            0 => None,
            2 => Some(Self::Assert),
            3 => Some(Self::StackOverflow),
            4 => Some(Self::BadCall),
            5 => Some(Self::NotCooperative),
            6 => Some(Self::IllegalAddress),
            7 => Some(Self::NoProgress),
            _ => Some(Self::Trap),
        }
    }
}
