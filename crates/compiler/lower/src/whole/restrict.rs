//! Takes `__restrict__` from functions in which threads synchronise.
//!
//! To LLVM, `noalias` promises that nothing else writes the memory during the call, so it would
//! move accesses across a barrier. A kernel's parameter gets it back if it proves to be only read.

use crate::State;
use crate::edit::{is_kernel, with_callers};
use hipparcos_ir::{Primitive, Result};
use hipparcos_llvm::{Attribute, Module, Opcode, Ordering, Position, Value};

/// Marks a kernel's parameter that has lost `noalias`.
pub const SUSPENDED: &str = "hipparcos-restrict";

pub fn run(module: &Module, _: &mut State) -> Result<()> {
    let mut synchronising = module.functions();
    synchronising.retain(|function| synchronises(*function));
    for function in with_callers(synchronising) {
        for position in (0..function.parameters().len()).map(Position::Parameter) {
            if function.has_attribute(position, "noalias") && is_kernel(function) {
                function.add_attribute(position, Attribute::text(SUSPENDED, ""));
            }
            function.remove_attribute(position, "noalias");
        }
    }
    Ok(())
}

fn synchronises(function: Value) -> bool {
    let orders = |at: Value| !matches!(at.ordering(), Ordering::NotAtomic | Ordering::Relaxed);
    let may_synchronise =
        |at: Value| orders(at) || at.is(Opcode::Call) && at.called_function().is_none();
    match Primitive::named(&function.name()) {
        Some(primitive) => primitive.is_barrier() || primitive == Primitive::SyncWarp,
        None => function.instructions().into_iter().any(may_synchronise),
    }
}
