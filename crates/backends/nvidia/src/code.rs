//! From a portable kernel to a loaded function. Our compiler makes PTX, which our cache keeps, and
//! the driver makes a cubin of that, which its own cache keeps.
//!
//! The driver's linker would hand the cubin over, but it compiles relocatable code, which cannot
//! join loads from shared memory: a tiled matrix product then runs a fifth slower.

use crate::context::Context;
use crate::driver::{Driver, Handle, SUCCESS, call};
use hipparcos_container::job::{Job, PtxTarget, Specialisation, Target};
use hipparcos_container::{Container, Kernel, KernelCode, ptx_abi};
use hipparcos_device::{Error, ErrorKind, Result, compiler, system};
use parking_lot::RwLock;
use std::ffi::{CStr, CString};
use std::ptr::null_mut;
use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};
use std::time::Duration;

/// The shared memory that a launch can have without asking.
const USUAL_SHARED_BYTES: u32 = 48 << 10;
/// The options that give the driver's compiler a buffer for its errors, and its size.
const ERROR_LOG_OPTIONS: [u32; 2] = [5, 6];

/// `CUfunction_attribute`
#[derive(Clone, Copy)]
pub enum Attribute {
    MaxThreads = 0,
    StaticSharedBytes = 1,
    LocalBytes = 3,
    Registers = 4,
    MaxDynamicSharedBytes = 8,
}

/// All that is needed to make a kernel's code, on any thread.
pub struct Source {
    pub context: Arc<Context>,
    pub container: Arc<Container>,
    pub code: KernelCode,
}

pub struct Function {
    context: Arc<Context>,
    module: Handle,
    pub handle: Handle,
    /// The largest block that its registers allow.
    pub max_threads: u32,
    /// The most dynamic shared memory that the driver has been told to allow.
    allowed_shared_bytes: AtomicU32,
}

impl Source {
    /// The general code, with few enough registers for blocks of `threads` if that is given.
    pub fn general(&self, threads: Option<u32>) -> Result<Function> {
        let mut kernel = self.code.kernel.clone();
        kernel.max_threads = threads.or(kernel.max_threads);
        self.load(&self.ptx(kernel, Specialisation::default())?)
    }

    /// This may run in the background while the process exits. The driver must not be torn down
    /// under it, so the exit waits.
    pub fn variant(&self, given: &Specialisation) -> Result<Function> {
        let ptx = self.ptx(self.code.kernel.clone(), given.clone())?;
        let exiting = EXITING.read();
        if *exiting {
            return Err(Error::new(ErrorKind::DeviceLost, "the process is exiting"));
        }
        wait_at_exit();
        self.load(&ptx)
    }

    fn ptx(&self, kernel: Kernel, specialisation: Specialisation) -> Result<Vec<u8>> {
        let capability = self.context.capability;
        let job = Job {
            kernel,
            target: Target::Ptx(PtxTarget { capability }),
            specialisation,
        };
        Ok(compiler::compile(&self.container, &self.code.portable, &job)?.bytes)
    }

    fn load(&self, ptx: &[u8]) -> Result<Function> {
        let kernel = &self.code.kernel;
        Function::load(&self.context, ptx, &ptx_abi::entry_name(kernel))
    }
}

static EXITING: RwLock<bool> = RwLock::new(false);

/// Handlers run newest first, and the driver adds its own as it loads its parts. So ours is
/// added again each time, to stay ahead of them.
fn wait_at_exit() {
    system::at_exit(|| {
        if let Some(mut exiting) = EXITING.try_write_for(Duration::from_secs(10)) {
            *exiting = true;
        }
    });
}

fn load_module(driver: &Driver, ptx: &[u8]) -> Result<Handle> {
    let text = [ptx, b"\0"].concat();
    let mut log = vec![0_u8; 8192];
    let mut values = [log.as_mut_ptr() as usize, log.len() - 1];
    let (mut module, options) = (Handle::default(), ERROR_LOG_OPTIONS.as_ptr());
    // SAFETY: the text is terminated, and each of the two options has its value.
    let loaded = unsafe {
        call!(
            driver,
            cuModuleLoadDataEx(&mut module, text.as_ptr(), 2, options, values.as_mut_ptr())
        )
    };
    wait_at_exit();
    loaded.map(|()| module).map_err(|error| {
        let log = CStr::from_bytes_until_nul(&log).unwrap_or_default();
        let message = format!("{error}\n{}", log.to_string_lossy());
        Error::new(error.kind, message.trim_end())
    })
}

impl Function {
    fn load(context: &Arc<Context>, ptx: &[u8], entry: &str) -> Result<Self> {
        let driver = context.enter()?;
        let module = load_module(driver, ptx)?;
        let mut function = Self {
            context: Arc::clone(context),
            module,
            handle: Handle::default(),
            max_threads: 0,
            allowed_shared_bytes: AtomicU32::new(0),
        };
        let [entry, marker] =
            [entry, ptx_abi::RECURSION_MARKER].map(|name| CString::new(name).unwrap_or_default());
        // SAFETY: the module is loaded, the names are terminated, and null results are allowed.
        let is_recursive = unsafe {
            call!(
                driver,
                cuModuleGetFunction(&mut function.handle, module, entry.as_ptr())
            )?;
            (driver.cuModuleGetGlobal_v2)(&mut 0, null_mut(), module, marker.as_ptr()) == SUCCESS
        };
        if is_recursive {
            context.prepare_for_recursion()?;
        }
        function.max_threads = function.attribute(Attribute::MaxThreads)?;
        let fixed = function.attribute(Attribute::StaticSharedBytes)?;
        function.allowed_shared_bytes = USUAL_SHARED_BYTES.saturating_sub(fixed).into();
        Ok(function)
    }

    pub fn attribute(&self, attribute: Attribute) -> Result<u32> {
        let driver = self.context.enter()?;
        let mut value = 0;
        // SAFETY: it writes one integer.
        unsafe {
            call!(
                driver,
                cuFuncGetAttribute(&mut value, attribute as u32, self.handle)
            )
        }?;
        Ok(value as u32)
    }

    /// Opts in to this much dynamic shared memory.
    pub fn allow_shared(&self, bytes: u32) -> Result<()> {
        /// Keeps a smaller request from overtaking a larger one.
        static RAISING: parking_lot::Mutex<()> = parking_lot::Mutex::new(());
        let is_allowed = || bytes <= self.allowed_shared_bytes.load(Ordering::Acquire);
        if is_allowed() {
            return Ok(());
        }
        let _raising = RAISING.lock();
        if !is_allowed() {
            let driver = self.context.enter()?;
            let attribute = Attribute::MaxDynamicSharedBytes as u32;
            // SAFETY: the function is loaded.
            unsafe {
                call!(
                    driver,
                    cuFuncSetAttribute(self.handle, attribute, bytes as i32)
                )
            }?;
            self.allowed_shared_bytes.store(bytes, Ordering::Release);
        }
        Ok(())
    }
}

impl Drop for Function {
    fn drop(&mut self) {
        if let Ok(driver) = self.context.enter() {
            // SAFETY: once the device is idle, no launch uses the module.
            unsafe {
                (driver.cuCtxSynchronize)();
                (driver.cuModuleUnload)(self.module);
            }
        }
    }
}
