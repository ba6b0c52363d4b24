//! Finding a kernel, and its attributes.

use super::launch::shared_allowance;
use crate::devices::figures;
use crate::prelude::*;
use hipparcos_runtime::function::{FUNCTIONS, Function, Kernel};
use hipparcos_runtime::handle::Kind;
use hipparcos_runtime::launch::MAX_BLOCK;
use hipparcos_runtime::registry;

/// Takes a function's handle or the address of a kernel's stub; every call accepts both.
pub fn find(kernel: Address) -> Result<Arc<Function>> {
    let handle = Handle::from_bits(kernel);
    if handle.is_of(Kind::Function) {
        FUNCTIONS.get(handle)
    } else {
        registry::function(kernel).map_err(|error| super::refused::explain(kernel, error))
    }
}

pub fn on_current_device(kernel: Address) -> Result<Arc<Kernel>> {
    find(kernel)?.on(device::current()?)
}

pub fn by_symbol(function: Out<Address>, kernel: Address) -> Result<()> {
    find(kernel)?;
    function.write(kernel)
}

/// Compiles as much of the kernel as does not depend on a launch.
pub fn load(kernel: Address) -> Result<()> {
    on_current_device(kernel)?.limits().map(drop)
}

pub fn loading_state(state: Out<i32>, kernel: Address) -> Result<()> {
    state.write(match find(kernel)?.is_loaded_on(device::current()?) {
        true => c::CU_FUNCTION_LOADING_STATE_LOADED,
        false => c::CU_FUNCTION_LOADING_STATE_UNLOADED,
    })
}

#[repr(C)]
#[derive(Clone, Copy)]
pub struct CudaAttributes {
    shared_bytes: usize,
    constant_bytes: usize,
    local_bytes: usize,
    max_threads: i32,
    registers: i32,
    ptx_version: i32,
    binary_version: i32,
    cache_mode: i32,
    max_dynamic_shared_bytes: i32,
    carveout: i32,
    /// Whether sizes are required, those three, the policy, and whether large ones are allowed.
    clusters: [i32; 6],
    reserved: [i32; 16],
}

#[repr(C)]
#[derive(Clone, Copy)]
pub struct HipAttributes {
    binary_version: i32,
    cache_mode: i32,
    constant_bytes: usize,
    local_bytes: usize,
    max_dynamic_shared_bytes: i32,
    max_threads: i32,
    registers: i32,
    carveout: i32,
    ptx_version: i32,
    shared_bytes: usize,
}

impl From<CudaAttributes> for HipAttributes {
    fn from(all: CudaAttributes) -> Self {
        Self {
            binary_version: all.binary_version,
            cache_mode: all.cache_mode,
            constant_bytes: all.constant_bytes,
            local_bytes: all.local_bytes,
            max_dynamic_shared_bytes: all.max_dynamic_shared_bytes,
            max_threads: all.max_threads,
            registers: all.registers,
            carveout: all.carveout,
            ptx_version: all.ptx_version,
            shared_bytes: all.shared_bytes,
        }
    }
}

fn describe(kernel: Arc<Kernel>, dialect: Dialect) -> Result<CudaAttributes> {
    let (limits, settings) = (kernel.limits()?, *kernel.function.settings.lock());
    let allowed = || kernel.max_dynamic_shared_bytes(shared_allowance(dialect));
    // CUB chooses its blocks' shapes by this, and they must be those of the device code.
    let capability = kernel.interface.capability;
    let version = capability.unwrap_or(hipparcos_container::BASE_CAPABILITY) as i32;
    let cluster = hipparcos_runtime::cluster::required(&kernel);
    let [width, height, depth] = cluster.unwrap_or_default().map(|size| size as i32);
    Ok(CudaAttributes {
        shared_bytes: kernel.interface.static_shared_bytes as usize,
        constant_bytes: kernel.function.module.constant_bytes(),
        local_bytes: limits.private_bytes as usize,
        max_threads: limits.max_threads_per_block as i32,
        registers: figures::registers(kernel.context.info(), &limits) as i32,
        ptx_version: version,
        binary_version: version,
        cache_mode: 0,
        max_dynamic_shared_bytes: settings.max_dynamic_shared_bytes.unwrap_or_else(allowed) as i32,
        carveout: settings.carveout.unwrap_or(c::cudaSharedmemCarveoutDefault),
        clusters: [
            cluster.is_some().into(),
            width,
            height,
            depth,
            settings.cluster_policy,
            settings.allows_large_clusters.into(),
        ],
        reserved: [0; 16],
    })
}

pub fn attributes<A: Copy + From<CudaAttributes>>(
    attributes: Out<A>,
    kernel: Address,
    dialect: Dialect,
) -> Result<()> {
    attributes.check()?;
    attributes.write(describe(on_current_device(kernel)?, dialect)?.into())
}

pub fn attribute(
    value: Out<i32>,
    attribute: i32,
    function: Address,
    dialect: Dialect,
) -> Result<()> {
    attribute_on(device::current()?, value, attribute, function, dialect)
}

pub fn attribute_on(
    context: &'static Context,
    value: Out<i32>,
    attribute: i32,
    function: Address,
    dialect: Dialect,
) -> Result<()> {
    value.check()?;
    ensure(function != 0, Code::InvalidHandle, "the function is null")?;
    let all = describe(find(function)?.on(context)?, dialect)?;
    value.write(match attribute {
        c::HIP_FUNC_ATTRIBUTE_MAX_THREADS_PER_BLOCK => all.max_threads,
        c::HIP_FUNC_ATTRIBUTE_SHARED_SIZE_BYTES => all.shared_bytes as i32,
        c::HIP_FUNC_ATTRIBUTE_CONST_SIZE_BYTES => all.constant_bytes as i32,
        c::HIP_FUNC_ATTRIBUTE_LOCAL_SIZE_BYTES => all.local_bytes as i32,
        c::HIP_FUNC_ATTRIBUTE_NUM_REGS => all.registers,
        c::HIP_FUNC_ATTRIBUTE_PTX_VERSION => all.ptx_version,
        c::HIP_FUNC_ATTRIBUTE_BINARY_VERSION => all.binary_version,
        c::HIP_FUNC_ATTRIBUTE_CACHE_MODE_CA => all.cache_mode,
        c::HIP_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES => all.max_dynamic_shared_bytes,
        c::HIP_FUNC_ATTRIBUTE_PREFERRED_SHARED_MEMORY_CARVEOUT => all.carveout,
        _ if dialect != Dialect::Driver => return Err(Error::invalid("unknown attribute")),
        c::CU_FUNC_ATTRIBUTE_CLUSTER_SIZE_MUST_BE_SET
            ..=c::CU_FUNC_ATTRIBUTE_REQUIRED_CLUSTER_DEPTH => {
            all.clusters[(attribute - c::CU_FUNC_ATTRIBUTE_CLUSTER_SIZE_MUST_BE_SET) as usize]
        }
        c::CU_FUNC_ATTRIBUTE_CLUSTER_SCHEDULING_POLICY_PREFERENCE => all.clusters[4],
        c::CU_FUNC_ATTRIBUTE_NON_PORTABLE_CLUSTER_SIZE_ALLOWED => all.clusters[5],
        _ => return Err(Error::invalid("unknown attribute")),
    })
}

pub fn set_attribute(kernel: Address, attribute: i32, value: i32) -> Result<()> {
    set_attribute_on(device::current()?, kernel, attribute, value)
}

pub fn set_attribute_on(
    context: &'static Context,
    kernel: Address,
    attribute: i32,
    value: i32,
) -> Result<()> {
    let kernel = find(kernel)?.on(context)?;
    let mut settings = kernel.function.settings.lock();
    match attribute {
        c::hipFuncAttributeMaxDynamicSharedMemorySize => {
            require(
                value as u32 <= kernel.max_dynamic_shared_bytes(u32::MAX),
                "the device has less shared memory",
            )?;
            settings.max_dynamic_shared_bytes = Some(value as u32);
        }
        c::hipFuncAttributePreferredSharedMemoryCarveout => {
            require((-1..=100).contains(&value), "the carveout is a percentage")?;
            settings.carveout = Some(value);
        }
        c::cudaFuncAttributeRequiredClusterWidth..=c::cudaFuncAttributeRequiredClusterDepth => {
            let why = "the kernel's source gives the size of its clusters";
            ensure(kernel.interface.cluster.is_none(), Code::NotPermitted, why)?;
            require(value >= 0, "the size of a cluster is negative")?;
            drop(settings);
            let axis = attribute - c::cudaFuncAttributeRequiredClusterWidth;
            kernel.function.require_cluster(axis as usize, value as u32);
        }
        c::cudaFuncAttributeNonPortableClusterSizeAllowed => {
            settings.allows_large_clusters = value != 0
        }
        c::cudaFuncAttributeClusterSchedulingPolicyPreference => {
            require(
                (0..=c::cudaClusterSchedulingPolicyLoadBalancing).contains(&value),
                "unknown policy",
            )?;
            settings.cluster_policy = value;
        }
        _ => return Err(Error::invalid("this attribute cannot be set")),
    }
    Ok(())
}

/// No device takes this hint.
pub fn hint_cache(kernel: Address, config: i32) -> Result<()> {
    find(kernel)
        .and(device::check_cache_config(config))
        .map(drop)
}

/// Only `cuLaunch` and its like would use the shape, and they are refused. PyCUDA sets it anyway.
pub fn check_block_shape(kernel: Address, x: i32, y: i32, z: i32) -> Result<()> {
    let fits = |(size, most): (i32, u32)| (1..=most).contains(&(size as u32));
    let is_valid = [x, y, z].into_iter().zip(MAX_BLOCK).all(fits);
    find(kernel).and(require(is_valid, "the block is empty or too large"))
}

/// No device takes this hint.
pub fn hint_banks(kernel: Address, config: i32) -> Result<()> {
    find(kernel)
        .and(device::check_bank_config(config))
        .map(drop)
}

pub fn name(name: Out<In<u8>>, kernel: Address) -> Result<()> {
    name.write(In::of_text(&find(kernel)?.name))
}

pub fn name_or_null(kernel: Address) -> In<u8> {
    let found = process::check().and_then(|()| find(kernel));
    found.map_or(In::NULL, |function| In::of_text(&function.name))
}

pub fn parameter(
    kernel: Address,
    index: usize,
    offset: Out<usize>,
    bytes: Out<usize>,
) -> Result<()> {
    let interface = find(kernel)?.interface()?;
    let parameter = interface.parameters.get(index);
    let parameter = parameter.ok_or_else(|| Error::invalid("the kernel has fewer parameters"))?;
    bytes.offer(parameter.size as usize);
    offset.write(parameter.offset as usize)
}
