//! The types that cross the boundary.
//!
//! A pointer type here comes only from C, whose caller promises that it is null or valid for the
//! call's documented use. That is what makes the methods sound; each one refuses null.

pub use hipparcos_runtime::Address;
use hipparcos_runtime::{Code, Error, Result, ensure};
use std::ffi::{CStr, OsStr};
use std::fmt;
use std::os::unix::ffi::OsStrExt;
use std::path::Path;

/// A `const T *`.
#[repr(transparent)]
pub struct In<T>(*const T);

/// A `T *`.
#[repr(transparent)]
pub struct Out<T>(*mut T);

/// A `void *` to host memory, whose type the other arguments decide.
#[repr(transparent)]
#[derive(Clone, Copy, Debug)]
pub struct Untyped(*mut u8);

pub type HostFunction = Option<extern "C" fn(Address)>;

fn check<T>(pointer: *const T) -> Result<()> {
    ensure(!pointer.is_null(), Code::InvalidValue, "a pointer is null")
}

/// No list is longer than there can be handles of one kind.
pub fn check_count(count: usize) -> Result<()> {
    ensure(
        count <= hipparcos_runtime::handle::MAX_LIVE,
        Code::InvalidValue,
        "a count is absurdly large",
    )
}

impl<T: Copy> In<T> {
    pub const NULL: Self = Self(std::ptr::null());

    pub fn is_null(self) -> bool {
        self.0.is_null()
    }

    pub fn address(self) -> Address {
        self.0 as Address
    }

    pub fn cast<U>(self) -> In<U> {
        In(self.0.cast())
    }

    pub fn read(self) -> Result<T> {
        self.at(0)
    }

    pub fn at(self, index: usize) -> Result<T> {
        check(self.0)?;
        // SAFETY: the caller's promise.
        Ok(unsafe { self.0.add(index).read_unaligned() })
    }

    /// May be null if `count` is zero.
    pub fn to_vec(self, count: usize) -> Result<Vec<T>> {
        check_count(count)?;
        (0..count).map(|index| self.at(index)).collect()
    }

    /// For handing to C, which may read it for as long as the call's documentation says.
    pub fn lend(items: &[T]) -> Self {
        Self(items.as_ptr())
    }
}

impl In<u8> {
    pub fn of_text(text: &CStr) -> Self {
        Self(text.as_ptr().cast())
    }

    /// The string, which lives as long as the call.
    pub fn c_text(&self) -> Result<&CStr> {
        check(self.0)?;
        // SAFETY: the caller's promise.
        Ok(unsafe { CStr::from_ptr(self.0.cast()) })
    }

    pub fn path(&self) -> Result<&Path> {
        Ok(Path::new(OsStr::from_bytes(self.c_text()?.to_bytes())))
    }

    pub fn text(&self) -> Result<&str> {
        self.c_text()?
            .to_str()
            .map_err(|_| Error::invalid("a string is not UTF-8"))
    }
}

impl<T: Copy> Out<T> {
    pub const NULL: Self = Self(std::ptr::null_mut());

    pub fn is_null(self) -> bool {
        self.0.is_null()
    }

    /// A pointer that C gave as a plain address, with the same promise.
    pub fn at(address: Address) -> Self {
        Self(address as *mut T)
    }

    pub fn address(self) -> Address {
        self.0 as Address
    }

    /// Fails if null, before work that a failing [`Self::write`] would leave behind.
    pub fn check(self) -> Result<()> {
        check(self.0)
    }

    pub fn untyped(self) -> Untyped {
        Untyped(self.0.cast())
    }

    pub fn input(self) -> In<T> {
        In(self.0)
    }

    pub fn write(self, value: T) -> Result<()> {
        self.write_all(&[value])
    }

    pub fn write_all(self, values: &[T]) -> Result<()> {
        check(self.0)?;
        // SAFETY: the caller's promise. Copying bytes needs no alignment.
        unsafe {
            self.0
                .cast::<u8>()
                .copy_from(values.as_ptr().cast(), size_of_val(values))
        };
        Ok(())
    }

    /// For a result that the program need not ask for.
    pub fn offer(self, value: T) {
        let _ = self.write(value);
    }

    /// For handing to C, which may use it for as long as the call's documentation says.
    pub fn lend(items: &[T]) -> Self {
        Self(items.as_ptr().cast_mut())
    }
}

impl Out<u8> {
    /// Writes as much as fits in `capacity` bytes, always with a terminator.
    pub fn write_text(self, text: &str, capacity: usize) -> Result<()> {
        ensure(capacity > 0, Code::InvalidValue, "the buffer is empty")?;
        self.write_all(&[&text.as_bytes()[..text.len().min(capacity - 1)], &[0]].concat())
    }
}

impl Untyped {
    /// A pointer that C gave earlier, and has promised to keep valid.
    pub fn at(address: Address) -> Self {
        Self(address as *mut u8)
    }

    /// A small number in a pointer's place, as in a launch's extra parameters.
    pub fn key(number: u8) -> Self {
        Self(std::ptr::without_provenance_mut(number.into()))
    }

    pub fn address(self) -> Address {
        self.0 as Address
    }

    pub fn read<T: Copy>(self) -> Result<T> {
        In(self.0.cast_const().cast()).read()
    }

    pub fn write<T: Copy>(self, value: T) -> Result<()> {
        self.output().write(value)
    }

    pub fn output<T>(self) -> Out<T> {
        Out(self.0.cast())
    }

    /// The bytes, which live as long as the call's documentation says.
    pub fn bytes<'a>(self, count: usize) -> Result<&'a [u8]> {
        check(self.0)?;
        ensure(
            count < hipparcos_runtime::memory::MAX_HOST_BYTES,
            Code::InvalidValue,
            "a size overflows",
        )?;
        // SAFETY: the caller's promise.
        Ok(unsafe { std::slice::from_raw_parts(self.0, count) })
    }

    pub fn offset(self, bytes: usize) -> Self {
        Self(self.0.wrapping_add(bytes))
    }

    /// For handing to C, which may use it for as long as the call's documentation says.
    pub fn lend(bytes: &[u8]) -> Self {
        Self(bytes.as_ptr().cast_mut())
    }
}

impl<T> Clone for In<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Clone for Out<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for In<T> {}

impl<T> Copy for Out<T> {}

impl<T> fmt::Debug for In<T> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

impl<T> fmt::Debug for Out<T> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct Dim3(pub [u32; 3]);

pub type Uuid = [u8; 16];

/// Width, height and depth.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct Extent(pub [usize; 3]);

#[repr(C)]
#[derive(Clone, Copy, Debug, Default)]
pub struct PitchedPointer {
    pub base: Address,
    pub pitch: usize,
    pub width: usize,
    pub height: usize,
}

/// `hipMemLocation`.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default)]
pub struct Location {
    pub kind: i32,
    pub id: i32,
}

/// The device number that stands for the host.
pub const HOST: i32 = -1;

/// `hipMemAccessDesc`.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct Access {
    pub location: Location,
    pub flags: i32,
}

impl Location {
    pub fn context(self) -> Result<&'static hipparcos_runtime::Context> {
        ensure(
            self.kind == crate::c::hipMemLocationTypeDevice,
            Code::InvalidValue,
            "the location is no device",
        )?;
        hipparcos_runtime::process::context(self.id)
    }

    /// For the calls to which a wrong device is one more invalid value.
    pub fn valid_context(self) -> Result<&'static hipparcos_runtime::Context> {
        self.context()
            .map_err(|error| error.with_code(Code::InvalidValue))
    }

    pub fn device_or_host(self) -> Result<i32> {
        use crate::c::{
            cudaMemLocationTypeDevice, cudaMemLocationTypeHost, cudaMemLocationTypeHostNumaCurrent,
        };
        let hosts = cudaMemLocationTypeHost..=cudaMemLocationTypeHostNumaCurrent;
        match self.kind {
            kind if kind == cudaMemLocationTypeDevice => Ok(self.id),
            kind if hosts.contains(&kind) => Ok(HOST),
            _ => Err(Error::invalid("the location has no valid type")),
        }
    }
}
