//! Leaves no integer cast of an integer cast. The back end merges such pairs, and then forgets
//! that the operand of the result has another width.

use crate::edit::in_flow_order;
use crate::emit::Emit;
use crate::pipeline::State;
use hipparcos_ir::Result;
use hipparcos_llvm::{Module, Opcode, Value};

pub fn run(module: &Module, _: &mut State) -> Result<()> {
    let resizes = |value: Value| {
        matches!(
            value.opcode(),
            Some(Opcode::Trunc | Opcode::ZExt | Opcode::SExt)
        )
    };
    for outer in module
        .defined_functions()
        .into_iter()
        .flat_map(in_flow_order)
    {
        if resizes(outer) && resizes(outer.operand(0)) {
            let inner = outer.operand(0);
            outer.replace(merge(outer, inner));
            if !inner.is_used() {
                inner.erase();
            }
        }
    }
    Ok(())
}

fn merge(outer: Value, inner: Value) -> Value {
    let emit = Emit::before(outer);
    let (source, to) = (emit.term(inner.operand(0)), outer.ty());
    let middle_bits = emit.term(inner).bits();
    let middle = u64::MAX >> (64 - middle_bits);
    let merged = match (inner.opcode(), outer.opcode()) {
        (Some(Opcode::Trunc), Some(Opcode::ZExt)) => (source & middle).unsigned(to),
        (Some(Opcode::Trunc), Some(Opcode::SExt)) => {
            let spare = source.bits() - middle_bits;
            (source << spare).binary(Opcode::AShr, spare).signed(to)
        }
        (Some(Opcode::SExt), Some(Opcode::ZExt)) => source.signed(to) & middle,
        (Some(Opcode::SExt), _) => source.signed(to),
        _ => source.unsigned(to),
    };
    merged.value
}
