//! Resolves flat pointers where it can, and takes away the last traces of a target.

use super::optimise::NO_TABLES;
use crate::edit::{LIBRARY_ATTRIBUTE, is_native};
use crate::whole::restrict::SUSPENDED;
use crate::{Mode, State};
use hipparcos_ir::{Result, value_positions};
use hipparcos_llvm::{Module, Opcode, Position};

pub fn run(module: &Module, state: &mut State) -> Result<()> {
    if state.options.mode != Mode::Debug {
        module.run("function(infer-address-spaces,early-cse,dce)")?;
    }
    module.run("globaldce,strip-dead-prototypes")?;
    module.set_triple("");
    for function in module.defined_functions() {
        function.remove_attribute(Position::Function, NO_TABLES);
        function.remove_attribute(Position::Function, LIBRARY_ATTRIBUTE);
        // What LLVM inferred about variables does not hold for the data segment or for a yield.
        if !is_native(function) {
            function.remove_attribute(Position::Function, "memory");
        }
        for position in value_positions(function) {
            function.remove_attribute(position, SUSPENDED);
        }
        // The optimiser gives internal functions its own convention.
        let calls = function.instructions().into_iter();
        for holder in calls.filter(|at| at.is(Opcode::Call)).chain([function]) {
            holder.set_convention(0);
        }
    }
    Ok(())
}
