//! Makes short copies and fills loads and stores, which are then joined into ones of 16 bytes.
//!
//! LLVM's back end would move a `float4` in two halves. And where lanes pass values, only the side
//! of a copy that lies in shared memory need be volatile.

use hipparcos_ir::Transfer;
use hipparcos_llvm::Module;

const MOST_PIECES: u64 = 32;

pub fn expand(module: &Module) {
    for call in module.instructions() {
        if let Some(transfer) = Transfer::of(call)
            && transfer.pieces <= MOST_PIECES
            && call.operand(3).is_zero()
        {
            let alignment = transfer.alignment;
            transfer.unroll(alignment);
        }
    }
}
