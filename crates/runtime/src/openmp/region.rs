//! Runs a `target` region: its shape, its private copies and its arguments.

use super::item::{Item, flag};
use super::mappings::Mappings;
use super::memory::Memory;
use crate::function::Kernel;
use crate::launch::{KernelCall, MAX_GRID, Shape};
use crate::{Address, Code, Operation, Result, ensure, raw};
use hipparcos_container::WARP_SIZE;
use hipparcos_container::openmp::{Mode, Region, TEAM_HEADER_BYTES, USUAL_THREADS};
use std::sync::{Arc, LazyLock};

/// Each team that reduces ends with a fold of its own, so only enough run to fill the device.
const REDUCING_TEAMS_A_PROCESSOR: u64 = 8;
/// A thread adds its rounds one by one, so fewer threads in all would lose accuracy.
const LEAST_REDUCING_THREADS: u64 = 16384;
/// Fewer teams run than the loop has rounds, where their variables would take more than this.
const MOST_VARIABLE_BYTES: u64 = 256 << 20;
const PRIVATE_ALIGNMENT: usize = 128;

/// What a construct's clauses say. Zero leaves a number to the runtime.
#[derive(Clone, Copy, Debug)]
pub struct Clauses {
    pub teams: [u32; 3],
    pub threads: [u32; 3],
    /// Of the loop that the teams share.
    pub iterations: u64,
    pub dynamic_shared_bytes: u32,
}

impl Clauses {
    /// Of a region with no `teams` construct, and one thread.
    pub const SERIAL: Self = Self {
        teams: [1; 3],
        threads: [1; 3],
        iterations: 0,
        dynamic_shared_bytes: 0,
    };
}

/// A positive number in the environment.
fn setting(name: &str) -> Option<u32> {
    std::env::var(name)
        .ok()?
        .trim()
        .parse()
        .ok()
        .filter(|number| *number > 0)
}

fn shape(kernel: &Kernel, region: Region, clauses: &Clauses) -> Result<Shape> {
    static TEAMS: LazyLock<Option<u32>> = LazyLock::new(|| setting("OMP_NUM_TEAMS"));
    static THREADS: LazyLock<Option<u32>> = LazyLock::new(|| setting("OMP_TEAMS_THREAD_LIMIT"));
    let mut shape = Shape {
        grid: clauses.teams.map(|teams| teams.max(1)),
        block: clauses.threads.map(|threads| threads.max(1)),
        dynamic_shared_bytes: clauses.dynamic_shared_bytes as usize,
        cooperative: false,
        cluster: None,
    };
    if region.mode == Mode::Bare {
        return Ok(shape);
    }
    let asked = Some(clauses.threads[0]).filter(|threads| *threads as i32 > 0);
    // A team that reduces has one long chunk.
    let sweeps = region.mode == Mode::Spmd && region.reduction_bytes > 0 && clauses.iterations > 0;
    let usual = match sweeps && kernel.context.info().abilities.sweeps_with_one_warp {
        true => WARP_SIZE,
        false => USUAL_THREADS,
    };
    let threads = asked
        .or(*THREADS)
        .unwrap_or(usual)
        .min(kernel.max_threads());
    // Only a large block can be too much for the compiled kernel, and asking compiles it.
    let threads = match threads > USUAL_THREADS {
        true => threads.min(kernel.limits()?.max_threads_per_block),
        false => threads,
    };
    let processors = u64::from(kernel.context.info().processors);
    let chosen = match (clauses.iterations, region.mode) {
        (0, _) => processors * 4,
        (iterations, Mode::Spmd) => iterations.div_ceil(threads.into()),
        (iterations, _) => iterations,
    };
    let most = if region.reduction_bytes > 0 {
        (processors * REDUCING_TEAMS_A_PROCESSOR).max(LEAST_REDUCING_THREADS / u64::from(threads))
    } else {
        MAX_GRID[0].into()
    };
    let most = (MOST_VARIABLE_BYTES / region.variable_bytes.max(1)).clamp(1, most);
    let teams = match clauses.teams[0] as i32 {
        // There is no `teams` construct.
        ..0 => 1,
        0 => TEAMS.unwrap_or(chosen.min(most) as u32),
        teams => teams as u32,
    };
    (shape.grid, shape.block) = ([teams, 1, 1], [threads, 1, 1]);
    Ok(shape)
}

/// One launch's own device memory: each `firstprivate` aggregate, then the team memory.
struct Scratch {
    address: Address,
    /// What it starts with, from `address` on. The teams' records and variables lie after it.
    content: Vec<u8>,
    /// Each private item's index, and its offset in `content`.
    privates: Vec<(usize, usize)>,
}

impl Scratch {
    fn lay_out(items: &[Item]) -> Self {
        let (mut content, mut privates) = (Vec::new(), Vec::new());
        for (index, item) in items
            .iter()
            .enumerate()
            .filter(|(_, it)| it.is(flag::PRIVATE))
        {
            let (offset, bytes) = (content.len(), item.bytes as usize);
            content.resize(
                (offset + bytes.max(1)).next_multiple_of(PRIVATE_ALIGNMENT),
                0,
            );
            if item.is(flag::TO) {
                raw::with_bytes(item.begin, bytes, |value| {
                    content[offset..][..bytes].copy_from_slice(value)
                });
            }
            privates.push((index, offset));
        }
        Self {
            address: 0,
            content,
            privates,
        }
    }

    /// Where the private copy of the host's byte at `host` lies in `content`.
    fn offset_of(&self, items: &[Item], host: Address) -> Option<usize> {
        let (index, offset) = self
            .privates
            .iter()
            .find(|(index, _)| items[*index].range().contains(&host))?;
        Some(offset + (host - items[*index].begin) as usize)
    }

    /// Points the references in private lambdas, and mapped ones, at the device's variables.
    fn patch_captures(
        &mut self,
        memory: &Memory,
        mappings: &Mappings,
        items: &[Item],
    ) -> Result<()> {
        for capture in items.iter().filter(|item| item.is_capture()) {
            let private = self
                .offset_of(items, capture.begin)
                .map(|offset| self.address + offset as u64);
            let value = private
                .unwrap_or_else(|| mappings.with(|environment| environment.device_base(capture)))
                .to_ne_bytes();
            let mapped = mappings.with(|environment| environment.table.translate(capture.base));
            match (self.offset_of(items, capture.base), mapped) {
                (Some(offset), _) => self.content[offset..][..value.len()].copy_from_slice(&value),
                (None, Some(reference)) if private.is_some() => memory.write(reference, &value)?,
                _ => {}
            }
        }
        Ok(())
    }
}

/// A launch whose data is mapped, and whose arguments are known.
pub struct Prepared {
    call: KernelCall,
    scratch: Address,
}

pub fn prepare(
    memory: &Memory,
    mappings: &Mappings,
    kernel: Arc<Kernel>,
    clauses: &Clauses,
    items: &[Item],
) -> Result<Prepared> {
    let region = kernel.interface.region;
    let region =
        region.ok_or_else(|| Code::InvalidImage.because("the kernel is no target region"))?;
    let shape = shape(&kernel, region, clauses)?;
    shape.check(&kernel, u32::MAX)?;

    let mut scratch = Scratch::lay_out(items);
    let team_offset = scratch.content.len();
    let teams: usize = shape.grid.iter().map(|teams| *teams as usize).product();
    let team_bytes = teams * (region.record_room() + region.variable_bytes) as usize;
    if team_bytes > 0 {
        scratch.content.resize(team_offset + TEAM_HEADER_BYTES, 0);
    }
    if !scratch.content.is_empty() {
        scratch.address = memory.allocate(scratch.content.len() + team_bytes)?;
        scratch.patch_captures(memory, mappings, items)?;
        memory.write(scratch.address, &scratch.content)?;
    }

    let mut values = vec![if team_bytes > 0 {
        scratch.address + team_offset as u64
    } else {
        0
    }];
    for (index, item) in items
        .iter()
        .enumerate()
        .filter(|(_, it)| it.is(flag::KERNEL_PARAMETER))
    {
        values.push(
            match scratch.privates.iter().find(|(other, _)| *other == index) {
                Some((_, offset)) => (scratch.address + *offset as u64)
                    .wrapping_sub(item.begin.wrapping_sub(item.base)),
                None if item.is(flag::LITERAL) => item.base,
                None => mappings.with(|environment| environment.device_base(item)),
            },
        );
    }
    let arguments = pack(&kernel, &values)?.into();
    Ok(Prepared {
        call: KernelCall {
            kernel,
            shape,
            arguments,
            given: 0,
        },
        scratch: scratch.address,
    })
}

fn pack(kernel: &Kernel, values: &[u64]) -> Result<Vec<u8>> {
    let parameters = &kernel.interface.parameters;
    let fits = parameters.len() == values.len() && parameters.iter().all(|it| it.size <= 8);
    ensure(
        fits,
        Code::InvalidImage,
        "the host and the device disagree on the region's variables",
    )?;
    let mut block = vec![0; kernel.interface.argument_bytes as usize];
    for (parameter, value) in parameters.iter().zip(values) {
        let size = parameter.size as usize;
        block[parameter.offset as usize..][..size].copy_from_slice(&value.to_le_bytes()[..size]);
    }
    Ok(block)
}

impl Prepared {
    pub fn run(self, memory: &Memory) -> Result<()> {
        log::debug!(
            "{:?} runs as {:?}",
            self.call.kernel.function.name,
            self.call.shape
        );
        memory.stream.run(Operation::Kernel(self.call))?;
        memory.stream.synchronise()?;
        match self.scratch {
            0 => Ok(()),
            scratch => memory.free(scratch),
        }
    }
}
