//! The memory of a graph's allocation node. It keeps its address, and so its storage, from the
//! node's creation until it is freed and no graph can allocate it again. A node that runs after
//! its graph has freed other memory takes that over, if the sizes suit.

use super::topology::{Topology, Towards};
use super::{Graph, NodeHandle};
use crate::memory::{self, Allocation, Buffer, Origin};
use crate::{Address, Code, Context, Error, Result, ensure};
use hipparcos_device::MemoryKind;
use hipparcos_system::locks::{Mutex, rank};
use std::collections::{BTreeSet, HashMap, HashSet, VecDeque};
use std::sync::Arc;

/// How many of the nodes before an allocation are searched for a free, which keeps edits linear.
const MOST_SEARCHED: usize = 1024;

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
    pub bytes: usize,
    /// The program's own description, to be reported back.
    pub given: Box<dyn std::any::Any + Send + Sync>,
}

pub struct Storage {
    buffer: Buffer,
    state: Mutex<State, rank::Pool>,
}

#[derive(Default)]
struct State {
    /// What an allocation node that has run asked for, until the memory is freed.
    live_bytes: Option<usize>,
    claims: usize,
}

/// What one graph's nodes allocate and free.
#[derive(Default)]
pub(super) struct Ledger {
    allocated: HashSet<Address>,
    freed: HashSet<Address>,
    /// By the node that frees it, the graph's own memory that no later node has taken over.
    spares: HashMap<NodeHandle, Arc<Storage>>,
    /// Their sizes and addresses, which often show that no search is needed.
    spare_sizes: BTreeSet<(usize, Address)>,
    /// Some nodes share memory, and only the edges keep them apart.
    pub is_shared: bool,
}

impl Ledger {
    pub fn note_allocation(&mut self, claim: &Claim) {
        self.is_shared |= !self.allocated.insert(claim.buffer().address);
        self.freed.remove(&claim.buffer().address);
    }

    pub fn check_free(&self, address: Address) -> Result<()> {
        ensure(
            !self.freed.contains(&address),
            Code::InvalidValue,
            "the graph already frees this",
        )
    }

    pub fn note_free(&mut self, node: NodeHandle, storage: &Arc<Storage>) {
        self.freed.insert(storage.buffer.address);
        if self.allocated.contains(&storage.buffer.address) {
            self.spares.insert(node, storage.clone());
            self.spare_sizes.insert(storage.size_and_address());
        }
    }

    fn take(&mut self, node: NodeHandle) -> Option<Arc<Storage>> {
        let spare = self.spares.remove(&node)?;
        self.spare_sizes.remove(&spare.size_and_address());
        Some(spare)
    }

    fn has_spare_near(&self, bytes: usize) -> bool {
        let near = (bytes / 2, 0)..=(bytes.saturating_mul(2), Address::MAX);
        self.spare_sizes.range(near).next().is_some()
    }

    /// The nodes that free spares, among `after` and those before them, the nearest first.
    fn spares_before<'a>(
        &'a self,
        topology: &'a Topology,
        after: &[NodeHandle],
    ) -> impl Iterator<Item = (NodeHandle, &'a Buffer)> + use<'a> {
        let (mut seen, mut pending) = (HashSet::new(), VecDeque::from(after.to_vec()));
        let ancestors = std::iter::from_fn(move || {
            let node = pending.pop_front()?;
            let earlier = topology.neighbours(node, Towards::Earlier).into_iter();
            pending.extend(earlier.filter(|node| seen.insert(*node)));
            Some(node)
        });
        ancestors
            .take(MOST_SEARCHED)
            .filter_map(|node| Some((node, &self.spares.get(&node)?.buffer)))
    }
}

impl Graph {
    /// The memory for a node that is about to be added after these.
    pub fn claim(
        &self,
        context: &'static Context,
        after: &[NodeHandle],
        bytes: usize,
        given: Box<dyn std::any::Any + Send + Sync>,
    ) -> Result<Arc<Claim>> {
        ensure(
            bytes > 0,
            Code::InvalidValue,
            "a node cannot allocate nothing",
        )?;
        let storage = match self.take_spare(context, after, bytes) {
            Ok(spare) => spare,
            Err(roomy) => Storage::new(context, roomy).or_else(|_| Storage::new(context, bytes))?,
        };
        storage.state.lock().claims += 1;
        Ok(Arc::new(Claim {
            storage,
            bytes,
            given,
        }))
    }

    /// A spare of at most twice the size, or else how large new memory should be. That is twice a
    /// spare that was nearly enough, so a series of growing sizes takes a few times its last.
    fn take_spare(
        &self,
        context: &Context,
        after: &[NodeHandle],
        bytes: usize,
    ) -> std::result::Result<Arc<Storage>, usize> {
        let content = &mut *self.content.lock();
        if !content.memory.has_spare_near(bytes) {
            return Err(bytes);
        }
        let mut roomy = bytes;
        let found = (content.memory.spares_before(&content.topology, after))
            .filter(|(_, spare)| spare.context == context && spare.bytes / 2 <= bytes)
            .inspect(|(_, spare)| roomy = roomy.max(2 * spare.bytes))
            .find(|(_, spare)| spare.bytes >= bytes)
            .map(|(node, _)| node);
        found
            .and_then(|node| content.memory.take(node))
            .ok_or(roomy)
    }
}

impl Claim {
    pub fn buffer(&self) -> &Buffer {
        &self.storage.buffer
    }

    pub(super) fn is_live(&self) -> bool {
        self.storage.state.lock().live_bytes.is_some()
    }

    pub(crate) fn allocate(&self) {
        let before = self.storage.state.lock().live_bytes.replace(self.bytes);
        let mut usage = self.buffer().context.graph_memory.lock();
        usage.used.subtract(before.unwrap_or(0));
        usage.used.add(self.bytes);
    }
}

impl Drop for Claim {
    fn drop(&mut self) {
        let mut state = self.storage.state.lock();
        state.claims -= 1;
        let is_unused = state.claims == 0 && state.live_bytes.is_none();
        drop(state);
        if is_unused {
            let _ = memory::withdraw(self.buffer().address);
        }
    }
}

impl Storage {
    fn new(context: &'static Context, bytes: usize) -> Result<Arc<Self>> {
        let buffer = Buffer::making_room(context, MemoryKind::Device, bytes)?;
        context.graph_memory.lock().reserved.add(bytes);
        let state = Mutex::default();
        let storage = Arc::new(Self { buffer, state });
        Allocation::new(&storage.buffer, Origin::Lent(storage.clone())).publish();
        Ok(storage)
    }

    fn size_and_address(&self) -> (usize, Address) {
        (self.buffer.bytes, self.buffer.address)
    }

    pub fn find(address: Address) -> Result<Arc<Self>> {
        let storage = memory::find_start(address)?.lender();
        storage.ok_or_else(|| Error::invalid("no graph allocates this memory"))
    }

    /// The caller keeps `self` until the work that uses the memory has run.
    pub(crate) fn free(&self) -> Result<()> {
        let mut state = self.state.lock();
        let bytes = state.live_bytes.take();
        let bytes =
            bytes.ok_or_else(|| Error::invalid("the graph's memory is not allocated now"))?;
        self.buffer.context.graph_memory.lock().used.subtract(bytes);
        if state.claims == 0 {
            memory::withdraw(self.buffer.address)?;
        }
        Ok(())
    }
}

impl Drop for Storage {
    fn drop(&mut self) {
        let mut usage = self.buffer.context.graph_memory.lock();
        usage.reserved.subtract(self.buffer.bytes);
        usage
            .used
            .subtract(self.state.get_mut().live_bytes.unwrap_or(0));
    }
}
