//! How the CPU device calls a compiled kernel. Only the cache holds such code, so this may change.

/// What every block of one launch shares.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Launch {
    /// The address of the argument block, aligned to 128 bytes.
    pub arguments: u64,
    pub data: u64,
    pub services: u64,
    /// The lowest byte of the stack on which vectorised code runs. A guard page lies below.
    pub stack_start: u64,
    /// The block's [`ClusterRecord`], if the kernel needs one. Such blocks are run one to a call.
    pub cluster: u64,
    pub grid: [u32; 3],
    pub block: [u32; 3],
    pub dynamic_shared_bytes: u32,
}

/// What a block knows of its cluster. The blocks take turns on one host thread, and their scratch
/// memories lie evenly spaced, in the order of their ranks.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct ClusterRecord {
    pub sizes: [u32; 3],
    pub blocks: u32,
    pub rank: u32,
    /// The binary logarithm of the bytes from one block's scratch memory to the next one's.
    pub spacing: u32,
    /// The least count of arrivals in the whole cluster. The device renews it between turns.
    pub completed: u32,
    /// How often each thread has arrived at the cluster's barrier, or else [`HAS_ENDED`].
    pub arrivals: [u32; 1024],
}

pub const HAS_ENDED: u32 = u32::MAX;

/// The symbol of a vectorised kernel's [`RunBlocks`].
pub const RUN_BLOCKS: &str = "hipparcos_run_blocks";

/// Runs `count` blocks from number `first`, x fastest, each to its end, on the calling thread.
///
/// `scratch` is aligned to [`SCRATCH_ALIGNMENT`], and has the bytes that the compiler asked for
/// followed by the launch's dynamic shared bytes. Its content does not matter.
pub type RunBlocks = unsafe extern "C" fn(
    launch: *const Launch,
    first: u64,
    count: u64,
    scratch: *mut u8,
    waiter: *const Waiter,
);

/// The start of what the device keeps for a vectorised block whose threads wait for others.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct Waiter {
    /// Called after each round in which one waited. Zero means that the launch has failed.
    /// `holds_lanes` is not zero if lanes that could run are held back for a waiting one.
    pub pause: unsafe extern "C" fn(waiter: *const Waiter, holds_lanes: u32) -> u32,
}

/// Vectorised recursion touches the guard page once less than this is left of its stack.
pub const STACK_RESERVE: usize = 4 << 20;

pub const SCRATCH_ALIGNMENT: usize = 1024;

/// The symbol of a variable that the device fills in, if the kernel reads the time.
pub const CLOCKS: &str = "hipparcos_clocks";

#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct Clocks {
    pub cycles: extern "C" fn() -> u64,
    pub nanoseconds: extern "C" fn() -> u64,
}

/// The symbol of every kernel's [`Facts`], as JSON in a C string.
pub const FACTS: &str = "hipparcos_facts";

/// What the compiler tells the device about the code.
#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct Facts {
    /// The code has [`RUN_BLOCKS`], rather than [`RUN_THREAD`].
    pub vectorised: bool,
    /// Why the vectoriser declined the kernel.
    pub declined: Option<String>,
    /// The processor must take subnormal numbers for zero while the code runs.
    pub flushes: bool,
    /// What a block needs before its dynamic shared bytes.
    pub scratch_bytes: u64,
    /// At least what a scalar thread's frames need, if it does not recurse.
    pub stack_bytes: u64,
    pub recursive: bool,
    /// A scalar thread may make a [`Request`] other than to exit, so it needs a fiber.
    pub meets: bool,
    /// The most instructions that one thread can run, if the kernel has no loop.
    pub longest_path: Option<u64>,
    /// Equal launches touch the same addresses, whatever memory holds.
    pub has_fixed_addresses: bool,
    /// What checked code passes to [`Check`], by number.
    pub sites: Vec<Site>,
}

/// The symbol of a scalar kernel's [`RunThread`].
pub const RUN_THREAD: &str = "hipparcos_run_thread";

pub type RunThread = unsafe extern "C" fn(thread: *const Thread);

/// What one thread of a scalar kernel knows. It does not change while the thread runs.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct Thread {
    pub launch: Launch,
    pub index: [u32; 3],
    pub block_index: [u32; 3],
    pub lane: u32,
    pub shared_bytes: u32,
    pub shared: u64,
    /// The thread's frames stay above this address, and within this many bytes of it.
    pub stack: u64,
    pub stack_bytes: u64,
    pub meet: Meet,
    pub check: Check,
}

/// Suspends the thread until its request is met, and gives the answer.
///
/// `position` orders the places where threads meet, as lanes that run in step pass them: a
/// branch's arms come before its join, and a loop's body before its latch and its exits.
pub type Meet = unsafe extern "C" fn(
    thread: *const Thread,
    request: Request,
    position: u64,
    first: u32,
    second: u32,
    third: u32,
) -> u32;

/// Most stand for a primitive, and take its arguments.
#[repr(u32)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Request {
    /// Lets the lanes that are behind catch up.
    Step,
    ActiveMask,
    ConvergedMask,
    Yield,
    Barrier,
    SyncWarp,
    Ballot,
    Shuffle,
    Exit,
    StackOverflow,
}

/// Checked code calls this before each [`Site`], and uses the address that it gives instead of
/// `address`. `array` is the address of the site's array, and `value` is as [`Stored`] says.
pub type Check = unsafe extern "C" fn(
    thread: *const Thread,
    site: u32,
    address: u64,
    bytes: u64,
    array: u64,
    value: u64,
) -> u64;

/// An access, a fence or a warp call in checked code.
#[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct Site {
    pub action: Action,
    pub alignment: u32,
    pub volatile: bool,
    pub atomic: bool,
    /// It is a fence, or an atomic write that includes one.
    pub releases: bool,
    pub stored: Stored,
    /// The code may throw away what is read, so that need not have been written.
    pub is_speculative: bool,
    /// A later atomic update checks what is read, so that may be stale.
    pub is_guess: bool,
    /// The array that the address is computed from, where the code shows it.
    pub array: Option<Array>,
    /// `file:line`, then the calls that it was inlined through.
    pub lines: Vec<String>,
    /// Every way on from another site leads here if its range lies strictly inside this one.
    pub join: std::ops::Range<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum Action {
    Read,
    Write,
    /// An atomic update, which reads and writes.
    Update,
    WarpCall,
    Fence,
}

/// How a site passes what it writes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum Stored {
    Unknown,
    /// The value itself.
    Word,
    /// The byte that it fills with.
    Byte,
    /// The address of a copy.
    Copy,
}

#[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub enum Array {
    Local {
        bytes: u64,
    },
    Shared {
        name: String,
        bytes: u64,
    },
    DynamicShared,
    /// The address is this offset in the data segment, plus multiples of `stride` or more.
    InSegment {
        offset: u64,
        stride: u64,
    },
}

/// Bytes on each side of the scratch memory that a kernel may read, and rewrite unchanged.
pub const SCRATCH_SLACK: usize = 256 << 10;
