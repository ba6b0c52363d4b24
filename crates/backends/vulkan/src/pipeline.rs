//! Has the driver compile a shader for one set of constants, through the disk cache.

use crate::error::Checked;
use crate::logical::Logical;
use crate::offer::chain;
use ash::vk;
use hipparcos_container::WARP_SIZE;
use hipparcos_device::{Error, ErrorKind, Result};
use hipparcos_jit::cache;
use std::ffi::CStr;
use std::sync::Arc;

pub struct Recipe<'a> {
    pub spirv: &'a [u8],
    pub entry: &'a CStr,
    /// Numbers with their values. The shader need not have them all.
    pub constants: &'a [(u32, u32)],
    /// For a shader with native warps, the threads in its block.
    pub threads_in_warps: Option<u32>,
}

pub struct Pipeline {
    logical: Arc<Logical>,
    raw: vk::Pipeline,
}

impl Pipeline {
    pub fn new(logical: &Arc<Logical>, recipe: &Recipe) -> Result<Arc<Self>> {
        let values: Vec<u8> = (recipe.constants.iter())
            .flat_map(|(_, value)| value.to_ne_bytes())
            .collect();
        let key = [
            logical.description.identity.as_bytes(),
            &values,
            recipe.spirv,
        ];
        let known = cache::get(&key).map(|entry| entry.bytes);
        let info = vk::PipelineCacheCreateInfo::default()
            .initial_data(known.as_deref().unwrap_or_default());
        let device = &logical.device;
        // SAFETY: a driver ignores data that is not its own. The cache is destroyed after its last use.
        unsafe {
            let own_cache = device
                .create_pipeline_cache(&info, None)
                .of("vkCreatePipelineCache")?;
            let raw = compile(logical, recipe, &values, own_cache);
            if raw.is_ok()
                && known.is_none()
                && let Ok(data) = device.get_pipeline_cache_data(own_cache)
            {
                cache::put(&key, &data);
            }
            device.destroy_pipeline_cache(own_cache, None);
            let logical = logical.clone();
            Ok(Arc::new(Self { logical, raw: raw? }))
        }
    }

    /// Runs a grid, in as many parts as the device's limit along x needs. The first word is theirs.
    ///
    /// # Safety
    /// The buffer is recording, and keeps the pipeline. The words are the shader's arguments.
    pub unsafe fn dispatch(
        &self,
        commands: vk::CommandBuffer,
        words: &mut [u64],
        [x, y, z]: [u32; 3],
    ) {
        let most = self.logical.description.offer.limits.groups[0];
        for first in (0..x).step_by(most as usize) {
            words[0] = u64::from(x) << 32 | u64::from(first);
            // SAFETY: the caller vouches for the buffer and the words.
            unsafe { self.dispatch_part(commands, words, [most.min(x - first), y, z]) };
        }
    }

    /// # Safety
    /// As [`Self::dispatch`], with the first word set, and groups that the device allows.
    pub unsafe fn dispatch_part(
        &self,
        commands: vk::CommandBuffer,
        words: &[u64],
        [x, y, z]: [u32; 3],
    ) {
        let (Logical { device, layout, .. }, stage) =
            (&*self.logical, vk::ShaderStageFlags::COMPUTE);
        // SAFETY: the caller vouches for the buffer, and any word can be read as bytes.
        unsafe {
            device.cmd_bind_pipeline(commands, vk::PipelineBindPoint::COMPUTE, self.raw);
            device.cmd_push_constants(commands, *layout, stage, 0, words.align_to().1);
            device.cmd_dispatch(commands, x, y, z);
        }
    }
}

impl Drop for Pipeline {
    fn drop(&mut self) {
        // SAFETY: each batch that uses it keeps it alive.
        unsafe { self.logical.device.destroy_pipeline(self.raw, None) };
    }
}

fn compile(
    logical: &Logical,
    recipe: &Recipe,
    values: &[u8],
    cache: vk::PipelineCache,
) -> Result<vk::Pipeline> {
    let words: Vec<u32> = (recipe.spirv.as_chunks().0.iter())
        .map(|word| u32::from_le_bytes(*word))
        .collect();
    let (device, info) = (
        &logical.device,
        vk::ShaderModuleCreateInfo::default().code(&words),
    );
    // SAFETY: our compiler made the module for this device.
    let module = unsafe { device.create_shader_module(&info, None) }.of("vkCreateShaderModule")?;
    let entry = |((number, _), offset): (&(u32, u32), u32)| vk::SpecializationMapEntry {
        constant_id: *number,
        offset,
        size: size_of::<u32>(),
    };
    let entries: Vec<_> = recipe
        .constants
        .iter()
        .zip((0..).step_by(4))
        .map(entry)
        .collect();
    let constants = vk::SpecializationInfo::default()
        .map_entries(&entries)
        .data(values);
    let mut stage = (vk::PipelineShaderStageCreateInfo::default())
        .stage(vk::ShaderStageFlags::COMPUTE)
        .module(module)
        .name(recipe.entry)
        .specialization_info(&constants);
    if (recipe.threads_in_warps).is_some_and(|threads| threads.is_multiple_of(WARP_SIZE)) {
        stage.flags = vk::PipelineShaderStageCreateFlags::REQUIRE_FULL_SUBGROUPS;
    }
    let mut size = vk::PipelineShaderStageRequiredSubgroupSizeCreateInfo::default()
        .required_subgroup_size(WARP_SIZE);
    let stage = chain!(stage, recipe.threads_in_warps.is_some() => &mut size);
    let info = [vk::ComputePipelineCreateInfo::default()
        .stage(stage)
        .layout(logical.layout)];
    // SAFETY: the structures are complete, and the pipeline does not need its module afterwards.
    let made = unsafe {
        let made = device.create_compute_pipelines(cache, &info, None);
        device.destroy_shader_module(module, None);
        made
    };
    let made = made
        .map_err(|(_, result)| result)
        .of("vkCreateComputePipelines");
    made.map(|all| all[0]).map_err(|error| match error.kind {
        ErrorKind::Unsupported => Error::new(ErrorKind::Compile, error.message),
        _ => error,
    })
}
