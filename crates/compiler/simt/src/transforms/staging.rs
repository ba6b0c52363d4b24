//! Passes each copy within shared memory through a private variable.
//!
//! `cells[t + 1] = cells[t]` of a structure is one instruction, but all lanes must read before any
//! writes. As two instructions it can have a step between them. Where it needs none, LLVM makes one
//! of them again.

use crate::memory::{Escapes, Places, is_transfer};
use hipparcos_ir::shared;
use hipparcos_llvm::{Builder, Module, Position, Type, Value};

/// No block has room for two larger objects in each warp, with a stack for each thread.
const LARGEST_BYTES: u64 = 16 << 10;

pub fn split_shared_copies(module: &Module) {
    if shared::Layout::of(module).variables.is_empty() {
        return;
    }
    let escapes = Escapes::of(module);
    let may_be_shared = |operand: &Value| {
        operand.ty().is_pointer() && escapes.places(*operand).may_be(Places::SHARED)
    };
    for copy in module
        .instructions()
        .into_iter()
        .filter(|it| is_transfer(*it))
    {
        let bytes = copy
            .operand(2)
            .as_u64()
            .filter(|it| (1..=LARGEST_BYTES).contains(it));
        if let Some(bytes) = bytes
            && copy.operands()[..2].iter().all(may_be_shared)
        {
            split(copy, bytes);
        }
    }
}

fn split(copy: Value, bytes: u64) {
    let stated = |index| {
        copy.attribute(Position::Parameter(index), "align")?
            .as_number()
    };
    let alignment = stated(0).min(stated(1)).unwrap_or(1) as u32;
    let builder = Builder::before(copy);
    let staged = builder.alloca(Type::i8().array(bytes));
    staged.set_alignment(alignment);
    for (to, from) in [(staged, copy.operand(1)), (copy.operand(0), staged)] {
        let half = builder.memcpy(to, from, copy.operand(2), alignment);
        half.set_operand(3, copy.operand(3));
    }
    copy.erase();
}
