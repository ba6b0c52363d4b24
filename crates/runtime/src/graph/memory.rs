//! The memory of a graph's allocation node. It keeps its address, and so its storage, from the
//! node's creation until it is freed and no graph can allocate it again.

use crate::memory::{self, Allocation, Buffer, Origin};
use crate::{Address, Code, Context, Error, Result, ensure};
use hipparcos_device::MemoryKind;
use hipparcos_system::locks::{Mutex, rank};
use std::sync::Arc;

/// A number of bytes, and the most that it has been.
#[derive(Clone, Copy, Default)]
pub struct Gauge {
    pub current: u64,
    pub high: u64,
}

impl Gauge {
    pub(crate) fn add(&mut self, bytes: usize) {
        self.current += bytes as u64;
        self.high = self.high.max(self.current);
    }

    pub(crate) fn subtract(&mut self, bytes: usize) {
        self.current -= bytes as u64;
    }
}

#[derive(Clone, Copy, Default)]
pub struct Usage {
    pub used: Gauge,
    pub reserved: Gauge,
}

/// What a node, and each executable made from it, shares.
pub struct Claim {
    storage: Arc<Storage>,
    /// The program's own description, to be reported back.
    pub given: Box<dyn std::any::Any + Send + Sync>,
}

pub struct Storage {
    buffer: Buffer,
    state: Mutex<State, rank::Pool>,
}

struct State {
    /// The allocation node has run, and the memory is not freed.
    is_live: bool,
    is_claimed: bool,
}

impl Claim {
    pub fn new(
        context: &'static Context,
        bytes: usize,
        given: Box<dyn std::any::Any + Send + Sync>,
    ) -> Result<Arc<Self>> {
        ensure(
            bytes > 0,
            Code::InvalidValue,
            "a node cannot allocate nothing",
        )?;
        let buffer = Buffer::making_room(context, MemoryKind::Device, bytes)?;
        context.graph_memory.lock().reserved.add(bytes);
        let state = Mutex::new(State {
            is_live: false,
            is_claimed: true,
        });
        let storage = Arc::new(Storage { buffer, state });
        Allocation::new(&storage.buffer, Origin::Lent(storage.clone())).publish();
        Ok(Arc::new(Self { storage, given }))
    }

    pub fn buffer(&self) -> &Buffer {
        &self.storage.buffer
    }

    pub(super) fn is_live(&self) -> bool {
        self.storage.state.lock().is_live
    }

    pub(crate) fn allocate(&self) {
        let buffer = self.buffer();
        let was_live = std::mem::replace(&mut self.storage.state.lock().is_live, true);
        if !was_live {
            buffer.context.graph_memory.lock().used.add(buffer.bytes);
        }
    }
}

impl Drop for Claim {
    fn drop(&mut self) {
        let mut state = self.storage.state.lock();
        state.is_claimed = false;
        let is_live = state.is_live;
        drop(state);
        if !is_live {
            let _ = memory::withdraw(self.buffer().address);
        }
    }
}

impl Storage {
    pub fn find(address: Address) -> Result<Arc<Self>> {
        let storage = memory::find_start(address)?.lender();
        storage.ok_or_else(|| Error::invalid("no graph allocates this memory"))
    }

    /// The caller keeps `self` until the work that uses the memory has run.
    pub(crate) fn free(&self) -> Result<()> {
        let mut state = self.state.lock();
        ensure(
            state.is_live,
            Code::InvalidValue,
            "the graph's memory is not allocated now",
        )?;
        state.is_live = false;
        self.buffer
            .context
            .graph_memory
            .lock()
            .used
            .subtract(self.buffer.bytes);
        if !state.is_claimed {
            memory::withdraw(self.buffer.address)?;
        }
        Ok(())
    }
}

impl Drop for Storage {
    fn drop(&mut self) {
        let mut usage = self.buffer.context.graph_memory.lock();
        usage.reserved.subtract(self.buffer.bytes);
        if self.state.get_mut().is_live {
            usage.used.subtract(self.buffer.bytes);
        }
    }
}
