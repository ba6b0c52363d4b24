//! Modules and kernel objects.

use crate::api::{self, constants as ze, *};
use crate::context::Context;
use hipparcos_backend_spirv::{Argument, Driver, Features, Function, Image, Shape, c_string, text};
use hipparcos_device::{Address, Error, KernelLimits, Result};
use hipparcos_system::locks::Mutex;
use std::ops::Range;
use std::ptr::null;
use std::sync::Arc;
use std::sync::atomic::Ordering;

pub struct Module {
    module: Owned,
    context: Arc<Context>,
}

impl Driver for Context {
    type Program = Module;
    type Function = KernelObject;

    fn features(&self) -> &Features {
        &self.description.features
    }

    fn identity(&self) -> &str {
        &self.description.identity
    }

    fn options(&self, debug: bool) -> String {
        let always = "-ze-fp32-correctly-rounded-divide-sqrt";
        match debug {
            true => format!("{always} -g -ze-opt-disable"),
            false => always.into(),
        }
    }

    fn options_for_one_block(&self) -> &'static str {
        "-ze-intel-enable-auto-large-GRF-mode"
    }

    fn option_for_wide_offsets(&self) -> &'static str {
        "-ze-opt-greater-than-4GB-buffer-required"
    }

    fn allocation_around(&self, address: Address) -> Option<Range<Address>> {
        self.range_of(address).ok()
    }

    fn build(self: &Arc<Self>, image: Image, options: &str) -> Result<Module> {
        let (format, code) = match image {
            Image::Spirv(code) => (ze::MODULE_FORMAT_IL_SPIRV, code),
            Image::Native(code) => (ze::MODULE_FORMAT_NATIVE, code),
        };
        let options = c_string(options)?;
        let description = ModuleDesc {
            format,
            input_size: code.len(),
            input_module: code.as_ptr(),
            build_flags: options.as_ptr().cast(),
            ..Default::default()
        };
        let (functions, mut log) = (self.functions, Handle::default());
        // SAFETY: the description outlives the call, and each kernel keeps its module alive.
        let (module, log) = unsafe {
            let module = Owned::create("zeModuleCreate", functions.zeModuleDestroy, |to| {
                (functions.zeModuleCreate)(self.handle, self.device, &description, to, &mut log)
            });
            (module, take_log(functions, log))
        };
        let module = module.map_err(|error| Error::new(error.kind, format!("{error}\n{log}")))?;
        if !log.is_empty() {
            log::info!("the driver's compiler says: {log}");
        }
        let context = self.clone();
        Ok(Module { module, context })
    }

    fn native_binary(&self, module: &Module) -> Result<Vec<u8>> {
        // SAFETY: the module is live, and `bytes` passes a buffer of the size that it states.
        api::bytes("zeModuleGetNativeBinary", |size, to| unsafe {
            (self.functions.zeModuleGetNativeBinary)(module.module.handle, size, to)
        })
    }

    fn function(&self, module: &Arc<Module>, entry: &str) -> Result<KernelObject> {
        let entry = c_string(entry)?;
        let description = KernelDesc {
            kernel_name: entry.as_ptr().cast(),
            ..Default::default()
        };
        // A kernel may find a pointer to any allocation in memory, so all must be resident.
        let indirect = ze::KERNEL_INDIRECT_ACCESS_FLAG_HOST
            | ze::KERNEL_INDIRECT_ACCESS_FLAG_DEVICE
            | ze::KERNEL_INDIRECT_ACCESS_FLAG_SHARED;
        let functions = self.functions;
        // SAFETY: the module is live, and queues keep a kernel until its launches have run.
        unsafe {
            let kernel = Owned::create("zeKernelCreate", functions.zeKernelDestroy, |to| {
                (functions.zeKernelCreate)(module.module.handle, &description, to)
            })?;
            let result = (functions.zeKernelSetIndirectAccess)(kernel.handle, indirect);
            check("zeKernelSetIndirectAccess", result)?;
            Ok(KernelObject {
                kernel,
                group: Mutex::default(),
                module: module.clone(),
            })
        }
    }

    fn stack_limit(&self) -> u32 {
        self.stack_limit.load(Ordering::Relaxed)
    }

    fn memory_epoch(&self) -> u64 {
        self.platform().memory_epoch.load(Ordering::Relaxed)
    }
}

/// # Safety
/// `log` is null, or a build log that the caller gives up.
unsafe fn take_log(functions: &Functions, log: Handle) -> String {
    if log == Handle::default() {
        return String::new();
    }
    // SAFETY: the log is live, and `bytes` passes a buffer of the size that it states.
    unsafe {
        let bytes = api::bytes("zeModuleBuildLogGetString", |size, to| {
            (functions.zeModuleBuildLogGetString)(log, size, to)
        });
        (functions.zeModuleBuildLogDestroy)(log);
        text(&bytes.unwrap_or_default())
    }
}

pub struct KernelObject {
    kernel: Owned,
    /// The group size that the driver holds.
    group: Mutex<[u32; 3]>,
    /// Last, since a kernel must go before its module.
    module: Arc<Module>,
}

impl KernelObject {
    pub fn handle(&self) -> Handle {
        self.kernel.handle
    }

    fn functions(&self) -> &'static Functions {
        self.module.context.functions
    }

    /// # Safety
    /// No other thread uses the object.
    pub unsafe fn set_group(&self, group @ [x, y, z]: [u32; 3]) -> Result<()> {
        let mut held = self.group.lock();
        if std::mem::take(&mut *held) != group {
            // SAFETY: the caller has the object to itself.
            let result = unsafe { (self.functions().zeKernelSetGroupSize)(self.handle(), x, y, z) };
            check("zeKernelSetGroupSize", result)?;
        }
        *held = group;
        Ok(())
    }
}

impl Function for KernelObject {
    fn limits(&self) -> Result<KernelLimits> {
        // SAFETY: the kernel is live, and the structure carries its tag.
        let properties: KernelProperties = api::get("zeKernelGetProperties", |to| unsafe {
            (self.functions().zeKernelGetProperties)(self.handle(), to)
        })?;
        let threads = properties.max_subgroup_size * properties.max_num_subgroups;
        Ok(KernelLimits {
            max_threads_per_block: if threads == 0 { u32::MAX } else { threads },
            registers: KernelLimits::NOMINAL_REGISTERS,
            private_bytes: properties.private_mem_size + properties.spill_mem_size,
        })
    }

    unsafe fn set_argument(&self, index: u32, argument: Argument) -> Result<()> {
        let (size, value) = match &argument {
            Argument::Pointer(address) => {
                (size_of_val(address), std::ptr::from_ref(address).cast())
            }
            Argument::Value(bytes) => (bytes.len(), bytes.as_ptr().cast()),
            Argument::Local(bytes) => (*bytes, null()),
        };
        // SAFETY: the caller has the object to itself, and a value has the size passed.
        check("zeKernelSetArgumentValue", unsafe {
            (self.functions().zeKernelSetArgumentValue)(self.handle(), index, size, value)
        })
    }

    unsafe fn concurrent_groups(&self, shape: &Shape) -> Result<Option<u32>> {
        if !self.module.context.description.info.cooperative_launch {
            return Ok(None);
        }
        // SAFETY: the caller has the object to itself.
        let groups: u32 = unsafe {
            self.set_group(shape.group)?;
            api::get("zeKernelSuggestMaxCooperativeGroupCount", |to| {
                (self.functions().zeKernelSuggestMaxCooperativeGroupCount)(self.handle(), to)
            })
        }?;
        // Arc A and its kin answer one, whatever the shape, though they hold groups side by side
        // like the others. The count of those that surely have room then serves.
        let features = self.module.context.features();
        let is_no_answer = groups == 1 && features.processors > 1 && features.groups_progress;
        Ok((!is_no_answer).then_some(groups))
    }
}
