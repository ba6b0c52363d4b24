//! The attributes of cuBLASLt's objects. They are plain bytes, which a program may also keep itself.

use hipparcos_maths::{Kept, Object, Pointer, Result, Status, require};
use std::marker::PhantomData;

const MOST_BYTES: usize = 256;

/// An attribute of one kind of object.
pub trait Key: Copy + Send + Sync + 'static {
    /// The size of the object's structure in C, in 64-bit words.
    const WORDS: usize;
    /// What such an object starts with.
    const MARK: u32;

    /// Where its value starts, which is after the mark.
    fn place(self) -> usize;
    fn bytes(self) -> i64;
}

/// Each attribute's value, as the program gave it. They get their meaning when they are used.
#[derive(Clone)]
pub struct Description<A>([u8; MOST_BYTES], PhantomData<A>);

impl<A: Key> Kept for Description<A> {
    fn read_in_place(address: Pointer) -> Option<Self> {
        (address.read::<u32>().ok()? == A::MARK).then_some(())?;
        let mut found = Self::new(&[]);
        for (word, place) in found.0.as_chunks_mut::<8>().0[..A::WORDS]
            .iter_mut()
            .zip(0..)
        {
            *word = address.at(place).ok()?;
        }
        Some(found)
    }

    fn write_in_place(&self, address: Pointer) -> Result {
        let mut words = self.0.as_chunks::<8>().0[..A::WORDS].iter().zip(0..);
        words.try_for_each(|(word, place)| address.offset(8 * place).write(*word))
    }
}

impl<A: Key> Description<A> {
    pub fn new(values: &[(A, i64)]) -> Self {
        let mut new = Self([0; MOST_BYTES], PhantomData);
        new.0[..4].copy_from_slice(&A::MARK.to_le_bytes());
        values.iter().for_each(|(key, value)| new.put(*key, *value));
        new
    }

    /// Puts it in the program's own structure of this size.
    pub fn initialise(&self, address: Pointer, bytes: i64) -> Result {
        Status::AllocationFailed
            .unless(bytes >= 8 * A::WORDS as i64, "the structure is too small")?;
        self.write_in_place(address)
    }

    fn put(&mut self, attribute: A, value: i64) {
        let bytes = attribute.bytes() as usize;
        self.0[attribute.place()..][..bytes].copy_from_slice(&value.to_le_bytes()[..bytes]);
    }

    pub fn value(&self, attribute: A) -> i64 {
        let (bytes, mut whole) = (attribute.bytes() as usize, [0; 8]);
        whole[8 - bytes..].copy_from_slice(&self.0[attribute.place()..][..bytes]);
        i64::from_le_bytes(whole) >> (64 - 8 * bytes)
    }

    pub fn pointer(&self, attribute: A) -> Pointer {
        Pointer::from_address(self.value(attribute))
    }

    pub fn set(object: &Object<Self>, attribute: A, value: Pointer, bytes: i64) -> Result {
        require(bytes == attribute.bytes(), "the attribute has another size")?;
        let value = match bytes {
            1 => value.read::<i8>()?.into(),
            4 => value.read::<i32>()?.into(),
            _ => value.read()?,
        };
        object.update(|description| description.put(attribute, value))
    }

    /// With no room for the value, this only tells its size.
    pub fn get(&self, attribute: A, value: Pointer, bytes: i64, written: Pointer) -> Result {
        if bytes == 0 {
            return written.write(attribute.bytes());
        }
        require(bytes == attribute.bytes(), "the attribute has another size")?;
        written.offer(bytes);
        match bytes {
            1 => value.write(self.value(attribute) as i8),
            4 => value.write(self.value(attribute) as i32),
            _ => value.write(self.value(attribute)),
        }
    }
}
