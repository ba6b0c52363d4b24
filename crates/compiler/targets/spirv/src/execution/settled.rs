//! Finds the loads of shared memory that no thread writes meanwhile, provided that all threads reach each barrier.
//!
//! ```text
//! if (threadIdx.x == 0) total = count;
//! __syncthreads();
//! if (total > 256) {       // nothing writes shared memory between the barriers, so all threads read one value
//!   __syncthreads();
//! ```

use super::site::Kind;
use crate::builtin::{GENERIC, SHARED};
use hipparcos_ir::{Flow, reachable};
use hipparcos_llvm::{Block, Opcode, Type, Value};
use std::collections::HashSet;

/// Each barrier must start its block.
pub fn loads(flow: &Flow) -> HashSet<Value> {
    let has_barrier = |block: usize| {
        (flow.blocks[block].first().and_then(Kind::of)).is_some_and(Kind::is_barrier)
    };
    let within =
        |edges: &Vec<usize>| Vec::from_iter(edges.iter().copied().filter(|it| !has_barrier(*it)));
    let edges = Vec::from_iter(flow.successors.iter().map(within));
    let starts = (0..flow.blocks.len()).filter(|block| *block == 0 || has_barrier(*block));
    let mut unsettled = HashSet::new();
    for interval in starts.map(|start| reachable(vec![start], &edges, None)) {
        if interval
            .iter()
            .any(|it| writes_shared_memory(flow.blocks[*it]))
        {
            unsettled.extend(interval);
        }
    }
    let blocks = (0..flow.blocks.len()).filter(|block| !unsettled.contains(block));
    let all = blocks.flat_map(|block| flow.blocks[block].instructions());
    all.filter(|it| it.is(Opcode::Load) && it.operand(0).ty() == Type::pointer(SHARED))
        .collect()
}

/// Atomic instructions are calls by now.
fn writes_shared_memory(block: Block) -> bool {
    let may_be_shared =
        |pointer: Value| matches!(pointer.ty().address_space(), Some(SHARED | GENERIC));
    block
        .instructions()
        .into_iter()
        .any(|it| match it.opcode() {
            Some(Opcode::Store) => may_be_shared(it.operand(1)),
            Some(Opcode::Call) => it.arguments().into_iter().any(may_be_shared),
            _ => false,
        })
}
