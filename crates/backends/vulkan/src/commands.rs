//! What streams and recorded graphs have in common: command buffers, and the barriers between commands.

use crate::error::Checked;
use crate::logical::Logical;
use ash::vk;
use hipparcos_device::Result;
use std::any::Any;
use std::sync::Arc;

/// What commands keep alive until they have run.
pub type Kept = Arc<dyn Any + Send + Sync>;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Command {
    Launch,
    Other,
}

pub trait Sink {
    /// Adds what `write` records, after the earlier commands.
    fn record(
        &self,
        command: Command,
        kept: Option<Kept>,
        write: impl FnOnce(&ash::Device, vk::CommandBuffer),
    ) -> Result<()>;
}

/// Its owner uses it and its buffers from one thread at a time, and drops it when none is pending.
pub struct Pool {
    logical: Arc<Logical>,
    raw: vk::CommandPool,
}

impl Pool {
    pub fn new(logical: &Arc<Logical>) -> Result<Self> {
        let info = (vk::CommandPoolCreateInfo::default())
            .flags(vk::CommandPoolCreateFlags::RESET_COMMAND_BUFFER)
            .queue_family_index(logical.description.family);
        // SAFETY: the device has this family.
        let raw = unsafe { logical.device.create_command_pool(&info, None) };
        Ok(Self {
            raw: raw.of("vkCreateCommandPool")?,
            logical: logical.clone(),
        })
    }

    pub fn new_buffer(&mut self, level: vk::CommandBufferLevel) -> Result<vk::CommandBuffer> {
        let info = (vk::CommandBufferAllocateInfo::default())
            .command_pool(self.raw)
            .level(level)
            .command_buffer_count(1);
        // SAFETY: no other thread uses the pool.
        let buffers = unsafe { self.logical.device.allocate_command_buffers(&info) };
        Ok(buffers.of("vkAllocateCommandBuffers")?[0])
    }
}

impl Drop for Pool {
    fn drop(&mut self) {
        // SAFETY: no buffer of the pool is pending.
        unsafe { self.logical.device.destroy_command_pool(self.raw, None) };
    }
}

/// What comes before a barrier, or after it.
#[derive(Clone, Copy)]
pub struct Side {
    stages: vk::PipelineStageFlags,
    reads: vk::AccessFlags,
    writes: vk::AccessFlags,
}

const KERNELS: Side = Side {
    stages: vk::PipelineStageFlags::COMPUTE_SHADER,
    reads: vk::AccessFlags::SHADER_READ,
    writes: vk::AccessFlags::SHADER_WRITE,
};
pub const WORK: Side = Side {
    stages: vk::PipelineStageFlags::from_raw(
        KERNELS.stages.as_raw() | vk::PipelineStageFlags::TRANSFER.as_raw(),
    ),
    reads: vk::AccessFlags::MEMORY_READ,
    writes: vk::AccessFlags::MEMORY_WRITE,
};
pub const HOST: Side = Side {
    stages: vk::PipelineStageFlags::HOST,
    reads: vk::AccessFlags::HOST_READ,
    writes: vk::AccessFlags::HOST_WRITE,
};

/// Between two kernels, a driver need not wait for the parts that copy, nor empty their caches.
pub fn sides(commands: [Command; 2]) -> [Side; 2] {
    match commands {
        [Command::Launch, Command::Launch] => [KERNELS; 2],
        _ => [WORK; 2],
    }
}

/// # Safety
/// The buffer is recording, and no other thread uses it.
pub unsafe fn barrier(
    device: &ash::Device,
    commands: vk::CommandBuffer,
    [before, after]: [Side; 2],
) {
    let barrier = [(vk::MemoryBarrier::default())
        .src_access_mask(before.writes)
        .dst_access_mask(after.reads | after.writes)];
    let flags = vk::DependencyFlags::empty();
    // SAFETY: the caller vouches for the buffer.
    unsafe {
        device.cmd_pipeline_barrier(
            commands,
            before.stages,
            after.stages,
            flags,
            &barrier,
            &[],
            &[],
        )
    };
}
