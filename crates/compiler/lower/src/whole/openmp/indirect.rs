//! Lets a call through a pointer take the host's address of a `declare target indirect` function.

use crate::whole::function_pointers::indirect_calls;
use hipparcos_llvm::{Builder, Metadata, Module};

const LOOK_UP: &str = "__llvm_omp_indirect_call_lookup";

pub fn translate_callees(module: &Module) {
    let entries = module.named_metadata("omp_offload.info");
    if !entries.into_iter().any(is_indirect) {
        return;
    }
    for call in indirect_calls(module) {
        let pointer = call.callee();
        let translated = Builder::before(call).call_named(LOOK_UP, pointer.ty(), &[pointer]);
        call.set_operand(call.operand_count() - 1, translated);
    }
}

/// An entry that is no region has a kind, a name and flags.
fn is_indirect(entry: Metadata) -> bool {
    const VARIABLE: u64 = 1;
    const INDIRECT: u64 = 8;
    let members = entry.members();
    let number = |index: usize| (*members.get(index)?)?.as_constant()?.as_u64();
    number(0) == Some(VARIABLE) && number(2).is_some_and(|flags| flags & INDIRECT != 0)
}
