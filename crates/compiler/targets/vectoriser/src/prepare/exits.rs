//! Once all is inlined, a thread that exits simply returns.

use hipparcos_ir::Primitive;
use hipparcos_llvm::{Block, Builder, Module};

pub fn turn_into_returns(module: &Module) {
    for call in Primitive::Exit.calls(module) {
        let block = call.block();
        Block::split_before(call, "exited");
        block.terminator().erase();
        Builder::at_end(block).ret(None);
    }
}
