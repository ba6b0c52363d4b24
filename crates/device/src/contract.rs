//! What a back end implements.
//!
//! The runtime gives HIP its meaning, and validates every argument once; a back end trusts it.
//! Host functions, graphs, pools and waits on another device are the runtime's: it holds a
//! stream's later work back until the host may go on, so a queue never waits for the host.
//!
//! Any method may be called from any thread, at the same time as any other. None holds a lock
//! that another needs while it waits for the device. Nothing here prints or panics.

use crate::TensorHardware;
use crate::recording::{Recorder, Recording};
use crate::{DeviceInfo, Error, ErrorKind, KernelLimits, Result};
use hipparcos_container::{Container, KernelCode};
use std::any::Any;
use std::sync::Arc;
use std::time::{Duration, Instant};

/// An address in the one space that the host and all devices share.
pub type Address = u64;

/// Every allocation is aligned to this.
pub const ALLOCATION_ALIGNMENT: usize = 256;

pub const MOST_CLUSTER_BLOCKS: u32 = 16;
/// The sizes of a cluster in a launch that asks for none.
pub const ONE_BLOCK: [u32; 3] = [1; 3];

/// Names an allocation to another process on this machine.
pub type IpcHandle = [u8; 64];

/// Puts up to eight words in a handle.
pub fn ipc_handle(words: &[u64]) -> IpcHandle {
    std::array::from_fn(|byte| {
        words
            .get(byte / 8)
            .map_or(0, |it| it.to_le_bytes()[byte % 8])
    })
}

pub fn ipc_words(handle: &IpcHandle) -> [u64; 8] {
    std::array::from_fn(|word| u64::from_le_bytes(handle.as_chunks().0[word]))
}

const NO_IPC: &str = "this device cannot share memory between processes";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum MemoryKind {
    /// The host may be unable to touch it.
    Device,
    /// Host memory that kernels reach at the same address.
    Host,
    /// Reached by both at the same address, and moved as the driver sees fit.
    Managed,
}

pub trait Device: Any + Send + Sync {
    fn info(&self) -> &DeviceInfo;

    /// Without this, kernels read a tensor map in its portable form.
    fn tensor_hardware(&self) -> Option<&dyn TensorHardware> {
        None
    }

    /// What else a bug report should say of the device, each fact with a label.
    fn details(&self) -> Vec<(&'static str, String)> {
        Vec::new()
    }

    /// Allocates `bytes`, which is not zero. Every kernel of this device can reach the memory,
    /// also through pointers that it finds in other memory.
    fn allocate(&self, kind: MemoryKind, bytes: usize) -> Result<Address>;

    /// Whether new memory is zero, but for what this process has itself left in memory that it
    /// freed. Otherwise the runtime clears it.
    fn clears_memory(&self) -> bool {
        false
    }

    /// Whether `free` may wait for all work on the device.
    fn freeing_waits(&self) -> bool {
        true
    }

    /// # Safety
    /// `allocate` returned `address` for this kind and size, and no queued work uses it.
    unsafe fn free(&self, kind: MemoryKind, address: Address, bytes: usize) -> Result<()>;

    /// Lets go of freed memory that the back end keeps for reuse.
    fn release_unused_memory(&self) {}

    /// Whether the driver may still be compiling a kernel after its launch has returned.
    fn compiles_in_background(&self) -> bool {
        false
    }

    /// Bytes still free, where the driver knows.
    fn free_bytes(&self) -> Option<u64> {
        None
    }

    /// Lets kernels reach the program's own memory, at the address returned. A device that
    /// cannot hold them to reading lets them write.
    ///
    /// # Safety
    /// The range stays mapped until `unregister_host`.
    unsafe fn register_host(
        &self,
        address: Address,
        bytes: usize,
        access: crate::Access,
    ) -> Result<Address>;

    fn unregister_host(&self, address: Address) -> Result<()>;

    /// The program's limit for one thread's stack, for a driver that must reserve it.
    fn set_stack_bytes(&self, _bytes: usize) -> Result<()> {
        Ok(())
    }

    /// `None` if the back end cannot manage addresses apart from storage.
    fn virtual_memory(&self) -> Option<&dyn crate::VirtualMemory> {
        None
    }

    /// `None` if the driver has no quicker way to run the same commands again.
    fn recorder(&self) -> Option<&dyn Recorder> {
        None
    }

    /// A lower `priority` runs sooner; zero is the usual.
    fn create_queue(&self, priority: i32) -> Result<Box<dyn Queue>>;

    /// Prepares one kernel of a container. Compiling may wait until its first launch.
    fn load_kernel(&self, container: &Arc<Container>, code: &KernelCode)
    -> Result<Arc<dyn Kernel>>;

    /// Loads another producer's SPIR-V module.
    fn load_foreign(&self, _image: &[u8]) -> Result<Arc<dyn ForeignModule>> {
        let name = self.info().backend.name();
        Err(Error::unsupported(format!(
            "the {name} device loads only Hipparcos's own code objects"
        )))
    }

    /// Names a [`MemoryKind::Device`] allocation for other processes. It is a whole one, unless the
    /// device [exports parts](crate::Abilities::exports_parts).
    fn export_memory(&self, _address: Address, _bytes: usize) -> Result<IpcHandle> {
        Err(Error::unsupported(NO_IPC))
    }

    /// Maps another process's allocation, and gives its address and size here.
    fn import_memory(&self, _handle: &IpcHandle) -> Result<(Address, usize)> {
        Err(Error::unsupported(NO_IPC))
    }

    /// # Safety
    /// `import_memory` returned `address`, and no queued work uses it.
    unsafe fn close_imported(&self, _address: Address) -> Result<()> {
        Err(Error::unsupported(NO_IPC))
    }

    /// A queue that submits to the caller's own.
    ///
    /// # Safety
    /// `queue` is a live handle like [`NativeHandles::queue`], of this device's context.
    unsafe fn adopt_queue(&self, _queue: usize) -> Result<Box<dyn Queue>> {
        Err(Error::unsupported("this device has no native queues"))
    }

    /// A fence that is reached with the caller's own event.
    ///
    /// # Safety
    /// `event` is a live handle like [`Fence::native_event`], of this device's context.
    unsafe fn adopt_event(&self, _event: usize) -> Result<Arc<dyn Fence>> {
        Err(Error::unsupported("this device has no native events"))
    }
}

pub trait ForeignModule: Send + Sync {
    /// The kernel of this name, and its interface as read from the module.
    fn kernel(&self, name: &str) -> Result<(Arc<dyn Kernel>, hipparcos_container::Kernel)>;
}

/// A kernel of one device. Queued launches keep what they need of it alive.
pub trait Kernel: Any + Send + Sync {
    fn limits(&self) -> Result<KernelLimits>;

    /// Compiles what a launch with blocks of this size needs, if that is not done.
    fn prepare(&self, _block: [u32; 3]) -> Result<()> {
        self.limits().map(drop)
    }

    /// How many blocks of this size one processor runs at once; zero only if one does not fit.
    fn resident_blocks(&self, threads: u32, dynamic_shared_bytes: u32) -> Result<u32>;

    /// The largest cooperative launch of blocks that fit. `None` where that is the resident blocks
    /// of all processors.
    fn cooperative_blocks(&self, _threads: u32, _shared_bytes: u32) -> Result<Option<u32>> {
        Ok(None)
    }

    /// How many clusters of a launch like this run at once. `None` where that is one for each
    /// processor.
    fn resident_clusters(&self, _launch: &Launch) -> Result<Option<u32>> {
        Ok(None)
    }
}

/// Runs commands in order, each seeing the last one's writes. Every command starts without a
/// later call. Commands may run before the call returns, but only if they are sure to be short.
/// A queue is dropped only when idle.
pub trait Queue: Any + Send + Sync {
    /// Either side may be ordinary host memory, or any kind of this device's.
    ///
    /// # Safety
    /// Both regions stay valid until the copy has run.
    unsafe fn copy(&self, to: Region, from: Region, extent: Extent) -> Result<()>;

    /// Repeats `pattern`, of 1, 2 or 4 bytes, over memory that this device allocated.
    ///
    /// # Safety
    /// The region stays valid until the fill has run.
    unsafe fn fill(&self, to: Region, pattern: &[u8], extent: Extent) -> Result<()>;

    /// Copies the launch's arguments before it returns.
    ///
    /// # Safety
    /// The kernel is this device's. It runs the program's code, with the program's pointers.
    unsafe fn launch(&self, kernel: &Arc<dyn Kernel>, launch: &Launch) -> Result<()>;

    /// Runs all its commands, as one.
    ///
    /// # Safety
    /// The recording is this device's, and each of its commands could be queued now.
    unsafe fn replay(&self, _recording: &Arc<dyn Recording>) -> Result<()> {
        Err(Error::unsupported("this queue cannot replay commands"))
    }

    /// A hint to move managed memory to this device, or else to the host.
    fn prefetch(&self, _address: Address, _bytes: usize, _to_device: bool) -> Result<()> {
        Ok(())
    }

    /// A fence that is reached when all earlier commands have run.
    fn signal(&self, timed: bool) -> Result<Arc<dyn Fence>>;

    /// Holds later commands until a fence of the same device is reached.
    fn wait(&self, fence: &Arc<dyn Fence>) -> Result<()>;

    /// Blocks until all earlier commands have run, and reports a kernel's fault.
    fn finish(&self) -> Result<()>;

    /// The driver's objects behind this queue, for programs that also call the driver.
    fn native_handles(&self) -> Option<NativeHandles> {
        None
    }

    /// Lets NVIDIA's libraries work in this queue: its context becomes this thread's current one.
    fn enter_cuda(&self) -> Option<CudaHandles> {
        None
    }
}

pub trait Fence: Any + Send + Sync {
    fn is_reached(&self) -> Result<bool>;

    fn wait(&self) -> Result<()>;

    /// Returns whether it was reached in that time.
    fn wait_for_at_most(&self, patience: Duration) -> Result<bool> {
        let start = Instant::now();
        while !self.is_reached()? {
            if start.elapsed() > patience {
                return Ok(false);
            }
            std::thread::sleep(start.elapsed() / 8);
        }
        Ok(true)
    }

    /// Nanoseconds from `earlier` to this. Both are timed, reached and of one device.
    fn nanoseconds_since(&self, earlier: &dyn Fence) -> Result<i64>;

    /// A `cl_event` that the caller must release, or a `ze_event_handle_t` that lives as long as
    /// this fence.
    fn native_event(&self) -> Option<usize> {
        None
    }
}

/// The back end's own type behind a fence or a kernel.
pub fn own<T: Any>(object: &dyn Any) -> Result<&T> {
    let foreign = || Error::new(ErrorKind::InvalidValue, "the object is another device's");
    object.downcast_ref().ok_or_else(foreign)
}

/// The OpenCL or Level Zero objects of one queue.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NativeHandles {
    /// A `cl_platform_id` or a `ze_driver_handle_t`.
    pub platform: usize,
    pub device: usize,
    pub context: usize,
    /// An in-order `cl_command_queue`, or an immediate `ze_command_list_handle_t`.
    pub queue: usize,
}

/// The `CUcontext` and the `CUstream` of one queue.
#[derive(Clone, Copy, Debug)]
pub struct CudaHandles {
    pub context: usize,
    pub stream: usize,
}

/// The first byte of a box in memory, and the distances between its rows and its slices.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Region {
    pub address: Address,
    pub row_pitch: usize,
    pub slice_pitch: usize,
    /// `None` for memory that this device did not allocate: ordinary host memory.
    pub kind: Option<MemoryKind>,
}

/// The size of a box, none of it zero. A plain range has one row and one slice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Extent {
    pub row_bytes: usize,
    pub rows: usize,
    pub slices: usize,
}

#[derive(Clone, Copy, Debug)]
pub struct Launch<'a> {
    pub grid: [u32; 3],
    pub block: [u32; 3],
    pub dynamic_shared_bytes: u32,
    /// The argument block, laid out as the kernel's table says.
    pub arguments: &'a [u8],
    /// The module's data segment; zero unless the kernel needs it.
    pub data: Address,
    /// A services block; zero unless the kernel needs it.
    pub services: Address,
    /// All blocks must be able to run at once.
    pub cooperative: bool,
    /// The sizes of a cluster, which divide the grid's.
    pub cluster: [u32; 3],
}
