//! Handles and descriptors. The program holds a name that is never given out again, so a stale or
//! foreign one is an error.

use crate::{Pointer, Result, Status};
use hipparcos_system::locks::RwLock;
use std::any::Any;
use std::collections::BTreeMap;
use std::ops::Deref;
use std::sync::atomic::{AtomicI64, Ordering};

/// The top byte keeps a name apart from addresses and from the runtime's handles.
const MARK: i64 = 0x60 << 56;

static OBJECTS: RwLock<BTreeMap<i64, Box<dyn Any + Send + Sync>>> = RwLock::new(BTreeMap::new());

pub trait Kept: Any + Clone + Send + Sync {
    /// What a call gives if no such object has the name.
    const MISSING: Status = Status::InvalidValue;

    /// For a kind that the program may also keep in memory of its own, and name by its address.
    fn read_in_place(_address: Pointer) -> Option<Self> {
        None
    }

    fn write_in_place(&self, _address: Pointer) -> Result {
        Err(Self::MISSING.because("no such object lies in the program's memory"))
    }
}

/// A user's address has a top byte of zero, and none lies in the first page.
fn as_address(name: i64) -> Option<Pointer> {
    (1 << 12..1 << 56)
        .contains(&name)
        .then(|| Pointer::from_address(name))
}

/// A copy of an object as the call found it. No lock is held while the call works.
pub struct Object<T> {
    name: i64,
    value: T,
}

/// A name that C holds as an `int`.
#[repr(transparent)]
pub struct ShortName(u32);

impl ShortName {
    pub fn of(name: i64) -> u32 {
        name as u32
    }

    pub fn widened(self) -> i64 {
        MARK | i64::from(self.0)
    }
}

impl<T: Kept> Object<T> {
    pub fn add(value: T) -> i64 {
        static LAST: AtomicI64 = AtomicI64::new(MARK);
        let name = LAST.fetch_add(1, Ordering::Relaxed) + 1;
        OBJECTS.write().insert(name, Box::new(value));
        name
    }

    /// Keeps `value`, and gives the program its name.
    pub fn create(name: Pointer, value: T) -> Result {
        name.required()?.write(Self::add(value))
    }

    pub fn find(name: i64) -> Result<Self> {
        if let Some(address) = as_address(name) {
            let value = T::read_in_place(address).ok_or_else(Self::missing)?;
            return Ok(Self { name, value });
        }
        let objects = OBJECTS.read();
        let value = objects.get(&name).and_then(|it| it.downcast_ref::<T>());
        let value = value.ok_or_else(Self::missing)?.clone();
        Ok(Self { name, value })
    }

    pub fn find_unless_null(name: i64) -> Result<Option<Self>> {
        (name != 0).then(|| Self::find(name)).transpose()
    }

    /// What `change` replaces is dropped only with this copy, and so outside the lock.
    pub fn update(&self, change: impl FnOnce(&mut T)) -> Result {
        if let Some(address) = as_address(self.name) {
            let mut value = self.value.clone();
            change(&mut value);
            return value.write_in_place(address);
        }
        let mut objects = OBJECTS.write();
        let value = objects.get_mut(&self.name).and_then(|it| it.downcast_mut());
        value.map(change).ok_or_else(Self::missing)
    }

    pub fn destroy(&self) -> Result {
        let removed = OBJECTS.write().remove(&self.name);
        removed.map(drop).ok_or_else(Self::missing)
    }

    pub fn destroy_if_any(object: Option<Self>) -> Result {
        object.map_or(Ok(()), |object| object.destroy())
    }

    fn missing() -> crate::Error {
        T::MISSING.because("a handle is null, destroyed or of another kind")
    }
}

impl<T> Deref for Object<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.value
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    impl Kept for u8 {}
    impl Kept for u16 {}

    #[test]
    fn a_stale_or_foreign_name_is_refused() {
        let name = Object::add(1u8);
        assert!(Object::<u16>::find(name).is_err());
        let object = Object::<u8>::find(ShortName(ShortName::of(name)).widened()).unwrap();
        object.update(|value| *value = 2).unwrap();
        assert_eq!(*Object::<u8>::find(name).unwrap(), 2);
        object.destroy().unwrap();
        assert_ne!(Object::add(3u8), name);
        assert!(Object::<u8>::find(name).is_err() && object.destroy().is_err());
    }
}
