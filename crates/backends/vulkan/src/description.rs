//! What follows from a driver's offer, for the runtime and for the compiler.

use crate::offer::{Limits, Offer, Options, present};
use ash::{Entry, Instance, vk};
use hipparcos_backend_spirv::{Ability, Capability, Clock, DriverKind, Features, INTEL};
use hipparcos_container::WARP_SIZE;
use hipparcos_device::{Abilities, Backend, DeviceInfo, Error, Figures, Result};
use hipparcos_job::shader_abi::MOST_WORDS;
use hipparcos_settings::VULKAN_QUEUES;

/// Drivers say nothing of these, and programs size their grids and their waits by them.
const NOMINAL_PROCESSORS: u32 = 16;
const NOMINAL_CLOCK_KHZ: u32 = 1_000_000;
/// Programs count on this much. What a device lacks of it is spilled to global memory.
const LEAST_SHARED_BYTES: u32 = 48 << 10;
const USUAL_ENGINES: u32 = 8;
/// AMD's, Intel's and NVIDIA's GPUs keep a started group running while another spins.
const PROGRESSING_VENDORS: [u32; 3] = [0x1002, INTEL, 0x10de];

pub struct Description {
    pub instance: &'static Instance,
    pub physical: vk::PhysicalDevice,
    pub offer: Offer,
    pub info: DeviceInfo,
    pub features: Features,
    pub identity: String,
    pub memory: vk::PhysicalDeviceMemoryProperties,
    /// The family of queues that all streams use, and how many of them.
    pub family: u32,
    pub engines: u32,
    pub clock: Clock,
}

impl Description {
    /// Says why a device cannot be used.
    pub fn read(
        entry: &Entry,
        instance: &'static Instance,
        physical: vk::PhysicalDevice,
    ) -> Result<Self> {
        let offer = Offer::read(entry, instance, physical)?;
        // SAFETY: the instance gave the device.
        let (memory, families) = unsafe {
            let families = instance.get_physical_device_queue_family_properties(physical);
            (
                instance.get_physical_device_memory_properties(physical),
                families,
            )
        };
        let lacks = || Error::unsupported(format!("{} has no queue for timed kernels", offer.name));
        let (family, queues) = best_family(&families).ok_or_else(lacks)?;
        let features = features(&offer);
        Ok(Self {
            instance,
            physical,
            info: info(&offer, &features, &memory),
            features,
            identity: format!(
                "vulkan {} {} {:?}",
                offer.driver, offer.name, offer.cache_uuid
            ),
            memory,
            family,
            engines: queues
                .queue_count
                .min(VULKAN_QUEUES.get().map_or(USUAL_ENGINES, |most| most.0)),
            clock: Clock {
                ticks_per_second: (1e9 / f64::from(offer.limits.nanoseconds_per_tick)) as u64,
                valid_bits: queues.timestamp_valid_bits,
            },
            offer,
        })
    }
}

/// A family that draws nothing does not hold up the display.
fn best_family(families: &[vk::QueueFamilyProperties]) -> Option<(u32, vk::QueueFamilyProperties)> {
    let usable = (0..).zip(families.iter().copied()).filter(|(_, family)| {
        family.queue_flags.contains(vk::QueueFlags::COMPUTE) && family.timestamp_valid_bits > 0
    });
    usable.min_by_key(|(_, family)| family.queue_flags.contains(vk::QueueFlags::GRAPHICS))
}

fn capabilities(options: Options) -> Vec<Capability> {
    // In shared memory, an addition needs an array of its own type.
    let [adds_floats, adds_doubles] =
        (options.atomic_additions).map(|it| it && options.explicit_layout);
    let all = [
        (Capability::Float16, options.halves),
        (Capability::Float64, options.doubles),
        (Capability::Int64Atomics, options.wide_atomics[0]),
        (
            Capability::WorkgroupMemoryExplicitLayout,
            options.explicit_layout,
        ),
        (Capability::AtomicFloat32Add, adds_floats),
        (
            Capability::AtomicFloat64Add,
            adds_doubles && options.doubles && options.keeps_subnormals(64),
        ),
        (Capability::GroupNonUniformBallot, options.native_warps),
        (Capability::GroupNonUniformShuffle, options.native_warps),
    ];
    present(all)
}

fn promises(offer: &Offer) -> Vec<Ability> {
    let all = [
        (Ability::Shaders, true),
        // A shader's volatile accesses make themselves visible.
        (Ability::CoherentCaches, true),
        (Ability::ExplicitLayout, offer.options.explicit_layout),
        (
            Ability::ManyParameters,
            offer.limits.pushed_words() == MOST_WORDS,
        ),
        (Ability::DotProducts, offer.options.dot_products),
    ];
    present(all)
}

/// lavapipe has a thread for each processor, unless it is told otherwise.
fn software_processors() -> u32 {
    const MOST_THREADS: usize = 32;
    let told = std::env::var("LP_NUM_THREADS")
        .ok()
        .and_then(|it| it.parse().ok());
    (told.unwrap_or_else(hipparcos_system::available_processors)).clamp(1, MOST_THREADS) as u32
}

fn features(offer: &Offer) -> Features {
    let (
        Limits {
            threads, groups, ..
        },
        is_gpu,
    ) = (offer.limits, offer.kind != vk::PhysicalDeviceType::CPU);
    let processors = match offer.driver_id {
        vk::DriverId::MESA_LLVMPIPE => software_processors(),
        _ => offer.limits.processors,
    };
    Features {
        device_name: offer.name.clone(),
        driver: if is_gpu {
            DriverKind::Gpu
        } else {
            DriverKind::Llvmpipe
        },
        spirv_version: (1, 5),
        capabilities: capabilities(offer.options),
        promises: promises(offer),
        sub_group_sizes: Vec::from_iter(offer.options.native_warps.then_some(WARP_SIZE)),
        groups_progress: !is_gpu || PROGRESSING_VENDORS.contains(&offer.limits.vendor),
        // AMD's count includes units that are switched off.
        cooperative: matches!(
            offer.driver_id,
            vk::DriverId::MESA_LLVMPIPE | vk::DriverId::NVIDIA_PROPRIETARY
        ) && processors > 0,
        processors: if processors > 0 {
            processors
        } else {
            NOMINAL_PROCESSORS
        },
        is_gpu,
        local_bytes: offer.limits.shared_bytes as usize,
        parameter_bytes: MOST_WORDS * size_of::<u64>(),
        max_group_threads: threads,
        max_group: [threads; 3],
        // A grid is split along x, and every driver has CUDA's limits along the others.
        max_grid: [u32::MAX, groups[1], groups[2]],
    }
}

fn info(
    offer: &Offer,
    features: &Features,
    memory: &vk::PhysicalDeviceMemoryProperties,
) -> DeviceInfo {
    let heaps = memory.memory_heaps_as_slice().iter();
    let own = heaps.filter(|heap| heap.flags.contains(vk::MemoryHeapFlags::DEVICE_LOCAL));
    let own_bytes = own.map(|heap| heap.size).max().unwrap_or(0);
    // A software device has no memory of its own. Programs allocate large shares of what it claims.
    let claimed_bytes = own_bytes.min(offer.limits.allocation_bytes.saturating_mul(4));
    let is_discrete = offer.kind == vk::PhysicalDeviceType::DISCRETE_GPU;
    DeviceInfo {
        backend: Backend::Vulkan,
        name: offer.name.clone(),
        driver: offer.driver.clone(),
        is_gpu: features.is_gpu,
        uuid: offer.uuid,
        pci: offer.pci,
        memory_bytes: if features.is_gpu {
            own_bytes
        } else {
            claimed_bytes
        },
        cache_bytes: 0,
        processors: features.processors,
        clock_khz: NOMINAL_CLOCK_KHZ,
        has_clock: false,
        max_threads_per_block: features.max_group_threads,
        max_threads_per_processor: (offer.limits.threads_per_processor)
            .max(features.max_group_threads),
        max_shared_bytes: features.max_shared_bytes().max(LEAST_SHARED_BYTES),
        fp64: offer.options.doubles,
        host_reaches_device_memory: false,
        device_reaches_host_memory: false,
        atomics_on_host_memory: !(is_discrete && offer.limits.vendor == INTEL),
        cooperative_launch: features.cooperative,
        abilities: Abilities {
            concurrent_managed_access: true,
            prefers_pinned_sources: true,
            atomics_with_host: !features.is_gpu,
            ..Abilities::default()
        },
        figures: Figures::default(),
    }
}
