//! Small queries and edits that several passes share.

use hipparcos_ir::Flow;
use hipparcos_llvm::{Block, Builder, Opcode, Value};

/// The instructions, each after those that it uses, but for phis.
pub fn in_flow_order(function: Value) -> Vec<Value> {
    let blocks = Flow::of(function).blocks;
    blocks.into_iter().flat_map(Block::instructions).collect()
}

/// The first instruction that is not an `alloca`.
pub fn after_allocas(function: Value) -> Value {
    let mut instructions = std::iter::successors(function.entry().first(), |at| at.next());
    instructions
        .find(|at| !at.is(Opcode::Alloca))
        .expect("a terminator")
}

/// Gives the function a first block that holds every `alloca` and nothing else.
pub fn add_prologue(function: Value) -> Block {
    let (start, prologue) = (function.entry(), function.add_block("prologue"));
    prologue.move_before(start);
    let builder = Builder::at_end(prologue);
    for alloca in function
        .instructions()
        .into_iter()
        .filter(|at| at.is(Opcode::Alloca))
    {
        builder.move_here(alloca);
    }
    builder.br(start);
    prologue
}

/// A block whose terminator the caller replaces.
pub fn add_open_block(function: Value, name: &str) -> Block {
    let block = function.add_block(name);
    Builder::at_end(block).unreachable();
    block
}
