//! The driver's logical device, with the features that we use turned on.

use crate::description::Description;
use crate::error::Checked;
use crate::offer::{Options, chain, present};
use ash::{ext, khr, vk};
use hipparcos_device::Result;
use std::ffi::{CStr, c_char};
use std::sync::Arc;
use std::sync::atomic::AtomicU64;

/// Each object of the device keeps this alive.
pub struct Logical {
    pub description: Arc<Description>,
    pub device: ash::Device,
    pub imports: ext::external_memory_host::Device,
    pub maps: khr::map_memory2::Device,
    /// Every pipeline's: it has only the push constants.
    pub layout: vk::PipelineLayout,
    pub destroyed_buffers: AtomicU64,
}

impl Logical {
    pub fn new(description: &Arc<Description>) -> Result<Self> {
        let device = hipparcos_system::starting_driver(|_| create(description))?;
        let mut logical = Self {
            description: description.clone(),
            imports: ext::external_memory_host::Device::new(description.instance, &device),
            maps: khr::map_memory2::Device::new(description.instance, &device),
            layout: vk::PipelineLayout::null(),
            destroyed_buffers: AtomicU64::new(0),
            device,
        };
        let pushed = [(vk::PushConstantRange::default())
            .stage_flags(vk::ShaderStageFlags::COMPUTE)
            .size(8 * description.offer.limits.pushed_words() as u32)];
        let info = vk::PipelineLayoutCreateInfo::default().push_constant_ranges(&pushed);
        // SAFETY: the range is within the device's limit.
        let layout = unsafe { logical.device.create_pipeline_layout(&info, None) };
        logical.layout = layout.of("vkCreatePipelineLayout")?;
        Ok(logical)
    }

    pub fn options(&self) -> Options {
        self.description.offer.options
    }
}

impl Drop for Logical {
    fn drop(&mut self) {
        // SAFETY: no other object of the device is left.
        unsafe {
            self.device.destroy_pipeline_layout(self.layout, None);
            self.device.destroy_device(None);
        }
    }
}

fn extensions(description: &Description) -> Vec<*const c_char> {
    let (offer, options) = (&description.offer, description.offer.options);
    let all = [
        (
            khr::portability_subset::NAME,
            offer.has(khr::portability_subset::NAME),
        ),
        (
            khr::workgroup_memory_explicit_layout::NAME,
            options.explicit_layout,
        ),
        (
            ext::shader_atomic_float::NAME,
            options.atomic_additions.contains(&true),
        ),
        (ext::subgroup_size_control::NAME, options.native_warps),
        (
            khr::shader_maximal_reconvergence::NAME,
            options.native_warps,
        ),
        (khr::cooperative_matrix::NAME, options.tiles.contains(&true)),
        (khr::shader_integer_dot_product::NAME, options.dot_products),
        (khr::map_memory2::NAME, options.placed_maps),
        (ext::map_memory_placed::NAME, options.placed_maps),
        (ext::external_memory_host::NAME, options.imports),
    ];
    present(all).into_iter().map(CStr::as_ptr).collect()
}

fn create(description: &Description) -> Result<ash::Device> {
    let (options, extensions) = (description.offer.options, extensions(description));
    let priorities = vec![1.0; description.engines as usize];
    let queues = [(vk::DeviceQueueCreateInfo::default())
        .queue_family_index(description.family)
        .queue_priorities(&priorities)];
    let core = (vk::PhysicalDeviceFeatures::default())
        .shader_int16(true)
        .shader_int64(true)
        .shader_float64(options.doubles);
    let mut first = vk::PhysicalDeviceVulkan11Features::default().storage_buffer16_bit_access(true);
    let mut second = (vk::PhysicalDeviceVulkan12Features::default())
        .buffer_device_address(true)
        .vulkan_memory_model(true)
        .timeline_semaphore(true)
        .shader_int8(true)
        .shader_float16(options.halves)
        .storage_buffer8_bit_access(true)
        .shader_buffer_int64_atomics(options.wide_atomics[0])
        .shader_shared_int64_atomics(options.wide_atomics[1]);
    let mut layout = (vk::PhysicalDeviceWorkgroupMemoryExplicitLayoutFeaturesKHR::default())
        .workgroup_memory_explicit_layout(true)
        .workgroup_memory_explicit_layout8_bit_access(true)
        .workgroup_memory_explicit_layout16_bit_access(true);
    let [floats, doubles] = options.atomic_additions;
    let mut atomics = (vk::PhysicalDeviceShaderAtomicFloatFeaturesEXT::default())
        .shader_buffer_float32_atomic_add(floats)
        .shader_shared_float32_atomic_add(floats)
        .shader_buffer_float64_atomic_add(doubles)
        .shader_shared_float64_atomic_add(doubles);
    let mut sizes = (vk::PhysicalDeviceSubgroupSizeControlFeatures::default())
        .subgroup_size_control(true)
        .compute_full_subgroups(true);
    let mut reconvergence = (vk::PhysicalDeviceShaderMaximalReconvergenceFeaturesKHR::default())
        .shader_maximal_reconvergence(true);
    let mut tiles =
        vk::PhysicalDeviceCooperativeMatrixFeaturesKHR::default().cooperative_matrix(true);
    let mut dots = vk::PhysicalDeviceShaderIntegerDotProductFeatures::default()
        .shader_integer_dot_product(true);
    let mut placing =
        vk::PhysicalDeviceMapMemoryPlacedFeaturesEXT::default().memory_map_placed(true);
    let info = (vk::DeviceCreateInfo::default())
        .queue_create_infos(&queues)
        .enabled_extension_names(&extensions)
        .enabled_features(&core);
    let info = chain!(
        info,
        true => &mut first,
        true => &mut second,
        options.explicit_layout => &mut layout,
        floats || doubles => &mut atomics,
        options.native_warps => &mut sizes,
        options.native_warps => &mut reconvergence,
        options.tiles.contains(&true) => &mut tiles,
        options.dot_products => &mut dots,
        options.placed_maps => &mut placing,
    );
    // SAFETY: the driver has offered all of this.
    unsafe {
        description
            .instance
            .create_device(description.physical, &info, None)
    }
    .of("vkCreateDevice")
}
