//! Handles: a kind, a generation and an index, so that a stale or foreign one is an error.

use crate::{Code, Owner, Result};
use hipparcos_system::locks::RwLock;
use std::fmt;
use std::marker::PhantomData;
use std::sync::Arc;

/// Becomes a handle's top byte, so no handle is an address of the program's.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Stream = 0x41,
    Event,
    Module,
    Function,
    Context,
    Pool,
    Graph,
    Node,
    Executable,
    UserObject,
    Physical,
    Array,
    MipmappedArray,
    Program,
    Link,
    Interop,
    NvvmProgram,
    JitLink,
}

/// How many objects of one kind can exist at once.
pub const MAX_LIVE: usize = 1 << 24;

const KIND_SHIFT: u32 = 56;
const GENERATION_STEP: u64 = MAX_LIVE as u64;
const INDEX_MASK: u64 = GENERATION_STEP - 1;
const GENERATION_MASK: u64 = (1 << KIND_SHIFT) - GENERATION_STEP;

/// What the program holds in place of a pointer to a `T`.
#[repr(transparent)]
pub struct Handle<T>(u64, PhantomData<fn() -> T>);

impl<T> Handle<T> {
    pub const NULL: Self = Self::from_bits(0);

    pub const fn from_bits(bits: u64) -> Self {
        Self(bits, PhantomData)
    }

    pub const fn bits(self) -> u64 {
        self.0
    }

    pub fn is_null(self) -> bool {
        self.0 == 0
    }

    pub fn is_of(self, kind: Kind) -> bool {
        self.0 >> KIND_SHIFT == kind as u64
    }

    fn index(self) -> usize {
        (self.0 & INDEX_MASK) as usize
    }
}

impl<T> Clone for Handle<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Handle<T> {}

impl<T> PartialEq for Handle<T> {
    fn eq(&self, other: &Self) -> bool {
        self.0 == other.0
    }
}

impl<T> Eq for Handle<T> {}

impl<T> std::hash::Hash for Handle<T> {
    fn hash<H: std::hash::Hasher>(&self, hasher: &mut H) {
        self.0.hash(hasher);
    }
}

impl<T> fmt::Debug for Handle<T> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{:#x}", self.0)
    }
}

/// The live objects of one kind.
pub struct Table<T> {
    kind: Kind,
    /// What a handle that names nothing gives.
    invalid: Code,
    slots: RwLock<Slots<T>>,
}

struct Slots<T> {
    all: Vec<(Handle<T>, Option<Arc<T>>)>,
    /// Who was current as each was made.
    owners: Vec<Owner>,
    vacant: Vec<usize>,
}

impl<T> Table<T> {
    pub const fn new(kind: Kind, invalid: Code) -> Self {
        let slots = RwLock::new(Slots {
            all: Vec::new(),
            owners: Vec::new(),
            vacant: Vec::new(),
        });
        Self {
            kind,
            invalid,
            slots,
        }
    }

    pub fn insert(&self, object: Arc<T>) -> Handle<T> {
        self.insert_with(|_| object).0
    }

    /// For an object that knows its own handle. `make` runs under the table's lock.
    pub fn insert_with(&self, make: impl FnOnce(Handle<T>) -> Arc<T>) -> (Handle<T>, Arc<T>) {
        let mut slots = self.slots.write();
        let index = slots.vacant.pop().unwrap_or(slots.all.len());
        assert!(index < MAX_LIVE, "too many live handles");
        if index == slots.all.len() {
            slots.all.push((Handle::NULL, None));
            slots.owners.push(Owner::DEVICE);
        }
        slots.owners[index] = Owner::current();
        let generation = (slots.all[index].0.bits() + GENERATION_STEP) & GENERATION_MASK;
        let handle =
            Handle::from_bits((self.kind as u64) << KIND_SHIFT | generation | index as u64);
        let object = make(handle);
        slots.all[index] = (handle, Some(object.clone()));
        (handle, object)
    }

    pub fn get(&self, handle: Handle<T>) -> Result<Arc<T>> {
        match self.slots.read().all.get(handle.index()) {
            Some((current, Some(object))) if *current == handle => Ok(object.clone()),
            _ => Err(self.refusal()),
        }
    }

    pub fn remove(&self, handle: Handle<T>) -> Result<Arc<T>> {
        let mut slots = self.slots.write();
        let slot = slots.all.get_mut(handle.index());
        let object = slot.and_then(|(current, object)| object.take_if(|_| *current == handle));
        let object = object.ok_or_else(|| self.refusal())?;
        slots.vacant.push(handle.index());
        Ok(object)
    }

    pub fn all(&self) -> Vec<Arc<T>> {
        let slots = self.slots.read();
        slots.all.iter().flat_map(|slot| slot.1.clone()).collect()
    }

    /// Removes the objects that `doomed` picks, and returns them.
    pub fn remove_where(&self, doomed: impl Fn(&T) -> bool) -> Vec<Arc<T>> {
        let live: Vec<_> = (self.slots.read().all.iter())
            .filter_map(|(handle, object)| Some((*handle, object.clone()?)))
            .collect();
        let picked = live.iter().filter(|(_, object)| doomed(object));
        picked
            .filter_map(|(handle, _)| self.remove(*handle).ok())
            .collect()
    }

    pub fn remove_owned(&self, owner: Owner) -> Vec<Arc<T>> {
        let slots = self.slots.read();
        let owned = (slots.all.iter().zip(&slots.owners)).filter(|(_, other)| **other == owner);
        let handles: Vec<_> = owned.map(|((handle, _), _)| *handle).collect();
        drop(slots);
        (handles
            .into_iter()
            .filter_map(|handle| self.remove(handle).ok()))
        .collect()
    }

    fn refusal(&self) -> crate::Error {
        self.invalid
            .because("the handle is null, destroyed or of another kind")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_reused_slot_does_not_revive_its_old_handle() {
        let table = Table::new(Kind::Event, Code::InvalidHandle);
        let old = table.insert(Arc::new(1));
        assert_eq!(*table.remove(old).unwrap(), 1);
        let new = table.insert(Arc::new(2));
        assert_eq!(new.index(), old.index());
        assert!(table.get(old).is_err() && table.remove(old).is_err());
        assert_eq!(*table.get(new).unwrap(), 2);
    }

    #[test]
    fn a_handle_of_another_kind_is_refused() {
        let events = Table::new(Kind::Event, Code::InvalidHandle);
        let streams = Table::new(Kind::Stream, Code::InvalidHandle);
        streams.insert(Arc::new(1));
        assert!(streams.get(events.insert(Arc::new(2))).is_err());
        assert!(streams.get(Handle::NULL).is_err());
    }
}
