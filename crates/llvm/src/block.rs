//! Basic blocks, and edits to the flow between them.

use crate::{Builder, Opcode, Value, collect};
use llvm_sys::prelude::LLVMBasicBlockRef;
use std::fmt;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[repr(transparent)]
pub struct Block(pub(crate) LLVMBasicBlockRef);

impl Block {
    pub(crate) fn new(raw: LLVMBasicBlockRef) -> Option<Self> {
        (!raw.is_null()).then_some(Self(raw))
    }

    pub fn as_value(self) -> Value {
        Value(llvm!(LLVMBasicBlockAsValue(self.0)))
    }

    pub fn function(self) -> Value {
        Value(llvm!(LLVMGetBasicBlockParent(self.0)))
    }

    pub fn first(self) -> Option<Value> {
        Value::new(llvm!(LLVMGetFirstInstruction(self.0)))
    }

    pub fn instructions(self) -> Vec<Value> {
        collect(self.first(), Value::next)
    }

    pub fn phis(self) -> Vec<Value> {
        let phi = |instruction: &Value| instruction.is(Opcode::Phi);
        collect(self.first().filter(phi), |at| at.next().filter(phi))
    }

    pub fn first_after_phis(self) -> Value {
        let mut all = std::iter::successors(self.first(), |at| at.next());
        all.find(|at| !at.is(Opcode::Phi))
            .expect("a finished block")
    }

    pub fn terminator(self) -> Value {
        Value::new(llvm!(LLVMGetBasicBlockTerminator(self.0))).expect("a finished block")
    }

    /// One for each edge. A conditional branch's first is taken when true; a switch's first is
    /// its default.
    pub fn successors(self) -> Vec<Block> {
        let end = self.terminator().0;
        let count = llvm!(LLVMGetNumSuccessors(end));
        (0..count)
            .map(|index| Self(llvm!(LLVMGetSuccessor(end, index))))
            .collect()
    }

    /// Each block once.
    pub fn predecessors(self) -> Vec<Block> {
        let users = self.as_value().users().into_iter();
        users
            .filter(|user| user.is_instruction())
            .map(Value::block)
            .collect()
    }

    /// Sends the edges that go to `old` to `new`. The caller mends the phis of both.
    pub fn redirect(self, old: Block, new: Block) {
        self.terminator()
            .replace_operand(old.as_value(), new.as_value());
    }

    /// Makes this block's phis say `new` where they said `old`. It rebuilds them, as the C API
    /// cannot edit a phi's blocks, so their old handles die.
    pub fn rename_predecessor(self, old: Block, new: Block) {
        for phi in self.phis() {
            let rename = |(value, from)| (value, if from == old { new } else { from });
            phi.with_incoming(&phi.incoming().into_iter().map(rename).collect::<Vec<_>>());
        }
    }

    /// Drops what this block's phis say of `old`. Their old handles die.
    pub fn forget_predecessor(self, old: Block) {
        for phi in self.phis() {
            let mut incoming = phi.incoming();
            incoming.retain(|(_, from)| *from != old);
            phi.with_incoming(&incoming);
        }
    }

    /// Moves `instruction` and all after it to a new block, to which its own then branches.
    /// All handles stay valid.
    pub fn split_before(instruction: Value, name: &str) -> Block {
        assert!(!instruction.is(Opcode::Phi), "cannot split among phis");
        let head = instruction.block();
        let tail = head.function().add_block(name);
        tail.move_after(head);
        head.hand_edges_to(tail);
        let builder = Builder::at_end(tail);
        for moved in collect(Some(instruction), Value::next) {
            builder.move_here(moved);
        }
        builder.position_at_end(head);
        builder.locate_like(instruction);
        builder.br(tail);
        tail
    }

    /// Makes the phis of this block's successors name `heir` instead, keeping their handles.
    ///
    /// Replacing a block does that, and nothing else in the C API does. It also redirects the
    /// branches into the block, so those go to a stand-in meanwhile, with the block's own phis.
    fn hand_edges_to(self, heir: Block) {
        let (stand_in, phis) = (self.function().add_block(""), self.phis());
        let builder = Builder::at_end(stand_in);
        phis.iter().for_each(|phi| builder.move_here(*phi));
        let entering = self.predecessors();
        entering
            .iter()
            .for_each(|from| from.redirect(self, stand_in));
        llvm!(LLVMReplaceAllUsesWith(self.as_value().0, heir.as_value().0));
        entering
            .iter()
            .for_each(|from| from.redirect(stand_in, self));
        let first = self.first().expect("a block being split is not empty");
        llvm!(LLVMPositionBuilderBeforeInstrAndDbgRecords(
            builder.0, first.0
        ));
        phis.iter().for_each(|phi| builder.move_here(*phi));
        Block::erase_all(&[stand_in]);
    }

    pub fn move_after(self, other: Block) {
        llvm!(LLVMMoveBasicBlockAfter(self.0, other.0));
    }

    pub fn move_before(self, other: Block) {
        llvm!(LLVMMoveBasicBlockBefore(self.0, other.0));
    }

    /// Deletes blocks to which no other block branches. The caller mends phis that name them.
    pub fn erase_all(blocks: &[Block]) {
        for block in blocks {
            block
                .instructions()
                .into_iter()
                .rev()
                .for_each(Value::erase);
        }
        for block in blocks {
            assert!(
                !block.as_value().is_used(),
                "{block:?} is still a branch target"
            );
            llvm!(LLVMDeleteBasicBlock(block.0));
        }
    }
}

impl fmt::Debug for Block {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "block '{}'", self.as_value().name())
    }
}
