//! A GPU's shared addresses have 32 bits, so an unsigned index that wraps, as in `row[lane - 1]`,
//! reaches backwards. Programs count on that. With our wider pointers such an index must be signed,
//! which changes no access that was in bounds.

use crate::State;
use hipparcos_ir::Result;
use hipparcos_llvm::{Builder, Module, Opcode, Type, Value};
use hipparcos_simt::memory::Places;

pub fn run(module: &Module, _: &mut State) -> Result<()> {
    let mut offsets = module.instructions();
    offsets.retain(|at| at.is(Opcode::GetElementPtr) && may_reach_back(*at));
    for offset in offsets {
        let builder = Builder::before(offset);
        let signed = |index: &Value| match may_have_wrapped(*index) {
            true => builder.resize(index.operand(0), index.ty(), true),
            false => *index,
        };
        let indices: Vec<_> = offset.operands()[1..].iter().map(signed).collect();
        offset.replace(builder.gep(offset.indexed_type(), offset.operand(0), &indices));
    }
    Ok(())
}

fn may_have_wrapped(index: Value) -> bool {
    index.is(Opcode::ZExt) && !index.is_non_negative() && index.operand(0).ty() == Type::i32()
}

fn may_reach_back(offset: Value) -> bool {
    // Nothing lies before an array's start.
    let is_whole_address = offset.operand(0).is_global()
        && offset.operands()[1..]
            .iter()
            .filter(|at| !at.is_zero())
            .count()
            == 1
        && offset.users().iter().all(|at| at.address() == Some(offset));
    offset.operands().into_iter().any(may_have_wrapped)
        && !is_whole_address
        && Places::of(offset).is_only(Places::SHARED)
}
