//! Chooses how many threads share a vector.
//!
//! A gang wider than a register keeps several independent operations in flight, which hides
//! their latency, until its values no longer fit in the registers.

use super::Analysis;
use super::address;
use super::awareness::{Awareness, awareness};
use super::groups::{self, element_bytes};
use crate::processor::Processor;
use hipparcos_container::WARP_SIZE;
use hipparcos_ir::Primitive;
use hipparcos_llvm::{DataLayout, Opcode, Value};
use hipparcos_settings as settings;
use hipparcos_simt::Geometry;
use hipparcos_simt::memory::Places;
use std::collections::{HashMap, HashSet};

const LONG_BLOCK: usize = 80;
const DECODED_INSTRUCTIONS: u32 = 2500;

/// `analysis` was made for warps.
pub fn choose(
    analysis: &Analysis,
    layout: &DataLayout,
    block: [u32; 3],
    processor: &Processor,
) -> Geometry {
    let awareness = awareness(&analysis.flow);
    let threads: u32 = block.iter().product();
    let register_lanes = processor.vector_bytes / 4;
    let budget = processor.registers * processor.vector_bytes;
    let hot = hot_blocks(analysis);
    let pressure = hot
        .iter()
        .map(|block| pressure(analysis, layout, *block))
        .max()
        .unwrap_or(0);
    let mut lanes = (budget / pressure.max(1))
        .next_power_of_two()
        .max(2 * register_lanes);
    // The processor cannot see past a long chain of arithmetic to the next gang's.
    if hot
        .iter()
        .any(|block| analysis.flow.blocks[*block].instructions().len() > LONG_BLOCK)
        && pressure * lanes <= 2 * budget
    {
        lanes *= 2;
    }
    // Code that the processor must decode anew in each round runs slower, and compiles slower too.
    let length = |block: &usize| analysis.flow.blocks[*block].instructions().len() as u32;
    let hot_length: u32 = hot.iter().map(length).sum();
    while lanes > 2 * register_lanes && hot_length * (lanes / register_lanes) > DECODED_INSTRUCTIONS
    {
        lanes /= 2;
    }
    // Without mask registers, a mask of more than 32 lanes is slow to apply.
    let masks_in_loops = analysis
        .shapes
        .divergent_branches()
        .any(|block| analysis.loops.innermost(block).is_some());
    lanes = lanes.min(if masks_in_loops && !processor.mask_registers {
        32
    } else {
        64
    });
    lanes = lanes.min(threads.next_power_of_two().max(register_lanes));
    if threads == 1 || is_faster_alone(analysis, layout, &hot, processor) {
        lanes = 1;
    }
    if let Some(forced) = settings::CPU_LANES.get() {
        lanes = forced.0.next_power_of_two();
    }
    match awareness {
        Awareness::Lanes => Geometry::dense(block, WARP_SIZE),
        Awareness::Step => {
            Geometry::dense(block, lanes.max(threads.next_power_of_two().min(WARP_SIZE)))
        }
        Awareness::None => Geometry::padded(block, lanes),
    }
}

/// Where the kernel probably spends its time.
fn hot_blocks(analysis: &Analysis) -> Vec<usize> {
    let depth = |block: usize| analysis.loops.around(block).count();
    let blocks = 0..analysis.flow.blocks.len();
    let deepest = blocks.clone().map(depth).max().unwrap_or(0);
    blocks.filter(|block| depth(*block) == deepest).collect()
}

/// Whether a loop does so little but chase scattered addresses that one thread at a time wins.
/// Costs are in tenths of a cycle for each lane.
fn is_faster_alone(
    analysis: &Analysis,
    layout: &DataLayout,
    hot: &[usize],
    processor: &Processor,
) -> bool {
    let (shapes, mut alone, mut together) = (&analysis.shapes, 0.0, 0.0);
    for block in hot {
        let Some(number) = analysis.loops.innermost(*block) else {
            return false;
        };
        let idle = if shapes.loop_diverges(number) {
            1.6
        } else {
            1.0
        };
        let instructions = analysis.flow.blocks[*block].instructions();
        let groups = groups::find(&instructions, shapes, layout);
        for at in instructions {
            let stride = |pointer| {
                element_bytes(
                    &address::take_apart(pointer, shapes, layout),
                    shapes,
                    layout,
                )
            };
            let is_near = |pointer| stride(pointer).is_some_and(|bytes| bytes.abs() <= 32);
            let (scalar, vector) = match at.address() {
                // One thread's walk along a contiguous access leaps through memory.
                Some(pointer) if is_near(pointer) => {
                    let leaps =
                        stride(pointer) != Some(0) && !Places::of(pointer).is_within_block();
                    (if leaps { 40.0 } else { 5.0 }, 2.0)
                }
                // It comes with the member that leads its group.
                Some(_) if !at.is_atomic() && !groups.contains_key(&at) => (5.0, 2.0),
                Some(_) => (6.0, if processor.mask_registers { 10.0 } else { 20.0 }),
                None if at.is(Opcode::Phi) || at.is(Opcode::GetElementPtr) => (0.0, 0.0),
                // No vector instruction computes these, so each lane is also moved out and back.
                None if at.ty().int_bits() > Some(64) => (10.0, 40.0),
                None if at.ty().is_float() => (8.0, 0.7),
                None => (3.0, 0.5),
            };
            alone += scalar;
            together += vector * idle;
        }
    }
    let has_barriers = analysis.reaching(Primitive::is_barrier)[0];
    alone < together && !has_barriers
}

/// Bytes of registers that one lane needs in a block. Values from elsewhere that the block only
/// reads can stay in memory, so they count for nothing.
fn pressure(analysis: &Analysis, layout: &DataLayout, block: usize) -> u32 {
    let own = analysis.flow.blocks[block];
    let instructions = own.instructions();
    let is_index = |at: Value| {
        at.ty().is_pointer() || at.users().iter().all(|user| user.is(Opcode::GetElementPtr))
    };
    let bytes = |at: Value| match analysis.shapes.shape(at).is_varying()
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
