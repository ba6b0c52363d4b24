//! What a driver offers of the things that we use, and what is left when it plays a poorer one.

use crate::error::Checked;
use ash::{Entry, Instance, amd, ext, khr, nv, vk};
use hipparcos_container::WARP_SIZE;
use hipparcos_device::{Error, Result};
use hipparcos_job::shader_abi::{LEAST_WORDS, MOST_WORDS};
use hipparcos_settings::{self as settings, VulkanPlays};
use std::ffi::{CStr, CString};

const SMALL_PRIVATE_BYTES: u64 = 10 << 10;

pub struct Offer {
    extensions: Vec<CString>,
    pub options: Options,
    pub limits: Limits,
    pub name: String,
    pub driver: String,
    pub driver_id: vk::DriverId,
    pub kind: vk::PhysicalDeviceType,
    pub uuid: [u8; 16],
    pub cache_uuid: [u8; 16],
    pub pci: Option<[u32; 3]>,
}

/// The features that a device may lack.
#[derive(Clone, Copy, Debug)]
pub struct Options {
    pub halves: bool,
    pub doubles: bool,
    /// Of 64 bits, in global and in shared memory.
    pub wide_atomics: [bool; 2],
    pub explicit_layout: bool,
    /// For `float` and for `double`.
    pub atomic_additions: [bool; 2],
    /// It can be told to keep them: for `half`, `float` and `double`.
    pub subnormals: [bool; 3],

    pub native_warps: bool,
    /// It has cooperative matrices of 16 by 8 sums: for factors of `half`, and of bytes.
    pub tiles: [bool; 2],
    pub dot_products: bool,
    /// It maps its memory at an address of our choice.
    pub placed_maps: bool,
    /// It takes the host's memory for its own.
    pub imports: bool,
}

#[derive(Clone, Copy, Debug)]
pub struct Limits {
    pub vendor: u32,
    /// Zero where the driver does not say.
    pub processors: u32,
    pub threads_per_processor: u32,
    pub threads: u32,
    pub groups: [u32; 3],
    pub shared_bytes: u32,
    pub pushed_bytes: u32,
    /// For a thread. Vulkan has no figure for it.
    pub private_bytes: u64,
    pub allocation_bytes: u64,
    pub import_alignment: u64,
    pub nanoseconds_per_tick: f32,
}

/// Each structure that the device does not know stays zero.
#[derive(Default)]
struct Answers {
    core: vk::PhysicalDeviceFeatures,
    first: vk::PhysicalDeviceVulkan11Features<'static>,
    second: vk::PhysicalDeviceVulkan12Features<'static>,
    layout: vk::PhysicalDeviceWorkgroupMemoryExplicitLayoutFeaturesKHR<'static>,
    atomics: vk::PhysicalDeviceShaderAtomicFloatFeaturesEXT<'static>,
    size_control: vk::PhysicalDeviceSubgroupSizeControlFeatures<'static>,
    reconvergence: vk::PhysicalDeviceShaderMaximalReconvergenceFeaturesKHR<'static>,
    tiles: vk::PhysicalDeviceCooperativeMatrixFeaturesKHR<'static>,
    dots: vk::PhysicalDeviceShaderIntegerDotProductFeatures<'static>,
    placing: vk::PhysicalDeviceMapMemoryPlacedFeaturesEXT<'static>,
}

#[derive(Default)]
struct Properties {
    first: vk::PhysicalDeviceVulkan11Properties<'static>,
    second: vk::PhysicalDeviceVulkan12Properties<'static>,
    sizes: vk::PhysicalDeviceSubgroupSizeControlProperties<'static>,
    imports: vk::PhysicalDeviceExternalMemoryHostPropertiesEXT<'static>,
    bus: vk::PhysicalDevicePCIBusInfoPropertiesEXT<'static>,
    nvidia: vk::PhysicalDeviceShaderSMBuiltinsPropertiesNV<'static>,
    amd: vk::PhysicalDeviceShaderCorePropertiesAMD<'static>,
}

/// Adds each structure to the chain, if its condition holds.
macro_rules! chain {
    ($head:expr, $($condition:expr => $structure:expr),* $(,)?) => {{
        let mut head = $head;
        $(if $condition { head = head.push_next($structure); })*
        head
    }};
}
pub(crate) use chain;

/// Those of the things whose conditions hold.
pub fn present<T>(all: impl IntoIterator<Item = (T, bool)>) -> Vec<T> {
    let all = all.into_iter();
    all.filter_map(|(one, holds)| holds.then_some(one))
        .collect()
}

fn text(name: std::result::Result<&CStr, impl Sized>) -> String {
    name.unwrap_or_default().to_string_lossy().into_owned()
}

fn all(flags: &[vk::Bool32]) -> bool {
    flags.iter().all(|flag| *flag != vk::FALSE)
}

impl Offer {
    /// Says why a device cannot be used.
    pub fn read(entry: &Entry, instance: &Instance, device: vk::PhysicalDevice) -> Result<Self> {
        // SAFETY: the instance gave the device.
        let (core, listed) = unsafe {
            let listed = instance.enumerate_device_extension_properties(device);
            (instance.get_physical_device_properties(device), listed)
        };
        let name = text(core.device_name_as_c_str());
        let lacks = |what| Error::unsupported(format!("under Vulkan, {name} lacks {what}"));
        if core.api_version < vk::API_VERSION_1_2 {
            return Err(lacks("version 1.2"));
        }
        let listed = listed.of("vkEnumerateDeviceExtensionProperties")?;
        let names = listed.iter().flat_map(|it| it.extension_name_as_c_str());
        let extensions: Vec<CString> = names.map(CStr::to_owned).collect();
        let has = |name: &CStr| extensions.iter().any(|it| **it == *name);
        let features = Answers::read(instance, device, has);
        let properties = Properties::read(instance, device, has);
        let mut options = Options::of(&features, &properties, has);
        if let Some(lack) = lack(&features, &properties, options) {
            return Err(lacks(lack));
        }
        // NVIDIA's driver does not offer this, but follows the request in most instructions. A probe finds out in which.
        if properties.second.driver_id == vk::DriverId::NVIDIA_PROPRIETARY {
            options.subnormals = [true; 3];
        }
        if options.native_warps && all(&[features.tiles.cooperative_matrix]) {
            let [halves, bytes] = tiles(entry, instance, device)?;
            options.tiles = [halves && options.halves, bytes];
        }
        let mut limits = Limits::of(&core, &properties);
        if let Some(other) = settings::VULKAN_PLAYS.get() {
            play(other, &mut options, &mut limits);
        }
        let Properties { second, bus, .. } = &properties;
        let driver = [second.driver_name_as_c_str(), second.driver_info_as_c_str()].map(text);
        Ok(Self {
            options,
            limits,
            driver: driver.join(" "),
            driver_id: second.driver_id,
            kind: core.device_type,
            uuid: properties.first.device_uuid,
            cache_uuid: core.pipeline_cache_uuid,
            pci: has(ext::pci_bus_info::NAME).then_some([
                bus.pci_domain,
                bus.pci_bus,
                bus.pci_device,
            ]),
            name,
            extensions,
        })
    }

    pub fn has(&self, extension: &CStr) -> bool {
        self.extensions.iter().any(|it| **it == *extension)
    }
}

impl Answers {
    fn read(instance: &Instance, device: vk::PhysicalDevice, has: impl Fn(&CStr) -> bool) -> Self {
        let mut answers = Self::default();
        let mut head = chain!(
            vk::PhysicalDeviceFeatures2::default(),
            true => &mut answers.first,
            true => &mut answers.second,
            has(khr::workgroup_memory_explicit_layout::NAME) => &mut answers.layout,
            has(ext::shader_atomic_float::NAME) => &mut answers.atomics,
            has(ext::subgroup_size_control::NAME) => &mut answers.size_control,
            has(khr::shader_maximal_reconvergence::NAME) => &mut answers.reconvergence,
            has(khr::cooperative_matrix::NAME) => &mut answers.tiles,
            has(khr::shader_integer_dot_product::NAME) => &mut answers.dots,
            has(ext::map_memory_placed::NAME) => &mut answers.placing,
        );
        // SAFETY: the device knows each structure of the chain.
        unsafe { instance.get_physical_device_features2(device, &mut head) };
        answers.core = head.features;
        answers
    }
}

impl Properties {
    fn read(instance: &Instance, device: vk::PhysicalDevice, has: impl Fn(&CStr) -> bool) -> Self {
        let mut answers = Self::default();
        let mut head = chain!(
            vk::PhysicalDeviceProperties2::default(),
            true => &mut answers.first,
            true => &mut answers.second,
            has(ext::subgroup_size_control::NAME) => &mut answers.sizes,
            has(ext::external_memory_host::NAME) => &mut answers.imports,
            has(ext::pci_bus_info::NAME) => &mut answers.bus,
            has(nv::shader_sm_builtins::NAME) => &mut answers.nvidia,
            has(amd::shader_core_properties::NAME) => &mut answers.amd,
        );
        // SAFETY: the device knows each structure of the chain.
        unsafe { instance.get_physical_device_properties2(device, &mut head) };
        answers
    }

    fn has_warps(&self) -> bool {
        let (first, sizes) = (&self.first, &self.sizes);
        let calls = vk::SubgroupFeatureFlags::BALLOT | vk::SubgroupFeatureFlags::SHUFFLE;
        (sizes.min_subgroup_size..=sizes.max_subgroup_size).contains(&WARP_SIZE)
            && sizes.max_compute_workgroup_subgroups >= 1024 / WARP_SIZE
            && (sizes.required_subgroup_size_stages).contains(vk::ShaderStageFlags::COMPUTE)
            && first.subgroup_supported_operations.contains(calls)
    }
}

/// As [`Options::tiles`].
fn tiles(entry: &Entry, instance: &Instance, device: vk::PhysicalDevice) -> Result<[bool; 2]> {
    use vk::ComponentTypeKHR as Type;
    let extension = khr::cooperative_matrix::Instance::new(entry, instance);
    // SAFETY: the device has the extension.
    let shapes = unsafe { extension.get_physical_device_cooperative_matrix_properties(device) };
    let shapes = shapes.of("vkGetPhysicalDeviceCooperativeMatrixPropertiesKHR")?;
    let has = |depth, factor, sum| {
        shapes.iter().any(|it| {
            [it.m_size, it.n_size, it.k_size] == [16, 8, depth]
                && [it.a_type, it.b_type, it.c_type, it.result_type] == [factor, factor, sum, sum]
                && (it.scope, it.saturating_accumulation) == (vk::ScopeKHR::SUBGROUP, vk::FALSE)
        })
    };
    Ok([
        has(16, Type::FLOAT16, Type::FLOAT32),
        has(32, Type::SINT8, Type::SINT32) && has(32, Type::UINT8, Type::UINT32),
    ])
}

/// The first thing that the device lacks, of those that every kernel may need.
fn lack(features: &Answers, properties: &Properties, options: Options) -> Option<&'static str> {
    let Answers {
        core,
        first,
        second,
        ..
    } = features;
    let needs = [
        (
            all(&[second.buffer_device_address]),
            "buffer device addresses",
        ),
        (all(&[second.vulkan_memory_model]), "Vulkan's memory model"),
        (all(&[second.timeline_semaphore]), "timeline semaphores"),
        (all(&[core.shader_int64]), "64-bit integers"),
        (
            all(&[core.shader_int16, first.storage_buffer16_bit_access]),
            "16-bit integers",
        ),
        (
            all(&[second.shader_int8, second.storage_buffer8_bit_access]),
            "8-bit integers",
        ),
        (
            all(&[properties
                .second
                .shader_signed_zero_inf_nan_preserve_float32]),
            "floats with infinities and NaNs",
        ),
        (
            options.placed_maps || options.imports,
            "both VK_EXT_map_memory_placed and VK_EXT_external_memory_host",
        ),
    ];
    needs
        .into_iter()
        .find_map(|(is_met, what)| (!is_met).then_some(what))
}

impl Options {
    pub fn keeps_subnormals(self, bits: u32) -> bool {
        self.subnormals[bits as usize / 32]
    }

    fn of(features: &Answers, properties: &Properties, has: impl Fn(&CStr) -> bool) -> Self {
        let Answers {
            layout,
            atomics,
            size_control,
            ..
        } = features;
        let floats = &properties.second;
        let subnormals = [
            floats.shader_denorm_preserve_float16,
            floats.shader_denorm_preserve_float32,
            floats.shader_denorm_preserve_float64,
        ];
        // Where types share a mode, all of them must have it.
        let has_mode = |own: usize| match floats.denorm_behavior_independence {
            vk::ShaderFloatControlsIndependence::NONE => all(&subnormals),
            _ => all(&[subnormals[own]]),
        };

        Self {
            halves: all(&[
                floats.shader_rounding_mode_rte_float16,
                features.second.shader_float16,
                floats.shader_signed_zero_inf_nan_preserve_float16,
            ]),

            tiles: [false; 2],
            dot_products: all(&[features.dots.shader_integer_dot_product]),
            doubles: all(&[
                features.core.shader_float64,
                floats.shader_signed_zero_inf_nan_preserve_float64,
            ]),
            wide_atomics: [
                features.second.shader_buffer_int64_atomics,
                features.second.shader_shared_int64_atomics,
            ]
            .map(|flag| all(&[flag])),
            explicit_layout: all(&[
                layout.workgroup_memory_explicit_layout,
                layout.workgroup_memory_explicit_layout8_bit_access,
                layout.workgroup_memory_explicit_layout16_bit_access,
            ]),
            atomic_additions: [
                all(&[
                    atomics.shader_buffer_float32_atomic_add,
                    atomics.shader_shared_float32_atomic_add,
                ]),
                all(&[
                    atomics.shader_buffer_float64_atomic_add,
                    atomics.shader_shared_float64_atomic_add,
                ]),
            ],
            subnormals: [0, 1, 2].map(has_mode),
            native_warps: properties.has_warps()
                && all(&[
                    size_control.subgroup_size_control,
                    size_control.compute_full_subgroups,
                    features.reconvergence.shader_maximal_reconvergence,
                ]),
            placed_maps: all(&[features.placing.memory_map_placed]),
            imports: has(ext::external_memory_host::NAME),
        }
    }
}

impl Limits {
    pub fn pushed_words(&self) -> usize {
        match self.pushed_bytes as usize >= MOST_WORDS * size_of::<u64>() {
            true => MOST_WORDS,
            false => LEAST_WORDS,
        }
    }

    fn of(core: &vk::PhysicalDeviceProperties, properties: &Properties) -> Self {
        let (limits, Properties { nvidia, amd, .. }) = (&core.limits, properties);
        let units = amd.shader_engine_count
            * amd.shader_arrays_per_engine_count
            * amd.compute_units_per_shader_array;
        Self {
            vendor: core.vendor_id,
            processors: nvidia.shader_sm_count.max(units),
            threads_per_processor: nvidia.shader_warps_per_sm * WARP_SIZE,
            threads: (limits.max_compute_work_group_invocations)
                .min(limits.max_compute_work_group_size[0])
                .min(1024),
            groups: limits.max_compute_work_group_count,
            shared_bytes: limits.max_compute_shared_memory_size,
            pushed_bytes: limits.max_push_constants_size,
            private_bytes: match properties.second.driver_id {
                // It refuses an array of 16 kB.
                vk::DriverId::NVIDIA_PROPRIETARY => SMALL_PRIVATE_BYTES,
                _ => u64::MAX,
            },
            allocation_bytes: properties.first.max_memory_allocation_size,
            import_alignment: properties.imports.min_imported_host_pointer_alignment,
            nanoseconds_per_tick: limits.timestamp_period,
        }
    }
}

/// Takes away what the other device lacks. `docs/vulkan.md` has these as a table.
fn play(other: VulkanPlays, options: &mut Options, limits: &mut Limits) {
    use VulkanPlays::{Anv, Idle, Least, MoltenVk, Radv};
    let (shared_bytes, pushed_bytes, groups_along_x) = match other {
        Idle => return,
        Least => (32 << 10, 128, 65535),
        Radv => (64 << 10, 256, u32::MAX),
        Anv => (48 << 10, 256, i32::MAX as u32),
        MoltenVk => (32 << 10, 4096, 1 << 30),
    };
    limits.shared_bytes = limits.shared_bytes.min(shared_bytes);
    limits.pushed_bytes = limits.pushed_bytes.min(pushed_bytes);
    limits.groups[0] = limits.groups[0].min(groups_along_x);
    options.doubles &= other == Radv;
    options.wide_atomics[0] &= matches!(other, Radv | Anv);
    options.wide_atomics[1] &= other == Radv;
    options.explicit_layout &= matches!(other, Radv | Anv);
    // MoltenVK lets no pipeline require a size of sub-group.
    options.native_warps &= matches!(other, Radv | Anv);
    options.subnormals = options
        .subnormals
        .map(|it| it && matches!(other, Radv | Anv));
    options.halves &= other != Least;
    if other == Least {
        limits.private_bytes = SMALL_PRIVATE_BYTES;
    }
    options.dot_products &= other != Least;
    options.tiles = [false; 2];
    options.atomic_additions[0] &= matches!(other, Radv | MoltenVk);
    options.atomic_additions[1] = false;
}
