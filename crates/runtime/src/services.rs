//! The blocks through which kernels print, allocate and report failures.
//!
//! A stream takes a block for its first launch that needs one, and retires it at its next fence.
//! Whoever then finds that fence reached prints the block's text and frees it for reuse.
//!
//! Kernels change a block atomically. Where they cannot do that in host memory, they get a copy in
//! the device's, which the stream keeps in step. That also serves a device that has no pinned
//! memory.

use crate::memory::{Buffer, Visible};
use crate::ticker::{self, Ticker};
use crate::{Address, Code, Context, Error, Result, raw, tell_user, transfer};
use hipparcos_container::Needs;
use hipparcos_container::services::{Failure, GRID_BARRIER_BYTES, Services as Layout};
use hipparcos_device::{Fence, MemoryKind, Queue};
use hipparcos_system::locks::{Mutex, OnceCell, rank};
use hipparcos_trace as trace;
use std::mem::offset_of;
use std::ops::Range;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::time::Duration;

/// With this many blocks retired, a stream keeps its own at an event, to bound their memory.
const MAX_RETIRED: usize = 8;
/// Kernels write the fields before this, and the host those from here on.
const RESULT_BYTES: usize = offset_of!(Layout, print_capacity);

#[derive(Default)]
pub(crate) struct Services {
    /// Spares the lock to programs that use no service.
    is_used: AtomicBool,
    blocks: Mutex<Blocks, rank::Collection>,
    heap: Mutex<Arc<OnceCell<Visible>>>,
}

#[derive(Default)]
struct Blocks {
    /// Where each block that a stream holds lies.
    held: Vec<Address>,
    retired: Vec<Arc<Retired>>,
    free: Vec<Block>,
}

struct Retired {
    fence: Arc<dyn Fence>,
    /// The thread that prints it takes it.
    block: Mutex<Option<Block>>,
    printed: OnceCell<()>,
}

pub(crate) struct Block {
    /// It comes first, so that it ends before the layout is freed.
    ticker: Option<Ticker>,
    context: &'static Context,
    layout: OnHost,
    on_device: Option<Buffer>,
    /// The first byte of the layout that the copy on the device lacks.
    unsent: Option<usize>,
    print: Option<Buffer>,
    grid_barrier: Option<Buffer>,
    /// What the layout has been filled in for.
    provides: Needs,
}

/// Where the host reads and writes a block's layout.
enum OnHost {
    Pinned(Buffer),
    Ordinary(Box<[AtomicU64]>),
}

impl Services {
    pub fn take(&self, context: &'static Context) -> Result<Block> {
        self.collect(context);
        let spare = self.blocks.lock().free.pop();
        let mut block = spare.map_or_else(|| Block::new(context), Ok)?;
        let stack_bytes = context.settings.lock().stack_bytes as u32;
        raw::write(
            block.address(),
            Layout {
                stack_bytes,
                ..Layout::default()
            },
        );
        (block.provides, block.unsent) = (Needs::default(), Some(0));
        self.blocks.lock().held.push(block.address());
        self.is_used.store(true, Ordering::Release);
        Ok(block)
    }

    pub fn has_room(&self) -> bool {
        self.blocks.lock().retired.len() < MAX_RETIRED
    }

    pub fn retire(&self, block: Block, fence: Arc<dyn Fence>) {
        let mut blocks = self.blocks.lock();
        blocks.held.retain(|address| *address != block.address());
        let (block, printed) = (Mutex::new(Some(block)), OnceCell::new());
        blocks.retired.push(Arc::new(Retired {
            fence,
            block,
            printed,
        }));
    }

    /// Prints what finished kernels wrote, and makes any kernel's failure sticky.
    pub fn collect(&self, context: &Context) {
        if !self.is_used.load(Ordering::Acquire) {
            return;
        }
        let blocks = self.blocks.lock();
        for address in &blocks.held {
            note_failure(context, *address);
        }
        let retired = blocks.retired.clone();
        drop(blocks);
        // From the newest, since a stream's older blocks are done if a newer one is.
        let is_done = |one: &&Arc<Retired>| one.fence.is_reached().unwrap_or(true);
        let done: Vec<_> = retired.iter().rev().filter(is_done).collect();
        for one in done.into_iter().rev() {
            // A caller counts on the text having appeared, also where another thread prints it.
            one.printed.get_or_init(|| self.print(context, one));
        }
    }

    fn print(&self, context: &Context, retired: &Arc<Retired>) {
        let Some(mut block) = retired.block.replace(None) else {
            return;
        };
        block.ticker = None;
        block.print_text();
        note_failure(context, block.address());
        let mut blocks = self.blocks.lock();
        blocks.retired.retain(|other| !Arc::ptr_eq(other, retired));
        blocks.free.push(block);
    }

    pub fn has_heap(&self) -> bool {
        self.heap.lock().get().is_some()
    }

    fn heap(&self, context: &'static Context) -> Result<(Address, usize)> {
        let heap = self.heap.lock().clone();
        let heap = heap.get_or_try_init(|| {
            let bytes = context.settings.lock().heap_bytes;
            let new = Visible::new(context, MemoryKind::Device, bytes)?;
            transfer::clear(context, new.0.address, new.0.bytes).map(|()| new)
        })?;
        Ok((heap.0.address, heap.0.bytes))
    }

    /// Frees everything of an idle device.
    pub fn clear(&self) {
        self.blocks.reset();
        self.heap.reset();
    }
}

fn note_failure(context: &Context, block: Address) {
    let status = raw::read(block + offset_of!(Layout, status) as u64);
    if let (Some(failure), Ok(())) = (Failure::from_status(status), context.check()) {
        context.fail(explain(failure));
    }
}

fn explain(failure: Failure) -> Error {
    let cause = match failure {
        Failure::Assert => return Code::Assert.because("an assertion failed in a kernel"),
        Failure::Trap => return Code::LaunchFailure.because("a kernel trapped"),
        Failure::IllegalAddress => {
            return Code::IllegalAddress.because("a kernel used memory that is not its own");
        }
        Failure::NoProgress => {
            let cause = "a kernel's blocks wait for one another or for another stream, and this device cannot run them all at once";
            tell_user(&cause);
            return Code::NotSupported.because(cause);
        }
        Failure::StackOverflow => "a kernel overflowed its stack: raise hipLimitStackSize ",
        Failure::BadCall => "a kernel called a pointer that names no function of that type",
        Failure::NotCooperative => "a kernel waited for its grid outside a cooperative launch",
    };
    tell_user(&cause);
    Code::LaunchFailure.because(cause)
}

impl Block {
    fn new(context: &'static Context) -> Result<Self> {
        let allocate = |kind| Buffer::new(context, kind, size_of::<Layout>());
        let lacks_pinned = context.info().abilities.lacks_pinned_memory;
        let needs_copy = lacks_pinned || !context.info().atomics_on_host_memory;
        let words = 0..size_of::<Layout>().div_ceil(size_of::<u64>());
        Ok(Self {
            ticker: None,
            context,
            layout: match lacks_pinned {
                true => OnHost::Ordinary(words.map(|_| AtomicU64::new(0)).collect()),
                false => OnHost::Pinned(allocate(MemoryKind::Host)?),
            },
            on_device: needs_copy
                .then(|| allocate(MemoryKind::Device))
                .transpose()?,
            unsent: None,
            print: None,
            grid_barrier: None,
            provides: Needs::default(),
        })
    }

    fn address(&self) -> Address {
        match &self.layout {
            OnHost::Pinned(buffer) => buffer.address,
            OnHost::Ordinary(words) => words.as_ptr() as Address,
        }
    }

    /// Copies part of the layout to its copy on the device, or back.
    fn copy(
        &self,
        queue: &dyn Queue,
        copy: &Buffer,
        bytes: Range<usize>,
        is_sent: bool,
    ) -> Result<()> {
        let part = |kind, start| transfer::range(kind, start + bytes.start as u64, bytes.len());
        let (on_device, extent) = part(copy.kind, copy.address);
        let (mut on_host, _) = part(MemoryKind::Host, self.address());
        on_host
            .kind
            .take_if(|_| matches!(self.layout, OnHost::Ordinary(_)));
        let (to, from) = if is_sent {
            (on_device, on_host)
        } else {
            (on_host, on_device)
        };
        let submit = || raw::copy(queue, to, from, extent);
        self.context.watch(trace::unseen(submit))
    }

    /// Where the kernel that is queued next finds the block.
    pub fn send(&mut self, queue: &dyn Queue) -> Result<Address> {
        let Some(on_device) = &self.on_device else {
            return Ok(self.address());
        };
        if let Some(first) = self.unsent {
            self.copy(queue, on_device, first..size_of::<Layout>(), true)?;
        }
        self.unsent = None;
        Ok(on_device.address)
    }

    /// Lets the host see, after the queue's next fence, what the kernels before it have reported.
    pub fn fetch(&self, queue: &dyn Queue) -> Result<()> {
        match &self.on_device {
            Some(on_device) if self.unsent != Some(0) => {
                self.copy(queue, on_device, 0..RESULT_BYTES, false)
            }
            _ => Ok(()),
        }
    }

    /// Fills in what a kernel needs. No running kernel reads those fields, or they would be set.
    pub fn provide(&mut self, needs: Needs) -> Result<()> {
        let context = self.context;
        if let Some(period) = self.period_for(needs)?
            && (self.ticker.as_ref()).is_none_or(|ticker| ticker.period > period)
        {
            // Two tickers would set the time back for each other.
            self.ticker = None;
            self.ticker = Some(Ticker::start(
                self.address(),
                context.info().clock_khz,
                period,
            )?);
            self.set(offset_of!(Layout, time), self.address());
        }
        if needs.print && !self.provides.print {
            let bytes = context.settings.lock().print_bytes.max(4096);
            let print = match self.print.take().filter(|print| print.bytes == bytes) {
                Some(print) => print,
                None => self.new_print_buffer(bytes)?,
            };
            self.set(offset_of!(Layout, print_buffer), print.address);
            self.set(offset_of!(Layout, print_capacity), bytes as u32);
            (self.print, self.provides.print) = (Some(print), true);
        }
        if needs.heap && !self.provides.heap {
            let (address, bytes) = context.services.heap(context)?;
            self.set(offset_of!(Layout, heap), address);
            self.set(offset_of!(Layout, heap_bytes), bytes as u64);
            self.provides.heap = true;
        }
        Ok(())
    }

    /// How often the host must tell a kernel the time, if at all.
    fn period_for(&self, needs: Needs) -> Result<Option<Duration>> {
        let (info, follows_host) = (self.context.info(), self.on_device.is_none());
        if info.has_clock {
            return Ok(None);
        }
        if needs.time {
            let lack =
                "it reads the time, and the device has no clock and cannot follow the host's";
            let is_reached = matches!(self.layout, OnHost::Pinned(_));
            return crate::ensure(is_reached, Code::NotSupported, lack)
                .map(|()| Some(ticker::FINE));
        }
        // Its waits measure how long its other blocks have failed to start.
        Ok((needs.progress && !info.is_gpu && follows_host).then_some(ticker::COARSE))
    }

    fn new_print_buffer(&self, bytes: usize) -> Result<Buffer> {
        let kind = match self.layout {
            OnHost::Pinned(_) => MemoryKind::Host,
            OnHost::Ordinary(_) => MemoryKind::Device,
        };
        Buffer::new(self.context, kind, bytes)
    }

    /// The barrier's memory is zeroed once: each barrier leaves it ready for the next.
    pub fn provide_grid_barrier(&mut self, queue: &dyn Queue) -> Result<()> {
        if self.provides.grid_barrier {
            return Ok(());
        }
        let barrier = match self.grid_barrier.take() {
            Some(barrier) => barrier,
            None => {
                let new = Buffer::new(self.context, MemoryKind::Device, GRID_BARRIER_BYTES)?;
                let (to, extent) = transfer::range(new.kind, new.address, new.bytes);
                self.context.watch(raw::fill(queue, to, &[0], extent))?;
                new
            }
        };
        self.set(offset_of!(Layout, grid_barrier), barrier.address);
        (self.grid_barrier, self.provides.grid_barrier) = (Some(barrier), true);
        Ok(())
    }

    pub fn has_grid_barrier(&self) -> bool {
        self.provides.grid_barrier
    }

    fn set<T: Copy>(&mut self, offset: usize, value: T) {
        self.unsent = Some(self.unsent.map_or(offset, |first| first.min(offset)));
        raw::write(self.address() + offset as u64, value);
    }

    fn print_text(&self) {
        let used = raw::read::<Layout>(self.address()).print_used as usize;
        let Some(print) = self.print.as_ref().filter(|_| used > 0) else {
            return;
        };
        let written = used.min(print.bytes);
        let drain = |records: &[u8]| hipparcos_printf::drain(records, &mut raw::print);
        if print.kind == MemoryKind::Host {
            raw::with_bytes(print.address, written, drain);
            raw::zero(print.address, written);
        } else if let Err(error) = (transfer::read_start(print, written).map(|it| drain(&it)))
            .and_then(|_| transfer::clear(self.context, print.address, written))
        {
            tell_user(&format_args!(
                "some of the kernels' output is lost: {error}"
            ));
        }
        if used > print.bytes {
            tell_user(&"some of the kernels' output is lost: raise hipLimitPrintfFifoSize");
        }
    }
}
