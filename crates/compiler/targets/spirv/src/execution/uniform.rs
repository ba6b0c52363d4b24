//! Asks whether all threads of a block or a warp reach some calls together.

use super::settled;
use super::site::{Site, sites};
use crate::builtin::{self, Builtin};
use crate::hidden;
use hipparcos_container::WARP_SIZE;
use hipparcos_ir::{reachable, underlying_objects};
use hipparcos_llvm::{DataLayout, Opcode, Position, Value};
use hipparcos_simt::divergence::{Divergence, Group, blocks_until_rejoined};
use hipparcos_simt::{Geometry, Structure};
use std::collections::HashSet;

/// Warps that each lie within one row have the shapes that they would in the longest row.
pub fn warps_in_rows() -> Geometry {
    Geometry::dense([1024, 1, 1], WARP_SIZE)
}

/// The branches at which the threads of a gang may part, or with none, those of a block. Each barrier must
/// start its block.
pub fn divergent_branches(
    structure: &Structure,
    layout: &DataLayout,
    gangs: Option<Geometry>,
) -> Vec<usize> {
    let given = |settled: &HashSet<Value>| {
        let group = Group {
            gangs,
            is_steady: &|it| settled.contains(&it) || is_steady(it),
            private_stride: &|_| None,
        };
        Vec::from_iter(Divergence::of(structure, layout, &group).divergent_branches())
    };
    let mut barriers = sites(structure.flow.blocks[0].function());
    barriers.retain(|site| site.kind.is_barrier());
    let all_reach =
        |branches: &[usize]| reached_by_all(structure, branches, &barriers).len() == barriers.len();
    let branches = given(&HashSet::new());
    if gangs.is_some() || all_reach(&branches) {
        return branches;
    }
    // If that lets all threads reach each barrier, then it is true, from one barrier to the next.
    Some(given(&settled::loads(&structure.flow)))
        .filter(|it| all_reach(it))
        .unwrap_or(branches)
}

/// The blocks that lie between one of these branches and the place where its ways rejoin.
pub fn parted_blocks(structure: &Structure, branches: &[usize]) -> HashSet<usize> {
    let until_rejoined = |branch: &usize| blocks_until_rejoined(structure, *branch);
    branches.iter().flat_map(until_rejoined).collect()
}

/// The sites that lie in none of the [`parted_blocks`].
pub fn reached_by_all(structure: &Structure, branches: &[usize], sites: &[Site]) -> Vec<Site> {
    let parted = parted_blocks(structure, branches);
    let is_whole = |site: &Site| !parted.contains(&structure.flow.index(site.call.block()));
    sites.iter().copied().filter(is_whole).collect()
}

/// The sites that all threads reach together, but for those that will meet nobody again.
pub fn reached_by_all_left(structure: &Structure, branches: &[usize], sites: &[Site]) -> Vec<Site> {
    let flow = &structure.flow;
    let blocks = sites.iter().map(|site| flow.index(site.call.block()));
    let leads_to_site = reachable(blocks.collect(), &flow.predecessors, None);
    let mut branches = branches.to_vec();
    branches.retain(|branch| {
        flow.successors[*branch]
            .iter()
            .all(|way| leads_to_site.contains(way))
    });
    reached_by_all(structure, &branches, sites)
}

/// Threads that read one address can still see different values, if another writes it meanwhile.
/// Programs do that with flags, and must not hang for it.
fn is_steady(instruction: Value) -> bool {
    match instruction.opcode() {
        Some(Opcode::Load) => never_changes(instruction),
        _ => {
            let reads_time = hipparcos_ir::Primitive::called_by(instruction).is_some();
            !reads_time
                && !matches!(
                    builtin::called_by(instruction),
                    Some(Builtin::Instruction(_))
                )
        }
    }
}

fn never_changes(load: Value) -> bool {
    let kernel = load.function();
    let is_constant = |object: Value| {
        let index = kernel
            .parameters()
            .iter()
            .position(|parameter| *parameter == object);
        let has = |name| {
            index.is_some_and(|index| kernel.has_attribute(Position::Parameter(index), name))
        };
        has("noalias") && has("readonly") || hidden::is_argument_block(object)
    };
    load.metadata("invariant.load").is_some()
        || !load.is_volatile()
            && underlying_objects(load.operand(0))
                .into_iter()
                .all(is_constant)
}
