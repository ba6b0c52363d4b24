//! The part of CUDA's driver API that the back end calls.

use hipparcos_device::{Address, Error, ErrorKind, Result};
use libloading::Library;
use std::ffi::{CStr, c_char, c_void};

pub type Status = i32;

/// `CUDA_SUCCESS`
pub const SUCCESS: Status = 0;
/// `CUDA_ERROR_NO_DEVICE`
pub const NO_DEVICE: Status = 100;
/// `CUDA_ERROR_NOT_READY`
pub const NOT_READY: Status = 600;

/// A context, module, function, stream or event. The driver lets any thread use one.
#[repr(transparent)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Handle(pub usize);

/// One side of a [`Copy3d`].
#[repr(C)]
#[derive(Default)]
pub struct CopySide {
    pub origin_and_level: [usize; 4],
    pub memory_type: u32,
    pub host: Address,
    pub device: Address,
    pub array_and_reserved: [usize; 2],
    pub pitch: usize,
    pub height: usize,
}

/// `CUDA_MEMCPY3D`
#[repr(C)]
pub struct Copy3d {
    pub from: CopySide,
    pub to: CopySide,
    pub size: [usize; 3],
}

/// `CUDA_KERNEL_NODE_PARAMS_v1`
#[repr(C)]
pub struct KernelNode {
    pub function: Handle,
    pub grid: [u32; 3],
    pub block: [u32; 3],
    pub shared_bytes: u32,
    pub parameters: *const *const u8,
    pub extra: usize,
}

/// `CUDA_MEMSET_NODE_PARAMS_v1`
#[repr(C)]
pub struct FillNode {
    pub to: Address,
    pub pitch: usize,
    pub value: u32,
    pub element_bytes: u32,
    pub width: usize,
    pub height: usize,
}

/// `CUlaunchAttribute`
#[repr(C)]
#[repr(align(8))]
pub struct LaunchAttribute {
    pub id: u32,
    pub padding: u32,
    pub value: [u32; 16],
}

/// `CUlaunchConfig`
#[repr(C)]
pub struct LaunchConfig {
    pub grid: [u32; 3],
    pub block: [u32; 3],
    pub shared_bytes: u32,
    pub stream: Handle,
    pub attributes: *const LaunchAttribute,
    pub attribute_count: u32,
}

/// Declares the driver's functions under their exported names.
macro_rules! functions {
    ($($name:ident($($parameter:ty),*);)*) => {
        #[allow(non_snake_case)]
        pub struct Driver {
            $(pub $name: unsafe extern "C" fn($($parameter),*) -> Status,)*
            library: Library,
        }

        impl Driver {
            /// Looks in this library alone, since ours exports the same names.
            fn resolve(library: Library) -> std::result::Result<Self, libloading::Error> {
                Ok(Self {
                    // SAFETY: each signature is the one that CUDA documents for the name.
                    $($name: *unsafe { library.get(stringify!($name).as_bytes()) }?,)*
                    library,
                })
            }
        }
    };
}

functions! {
    cuInit(u32);
    cuDriverGetVersion(*mut i32);
    cuGetErrorString(Status, *mut *const c_char);
    cuDeviceGetCount(*mut i32);
    cuDeviceGet(*mut i32, i32);
    cuDeviceGetName(*mut c_char, i32, i32);
    cuDeviceGetUuid_v2(*mut [u8; 16], i32);
    cuDeviceGetAttribute(*mut i32, u32, i32);
    cuDeviceTotalMem_v2(*mut usize, i32);
    cuDevicePrimaryCtxRetain(*mut Handle, i32);
    cuCtxGetCurrent(*mut Handle);
    cuCtxSetCurrent(Handle);
    cuCtxSetLimit(u32, usize);
    cuCtxSynchronize();
    cuMemGetInfo_v2(*mut usize, *mut usize);
    cuMemAlloc_v2(*mut Address, usize);
    cuMemAllocManaged(*mut Address, usize, u32);
    cuMemFree_v2(Address);
    cuMemHostAlloc(*mut Address, usize, u32);
    cuMemFreeHost(Address);
    cuMemHostRegister_v2(Address, usize, u32);
    cuMemHostUnregister(Address);
    cuMemHostGetDevicePointer_v2(*mut Address, Address, u32);
    cuMemPrefetchAsync(Address, usize, i32, Handle);
    cuMemcpyAsync(Address, Address, usize, Handle);
    cuMemcpy3DAsync_v2(*const Copy3d, Handle);
    cuMemsetD8Async(Address, u8, usize, Handle);
    cuMemsetD16Async(Address, u16, usize, Handle);
    cuMemsetD32Async(Address, u32, usize, Handle);
    cuMemsetD2D8Async(Address, usize, u8, usize, usize, Handle);
    cuMemsetD2D16Async(Address, usize, u16, usize, usize, Handle);
    cuMemsetD2D32Async(Address, usize, u32, usize, usize, Handle);
    cuStreamCreateWithPriority(*mut Handle, u32, i32);
    cuStreamDestroy_v2(Handle);
    cuStreamSynchronize(Handle);
    cuStreamWaitEvent(Handle, Handle, u32);
    cuEventCreate(*mut Handle, u32);
    cuEventRecord(Handle, Handle);
    cuEventQuery(Handle);
    cuEventSynchronize(Handle);
    cuEventElapsedTime(*mut f32, Handle, Handle);
    cuModuleLoadDataEx(*mut Handle, *const u8, u32, *const u32, *mut usize);
    cuModuleUnload(Handle);
    cuModuleGetFunction(*mut Handle, Handle, *const c_char);
    cuModuleGetGlobal_v2(*mut Address, *mut usize, Handle, *const c_char);
    cuFuncGetAttribute(*mut i32, u32, Handle);
    cuFuncSetAttribute(Handle, u32, i32);
    cuOccupancyMaxActiveBlocksPerMultiprocessor(*mut i32, Handle, i32, usize);
    cuGraphCreate(*mut Handle, u32);
    cuGraphDestroy(Handle);
    cuGraphAddEmptyNode(*mut Handle, Handle, *const Handle, usize);
    cuGraphAddKernelNode(*mut Handle, Handle, *const Handle, usize, *const KernelNode);
    cuGraphAddMemcpyNode(*mut Handle, Handle, *const Handle, usize, *const Copy3d, Handle);
    cuGraphAddMemsetNode(*mut Handle, Handle, *const Handle, usize, *const FillNode, Handle);
    cuGraphInstantiateWithFlags(*mut Handle, Handle, u64);
    cuGraphExecDestroy(Handle);
    cuGraphLaunch(Handle, Handle);
    cuLaunchKernel(Handle, u32, u32, u32, u32, u32, u32, u32, Handle, *const *const u8, *mut c_void);
    cuLaunchKernelEx(*const LaunchConfig, Handle, *const *const u8, *mut c_void);
    cuOccupancyMaxActiveClusters(*mut i32, Handle, *const LaunchConfig);
    cuLaunchCooperativeKernel(Handle, u32, u32, u32, u32, u32, u32, u32, Handle, *const *const u8);
}

/// Calls a function of the driver, and names it in the error. The caller is in an `unsafe` block.
macro_rules! call {
    ($driver:expr, $name:ident($($argument:expr),* $(,)?)) => {{
        let driver = $driver;
        driver.check((driver.$name)($($argument),*), stringify!($name))
    }};
}
pub(crate) use call;

/// The version whose PTX we write, as the driver counts: 11.8.
const OLDEST_VERSION: i32 = 11080;

impl Driver {
    /// `None` where no driver is installed, or it has no device.
    pub fn open() -> Result<Option<&'static Self>> {
        let Some(library) = crate::locate::open() else {
            return Ok(None);
        };
        let driver = Self::resolve(library).map_err(|why| Error::unsupported(why.to_string()))?;
        // SAFETY: it takes only flags.
        let status = unsafe { (driver.cuInit)(0) };
        if status == NO_DEVICE {
            return Ok(None);
        }
        // The driver may have threads of its own by now, so it is never unloaded.
        let driver: &Self = Box::leak(Box::new(driver));
        driver.check(status, "cuInit")?;
        if driver.version() < OLDEST_VERSION {
            let name = driver.name();
            return Err(Error::unsupported(format!(
                "{name} is too old; 11.8 or later is needed"
            )));
        }
        Ok(Some(driver))
    }

    /// A function that the oldest drivers lack.
    ///
    /// # Safety
    /// `T` is its type.
    pub unsafe fn later_function<T: Copy>(&self, name: &str) -> Result<T> {
        // SAFETY: as the caller promises.
        let found = unsafe { self.library.get::<T>(name.as_bytes()) };
        let lack = |_| Error::unsupported(format!("{} lacks {name}", self.name()));
        found.map(|function| *function).map_err(lack)
    }

    fn version(&self) -> i32 {
        let mut version = 0;
        // SAFETY: it writes one integer.
        unsafe { (self.cuDriverGetVersion)(&mut version) };
        version
    }

    pub fn name(&self) -> String {
        let version = self.version();
        format!("CUDA driver {}.{}", version / 1000, version % 1000 / 10)
    }

    #[inline]
    pub fn check(&self, status: Status, function: &str) -> Result<()> {
        match status {
            SUCCESS => Ok(()),
            _ => Err(self.error(status, function)),
        }
    }

    #[cold]
    fn error(&self, status: Status, function: &str) -> Error {
        let mut text = std::ptr::null();
        // SAFETY: on success the driver points `text` at a static string.
        let text = unsafe {
            match (self.cuGetErrorString)(status, &mut text) {
                SUCCESS => CStr::from_ptr(text),
                _ => c"unknown error",
            }
        };
        let message = format!("{function}: {} ({status})", text.to_string_lossy());
        Error::new(kind_of(status), message)
    }
}

/// The numbers are those of `CUresult`.
fn kind_of(status: Status) -> ErrorKind {
    match status {
        2 => ErrorKind::OutOfMemory,
        3 | 4 | 46 | 214 | 220 | 226 | 709 | 810 | 911 => ErrorKind::DeviceLost,
        200 | 209 | 218 | 221..=223 => ErrorKind::Compile,
        500 => ErrorKind::NotFound,
        700 => ErrorKind::IllegalAddress,
        701 | 720 | 912 => ErrorKind::OutOfResources,
        716 => ErrorKind::MisalignedAddress,
        715 => ErrorKind::IllegalInstruction,
        702 | 710 | 714 | 717..=719 | 721 | 999 => ErrorKind::LaunchFailure,
        800 | 801 => ErrorKind::Unsupported,
        _ => ErrorKind::InvalidValue,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_status_that_spoils_the_context_is_never_blamed_on_an_argument() {
        for status in [
            226, 700, 702, 710, 714, 715, 716, 717, 718, 719, 721, 810, 911,
        ] {
            assert_ne!(kind_of(status), ErrorKind::InvalidValue, "{status}");
        }
    }
}
