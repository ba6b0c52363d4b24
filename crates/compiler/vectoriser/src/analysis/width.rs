//! Chooses how many threads share a vector.
//!
//! A gang wider than a register keeps several independent operations in flight, which hides
//! their latency, until its values no longer fit in the registers.

use super::Analysis;
use super::meetings::Awareness;
use crate::geometry::Geometry;
use crate::processor::Processor;
use hipparcos_container::WARP_SIZE;
use hipparcos_llvm::{DataLayout, Opcode, Value};
use std::collections::{HashMap, HashSet};

/// `analysis` was made for warps.
pub fn choose(
    analysis: &Analysis,
    layout: &DataLayout,
    block: [u32; 3],
    processor: &Processor,
) -> Geometry {
    let awareness = super::meetings::awareness(&analysis.flow);
    let threads: u32 = block.iter().product();
    let register_lanes = processor.vector_bytes / 4;
    let budget = processor.registers * processor.vector_bytes;
    let mut lanes = (budget / pressure(analysis, layout).max(1))
        .max(1)
        .next_power_of_two();
    if let Some(forced) = std::env::var("HIPPARCOS_CPU_LANES")
        .ok()
        .and_then(|text| text.parse::<u32>().ok())
    {
        lanes = forced.next_power_of_two();
    }
    let lanes = lanes
        .min(threads.next_power_of_two())
        .clamp(register_lanes.max(4), 64);
    match awareness {
        Awareness::Lanes => Geometry::dense(block, WARP_SIZE),
        Awareness::Step => {
            Geometry::dense(block, lanes.max(threads.next_power_of_two().min(WARP_SIZE)))
        }
        Awareness::None => Geometry::padded(block, lanes),
    }
}

/// Bytes of registers that one lane needs where the kernel probably spends its time.
fn pressure(analysis: &Analysis, layout: &DataLayout) -> u32 {
    let depth = |block: usize| analysis.loops.around(block).count();
    let blocks = 0..analysis.flow.blocks.len();
    let deepest = blocks.clone().map(depth).max().unwrap_or(0);
    let hot = blocks.filter(|block| depth(*block) == deepest);
    hot.map(|block| block_pressure(analysis, layout, block))
        .max()
        .unwrap_or(0)
}

/// Values from elsewhere that the block only reads can stay in memory, so they count for nothing.
fn block_pressure(analysis: &Analysis, layout: &DataLayout, block: usize) -> u32 {
    let own = analysis.flow.blocks[block];
    let instructions = own.instructions();
    let is_index = |at: Value| {
        at.ty().is_pointer() || at.users().iter().all(|user| user.is(Opcode::GetElementPtr))
    };
    let bytes = |at: Value| match analysis.shapes.of(at).is_varying()
        && at.ty().is_scalar()
        && !is_index(at)
    {
        true => (layout.store_size(at.ty()) as u32).max(4),
        false => 0,
    };
    let sizes: HashMap<_, _> = instructions.iter().map(|at| (*at, bytes(*at))).collect();
    let outlives = |at: &&Value| {
        at.users()
            .iter()
            .any(|user| user.block() != own || user.is(Opcode::Phi))
    };
    let mut live: HashSet<Value> = instructions.iter().filter(outlives).copied().collect();
    let mut now: u32 = live.iter().map(|at| sizes[at]).sum();
    let mut most = now;
    for at in instructions.iter().rev().filter(|at| !at.is(Opcode::Phi)) {
        if live.remove(at) {
            now -= sizes[at];
        }
        for operand in at.operands() {
            now += sizes
                .get(&operand)
                .filter(|_| live.insert(operand))
                .unwrap_or(&0);
        }
        most = most.max(now);
    }
    most
}
