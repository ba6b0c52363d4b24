//! From a portable kernel to a loaded function. Our compiler makes PTX, which our cache keeps, and
//! the driver makes a cubin of that, which its own cache keeps.
//!
//! The driver's linker would hand the cubin over, but it compiles relocatable code, which cannot
//! join loads from shared memory: a tiled matrix product then runs a fifth slower.

use crate::context::Context;
use crate::driver::{Handle, SUCCESS, call};
use crate::module;
use crate::spinners::without_spinners;
use hipparcos_container::{Container, Kernel, KernelCode};
use hipparcos_device::Result;
use hipparcos_jit::{ahead, compiler, notice};
use hipparcos_job::ptx_abi;
use hipparcos_job::{Job, PtxTarget, Specialisation, Target};
use hipparcos_system::locks::{Mutex, about_to_wait};
use std::ffi::CString;
use std::ptr::null_mut;
use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};

/// The shared memory that a launch can have without asking.
const USUAL_SHARED_BYTES: u32 = 48 << 10;

/// `CUfunction_attribute`
#[derive(Clone, Copy)]
pub enum Attribute {
    /// `CU_FUNC_ATTRIBUTE_MAX_THREADS_PER_BLOCK`
    MaxThreads = 0,
    /// `CU_FUNC_ATTRIBUTE_SHARED_SIZE_BYTES`
    StaticSharedBytes = 1,
    /// `CU_FUNC_ATTRIBUTE_LOCAL_SIZE_BYTES`
    LocalBytes = 3,
    /// `CU_FUNC_ATTRIBUTE_NUM_REGS`
    Registers = 4,
    /// `CU_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES`
    MaxDynamicSharedBytes = 8,
    /// `CU_FUNC_ATTRIBUTE_NON_PORTABLE_CLUSTER_SIZE_ALLOWED`
    LargeClusters = 14,
}

/// All that is needed to make a kernel's code, on any thread.
pub struct Source {
    pub context: Arc<Context>,
    pub container: Arc<Container>,
    pub code: KernelCode,
}

enum Code {
    Ptx(Vec<u8>),
    Loaded(Handle),
}

pub struct Function {
    context: Arc<Context>,
    module: Handle,
    pub handle: Handle,
    /// The largest block that its registers allow.
    pub max_threads: u32,
    /// The most dynamic shared memory that the driver has been told to allow.
    allowed_shared_bytes: AtomicU32,
    /// Unloading it now would wait for the device.
    _replaced: Option<Box<Function>>,
}

impl Source {
    /// The general code, with few enough registers for blocks of `threads` if that is given.
    pub fn general(&self, threads: Option<u32>) -> Result<Function> {
        let mut kernel = self.code.kernel.clone();
        kernel.max_threads = threads.or(kernel.max_threads);
        let job = self.job(kernel, Specialisation::default());
        ahead::compile_others(&self.container, &job);
        notice::while_compiling(&job.kernel.name, || self.function(self.code_for(&job)?))
    }

    /// This may run in the background.
    pub fn variant(&self, given: &Specialisation) -> Result<Function> {
        let mut kernel = self.code.kernel.clone();
        // The program's bound is for the registers of one block's work.
        kernel.min_blocks.take_if(|_| given.merge.is_some());
        let has_bound = kernel.min_blocks.is_some();
        let first = self.load_variant(kernel.clone(), given)?;
        if has_bound || !first.spills_with_few_registers(&kernel)? {
            return Ok(first);
        }
        kernel.min_blocks = Some(1);
        let mut second = self.load_variant(kernel, given)?;
        second._replaced = Some(Box::new(first));
        Ok(second)
    }

    fn load_variant(&self, kernel: Kernel, given: &Specialisation) -> Result<Function> {
        let code = self.code_for(&self.job(kernel, given.clone()))?;
        let is_loaded = matches!(code, Code::Loaded(_));
        let finish = || module::before_exit(|| self.function(code));
        match is_loaded {
            true => finish(),
            false => without_spinners(&self.context, finish),
        }
    }

    fn job(&self, kernel: Kernel, specialisation: Specialisation) -> Job {
        let capability = self.context.capability;
        Job {
            kernel,
            target: Target::Ptx(PtxTarget { capability }),
            specialisation,
        }
    }

    fn code_for(&self, job: &Job) -> Result<Code> {
        let portable = &self.code.portable;
        let preloaded = (self.context.preloader).take(compiler::job_key(portable, job));
        Ok(match preloaded {
            Some(module) => Code::Loaded(module),
            None => Code::Ptx(compiler::compile(&self.container, portable, job)?.bytes),
        })
    }

    fn function(&self, code: Code) -> Result<Function> {
        let module = match code {
            Code::Loaded(module) => module,
            Code::Ptx(ptx) => module::load(&self.context, &ptx)?,
        };
        Function::find(
            &self.context,
            module,
            &ptx_abi::entry_name(&self.code.kernel),
        )
    }
}

impl Function {
    fn find(context: &Arc<Context>, module: Handle, entry: &str) -> Result<Self> {
        let driver = context.enter()?;
        let mut function = Self {
            context: Arc::clone(context),
            module,
            handle: Handle::default(),
            max_threads: 0,
            allowed_shared_bytes: AtomicU32::new(0),
            _replaced: None,
        };
        function.handle = module::function(context, module, entry)?;
        let marker = CString::new(ptx_abi::RECURSION_MARKER).unwrap_or_default();
        // SAFETY: the module is loaded, the name is terminated, and null results are allowed.
        let is_recursive = unsafe {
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

    /// Where a kernel would spill with any number of registers, ptxas 13.0 may give it the fewest,
    /// unless it is told that one resident block will do. That can be seven times as slow.
    fn spills_with_few_registers(&self, kernel: &Kernel) -> Result<bool> {
        const FEW_REGISTERS: u32 = 40;
        const MUCH_SPILLED_BYTES: u32 = 1024;
        let spilled = (self.attribute(Attribute::LocalBytes)?).saturating_sub(kernel.private_bytes);
        Ok(spilled >= MUCH_SPILLED_BYTES && self.attribute(Attribute::Registers)? <= FEW_REGISTERS)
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
        static RAISING: Mutex<()> = Mutex::new(());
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
        about_to_wait();
        if let Ok(driver) = self.context.enter() {
            // SAFETY: once the device is idle, no launch uses the module.
            unsafe {
                (driver.cuCtxSynchronize)();
                (driver.cuModuleUnload)(self.module);
            }
        }
    }
}
