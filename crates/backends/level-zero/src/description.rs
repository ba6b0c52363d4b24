//! What the driver says about a device, and what follows from it.

use crate::api::{self, constants as ze, *};
use crate::context::Platform;
use hipparcos_backend_spirv::{Ability, Capability, Clock, DriverKind, Features, INTEL, text};
use hipparcos_device::{Abilities, Backend, DeviceInfo, Error, Figures, Result};
use std::sync::Arc;

pub struct Description {
    pub platform: Arc<Platform>,
    pub device: Handle,
    pub info: DeviceInfo,
    pub features: Features,
    pub identity: String,
    pub clock: Clock,
    pub max_allocation_bytes: u64,
    /// The ordinal of the engines that run kernels.
    pub compute_group: u32,
    /// The ordinal of engines that only copy.
    pub copy_group: Option<u32>,
    /// For each ordinal.
    pub engine_counts: Vec<u32>,
}

/// Asks about one device.
struct Questions<'a> {
    platform: &'a Platform,
    device: Handle,
}

impl Questions<'_> {
    fn one<T: Default>(&self, get: unsafe extern "C" fn(Handle, *mut T) -> u32) -> Result<T> {
        // SAFETY: the device is live, and the structure carries its tag.
        api::get("a device's properties", |to| unsafe {
            get(self.device, to)
        })
    }

    fn all<T: Default + Clone>(
        &self,
        get: unsafe extern "C" fn(Handle, *mut u32, *mut T) -> u32,
    ) -> Result<Vec<T>> {
        // SAFETY: the device is live, and `list` passes as many structures as it states.
        api::list("a device's properties", T::default(), |count, to| unsafe {
            get(self.device, count, to)
        })
    }

    fn module(&self) -> Result<(DeviceModuleProperties, FloatAtomicProperties)> {
        let mut atomics = FloatAtomicProperties::default();
        let mut module = DeviceModuleProperties::default();
        if self.platform.has(ze::FLOAT_ATOMICS_EXT_NAME) {
            module.next = (&raw mut atomics).cast();
        }
        let get = self.platform.functions.zeDeviceGetModuleProperties;
        // SAFETY: the device is live, and both structures carry their tags.
        check("zeDeviceGetModuleProperties", unsafe {
            get(self.device, &mut module)
        })?;
        Ok((module, atomics))
    }

    fn features(&self, properties: &DeviceProperties, cooperative: bool) -> Result<Features> {
        let compute = self.one(self.platform.functions.zeDeviceGetComputeProperties)?;
        let (module, atomics) = self.module()?;
        let is_intel = properties.vendor_id == INTEL;

        let mut capabilities = vec![Capability::GenericPointer];
        for (flag, capability) in [
            (ze::DEVICE_MODULE_FLAG_FP16, Capability::Float16),
            (ze::DEVICE_MODULE_FLAG_FP64, Capability::Float64),
            (
                ze::DEVICE_MODULE_FLAG_INT64_ATOMICS,
                Capability::Int64Atomics,
            ),
        ] {
            capabilities.extend((module.flags & flag != 0).then_some(capability));
        }
        let (single, double) = (atomics.fp32_flags.into(), atomics.fp64_flags.into());
        capabilities.extend(Capability::float_atomics(single, double));
        // Intel's compiler reads these and SPIR-V 1.3, also under drivers that do not say so. If
        // one did not, the kernel's next form would be built instead.
        let version = module.spirv_version_supported;
        let mut spirv_version = ((version >> 16) as u8, version as u8);
        if is_intel && version != 0 {
            spirv_version = spirv_version.max((1, 3));
            capabilities.push(Capability::SubgroupShuffleIntel);
        }
        if is_intel || self.platform.has(ze::SUBGROUPS_EXT_NAME) {
            capabilities.extend([
                Capability::GroupNonUniformVote,
                Capability::GroupNonUniformArithmetic,
                Capability::GroupNonUniformBallot,
                Capability::GroupNonUniformShuffle,
                Capability::GroupNonUniformShuffleRelative,
            ]);
        }

        let sizes = compute.sub_group_sizes.into_iter();
        Ok(Features {
            device_name: text(&properties.name),
            driver: DriverKind::Gpu,
            spirv_version,
            capabilities,
            promises: promises(&module, is_intel),
            sub_group_sizes: sizes.take(compute.num_sub_group_sizes as usize).collect(),
            groups_progress: is_intel,
            cooperative,
            is_gpu: true,
            // A group runs on one sub-slice, as a block does on one multiprocessor.
            processors: (properties.num_slices * properties.num_subslices_per_slice).max(1),
            local_bytes: compute.max_shared_local_memory as usize,
            parameter_bytes: module.max_arguments_size as usize,
            max_group_threads: compute.max_total_group_size.min(1024),
            max_group: [
                compute.max_group_size_x,
                compute.max_group_size_y,
                compute.max_group_size_z,
            ],
            max_grid: [
                compute.max_group_count_x,
                compute.max_group_count_y,
                compute.max_group_count_z,
            ],
        })
    }

    fn info(&self, properties: &DeviceProperties, features: &Features) -> Result<DeviceInfo> {
        let functions = self.platform.functions;
        let memories = self.all(functions.zeDeviceGetMemoryProperties)?;
        let caches = self.all(functions.zeDeviceGetCacheProperties)?;
        let access = self.one(functions.zeDeviceGetMemoryAccessProperties)?;
        let pci = (self.platform.has(ze::PCI_PROPERTIES_EXT_NAME))
            .then(|| self.one(functions.zeDevicePciGetPropertiesExt).ok())
            .flatten();
        let system = access.shared_system_alloc_capabilities;
        let hardware_threads = properties.num_eus_per_subslice * properties.num_threads_per_eu;
        Ok(DeviceInfo {
            backend: Backend::LevelZero,
            name: features.device_name.clone(),
            driver: self.platform.name.clone(),
            is_gpu: true,
            uuid: properties.uuid,
            pci: pci.map(|pci| [pci.address.domain, pci.address.bus, pci.address.device]),
            // Allocations go to the first memory.
            memory_bytes: memories.first().map_or(0, |memory| memory.total_size),
            cache_bytes: caches
                .iter()
                .map(|it| it.cache_size as u64)
                .max()
                .unwrap_or(0),
            processors: features.processors,
            clock_khz: properties.core_clock_rate * 1000,
            has_clock: false,
            max_threads_per_block: features.max_group_threads,
            max_threads_per_processor: (hardware_threads * hipparcos_container::WARP_SIZE)
                .max(features.max_group_threads),
            max_shared_bytes: features.max_shared_bytes(),
            fp64: features.has(Capability::Float64),
            host_reaches_device_memory: false,
            device_reaches_host_memory: system & ze::MEMORY_ACCESS_CAP_FLAG_RW != 0,
            atomics_on_host_memory: access.host_alloc_capabilities
                & ze::MEMORY_ACCESS_CAP_FLAG_ATOMIC
                != 0,
            cooperative_launch: features.cooperative,
            abilities: Abilities {
                registers_in_place: system & ze::MEMORY_ACCESS_CAP_FLAG_RW != 0,
                prefers_pinned_sources: true,
                ..Abilities::default()
            },
            figures: Figures {
                memory_clock_khz: (memories.first())
                    .map_or(0, |it| it.max_clock_rate.saturating_mul(1000)),
                memory_bus_bits: memories.first().map_or(0, |it| it.max_bus_width),
                ..Figures::default()
            },
        })
    }
}

/// Intel's compiler rounds division correctly when asked, also where the device does not say so.
fn promises(module: &DeviceModuleProperties, is_intel: bool) -> Vec<Ability> {
    let mut promises = vec![
        Ability::SystemScope,
        Ability::FusesFloats,
        Ability::FusesDoubles,
        Ability::RoundsDoubleDivision,
        Ability::DoubleSubnormals,
    ];
    if module.fp32flags & ze::DEVICE_FP_FLAG_DENORM != 0 {
        promises.extend(Ability::WITH_SUBNORMAL_FLOATS);
    }
    if is_intel || module.fp32flags & ze::DEVICE_FP_FLAG_ROUNDED_DIVIDE_SQRT != 0 {
        promises.push(Ability::RoundsDivision);
    }
    if module.fp16flags & ze::DEVICE_FP_FLAG_DENORM != 0 {
        promises.push(Ability::Halves);
    }
    promises
        .extend((module.flags & ze::DEVICE_MODULE_FLAG_DP4A != 0).then_some(Ability::DotProducts));
    promises.extend(is_intel.then_some(Ability::CacheControls));
    promises
}

impl Description {
    /// Says why a device cannot be used.
    pub fn read(platform: &Arc<Platform>, device: Handle) -> Result<Self> {
        const COMPUTE: u32 = ze::COMMAND_QUEUE_GROUP_PROPERTY_FLAG_COMPUTE;
        const COPY: u32 = ze::COMMAND_QUEUE_GROUP_PROPERTY_FLAG_COPY;
        const COOPERATIVE: u32 = ze::COMMAND_QUEUE_GROUP_PROPERTY_FLAG_COOPERATIVE_KERNELS;

        let ask = Questions { platform, device };
        let properties = ask.one(platform.functions.zeDeviceGetProperties)?;
        let name = text(&properties.name);
        let lacks = |what: &str| Error::unsupported(format!("{name} lacks {what}"));
        if properties.kind != ze::DEVICE_TYPE_GPU {
            return Err(Error::unsupported(format!("{name} is not a GPU")));
        }

        let groups = ask.all(platform.functions.zeDeviceGetCommandQueueGroupProperties)?;
        let group = |mask: u32, wanted: u32| {
            let fits =
                |it: &CommandQueueGroupProperties| it.flags & mask == wanted && it.num_queues > 0;
            groups.iter().position(fits).map(|ordinal| ordinal as u32)
        };
        let cooperative_group = group(COMPUTE | COOPERATIVE, COMPUTE | COOPERATIVE);
        let compute_group = cooperative_group.or(group(COMPUTE, COMPUTE));

        let features = ask.features(&properties, cooperative_group.is_some())?;
        if features.spirv_version == (0, 0) {
            return Err(lacks("SPIR-V"));
        }
        let DeviceProperties {
            device_id, flags, ..
        } = properties;
        let native_format = ask.module()?.0.native_kernel_supported;
        Ok(Self {
            platform: platform.clone(),
            device,
            info: ask.info(&properties, &features)?,
            features,
            identity: format!(
                "{} {name} {device_id} {flags} {native_format:?}",
                platform.name
            ),
            clock: Clock {
                ticks_per_second: properties.timer_resolution,
                valid_bits: properties.timestamp_valid_bits,
            },
            max_allocation_bytes: properties.max_mem_alloc_size,
            compute_group: compute_group.ok_or_else(|| lacks("a compute engine"))?,
            copy_group: group(COMPUTE | COPY, COPY),
            engine_counts: groups.iter().map(|it| it.num_queues).collect(),
        })
    }
}
