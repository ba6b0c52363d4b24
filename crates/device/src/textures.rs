//! The descriptors of the live texture and surface objects, so that a hot kernel can have them compiled in.
//! A descriptor never changes, and its address is the object's handle.

use crate::Address;
use std::collections::BTreeMap;
use std::sync::{PoisonError, RwLock};

/// What [`Descriptor::lasting_words`](hipparcos_container::texture::Descriptor::lasting_words) gives.
pub type Words = Vec<Option<u32>>;

/// No other lock is taken under this one.
static LIVE: RwLock<BTreeMap<Address, Words>> = RwLock::new(BTreeMap::new());

/// Makes a descriptor known until it is dropped, which must be before its memory is freed.
pub struct Announcement(Address);

impl Announcement {
    pub fn new(handle: Address, words: Words) -> Self {
        (LIVE.write().unwrap_or_else(PoisonError::into_inner)).insert(handle, words);
        Self(handle)
    }
}

impl Drop for Announcement {
    fn drop(&mut self) {
        (LIVE.write().unwrap_or_else(PoisonError::into_inner)).remove(&self.0);
    }
}

/// `None` if the number is no handle.
pub fn read<T>(handle: Address, reader: impl FnOnce(&Words) -> T) -> Option<T> {
    let live = LIVE.read().unwrap_or_else(PoisonError::into_inner);
    live.get(&handle).map(reader)
}
