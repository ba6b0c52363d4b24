//! Proves that all threads of a block or a warp reach some calls together.

use super::site::{Kind, Site};
use crate::hidden;
use hipparcos_container::WARP_SIZE;
use hipparcos_ir::{Flow, Loops, Primitive, Uniformity, Variation, reachable, underlying_objects};
use hipparcos_llvm::{IntPredicate, Opcode, Position, Value};
use std::collections::HashSet;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Group {
    Block,
    /// A warp that lies within one row of its block.
    Warp,
}

pub fn analyse(kernel: Value, flow: &Flow, group: Group) -> Uniformity {
    Uniformity::of(flow, &Loops::of(flow), |at| variation(kernel, at, group))
}

pub fn all_reach(uniformity: &Uniformity, flow: &Flow, sites: &[Site]) -> bool {
    !sites
        .iter()
        .any(|site| uniformity.block_diverges(flow.index(site.call.block())))
}

/// The sites that all threads reach together, but for those that will meet nobody again.
pub fn reached_by_all_left(uniformity: &Uniformity, flow: &Flow, sites: &[Site]) -> Vec<Site> {
    let blocks = sites.iter().map(|site| flow.index(site.call.block()));
    let leads_to_site = reachable(blocks.collect(), &flow.predecessors, None);
    let (after, mut is_parted) = (flow.post_dominators(), HashSet::new());
    for (index, block) in flow.blocks.iter().enumerate() {
        let ways = &flow.successors[index];
        if uniformity.varies(block.terminator()) && ways.iter().all(|at| leads_to_site.contains(at))
        {
            is_parted.extend(reachable(
                ways.clone(),
                &flow.successors,
                after.parent(index),
            ));
        }
    }
    let is_whole = |site: &Site| !is_parted.contains(&flow.index(site.call.block()));
    sites.iter().copied().filter(is_whole).collect()
}

fn variation(kernel: Value, instruction: Value, group: Group) -> Variation {
    match instruction.opcode() {
        Some(Opcode::Alloca | Opcode::AtomicRmw | Opcode::CmpXchg) => Variation::Varying,
        // Threads that read one address can still see different values, if another writes it
        // meanwhile. Programs do that with flags, and must not hang for it.
        Some(Opcode::Load) if !never_changes(kernel, instruction) => Variation::Varying,
        Some(Opcode::Call) => of_call(instruction, group),
        _ if group == Group::Warp && drops_lane(instruction) => Variation::Uniform,
        _ => Variation::AsOperands,
    }
}

fn never_changes(kernel: Value, load: Value) -> bool {
    let is_constant = |object: Value| {
        let index = kernel.parameters().iter().position(|at| *at == object);
        let has =
            |name| index.is_some_and(|at| kernel.has_attribute(Position::Parameter(at), name));
        has("noalias") && has("readonly") || hidden::is_argument_block(object)
    };
    load.metadata("invariant.load").is_some()
        || !load.is_volatile()
            && underlying_objects(load.operand(0))
                .into_iter()
                .all(is_constant)
}

fn of_call(call: Value, group: Group) -> Variation {
    let in_warp = group == Group::Warp;
    match (Kind::of(call), Primitive::called_by(call)) {
        (Some(Kind::Count), _) => Variation::Uniform,
        (Some(Kind::ActiveMask), _) if in_warp => Variation::Uniform,
        (Some(Kind::Ballot), _) if in_warp && call.operand(0).is_constant() => Variation::Uniform,
        (Some(Kind::Shuffle), _) if in_warp && call.operand(2).is_constant() => Variation::Uniform,
        (Some(_), _) | (_, Some(Primitive::Lane | Primitive::Clock)) => Variation::Varying,
        (_, Some(Primitive::ThreadIndex)) if !in_warp || Primitive::axis(call) == 0 => {
            Variation::Varying
        }
        _ if call.callee().name().contains("__spirv_Atomic") => Variation::Varying,
        _ => Variation::AsOperands,
    }
}

/// Whether this depends on `threadIdx.x` only through the number of the warp.
fn drops_lane(instruction: Value) -> bool {
    if instruction.operand_count() != 2 {
        return false;
    }
    let index = instruction.operand(0);
    let (Some(Primitive::ThreadIndex), Some(number)) =
        (Primitive::called_by(index), instruction.operand(1).as_u64())
    else {
        return false;
    };
    let whole_warps = |count: u64| count.is_multiple_of(WARP_SIZE.into());
    match instruction.opcode() {
        Some(Opcode::LShr | Opcode::AShr) => number >= WARP_SIZE.ilog2().into(),
        Some(Opcode::And | Opcode::UDiv | Opcode::SDiv) => whole_warps(number),
        Some(Opcode::ICmp) => match instruction.int_predicate() {
            IntPredicate::Ult | IntPredicate::Slt => whole_warps(number),
            IntPredicate::Ugt | IntPredicate::Sgt => whole_warps(number + 1),
            _ => false,
        },
        _ => false,
    }
}
