//! A kernel of a module, and its loaded form on each device.

use crate::handle::{Kind, Table};
use crate::module::{Image, Module};
use crate::{Address, Code, Context, Error, Result, memory, tell_user};
use hipparcos_container::Kernel as Interface;
use hipparcos_device::KernelLimits;
use hipparcos_system::locks::Mutex;
use std::ffi::CString;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, OnceLock};

pub static FUNCTIONS: Table<Function> = Table::new(Kind::Function, Code::InvalidHandle);

pub struct Function {
    pub module: Arc<Module>,
    pub name: CString,
    pub settings: Mutex<Settings>,
    interface: OnceLock<Result<Arc<Interface>>>,
    /// These refer back to the function, until [`Self::forget`].
    loaded: Mutex<Vec<Arc<Kernel>>>,
    has_reported: AtomicBool,
    /// Spares most launches a look at the settings.
    has_cluster_setting: AtomicBool,
}

#[derive(Clone, Copy, Default)]
pub struct Settings {
    /// What the program opted in to.
    pub max_dynamic_shared_bytes: Option<u32>,
    /// A hint, which the program can read back.
    pub carveout: Option<i32>,
    /// Zero where no size is set.
    pub(crate) cluster: [u32; 3],
    pub allows_large_clusters: bool,
    /// A hint, which the program can read back.
    pub cluster_policy: i32,
}

/// A function, ready on one device.
pub struct Kernel {
    pub function: Arc<Function>,
    pub context: &'static Context,
    pub interface: Arc<Interface>,
    pub(crate) code: Arc<dyn hipparcos_device::Kernel>,
    pub(crate) data: Address,
    /// The context's, when the data segment was made.
    pub(crate) epoch: u64,
}

impl Function {
    pub(crate) fn new(module: Arc<Module>, name: &str) -> Arc<Self> {
        Arc::new(Self {
            module,
            name: CString::new(name).unwrap_or_default(),
            settings: Mutex::default(),
            interface: OnceLock::new(),
            loaded: Mutex::default(),
            has_reported: AtomicBool::new(false),
            has_cluster_setting: AtomicBool::new(false),
        })
    }

    pub fn require_cluster(&self, axis: usize, size: u32) {
        let cluster = &mut self.settings.lock().cluster;
        cluster[axis] = size;
        (self.has_cluster_setting).store(*cluster != [0; 3], Ordering::Relaxed);
    }

    #[inline]
    pub(crate) fn has_cluster_setting(&self) -> bool {
        self.has_cluster_setting.load(Ordering::Relaxed)
    }

    fn text_name(&self) -> &str {
        self.name.to_str().unwrap_or_default()
    }

    fn missing(&self) -> Error {
        Code::NotFound.because(format!("the module has no kernel `{}`", self.text_name()))
    }

    pub fn interface(&self) -> Result<Arc<Interface>> {
        let read = || {
            Ok(Arc::new(match self.module.image()? {
                Image::Foreign(_, module) => module.kernel(self.text_name())?.1,
                Image::Container(container) => {
                    container
                        .kernel(self.text_name())?
                        .ok_or_else(|| self.missing())?
                        .kernel
                }
            }))
        };
        self.interface.get_or_init(read).clone()
    }

    /// The kernel on one device, which the first call loads.
    pub fn on(self: &Arc<Self>, context: &'static Context) -> Result<Arc<Kernel>> {
        let epoch = context.epoch();
        let is_wanted = |one: &&Arc<Kernel>| one.context == context && one.epoch == epoch;
        if let Some(kernel) = self.loaded.lock().iter().find(is_wanted) {
            return Ok(kernel.clone());
        }
        let new = self.load(context, epoch);
        let new = Arc::new(new.inspect_err(|error| self.report(error))?);
        let mut loaded = self.loaded.lock();
        // Another thread may have been quicker.
        if let Some(kernel) = loaded.iter().find(is_wanted) {
            return Ok(kernel.clone());
        }
        let stale: Vec<_> = loaded
            .extract_if(.., |one| one.context == context)
            .collect();
        loaded.push(new.clone());
        drop((loaded, stale));
        Ok(new)
    }

    pub fn is_loaded_on(&self, context: &Context) -> bool {
        let is_there = |one: &Arc<Kernel>| one.context == context && one.epoch == context.epoch();
        self.loaded.lock().iter().any(is_there)
    }

    fn load(self: &Arc<Self>, context: &'static Context, epoch: u64) -> Result<Kernel> {
        let interface = self.interface()?;
        let code = match self.module.image()? {
            Image::Foreign(home, module) if *home == context => module.kernel(self.text_name())?.0,
            Image::Foreign(..) => {
                return Err(Code::InvalidHandle.because("the module was loaded on another device"));
            }
            Image::Container(container) => {
                let code = container
                    .kernel(self.text_name())?
                    .ok_or_else(|| self.missing())?;
                context.watch(context.device.load_kernel(container, &code))?
            }
        };
        if interface.needs.fp64 && !context.info().fp64 {
            tell_of_emulation(context, self.text_name());
        }
        hipparcos_trace::name_kernel(&code, self.text_name());
        let data = if interface.needs.data {
            self.module.segment(context)?
        } else {
            0
        };
        Ok(Kernel {
            function: self.clone(),
            context,
            interface,
            code,
            data,
            epoch,
        })
    }

    /// Says once why the kernel cannot run, since few programs check a launch.
    pub(crate) fn report(&self, error: &Error) {
        if !error.code.is_sticky() && !self.has_reported.swap(true, Ordering::Relaxed) {
            let (name, code) = (self.text_name(), error.code);
            tell_user(&format_args!("cannot run {name}: {error} ({code:?})"));
        }
    }

    pub(crate) fn forget(&self) {
        self.loaded.reset();
    }
}

impl Kernel {
    /// Fails if its variables are gone, which a graph may not know.
    pub(crate) fn check(&self) -> Result<()> {
        self.function.module.check()?;
        crate::ensure(
            self.epoch == self.context.epoch(),
            Code::ContextIsDestroyed,
            "the device has been reset",
        )
    }

    /// Refuses a pointer to pinned memory, on a device whose kernels cannot reach that.
    #[inline]
    pub fn check_arguments(&self, arguments: &[u8]) -> Result<()> {
        if !self.context.info().abilities.lacks_pinned_memory {
            return Ok(());
        }
        let words = arguments
            .as_chunks()
            .0
            .iter()
            .map(|word| Address::from_ne_bytes(*word));
        let are_reached = words
            .filter_map(memory::find)
            .all(|it| it.on_device(it.address).is_some());
        let why = "an argument points to pinned memory, which this device's kernels cannot reach: use managed memory";
        crate::ensure(are_reached, Code::NotSupported, why)
            .inspect_err(|error| self.function.report(error))
    }

    /// Compiles what blocks of this size need, so that the launch itself need not.
    pub(crate) fn prepare(&self, block: [u32; 3]) -> Result<()> {
        self.watch(self.code.prepare(block))
    }

    pub fn limits(&self) -> Result<KernelLimits> {
        let mut limits = self.watch(self.code.limits())?;
        limits.max_threads_per_block = limits.max_threads_per_block.min(self.max_threads());
        Ok(limits)
    }

    /// The largest block that the source and the device allow; known without compiling.
    pub(crate) fn max_threads(&self) -> u32 {
        let device = self.context.info().max_threads_per_block;
        self.interface
            .max_threads
            .map_or(device, |bound| bound.min(device))
    }

    /// How many blocks of this size one processor runs at once.
    pub fn resident_blocks(&self, threads: u32, dynamic_shared_bytes: usize) -> Result<u32> {
        let fits = threads <= self.limits()?.max_threads_per_block
            && dynamic_shared_bytes <= self.max_dynamic_shared_bytes(u32::MAX) as usize;
        match fits {
            true => self.watch(
                self.code
                    .resident_blocks(threads, dynamic_shared_bytes as u32),
            ),
            false => Ok(0),
        }
    }

    /// How many blocks of this size a cooperative launch may have.
    pub(crate) fn cooperative_blocks(&self, threads: u32, shared_bytes: usize) -> Result<u32> {
        let each = self.resident_blocks(threads, shared_bytes)?;
        if each == 0 {
            return Ok(0);
        }
        let all = self.watch(self.code.cooperative_blocks(threads, shared_bytes as u32))?;
        Ok(all.unwrap_or(each * self.context.info().processors))
    }

    /// The most dynamic shared memory, if a block gets `allowance` bytes in all without opting in.
    pub fn max_dynamic_shared_bytes(&self, allowance: u32) -> u32 {
        let all = allowance.min(self.context.info().max_shared_bytes);
        all.saturating_sub(self.interface.static_shared_bytes)
    }

    fn watch<T>(&self, outcome: hipparcos_device::Result<T>) -> Result<T> {
        self.context
            .watch(outcome)
            .inspect_err(|error| self.function.report(error))
    }
}

fn tell_of_emulation(context: &Context, kernel: &str) {
    static TOLD: std::sync::Once = std::sync::Once::new();
    let device = &context.info().name;
    TOLD.call_once(|| {
        crate::tell_user(&format_args!(
            "{device} has no double precision, so kernel {kernel} and any other that uses it emulate it, slowly"
        ))
    });
}
