//! Turns a launch into commands.

use crate::commands::{Command, Sink, WORK, barrier};
use crate::memory::{Memory, Staged};
use crate::pipeline::Pipeline;
use crate::program::{Shader, spilled_bytes};
use hipparcos_backend_spirv::Shape;
use hipparcos_device::{MemoryKind, Result};
use hipparcos_job::shader_abi::spilled;
use hipparcos_system::locks::Mutex;
use std::sync::Arc;

/// Blocks whose memory is spilled run in *waves*, of at most so many blocks and bytes.
const WAVE_BLOCKS: u64 = 1024;
const WAVE_BYTES: u64 = 256 << 20;

/// Launches for one [`Sink`].
pub struct Launcher {
    memory: Arc<Memory>,
    /// For blocks whose memory is spilled. One is enough, since commands run in order.
    scratch: Mutex<Option<Arc<Staged>>>,
}

impl Launcher {
    pub fn new(memory: &Arc<Memory>) -> Self {
        Self {
            memory: memory.clone(),
            scratch: Mutex::default(),
        }
    }

    /// # Safety
    /// The shader's arguments are set, and stay valid until it has run.
    pub unsafe fn launch(
        &self,
        sink: &impl Sink,
        shader: &Shader,
        shape: &Shape,
        grid: [u32; 3],
    ) -> Result<()> {
        let (pipeline, (mut words, count)) = (shader.pipeline(shape)?, shader.arguments());
        let words = &mut words[..count];
        // SAFETY: the commands keep the pipeline, and the caller vouches for the arguments.
        unsafe {
            match spilled_bytes(shape) {
                Some([_, block_bytes]) => self.in_waves(sink, &pipeline, words, block_bytes, grid),
                None => sink.record(Command::Launch, Some(pipeline.clone()), |_, commands| {
                    pipeline.dispatch(commands, words, grid)
                }),
            }
        }
    }

    /// # Safety
    /// As [`Self::launch`].
    unsafe fn in_waves(
        &self,
        sink: &impl Sink,
        pipeline: &Arc<Pipeline>,
        words: &mut [u64],
        block_bytes: u64,
        grid: [u32; 3],
    ) -> Result<()> {
        let blocks: u64 = grid.into_iter().map(u64::from).product();
        let wave = (WAVE_BYTES / block_bytes).clamp(1, WAVE_BLOCKS.min(blocks));
        let scratch = self.scratch((spilled::HEADER_BYTES + wave * block_bytes) as usize)?;
        let place = scratch.located();
        words[0] = scratch.address;
        let kept = Arc::new((scratch, pipeline.clone()));
        for first in (0..blocks).step_by(wave as usize) {
            let header = spilled::header(first, grid).map(u64::to_le_bytes);
            let count = wave.min(blocks - first) as u32;
            sink.record(
                Command::Other,
                Some(kept.clone()),
                // SAFETY: the commands keep the memory and the pipeline. No other thread's come between.
                |device, commands| unsafe {
                    device.cmd_update_buffer(
                        commands,
                        place.buffer,
                        place.offset,
                        header.as_flattened(),
                    );
                    barrier(device, commands, [WORK; 2]);
                    pipeline.dispatch_part(commands, words, [count, 1, 1]);
                },
            )?;
        }
        Ok(())
    }

    fn scratch(&self, bytes: usize) -> Result<Arc<Staged>> {
        let held = self.scratch.lock().clone();
        if let Some(enough) = held.filter(|it| it.bytes >= bytes) {
            return Ok(enough);
        }
        let larger = Staged::of_kind(&self.memory, MemoryKind::Device, bytes)?;
        drop(self.scratch.replace(Some(larger.clone())));
        Ok(larger)
    }
}
