//! Virtual memory: reserved addresses, and the storage that the program maps into them.

use crate::handle::{Handle, Kind, Table};
use crate::memory::{self, Allocation, Origin};
use crate::{Address, Code, Context, Error, Result, ensure, process, raw, stream};
use hipparcos_device::{Access, MemoryKind, VirtualMemory};
use hipparcos_system::locks::{Mutex, rank};
use std::collections::BTreeMap;
use std::os::fd::OwnedFd;
use std::sync::Arc;

pub static PHYSICALS: Table<Physical> = Table::new(Kind::Physical, Code::InvalidValue);
static RESERVATIONS: Mutex<BTreeMap<Address, Reservation>, rank::Reservations> =
    Mutex::new(BTreeMap::new());

pub struct Physical {
    pub handle: Handle<Physical>,
    pub context: &'static Context,
    pub is_shareable: bool,
    pub storage: Box<dyn hipparcos_device::Physical>,
    /// The program's references and its mappings.
    users: Mutex<usize>,
}

struct Reservation {
    context: &'static Context,
    end: Address,
    mappings: BTreeMap<Address, Mapping>,
    /// The starts of its entries in the map of allocations.
    published: Vec<Address>,
}

struct Mapping {
    end: Address,
    memory: Arc<Physical>,
    /// The program's flags for each device that has access.
    access: BTreeMap<i32, i32>,
}

/// The bit of the program's flags that allows writing.
const MAY_WRITE: i32 = 2;

impl Mapping {
    /// All devices that reach a mapping share its pages, and so the most that any of them may do.
    fn widest_access(&self) -> Access {
        match self.access.values().fold(0, |all, flags| all | flags) {
            0 => Access::None,
            flags if flags & MAY_WRITE == 0 => Access::Read,
            _ => Access::ReadWrite,
        }
    }
}

pub fn virtual_memory(context: &Context) -> Result<&dyn VirtualMemory> {
    let found = context.device.virtual_memory();
    found.ok_or_else(|| Code::NotSupported.because("this device does not manage virtual memory"))
}

fn ensure_granular(context: &Context, address: Address, bytes: usize) -> Result<()> {
    let granularity = virtual_memory(context)?.granularity();
    let is_granular = bytes > 0 && (address as usize | bytes).is_multiple_of(granularity);
    ensure(
        is_granular,
        Code::InvalidValue,
        "an address or a size is no multiple of the granularity",
    )
}

impl Physical {
    pub fn create(
        context: &'static Context,
        bytes: usize,
        is_shareable: bool,
    ) -> Result<Handle<Self>> {
        ensure_granular(context, 0, bytes)?;
        ensure(
            bytes as u64 <= context.info().memory_bytes,
            Code::OutOfMemory,
            "the size is more than the device has",
        )?;
        Ok(Self::name(
            context,
            virtual_memory(context)?.create(bytes)?,
            is_shareable,
        ))
    }

    pub fn import(context: &'static Context, descriptor: OwnedFd) -> Result<Handle<Self>> {
        Ok(Self::name(
            context,
            virtual_memory(context)?.import(descriptor)?,
            true,
        ))
    }

    fn name(
        context: &'static Context,
        storage: Box<dyn hipparcos_device::Physical>,
        is_shareable: bool,
    ) -> Handle<Self> {
        let users = Mutex::new(1);
        PHYSICALS
            .insert_with(|handle| {
                Arc::new(Self {
                    handle,
                    context,
                    is_shareable,
                    storage,
                    users,
                })
            })
            .0
    }

    pub fn retain(&self) {
        *self.users.lock() += 1;
    }

    pub fn release(&self) {
        let mut users = self.users.lock();
        *users = users.saturating_sub(1);
        let is_unused = *users == 0;
        drop(users);
        if is_unused {
            let _ = PHYSICALS.remove(self.handle);
        }
    }
}

pub fn reserve(context: &'static Context, bytes: usize, alignment: usize) -> Result<Address> {
    ensure_granular(context, 0, bytes)?;
    ensure(
        alignment.count_ones() <= 1,
        Code::InvalidValue,
        "the alignment is no power of two",
    )?;
    let manager = virtual_memory(context)?;
    let address = manager.reserve(bytes, alignment.max(manager.granularity()))?;
    let (mappings, published) = Default::default();
    RESERVATIONS.lock().insert(
        address,
        Reservation {
            context,
            end: address + bytes as u64,
            mappings,
            published,
        },
    );
    Ok(address)
}

pub fn free_addresses(address: Address, bytes: usize) -> Result<()> {
    let mut all = RESERVATIONS.lock();
    let is_free = |one: &&Reservation| one.end - address == bytes as u64 && one.mappings.is_empty();
    let found = all.get(&address).filter(is_free);
    let context = found
        .ok_or_else(|| Error::invalid("this is not a whole reservation with nothing mapped"))?
        .context;
    all.remove(&address);
    raw::release_addresses(virtual_memory(context)?, address, bytes)
}

/// Lends the reservation that holds the range, and the range's end.
fn with_reservation<R>(
    address: Address,
    bytes: usize,
    act: impl FnOnce(&mut Reservation, Address) -> Result<R>,
) -> Result<R> {
    let (mut all, end) = (RESERVATIONS.lock(), address.saturating_add(bytes as u64));
    let found = all
        .range_mut(..=address)
        .next_back()
        .filter(|(_, one)| end <= one.end);
    act(
        found
            .ok_or_else(|| Error::invalid("the range is not reserved"))?
            .1,
        end,
    )
}

pub fn map(address: Address, bytes: usize, memory: Arc<Physical>) -> Result<()> {
    with_reservation(address, bytes, |reservation, end| {
        ensure_granular(reservation.context, address, bytes)?;
        ensure(
            bytes <= memory.storage.bytes(),
            Code::InvalidValue,
            "the storage is smaller",
        )?;
        let is_vacant = reservation
            .mappings
            .range(..end)
            .next_back()
            .is_none_or(|(_, other)| other.end <= address);
        ensure(is_vacant, Code::InvalidValue, "part of the range is mapped")?;
        raw::map(
            virtual_memory(reservation.context)?,
            address,
            bytes,
            &*memory.storage,
        )?;
        memory.retain();
        reservation.mappings.insert(
            address,
            Mapping {
                end,
                memory,
                access: BTreeMap::new(),
            },
        );
        Ok(())
    })
}

pub fn unmap(address: Address, bytes: usize) -> Result<()> {
    stream::ensure_may_wait()?;
    for context in process::started_contexts() {
        // A kernel's failure is sticky, and no reason to keep the mapping.
        let _ = context.wait_for_streams();
    }
    with_reservation(address, bytes, |reservation, end| {
        for start in reservation.whole_mappings(address, end)? {
            reservation
                .mappings
                .remove(&start)
                .inspect(|mapping| mapping.memory.release());
        }
        reservation.publish();
        raw::unmap(virtual_memory(reservation.context)?, address, bytes)
    })
}

/// Flags of zero take the access away.
pub fn set_access(address: Address, bytes: usize, user: &Context, flags: i32) -> Result<()> {
    with_reservation(address, bytes, |reservation, end| {
        let manager = virtual_memory(reservation.context)?;
        reservation.whole_mappings(address, end)?;
        for (start, mapping) in reservation.mappings.range_mut(address..end) {
            let owner = mapping.memory.context;
            ensure(
                user == owner || user.reaches(owner),
                Code::InvalidDevice,
                "the memory is out of the device's reach",
            )?;
            mapping.access.insert(user.ordinal, flags);
            mapping.access.retain(|_, flags| *flags != 0);
            raw::set_access(
                manager,
                *start,
                (mapping.end - start) as usize,
                mapping.widest_access(),
            )?;
        }
        reservation.publish();
        Ok(())
    })
}

/// The storage mapped at `address`, and the flags that each device has for it.
pub fn mapped_at(address: Address) -> Result<(Arc<Physical>, BTreeMap<i32, i32>)> {
    with_reservation(address, 1, |reservation, _| {
        let found = reservation
            .mappings
            .range(..=address)
            .next_back()
            .filter(|(_, one)| address < one.end);
        let (_, mapping) = found.ok_or_else(|| Error::invalid("nothing is mapped here"))?;
        Ok((mapping.memory.clone(), mapping.access.clone()))
    })
}

impl Reservation {
    /// The starts of the mappings that make up exactly this range.
    fn whole_mappings(&self, address: Address, end: Address) -> Result<Vec<Address>> {
        let (mut starts, mut at) = (Vec::new(), address);
        while let Some(mapping) = self.mappings.get(&at).filter(|_| at < end) {
            starts.push(at);
            at = mapping.end;
        }
        ensure(
            at == end && end > address,
            Code::InvalidValue,
            "the range is not made of whole mappings",
        )?;
        Ok(starts)
    }

    /// Shows each run of open mappings as one allocation, so that a copy may span them.
    fn publish(&mut self) {
        let mut runs: Vec<(Address, Address, &'static Context)> = Vec::new();
        for (start, mapping) in self
            .mappings
            .iter()
            .filter(|(_, mapping)| !mapping.access.is_empty())
        {
            match runs.last_mut() {
                Some((_, end, _)) if end == start => *end = mapping.end,
                _ => runs.push((*start, mapping.end, mapping.memory.context)),
            }
        }
        let publish = |(start, end, context): (Address, Address, _)| {
            let bytes = (end - start) as usize;
            let mut run =
                Allocation::of_range(context, MemoryKind::Device, start, bytes, Origin::Internal);
            let parts = self.mappings.range(start..end);
            let read_only = parts.filter(|(_, part)| part.widest_access() == Access::Read);
            run.read_only = read_only.map(|(start, part)| *start..part.end).collect();
            run.publish()
        };
        let published = runs.into_iter().map(publish).collect();
        let stale = std::mem::replace(&mut self.published, published);
        for start in stale
            .into_iter()
            .filter(|start| !self.published.contains(start))
        {
            let _ = memory::withdraw(start);
        }
    }
}
