//! Keeps a GPU's driver from unrolling the loops that hold a barrier. It knows their counts once the
//! block's size is compiled in, and the barriers take the time either way.

use super::Writer;
use crate::builtin;
use hipparcos_ir::{Flow, Loops};
use hipparcos_llvm::Block;
use rspirv::dr::Operand;
use rspirv::spirv::{LoopControl, Op};
use std::collections::HashMap;

/// For the header of each such loop: a block that follows the loop, and its latch.
pub(super) fn with_barriers(flow: &Flow) -> HashMap<Block, [Block; 2]> {
    let has_barrier = |block: &usize| {
        let mut instructions = flow.blocks[*block].instructions().into_iter();
        instructions.any(|it| builtin::is(it, Op::ControlBarrier))
    };
    let mut found = HashMap::<Block, [Block; 2]>::new();
    for around in Loops::of(flow).all {
        if let ([(_, exit)], [latch]) = (&around.exits[..], &around.latches[..])
            && around.blocks.iter().any(has_barrier)
            && found
                .values()
                .all(|[taken, _]| *taken != flow.blocks[*exit])
        {
            found.insert(
                flow.blocks[around.header],
                [*exit, *latch].map(|it| flow.blocks[it]),
            );
        }
    }
    found
}

impl Writer {
    /// Comes just before a block's branch.
    pub(super) fn keep_rolled(&mut self, header: Block) {
        if let Some(blocks) = self.rolled_loops.get(&header).copied() {
            let mut operands = blocks
                .map(|it| Operand::IdRef(self.id(it.as_value())))
                .to_vec();
            operands.push(Operand::LoopControl(LoopControl::DONT_UNROLL));
            self.act(Op::LoopMerge, operands);
        }
    }
}
