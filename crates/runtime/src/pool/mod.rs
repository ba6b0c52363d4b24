//! Stream-ordered allocation. A pool keeps freed pieces, each with the mark after its last use.

mod blocks;

use crate::graph::memory::{Storage, Usage};
use crate::handle::{Handle, Kind, Table};
use crate::memory::{self, Allocation, Buffer, Origin};
use crate::stream::Stream;
use crate::{Address, Code, Context, Operation, Result, ensure};
use blocks::{Blocks, LastUse};
use hipparcos_device::{ALLOCATION_ALIGNMENT, MemoryKind};
use hipparcos_system::locks::{Mutex, rank};
use std::ops::Range;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

/// A pool grows by half of what it holds, within these sizes, or by one larger allocation.
const LEAST_BLOCK_BYTES: u64 = 256 << 10;
const MOST_BLOCK_BYTES: u64 = 32 << 20;
const MOST_KEPT_WORKSPACE_BYTES: u64 = 1 << 30;

pub static POOLS: Table<Pool> = Table::new(Kind::Pool, Code::InvalidValue);

pub struct Pool {
    pub handle: Handle<Pool>,
    pub context: &'static Context,
    pub state: Mutex<State, rank::Pool>,
}

pub struct State {
    /// How many bytes the pool keeps when the program waits.
    pub release_threshold: u64,
    /// The most that may be allocated at once.
    pub max_bytes: Option<u64>,
    /// Whether a piece may go to another stream once its last use is over.
    pub reuses_finished: bool,
    /// These allow reuse of kinds that never happens here; the program can read them back.
    pub follows_events: bool,
    pub adds_dependencies: bool,
    /// The other devices that the program gave access.
    pub peers: Vec<i32>,
    pub usage: Usage,
    pub sharing: Sharing,
    blocks: Blocks,
    is_destroyed: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sharing {
    None,
    /// Other processes may map its pieces.
    Offered,
    /// It stands for another process's pool.
    Imported,
}

/// What a pool keeps with an allocation.
pub struct Lease {
    pub pool: Arc<Pool>,
    piece: Range<Address>,
    /// What the program asked for, which may be less.
    bytes: usize,
}

/// The pools of one device.
#[derive(Default)]
pub(crate) struct Pools {
    /// A destroyed pool stays here until it is empty.
    all: Vec<Arc<Pool>>,
    default: Option<Arc<Pool>>,
    current: Option<Arc<Pool>>,
    workspace: Option<Arc<Pool>>,
}

impl Pool {
    fn new(context: &'static Context, pools: &mut Pools) -> Arc<Self> {
        let state = Mutex::new(State {
            release_threshold: 0,
            max_bytes: None,
            reuses_finished: true,
            follows_events: true,
            adds_dependencies: true,
            peers: Vec::new(),
            usage: Usage::default(),
            sharing: Sharing::None,
            blocks: Blocks::default(),
            is_destroyed: false,
        });
        let (_, pool) = POOLS.insert_with(|handle| {
            Arc::new(Self {
                handle,
                context,
                state,
            })
        });
        pools.all.push(pool.clone());
        pool
    }

    pub fn create(context: &'static Context) -> Arc<Self> {
        Self::new(context, &mut context.pools.lock())
    }

    pub fn default_of(context: &'static Context) -> Arc<Self> {
        let mut pools = context.pools.lock();
        let pool = pools
            .default
            .take()
            .unwrap_or_else(|| Self::new(context, &mut pools));
        pools.default.insert(pool).clone()
    }

    /// The maths libraries' own. It keeps memory over waits, since a call would otherwise pay the
    /// driver for an allocation and a free each time.
    pub fn workspace_of(context: &'static Context) -> Arc<Self> {
        let mut pools = context.pools.lock();
        if let Some(pool) = &pools.workspace {
            return pool.clone();
        }
        let pool = Self::new(context, &mut pools);
        pools.workspace = Some(pool.clone());
        drop(pools);
        let kept = (context.info().memory_bytes / 32).min(MOST_KEPT_WORKSPACE_BYTES);
        pool.state.lock().release_threshold = kept;
        pool
    }

    pub fn current_of(context: &'static Context) -> Arc<Self> {
        let current = context.pools.lock().current.clone();
        current.unwrap_or_else(|| Self::default_of(context))
    }

    pub fn make_current(self: Arc<Self>) {
        let context = self.context;
        context.pools.lock().current = Some(self);
    }

    /// Its allocations stay valid until they are freed.
    pub fn destroy(&self) -> Result<()> {
        let is_default = Self::default_of(self.context).handle == self.handle;
        ensure(
            !is_default,
            Code::InvalidValue,
            "the default pool cannot be destroyed",
        )?;
        POOLS.remove(self.handle)?;
        self.context
            .pools
            .lock()
            .current
            .take_if(|current| current.handle == self.handle);
        let mut state = self.state.lock();
        (state.is_destroyed, state.release_threshold) = (true, 0);
        drop(state);
        release_excess(self.context);
        Ok(())
    }

    pub fn allocate(self: &Arc<Self>, stream: &Arc<Stream>, bytes: usize) -> Result<Address> {
        self.context.check()?;
        let is_own = self.state.lock().sharing != Sharing::Imported;
        ensure(is_own, Code::NotPermitted, "the pool is another process's")?;
        if bytes == 0 {
            return Ok(0);
        }
        if let Some(branch) = stream.branch() {
            let claim =
                (branch.capture.graph).claim(self.context, &branch.after, bytes, Box::new(()))?;
            drop(branch);
            let address = claim.buffer().address;
            return stream.enqueue(Operation::Allocate(claim)).map(|()| address);
        }
        let state = self.state.lock();
        let fits = state
            .max_bytes
            .is_none_or(|most| bytes as u64 <= most.saturating_sub(state.usage.used.current));
        drop(state);
        ensure(fits, Code::OutOfMemory, "the pool has reached its limit")?;
        ensure(
            bytes < memory::MAX_HOST_BYTES,
            Code::OutOfMemory,
            "the size is too large",
        )?;
        // The checker knows a block by the size and the place of its first allocation.
        let is_checked = hipparcos_trace::finding::is_on();
        let size = bytes.next_multiple_of(if is_checked { 1 } else { ALLOCATION_ALIGNMENT }) as u64;
        let address = match is_checked {
            true => self.add_block(size, size)?,
            false => (self.reuse(stream, size)).map_or_else(|| self.grow(size), Ok)?,
        };
        self.state.lock().usage.used.add(bytes);
        let origin = Origin::Lent(Arc::new(Lease {
            pool: self.clone(),
            piece: address..address + size,
            bytes,
        }));
        Ok(
            Allocation::of_range(self.context, MemoryKind::Device, address, bytes, origin)
                .publish(),
        )
    }

    fn reuse(&self, stream: &Stream, bytes: u64) -> Option<Address> {
        let mut state = self.state.lock();
        if let Some(address) = state.blocks.take(stream.id, bytes) {
            return Some(address);
        }
        if state.reuses_finished {
            state.blocks.note_finished();
        }
        (state.blocks.take(stream.id, bytes)).or_else(|| state.blocks.take_joined(stream.id, bytes))
    }

    fn grow(&self, bytes: u64) -> Result<Address> {
        // The idle blocks are too small, so the new one takes their place.
        let mut replaced = 0;
        if self.may_free_now() {
            self.free_idle(|_, block_bytes| {
                replaced += block_bytes;
                replaced - block_bytes < bytes
            });
        }
        let held = self.state.lock().usage.reserved.current;
        let usual = (held / 2).clamp(LEAST_BLOCK_BYTES, MOST_BLOCK_BYTES);
        let usual = usual.next_multiple_of(LEAST_BLOCK_BYTES);
        match self.add_block(usual.max(bytes), bytes) {
            Err(_) if usual > bytes => self.add_block(bytes, bytes),
            outcome => outcome,
        }
    }

    fn add_block(&self, bytes: u64, used_bytes: u64) -> Result<Address> {
        let block = Buffer::making_room(self.context, MemoryKind::Device, bytes as usize)?;
        let (address, mut state) = (block.address, self.state.lock());
        state.usage.reserved.add(block.bytes);
        state.blocks.add(block, used_bytes);
        Ok(address)
    }

    /// A call that concerns one stream must not wait for the others, as a driver's free may.
    fn may_free_now(&self) -> bool {
        !self.context.device.freeing_waits() || self.context.streams.are_idle()
    }

    /// Frees idle blocks for as long as the pool would still hold `keep` bytes.
    pub fn trim(&self, keep: u64) {
        self.state.lock().blocks.note_finished();
        self.free_idle(|held, block_bytes| held - block_bytes >= keep);
    }

    /// `is_excess` takes the bytes that the pool holds, and those of a block.
    fn free_idle(&self, mut is_excess: impl FnMut(u64, u64) -> bool) {
        let mut state = self.state.lock();
        let State { blocks, usage, .. } = &mut *state;
        let excess = blocks.remove_idle(|bytes| {
            let is_excess = is_excess(usage.reserved.current, bytes);
            usage
                .reserved
                .subtract(if is_excess { bytes as usize } else { 0 });
            is_excess
        });
        drop(state);
        drop(excess);
    }
}

impl Lease {
    /// For the one thread that has withdrawn the allocation.
    pub(crate) fn give_back(&self, last_use: Option<LastUse>) {
        let mut state = self.pool.state.lock();
        state.usage.used.subtract(self.bytes);
        state.blocks.give_back(self.piece.clone(), last_use);
    }
}

/// Frees memory of any origin once the work queued on `stream` has run.
pub fn free_after(stream: &Arc<Stream>, address: Address) -> Result<()> {
    if stream.branch().is_some() || Storage::find(address).is_ok() {
        return stream.enqueue(Operation::Free(address));
    }
    let allocation = memory::find_start(address)?;
    let lease = allocation.lender::<Lease>();
    let is_owned =
        matches!(allocation.origin, Origin::Owned(_)) && allocation.kind != MemoryKind::Host;
    ensure(
        is_owned || lease.is_some() || crate::ipc::is_imported_piece(&allocation),
        Code::InvalidValue,
        "this call does not free memory of this kind",
    )?;
    static COUNT: AtomicU64 = AtomicU64::new(0);
    let number = COUNT.fetch_add(1, Ordering::AcqRel);
    let mark = stream.record(false)?;
    memory::withdraw(address)?;
    match lease {
        Some(lease) => {
            lease.give_back(Some(LastUse { number, mark }));
            Ok(())
        }
        None => stream.keep_until_done(Box::new(allocation)),
    }
}

/// What each of the program's waits does.
pub(crate) fn release_excess(context: &Context) {
    let pools = context.pools.lock().all.clone();
    for pool in pools {
        let mut state = pool.state.lock();
        state.blocks.note_finished();
        let (threshold, usage) = (state.release_threshold, state.usage);
        drop(state);
        if usage.reserved.current > threshold && pool.may_free_now() {
            pool.free_idle(|held, block_bytes| held - block_bytes >= threshold);
        }
        let state = pool.state.lock();
        let is_gone = state.is_destroyed && state.usage.reserved.current == 0;
        drop(state);
        if is_gone {
            context
                .pools
                .lock()
                .all
                .retain(|other| other.handle != pool.handle);
        }
    }
}

/// Frees every idle block, for an allocation that has failed.
pub(crate) fn reclaim(context: &Context) {
    let pools = context.pools.lock().all.clone();
    pools.iter().for_each(|pool| pool.trim(0));
}

pub(crate) fn forget_all(context: &Context) {
    POOLS.remove_where(|pool| pool.context == context);
    context.pools.reset();
}
