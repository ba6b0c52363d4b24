//! Allocations, and the one map from an address to the allocation that holds it.

pub use crate::buffer::{Buffer, MAX_HOST_BYTES};
use crate::graph::capture;
use crate::graph::memory::Storage;
use crate::pool::{self, Lease};
use crate::{Address, Code, Context, Error, Owner, Result, ensure, process, raw, stream};
use hipparcos_device::{Access, MemoryKind};
use hipparcos_system::locks::{Mutex, RwLock};
use std::any::Any;
use std::collections::BTreeMap;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};

static ALLOCATIONS: RwLock<BTreeMap<Address, Arc<Allocation>>> = RwLock::new(BTreeMap::new());

/// A range that the program may name in a call.
pub struct Allocation {
    pub context: &'static Context,
    pub address: Address,
    pub bytes: usize,
    pub kind: MemoryKind,
    pub origin: Origin,
    pub owner: Owner,
    /// The parts that no copy or fill may write.
    pub read_only: Vec<std::ops::Range<Address>>,
    /// The flags that the program gave.
    pub flags: u32,
    /// Never used twice in a process.
    pub id: u64,
    /// Copies and fills that touch it wait for their completion.
    pub is_synchronous: AtomicBool,
    /// Advice on ranges of managed memory, oldest first.
    pub advice: Mutex<Vec<Advice>>,
}

pub enum Origin {
    /// The program frees it.
    Owned(Buffer),
    /// The program's own memory, with the addresses at which the host and kernels see it.
    Registered {
        host: Address,
        device: Option<Address>,
    },
    /// Part of a module or of the device's heap.
    Internal,
    /// Another part of the runtime owns it, and keeps this with it.
    Lent(Arc<dyn Any + Send + Sync>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Advice {
    pub start: Address,
    pub end: Address,
    pub topic: Topic,
    /// A device, or a flag. `None` takes earlier advice back.
    pub value: Option<i32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    ReadMostly,
    PreferredLocation,
    AccessedBy(i32),
    LastPrefetch,
    CoarseGrain,
}

impl Allocation {
    pub fn new(buffer: &Buffer, origin: Origin) -> Self {
        Self::of_range(
            buffer.context,
            buffer.kind,
            buffer.address,
            buffer.bytes,
            origin,
        )
    }

    pub fn of_range(
        context: &'static Context,
        kind: MemoryKind,
        address: Address,
        bytes: usize,
        origin: Origin,
    ) -> Self {
        static COUNT: AtomicU64 = AtomicU64::new(1);
        Self {
            context,
            address,
            bytes,
            kind,
            origin,
            owner: Owner::current(),
            read_only: Vec::new(),
            flags: 0,
            id: COUNT.fetch_add(1, Ordering::Relaxed),
            is_synchronous: AtomicBool::new(false),
            advice: Mutex::default(),
        }
    }

    /// Enters this in the map.
    pub fn publish(self) -> Address {
        let address = self.address;
        let _replaced = ALLOCATIONS.write().insert(address, Arc::new(self));
        address
    }

    pub fn end(&self) -> Address {
        self.address + self.bytes as u64
    }

    /// Whether a range that starts inside also ends inside.
    pub fn holds(&self, address: Address, bytes: usize) -> bool {
        bytes as u64 <= self.end() - address
    }

    /// What its lender keeps with it, if that is a `T`.
    pub fn lender<T: Any + Send + Sync>(&self) -> Option<Arc<T>> {
        match &self.origin {
            Origin::Lent(lender) => lender.clone().downcast().ok(),
            _ => None,
        }
    }

    /// Where the host sees the byte at `address`, if the API lets it.
    pub fn on_host(&self, address: Address) -> Option<Address> {
        match self.origin {
            Origin::Registered { host, .. } => Some(host + (address - self.address)),
            _ => (self.kind != MemoryKind::Device).then_some(address),
        }
    }

    /// Where kernels see the byte at `address`, if they can.
    pub fn on_device(&self, address: Address) -> Option<Address> {
        match self.origin {
            Origin::Registered { device, .. } => Some(device? + (address - self.address)),
            _ => (!self.is_ordinary()).then_some(address),
        }
    }

    /// Whether its device did not allocate it, and so copies it as any of the host's memory.
    pub(crate) fn is_ordinary(&self) -> bool {
        match &self.origin {
            Origin::Owned(buffer) => buffer.is_ordinary(),
            origin => matches!(origin, Origin::Registered { .. }),
        }
    }
}

/// The allocation that holds the byte at `address`.
pub fn find(address: Address) -> Option<Arc<Allocation>> {
    let all = ALLOCATIONS.read();
    let (_, nearest) = all.range(..=address).next_back()?;
    (address < nearest.end()).then(|| nearest.clone())
}

pub(crate) fn all() -> Vec<Arc<Allocation>> {
    ALLOCATIONS.read().values().cloned().collect()
}

/// The allocation that holds the whole range.
pub fn find_range(address: Address, bytes: usize) -> Result<Arc<Allocation>> {
    let found = find(address).filter(|allocation| allocation.holds(address, bytes));
    found.ok_or_else(|| Error::invalid("the range does not lie inside one allocation"))
}

/// The allocation that starts at `address`.
pub fn find_start(address: Address) -> Result<Arc<Allocation>> {
    let found = ALLOCATIONS.read().get(&address).cloned();
    found.ok_or_else(|| Error::invalid("no allocation starts at this address"))
}

/// Takes an allocation out of the map. Of two threads that try, one fails.
pub fn withdraw(address: Address) -> Result<Arc<Allocation>> {
    let removed = ALLOCATIONS.write().remove(&address);
    removed.ok_or_else(|| Error::invalid("the memory is already freed"))
}

/// Zero bytes give a null pointer.
pub fn allocate(
    context: &'static Context,
    kind: MemoryKind,
    bytes: usize,
    flags: u32,
) -> Result<Address> {
    context.check()?;
    if bytes == 0 {
        return Ok(0);
    }
    capture::check_unsafe_call()?;
    let buffer = Buffer::making_room(context, kind, bytes)?;
    let mut allocation = Allocation::new(&buffer, Origin::Internal);
    (allocation.origin, allocation.flags) = (Origin::Owned(buffer), flags);
    Ok(allocation.publish())
}

/// Frees what [`allocate`], a pool or a graph gave, once the work queued so far has run.
pub fn free(allocation: &Allocation) -> Result<()> {
    let (lease, storage) = (allocation.lender::<Lease>(), allocation.lender::<Storage>());
    let is_owned = matches!(allocation.origin, Origin::Owned(_))
        || lease.is_some()
        || storage.is_some()
        || crate::ipc::is_imported_piece(allocation);
    ensure(
        is_owned,
        Code::InvalidValue,
        "this call does not free memory of this kind",
    )?;
    stream::ensure_may_wait().and(capture::check_unsafe_call())?;
    wait_for_users(allocation);
    match storage {
        Some(storage) => storage.free()?,
        None => drop(withdraw(allocation.address)?),
    }
    if let Some(lease) = lease {
        lease.give_back(None);
        pool::release_excess(allocation.context);
    }
    allocation.context.check()
}

/// Waits for each device that can reach the memory.
pub fn wait_for_users(allocation: &Allocation) {
    for context in process::started_contexts() {
        let owner = allocation.context;
        if context == owner || allocation.kind != MemoryKind::Device || context.reaches(owner) {
            // A kernel's failure is sticky, so the caller still sees it.
            let _ = context.wait_for_streams();
        }
    }
}

pub fn register(
    context: &'static Context,
    host: Address,
    bytes: usize,
    flags: u32,
    access: Access,
) -> Result<()> {
    context.check()?;
    let is_range = host != 0 && (1..MAX_HOST_BYTES).contains(&bytes) && raw::is_mapped(host, bytes);
    ensure(
        is_range,
        Code::InvalidValue,
        "the range is empty or not mapped",
    )?;
    let overlap = (ALLOCATIONS.read().range(..host + bytes as u64).next_back())
        .map(|(_, other)| other.clone())
        .filter(|other| other.end() > host);
    match overlap.as_ref().map(|other| &other.origin) {
        Some(Origin::Registered { .. }) => {
            return Err(Code::AlreadyRegistered.because("the range overlaps a registered one"));
        }
        Some(_) => return Err(Error::invalid("the runtime allocated this memory")),
        None => {}
    }
    // Most programs register memory only to speed up copies, which work without a mapping.
    let device = match raw::register_host(context, host, bytes, access) {
        Err(error) if error.code == Code::NotSupported => None,
        outcome => Some(outcome?),
    };
    for address in [Some(host), device].into_iter().flatten() {
        let origin = Origin::Registered { host, device };
        let allocation = Allocation::of_range(context, MemoryKind::Host, address, bytes, origin);
        Allocation {
            flags,
            ..allocation
        }
        .publish();
    }
    Ok(())
}

pub fn unregister(address: Address) -> Result<()> {
    let unknown = || Code::NotRegistered.because("no registered range starts at this address");
    let allocation = find_start(address).map_err(|_| unknown())?;
    let Origin::Registered { host, device } = allocation.origin else {
        return Err(unknown());
    };
    stream::ensure_may_wait()?;
    wait_for_users(&allocation);
    withdraw(host).map_err(|_| unknown())?;
    if let Some(device) = device {
        // There is a second entry only where the two addresses differ.
        let _ = withdraw(device);
        allocation.context.device.unregister_host(host)?;
    }
    Ok(())
}

/// Bytes free, and bytes in all.
pub fn usage(context: &Context) -> (u64, u64) {
    let total = context.info().memory_bytes;
    let counted = || {
        let all = ALLOCATIONS.read();
        let managed =
            (all.values()).filter(|one| one.context == context && one.kind == MemoryKind::Managed);
        let used = managed.map(|one| one.bytes as u64).sum::<u64>()
            + context.device_bytes.load(Ordering::Relaxed);
        total.saturating_sub(used)
    };
    (context.device.free_bytes().unwrap_or_else(counted), total)
}

/// Frees the program's allocations on an idle device.
pub(crate) fn forget_all(context: &Context) {
    let is_doomed =
        |one: &&Arc<Allocation>| one.context == context && !matches!(one.origin, Origin::Internal);
    let doomed: Vec<_> = ALLOCATIONS
        .read()
        .values()
        .filter(is_doomed)
        .cloned()
        .collect();
    doomed.iter().for_each(|allocation| forget(allocation));
}

/// Frees or unregisters memory that no work uses.
pub(crate) fn forget(allocation: &Allocation) {
    // An entry may have gone with its twin.
    let _ = match allocation.origin {
        Origin::Registered { .. } => unregister(allocation.address),
        _ => withdraw(allocation.address).map(drop),
    };
}

/// A buffer of the runtime's own that the program can name in calls, for as long as it lives.
pub(crate) struct Visible(pub Buffer);

impl Visible {
    pub fn new(context: &'static Context, kind: MemoryKind, bytes: usize) -> Result<Self> {
        Buffer::new(context, kind, bytes.max(1)).map(Self::of)
    }

    pub fn of(buffer: Buffer) -> Self {
        Allocation::new(&buffer, Origin::Internal).publish();
        Self(buffer)
    }
}

impl Drop for Visible {
    fn drop(&mut self) {
        let _ = withdraw(self.0.address);
    }
}
