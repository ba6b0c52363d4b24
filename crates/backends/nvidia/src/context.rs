//! What the objects of one device share: its primary context, made at first use.

use crate::driver::{Driver, Handle, call};
use crate::preload::Preloader;
use crate::spinners::Spinners;
use hipparcos_device::{Lazy, Result};
use hipparcos_system::locks::Mutex;

/// `CU_LIMIT_STACK_SIZE`
const STACK_LIMIT: u32 = 0;
/// CUDA's limit until a program sets one.
const DEFAULT_STACK_BYTES: usize = 1024;
/// A program sizes its limit for another compiler's frames, and ours may be larger.
const STACK_MARGIN: usize = 4;

pub struct Context {
    driver: &'static Driver,
    pub device: i32,
    /// Ten times the major compute capability, plus the minor.
    pub capability: u32,
    pub processors: u32,
    handle: Lazy<Handle>,
    stack: Mutex<Stack>,
    pub preloader: Preloader,
    pub spinners: Spinners,
    /// Events that no fence holds: the untimed, then the timed.
    pub spare_events: [Mutex<Vec<Handle>>; 2],
}

/// The driver sizes the stacks of other kernels by itself, and a reserve for every thread that
/// can run is large, so it is made only once a recursive kernel is loaded.
struct Stack {
    limit: usize,
    is_needed: bool,
    reserved: usize,
}

impl Context {
    pub fn new(driver: &'static Driver, device: i32, capability: u32, processors: u32) -> Self {
        Self {
            driver,
            device,
            capability,
            processors,
            handle: Lazy::default(),
            stack: Mutex::new(Stack {
                limit: DEFAULT_STACK_BYTES,
                is_needed: false,
                reserved: 0,
            }),
            preloader: Preloader::new(capability),
            spinners: Spinners::default(),
            spare_events: Default::default(),
        }
    }

    /// Makes the context current on this thread, as nearly every call needs.
    #[inline]
    pub fn enter(&self) -> Result<&'static Driver> {
        let handle = self.handle()?;
        let mut current = Handle::default();
        // SAFETY: the first writes one handle, and the context is never released.
        unsafe {
            // Asking is cheaper than setting, and a failure leaves no handle.
            (self.driver.cuCtxGetCurrent)(&mut current);
            if current != handle {
                call!(self.driver, cuCtxSetCurrent(handle))?;
            }
        }
        Ok(self.driver)
    }

    #[inline]
    pub fn handle(&self) -> Result<Handle> {
        self.handle.get_or_make(|| self.retain()).copied()
    }

    fn retain(&self) -> Result<Handle> {
        let mut handle = Handle::default();
        // SAFETY: it writes one handle.
        unsafe {
            call!(
                self.driver,
                cuDevicePrimaryCtxRetain(&mut handle, self.device)
            )
        }?;
        Ok(handle)
    }

    pub fn set_stack_bytes(&self, bytes: usize) -> Result<()> {
        self.stack.lock().limit = bytes;
        self.reserve_stacks()
    }

    pub fn prepare_for_recursion(&self) -> Result<()> {
        self.stack.lock().is_needed = true;
        self.reserve_stacks()
    }

    /// The driver waits for the device, and another thread may change the limit meanwhile.
    fn reserve_stacks(&self) -> Result<()> {
        let mut stack = self.stack.lock();
        while stack.is_needed && stack.reserved != stack.limit {
            let limit = stack.limit;
            stack.unlocked(|| {
                let driver = self.enter()?;
                // SAFETY: it takes only numbers.
                let set = |bytes| unsafe { call!(driver, cuCtxSetLimit(STACK_LIMIT, bytes)) };
                set(limit.saturating_mul(STACK_MARGIN)).or_else(|_| set(limit))
            })?;
            stack.reserved = limit;
        }
        Ok(())
    }
}
