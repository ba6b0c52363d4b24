//! Keeps Mesa's compiler from reusing a private value that has changed.
//!
//! It remembers what was stored through a pointer of unknown origin, such as a phi's, and does not
//! forget that at a store which names the variable. It remembers nothing of a volatile access.

use crate::builtin::PRIVATE;
use crate::pipeline::State;
use hipparcos_ir::Result;
use hipparcos_job::spirv::{Ability, Quirk};
use hipparcos_llvm::{Module, Opcode, Type, Value};

pub fn run(module: &Module, state: &mut State) -> Result<()> {
    if !state.works_around(Quirk::MissesPrivateAliases) || state.target.has(Ability::Shaders) {
        return Ok(());
    }
    for access in module.instructions() {
        let address = access
            .address()
            .filter(|it| it.ty() == Type::pointer(PRIVATE));
        if address.is_some_and(|it| !names_its_variable(it)) {
            access.set_volatile(true);
        }
    }
    Ok(())
}

fn names_its_variable(mut pointer: Value) -> bool {
    while pointer.is(Opcode::GetElementPtr) {
        pointer = pointer.operand(0);
    }
    pointer.is(Opcode::Alloca)
}
