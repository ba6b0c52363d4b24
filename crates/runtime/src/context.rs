//! One offered device, and the state that all threads share on it.

use crate::graph::capture;
use crate::graph::memory::Usage;
use crate::pool::{self, Pools};
use crate::services::Services;
use crate::stream::Streams;
use crate::transfer::Snapshots;
use crate::{Code, Error, Result, ensure, event, memory, module, stream};
use hipparcos_device::{Device, DeviceInfo, Queue};
use hipparcos_system::locks::{Mutex, rank};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};

pub struct Context {
    pub ordinal: i32,
    pub device: Arc<dyn Device>,
    pub settings: Mutex<Settings>,
    pub graph_memory: Mutex<Usage>,
    /// How much of the device's own memory is allocated.
    pub(crate) device_bytes: AtomicU64,
    pub(crate) pools: Mutex<Pools, rank::Collection>,
    pub(crate) streams: Streams,
    pub(crate) services: Services,
    pub(crate) snapshots: Snapshots,
    /// For the runtime's own copies, which wait for none of the program's work.
    own_queue: Mutex<Option<Arc<dyn Queue>>>,
    has_failed: AtomicBool,
    failure: Mutex<Option<Error>>,
    resets: AtomicU64,
}

#[derive(Clone, Debug)]
pub struct Settings {
    pub stack_bytes: usize,
    pub print_bytes: usize,
    pub heap_bytes: usize,
    /// The devices to which peer access is enabled.
    pub peers: Vec<i32>,
    /// These are hints, which the program can read back.
    pub flags: u32,
    pub cache_config: i32,
    pub persisting_cache_bytes: usize,
    pub cache_fetch_bytes: usize,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            stack_bytes: 1024,
            print_bytes: 8 << 20,
            heap_bytes: 8 << 20,
            peers: Vec::new(),
            flags: 0,
            cache_config: 0,
            persisting_cache_bytes: 0,
            cache_fetch_bytes: 64,
        }
    }
}

/// The most that a program may ask for one thread's stack, as on NVIDIA.
const MAX_STACK_BYTES: usize = 512 << 10;

impl Context {
    pub(crate) fn new(device: Arc<dyn Device>, ordinal: i32) -> Self {
        Self {
            ordinal,
            device,
            settings: Mutex::default(),
            graph_memory: Mutex::default(),
            device_bytes: AtomicU64::new(0),
            pools: Mutex::default(),
            streams: Streams::default(),
            services: Services::default(),
            snapshots: Snapshots::default(),
            own_queue: Mutex::default(),
            has_failed: AtomicBool::new(false),
            failure: Mutex::default(),
            resets: AtomicU64::new(0),
        }
    }

    pub fn info(&self) -> &DeviceInfo {
        self.device.info()
    }

    /// Repeats the error of a kernel that failed.
    #[inline]
    pub fn check(&self) -> Result<()> {
        if !self.has_failed.load(Ordering::Acquire) {
            return Ok(());
        }
        self.failure.lock().clone().map_or(Ok(()), Err)
    }

    /// Makes `error` sticky, unless an earlier one is.
    pub fn fail(&self, error: Error) {
        log::error!("{error}");
        let mut failure = self.failure.lock();
        let is_explained = self.info().abilities.explains_faults;
        if failure.is_none() && error.code == Code::IllegalAddress && is_explained {
            crate::tell_user(&error);
        }
        failure.get_or_insert(error);
        self.has_failed.store(true, Ordering::Release);
    }

    /// Passes on what the back end reports, and remembers a kernel's fault.
    pub(crate) fn watch<T>(&self, outcome: hipparcos_device::Result<T>) -> Result<T> {
        outcome.map_err(|error| {
            let error = Error::from(error);
            if error.code.is_sticky() {
                self.fail(error.clone());
            }
            error
        })
    }

    pub(crate) fn own_queue(&self) -> Result<Arc<dyn Queue>> {
        if let Some(queue) = &*self.own_queue.lock() {
            return Ok(queue.clone());
        }
        let new: Arc<dyn Queue> = self.device.create_queue(0)?.into();
        Ok(self
            .own_queue
            .lock()
            .get_or_insert_with(|| new.clone())
            .clone())
    }

    /// Whether the program has queued work here since the last reset.
    pub fn is_active(&self) -> bool {
        self.streams.exist()
    }

    /// Changes at each reset, which ends the life of everything made before it.
    pub fn epoch(&self) -> u64 {
        self.resets.load(Ordering::Acquire)
    }

    pub fn synchronise(&'static self) -> Result<()> {
        stream::ensure_may_wait()?;
        capture::check_device_wait(self)?;
        self.wait_for_streams()?;
        pool::release_excess(self);
        Ok(())
    }

    /// Waits for every stream, even after a failure.
    pub(crate) fn wait_for_streams(&self) -> Result<()> {
        let outcome = self.streams.drain_all();
        self.check().and(outcome)
    }

    /// Destroys everything that the program made on this device.
    pub fn reset(&'static self) -> Result<()> {
        stream::ensure_may_wait()?;
        // A reset is how a program recovers from a failure.
        let _ = self.wait_for_streams();
        self.resets.fetch_add(1, Ordering::AcqRel);
        crate::graph::forget_all(self);
        stream::forget_all(self);
        event::forget_all(self);
        crate::texture::forget_all(self);
        module::forget_all(self);
        crate::openmp::forget_all(self);
        self.services.clear();
        memory::forget_all(self);
        pool::forget_all(self);
        self.own_queue.reset();
        self.device.release_unused_memory();
        *self.settings.lock() = Settings::default();
        self.failure.reset();
        self.has_failed.store(false, Ordering::Release);
        Ok(())
    }

    pub fn set_stack_bytes(&'static self, bytes: usize) -> Result<()> {
        ensure(
            bytes <= MAX_STACK_BYTES,
            Code::InvalidValue,
            "a thread's stack is at most 512 KiB",
        )?;
        self.synchronise()?;
        let bytes = bytes.next_multiple_of(16);
        self.device.set_stack_bytes(bytes)?;
        self.settings.lock().stack_bytes = bytes;
        Ok(())
    }

    pub fn set_print_bytes(&'static self, bytes: usize) -> Result<()> {
        ensure(
            bytes <= 1 << 30,
            Code::InvalidValue,
            "the printf buffer is at most 1 GiB",
        )?;
        self.synchronise()?;
        self.settings.lock().print_bytes = bytes;
        Ok(())
    }

    pub fn set_heap_bytes(&'static self, bytes: usize) -> Result<()> {
        let fits = bytes as u64 <= self.info().memory_bytes;
        ensure(
            fits,
            Code::OutOfMemory,
            "the heap would be larger than the device's memory",
        )?;
        ensure(
            !self.services.has_heap(),
            Code::InvalidValue,
            "a kernel has already used the heap",
        )?;
        self.settings.lock().heap_bytes = bytes;
        Ok(())
    }

    /// Whether this device's kernels can use the device memory of `peer`.
    pub fn reaches(&self, peer: &Self) -> bool {
        self != peer
            && self.info().device_reaches_host_memory
            && peer.info().host_reaches_device_memory
    }
}

impl PartialEq for Context {
    fn eq(&self, other: &Self) -> bool {
        self.ordinal == other.ordinal
    }
}
