//! Stream-ordered allocation. A pool keeps freed blocks, each with the mark after its last use.

use crate::graph::memory::{Claim, Storage, Usage};
use crate::handle::{Handle, Kind, Table};
use crate::memory::{self, Allocation, Buffer, Origin};
use crate::stream::{Mark, Stream};
use crate::{Address, Code, Context, Operation, Result, ensure};
use hipparcos_device::{ALLOCATION_ALIGNMENT, MemoryKind};
use parking_lot::Mutex;
use std::sync::Arc;

pub static POOLS: Table<Pool> = Table::new(Kind::Pool, Code::InvalidValue);

pub struct Pool {
    pub handle: Handle<Pool>,
    pub context: &'static Context,
    pub state: Mutex<State>,
}

pub struct State {
    /// How many bytes the pool keeps when the program waits.
    pub release_threshold: u64,
    /// The most that may be allocated at once.
    pub max_bytes: Option<u64>,
    /// Whether a block may go to another stream once its last use is over.
    pub reuses_finished: bool,
    /// These allow reuse of kinds that never happens here; the program can read them back.
    pub follows_events: bool,
    pub adds_dependencies: bool,
    /// The other devices that the program gave access.
    pub peers: Vec<i32>,
    pub usage: Usage,
    spare: Vec<Spare>,
    is_destroyed: bool,
}

struct Spare {
    buffer: Buffer,
    /// `None` if no work uses it.
    last_use: Option<Arc<Mark>>,
}

/// What a pool keeps with an allocation.
pub struct Lease {
    pub pool: Arc<Pool>,
    buffer: Mutex<Option<Buffer>>,
}

/// The pools of one device.
#[derive(Default)]
pub(crate) struct Pools {
    /// A destroyed pool stays here until it is empty.
    all: Vec<Arc<Pool>>,
    default: Option<Arc<Pool>>,
    current: Option<Arc<Pool>>,
}

impl Spare {
    fn is_idle(&self) -> bool {
        self.last_use.as_ref().is_none_or(|mark| mark.is_over())
    }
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
            spare: Vec::new(),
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
        if bytes == 0 {
            return Ok(0);
        }
        if stream.branch().is_some() {
            let claim = Claim::new(self.context, bytes, Box::new(()))?;
            let address = claim.buffer().address;
            return stream.enqueue(Operation::Allocate(claim)).map(|()| address);
        }
        let state = self.state.lock();
        let fits = state
            .max_bytes
            .is_none_or(|most| bytes as u64 <= most.saturating_sub(state.usage.used.current));
        drop(state);
        ensure(fits, Code::OutOfMemory, "the pool has reached its limit")?;
        let buffer = self
            .reuse(stream, bytes)
            .map_or_else(|| self.grow(bytes), Ok)?;
        self.state.lock().usage.used.add(buffer.bytes);
        let address = buffer.address;
        let origin = Origin::Lent(Arc::new(Lease {
            pool: self.clone(),
            buffer: Mutex::new(Some(buffer)),
        }));
        Ok(
            Allocation::of_range(self.context, MemoryKind::Device, address, bytes, origin)
                .publish(),
        )
    }

    /// The smallest spare block that is safe to use and wastes no more than half of itself.
    fn reuse(&self, stream: &Stream, bytes: usize) -> Option<Buffer> {
        // The checker knows a block by the size and the place of its first allocation.
        if hipparcos_trace::finding::is_on() {
            return None;
        }
        let mut state = self.state.lock();
        let sizes = bytes..=bytes.saturating_mul(2).max(ALLOCATION_ALIGNMENT);
        let is_safe = |spare: &Spare| match &spare.last_use {
            Some(mark) => mark.stream_id == stream.id || (state.reuses_finished && mark.is_over()),
            None => true,
        };
        let suitable = state
            .spare
            .iter()
            .enumerate()
            .filter(|(_, spare)| sizes.contains(&spare.buffer.bytes) && is_safe(spare));
        let (index, _) = suitable.min_by_key(|(_, spare)| spare.buffer.bytes)?;
        Some(state.spare.remove(index).buffer)
    }

    fn grow(&self, bytes: usize) -> Result<Buffer> {
        let threshold = self.state.lock().release_threshold;
        self.trim(threshold);
        let buffer = Buffer::making_room(self.context, MemoryKind::Device, bytes)?;
        self.state.lock().usage.reserved.add(bytes);
        Ok(buffer)
    }

    /// Frees idle blocks for as long as the pool would still hold `keep` bytes.
    pub fn trim(&self, keep: u64) {
        let mut state = self.state.lock();
        let State { spare, usage, .. } = &mut *state;
        let is_excess = |spare: &mut Spare| {
            let is_excess =
                usage.reserved.current - spare.buffer.bytes as u64 >= keep && spare.is_idle();
            usage
                .reserved
                .subtract(if is_excess { spare.buffer.bytes } else { 0 });
            is_excess
        };
        let excess: Vec<_> = spare.extract_if(.., is_excess).collect();
        drop(state);
        drop(excess);
    }
}

impl Lease {
    pub(crate) fn give_back(&self, last_use: Option<Arc<Mark>>) {
        if let Some(buffer) = self.buffer.lock().take() {
            let mut state = self.pool.state.lock();
            state.usage.used.subtract(buffer.bytes);
            state.spare.push(Spare { buffer, last_use });
        }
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
        is_owned || lease.is_some(),
        Code::InvalidValue,
        "this call does not free memory of this kind",
    )?;
    let last_use = stream.record(false)?;
    memory::withdraw(address)?;
    match lease {
        Some(lease) => {
            lease.give_back(Some(last_use));
            Ok(())
        }
        None => stream.keep_until_done(Box::new(allocation)),
    }
}

/// What each of the program's waits does.
pub(crate) fn release_excess(context: &Context) {
    let pools = context.pools.lock().all.clone();
    for pool in pools {
        let threshold = pool.state.lock().release_threshold;
        pool.trim(threshold);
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
    let _pools = std::mem::take(&mut *context.pools.lock());
}
