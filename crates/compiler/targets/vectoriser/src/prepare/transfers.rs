//! Short `memcpy`, `memmove` and `memset` calls become loads and stores, which widen well.

use hipparcos_ir::Transfer;
use hipparcos_llvm::Value;
use hipparcos_simt::memory::{Access, Places};

const MOST_PIECES: u64 = 32;

pub fn expand(kernel: Value) {
    for call in kernel.instructions() {
        let Some(transfer) = Transfer::of(call) else {
            continue;
        };
        if transfer.pieces <= MOST_PIECES {
            transfer.unroll(1);
        } else if !transfer.may_overlap && touches_private(call) {
            transfer.repeat();
        }
    }
}

fn touches_private(call: Value) -> bool {
    (Access::all_of(call).iter()).any(|access| Places::of(access.pointer).may_be(Places::PRIVATE))
}
