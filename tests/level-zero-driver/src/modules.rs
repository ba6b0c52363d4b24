//! Modules and kernels.

use crate::api::{Handle, KernelDesc, KernelProperties, ModuleDesc};
use crate::properties::{LOCAL_BYTES, MAX_GROUP_THREADS};
use crate::settings::SETTINGS;
use crate::state::{Alone, executor, lock};
use crate::{Out, SUCCESS, breach, require, ze};
use hipparcos_container::spirv_abi::SpirvParameter;
use hipparcos_device::ForeignModule;
use hipparcos_spirv_editor as spirv;
use std::ffi::CStr;
use std::sync::Arc;

/// A native binary is the SPIR-V after these bytes.
const NATIVE_MAGIC: &[u8] = b"test driver binary";
const FLOAT64_CAPABILITY: u32 = 10;

pub struct Module {
    pub context: Handle,
    spirv: Vec<u8>,
    built: Arc<dyn ForeignModule>,
}

#[derive(Clone)]
pub struct Kernel {
    module: Handle,
    parameters: Vec<SpirvParameter>,
    pub code: Arc<dyn hipparcos_device::Kernel>,
    pub arguments: Vec<u8>,
    pub set: Vec<bool>,
    pub local_bytes: u32,
    pub group: Option<[u32; 3]>,
    pub indirect: u32,
}

impl Kernel {
    pub fn pointers(&self) -> impl Iterator<Item = usize> {
        self.parameters
            .iter()
            .filter_map(|parameter| match parameter {
                SpirvParameter::Pointer { offset } => Some(usize::from_ne_bytes(
                    *self.arguments[*offset as usize..].first_chunk()?,
                )),
                _ => None,
            })
    }

    pub fn cooperative_groups(&self) -> u32 {
        let group = self
            .group
            .unwrap_or_else(|| breach("a group count is asked before the group size is set"));
        if SETTINGS.one_group {
            return 1;
        }
        let resident = self
            .code
            .resident_blocks(group.iter().product(), self.local_bytes);
        resident.unwrap_or_else(|error| breach(&error.message)) * executor().info().processors
    }
}

fn build(spirv: &[u8]) -> Result<Arc<dyn ForeignModule>, String> {
    let module = spirv::Module::parse(spirv).map_err(|error| error.to_string())?;
    let uses_fp64 = module.capabilities().any(|it| it == FLOAT64_CAPABILITY);
    require(
        SETTINGS.fp64 || !uses_fp64,
        "a module needs fp64, which the device does not have",
    );
    executor()
        .load_foreign(spirv)
        .map_err(|error| error.message)
}

pub unsafe extern "C" fn create(
    context: Handle,
    _device: Handle,
    description: &ModuleDesc,
    module: Out<Handle>,
    log: Option<Out<Handle>>,
) -> u32 {
    // SAFETY: the specification makes the caller pass this many bytes.
    let input =
        unsafe { std::slice::from_raw_parts(description.input_module, description.input_size) };
    let spirv = match (description.format, input.strip_prefix(NATIVE_MAGIC)) {
        (ze::MODULE_FORMAT_NATIVE, Some(spirv)) => spirv,
        (ze::MODULE_FORMAT_NATIVE, None) => return ze::RESULT_ERROR_INVALID_NATIVE_BINARY,
        _ => input,
    };
    let built = build(spirv);
    let mut state = lock();
    if let Some(log) = log {
        *log = state
            .logs
            .add(built.as_ref().err().cloned().unwrap_or_default() + "\0");
    }
    let Ok(built) = built else {
        return ze::RESULT_ERROR_MODULE_BUILD_FAILURE;
    };
    let spirv = spirv.to_vec();
    *module = state.modules.add(Module {
        context,
        spirv,
        built,
    });
    SUCCESS
}

pub extern "C" fn destroy(module: Handle) -> u32 {
    let mut state = lock();
    require(
        state.kernels.values().all(|it| it.module != module),
        "a module is destroyed before its kernels",
    );
    state.modules.remove(module);
    SUCCESS
}

/// # Safety
/// `to` is null, or has room for `size`.
unsafe fn give(bytes: &[u8], size: Out<usize>, to: *mut u8) -> u32 {
    if !to.is_null() {
        require(*size >= bytes.len(), "a buffer is too short");
        // SAFETY: the caller has the room.
        unsafe { to.copy_from(bytes.as_ptr(), bytes.len()) };
    }
    *size = bytes.len();
    SUCCESS
}

pub unsafe extern "C" fn native_binary(module: Handle, size: Out<usize>, to: *mut u8) -> u32 {
    let binary = [NATIVE_MAGIC, &lock().modules.get(module).spirv].concat();
    // SAFETY: the specification makes the caller provide the room.
    unsafe { give(&binary, size, to) }
}

pub unsafe extern "C" fn log_text(log: Handle, size: Out<usize>, to: *mut u8) -> u32 {
    // SAFETY: the specification makes the caller provide the room.
    unsafe { give(lock().logs.get(log).as_bytes(), size, to) }
}

pub extern "C" fn destroy_log(log: Handle) -> u32 {
    lock().logs.remove(log);
    SUCCESS
}

pub unsafe extern "C" fn create_kernel(
    module: Handle,
    description: &KernelDesc,
    kernel: Out<Handle>,
) -> u32 {
    // SAFETY: the specification makes the name a C string.
    let name = unsafe { CStr::from_ptr(description.kernel_name.cast()) }.to_string_lossy();
    let mut state = lock();
    let Module { spirv, built, .. } = state.modules.get(module);
    let entry = spirv::Module::parse(spirv)
        .ok()
        .and_then(|it| spirv::entry_points(&it).remove(&*name));
    let (Some(Ok((table, form))), Ok((code, _))) = (entry, built.kernel(&name)) else {
        return ze::RESULT_ERROR_INVALID_KERNEL_NAME;
    };
    *kernel = state.kernels.add(Kernel {
        module,
        code,
        arguments: vec![0; table.argument_bytes as usize],
        set: vec![false; form.parameters.len()],
        parameters: form.parameters,
        local_bytes: 0,
        group: None,
        indirect: 0,
    });
    SUCCESS
}

pub extern "C" fn destroy_kernel(kernel: Handle) -> u32 {
    let mut state = lock();
    state.require_unused(
        kernel.0,
        "a kernel is destroyed before its launches have run",
    );
    state.kernels.remove(kernel);
    SUCCESS
}

pub extern "C" fn kernel_properties(kernel: Handle, properties: Out<KernelProperties>) -> u32 {
    properties.num_kernel_args = lock().kernels.get(kernel).parameters.len() as u32;
    (properties.max_subgroup_size, properties.max_num_subgroups) = (32, MAX_GROUP_THREADS / 32);
    SUCCESS
}

pub extern "C" fn set_group(kernel: Handle, x: u32, y: u32, z: u32) -> u32 {
    let _alone = Alone::with(kernel);
    if !(1..=MAX_GROUP_THREADS).contains(&x.saturating_mul(y).saturating_mul(z)) {
        return ze::RESULT_ERROR_INVALID_GROUP_SIZE_DIMENSION;
    }
    lock().kernels.get(kernel).group = Some([x, y, z]);
    SUCCESS
}

pub unsafe extern "C" fn set_argument(
    kernel: Handle,
    index: u32,
    bytes: usize,
    value: *const u8,
) -> u32 {
    let (_alone, mut state) = (Alone::with(kernel), lock());
    let kernel = state.kernels.get(kernel);
    let (offset, size) = match kernel.parameters.get(index as usize) {
        Some(SpirvParameter::Pointer { offset }) => (*offset as usize, 8),
        Some(SpirvParameter::Value { offset, size }) => (*offset as usize, *size as usize),
        Some(_) => {
            let fits = (1..=LOCAL_BYTES as usize).contains(&bytes);
            require(
                value.is_null() && fits,
                "local memory has a value, or a size that is not allowed",
            );
            (kernel.local_bytes, kernel.set[index as usize]) = (bytes as u32, true);
            return SUCCESS;
        }
        None => breach("a kernel has no such argument"),
    };
    require(
        bytes == size && !value.is_null(),
        "an argument has the wrong size",
    );
    // SAFETY: the specification makes the caller pass this many bytes.
    let value = unsafe { std::slice::from_raw_parts(value, bytes) };
    kernel.arguments[offset..offset + size].copy_from_slice(value);
    kernel.set[index as usize] = true;
    SUCCESS
}

pub extern "C" fn set_indirect_access(kernel: Handle, flags: u32) -> u32 {
    let _alone = Alone::with(kernel);
    lock().kernels.get(kernel).indirect = flags;
    SUCCESS
}

pub extern "C" fn cooperative_groups(kernel: Handle, count: Out<u32>) -> u32 {
    *count = lock().kernels.get(kernel).cooperative_groups();
    SUCCESS
}
