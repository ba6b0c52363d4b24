//! An address that a program gave, or one of device memory.

use crate::{Result, Status};

/// Reading and writing are for pointers to host memory that come from C, whose caller promises
/// that each is null or valid for the call's documented use. Each method refuses null.
#[repr(transparent)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Pointer(usize);

impl Pointer {
    pub const NULL: Self = Self(0);

    /// Only for C to read or write, while `items` lives.
    pub fn lend<T>(items: *const [T]) -> Self {
        Self(items.cast::<T>().expose_provenance())
    }

    /// A pointer that C gave earlier as a number, with the same promise.
    pub fn from_address(address: i64) -> Self {
        Self(address as usize)
    }

    pub fn is_null(self) -> bool {
        self.0 == 0
    }

    pub fn is_aligned(self, bytes: i64) -> bool {
        self.0.is_multiple_of(bytes as usize)
    }

    pub fn required(self) -> Result<Self> {
        Status::InvalidPointer.unless(!self.is_null(), "a pointer is null")?;
        Ok(self)
    }

    /// May be null if it points to no items.
    pub fn required_for(self, items: i64) -> Result<Self> {
        if items > 0 { self.required() } else { Ok(self) }
    }

    /// Null stays null.
    pub fn offset(self, bytes: i64) -> Self {
        match self.is_null() {
            true => self,
            false => Self(self.0.wrapping_add_signed(bytes as isize)),
        }
    }

    pub fn read<T: Copy>(self) -> Result<T> {
        let address = std::ptr::with_exposed_provenance::<T>(self.required()?.0);
        // SAFETY: the caller's promise.
        Ok(unsafe { address.read_unaligned() })
    }

    /// Reads an element of an array.
    pub fn at<T: Copy>(self, index: i64) -> Result<T> {
        self.offset(index * size_of::<T>() as i64).read()
    }

    pub fn write<T: Copy>(self, value: T) -> Result {
        let address = std::ptr::with_exposed_provenance_mut::<T>(self.required()?.0);
        // SAFETY: the caller's promise.
        unsafe { address.write_unaligned(value) };
        Ok(())
    }

    /// For a result that the program need not ask for.
    pub fn offer<T: Copy>(self, value: T) {
        let _ = self.write(value);
    }
}
