//! Takes global memory out of the fence of each barrier across which no global access needs ordering.
//!
//! ```text
//! tile[t] = in[i];        // the load has ended, since its value is in shared memory
//! __syncthreads();        // so this orders shared memory only
//! out[i] = tile[63 - t];
//! ```

use crate::builtin::{self, GENERIC, GLOBAL, SHARED};
use crate::pipeline::State;
use hipparcos_ir::{Flow, Result, kernel_function, reachable};
use hipparcos_job::spirv::Driver;
use hipparcos_llvm::{Module, Opcode, Type, Value};
use rspirv::spirv::Op;

/// Whether some code reads, and whether it writes, global memory.
#[derive(Clone, Copy, Default)]
struct Accesses {
    reads: bool,
    writes: bool,
}

impl Accesses {
    fn among(instructions: impl IntoIterator<Item = Value>, counts: fn(Value) -> bool) -> Self {
        let mut found = Self::default();
        for instruction in instructions
            .into_iter()
            .filter(|it| is_global(*it) && counts(*it))
        {
            match instruction.is(Opcode::Load) && !instruction.is_volatile() {
                true => found.reads = true,
                false => found.writes = true,
            }
        }
        found
    }

    fn conflict_with(self, later: Self) -> bool {
        self.writes && (later.reads || later.writes) || self.reads && later.writes
    }
}

pub fn run(module: &Module, state: &mut State) -> Result<()> {
    // A CPU's barrier costs the same either way.
    if state.target.driver != Driver::Gpu {
        return Ok(());
    }
    let flow = Flow::of(kernel_function(module)?);
    let summaries = |counts| {
        Vec::from_iter(
            flow.blocks
                .iter()
                .map(|block| Accesses::among(block.instructions(), counts)),
        )
    };
    let (pending, all) = (summaries(may_be_pending), summaries(|_| true));
    for (index, block) in flow.blocks.iter().enumerate() {
        let instructions = block.instructions();
        for (place, barrier) in instructions
            .iter()
            .enumerate()
            .filter(|(_, it)| is_barrier(**it))
        {
            let around = |own: Accesses, edges: &[Vec<usize>], of_blocks: &[Accesses]| {
                let blocks = reachable(edges[index].clone(), edges, None).into_iter();
                blocks.fold(own, |sum, block| Accesses {
                    reads: sum.reads || of_blocks[block].reads,
                    writes: sum.writes || of_blocks[block].writes,
                })
            };
            let (head, tail) = instructions.split_at(place);
            let before = Accesses::among(head.iter().copied(), may_be_pending);
            let after = Accesses::among(tail.iter().copied(), |_| true);
            let before = around(before, &flow.predecessors, &pending);
            if !before.conflict_with(around(after, &flow.successors, &all)) {
                barrier.set_operand(2, Value::i32(builtin::SEQUENTIAL | builtin::SHARED_MEMORY));
            }
        }
    }
    Ok(())
}

fn is_barrier(instruction: Value) -> bool {
    builtin::is(instruction, Op::ControlBarrier)
}

/// An atomic instruction counts as a write, and so does a fence, which may order other threads' accesses.
fn is_global(instruction: Value) -> bool {
    let first_argument = || builtin::called_by(instruction).map(|_| instruction.operand(0));
    let address = instruction.address().or_else(first_argument);
    let space = address.and_then(|address| address.ty().address_space());
    let is_constant = instruction.metadata("invariant.load").is_some();
    matches!(space, Some(GLOBAL | GENERIC)) && !is_constant
        || builtin::is(instruction, Op::MemoryBarrier)
}

/// A plain load has ended once its value, or all that comes of it, is stored in shared memory before
/// any barrier.
fn may_be_pending(access: Value) -> bool {
    const LONGEST_WAY: usize = 256;
    if !access.is(Opcode::Load) || access.is_volatile() {
        return true;
    }
    let mut value = access;
    let following = std::iter::successors(next_on_only_way(access), |it| next_on_only_way(*it));
    for later in following
        .take(LONGEST_WAY)
        .take_while(|it| !is_barrier(*it))
    {
        if later.is(Opcode::Store) {
            if later.operand(0) == value && later.operand(1).ty() == Type::pointer(SHARED) {
                return false;
            }
        } else if value.users() == [later] && !later.ty().is_pointer() && !later.is(Opcode::Call) {
            value = later;
        }
    }
    true
}

fn next_on_only_way(instruction: Value) -> Option<Value> {
    instruction
        .next()
        .or_else(|| match instruction.block().successors()[..] {
            [only] => only.instructions().first().copied(),
            _ => None,
        })
}
