//! The passes that turn a finished kernel into a compute shader for Vulkan.
//!
//! A shader has no parameters, fewer functions, another memory model, and no pointer that can be
//! offset or cast. Afterwards each access has a pointer of its own, of one of three kinds:
//!
//! | memory | pointer |
//! |---|---|
//! | global | `inttoptr` of the device's address |
//! | shared | `getelementptr` of an element's type and index, from the start of shared memory |
//! | private | the same, from an array of that type |

mod accesses;
mod arithmetic;
mod dots;
mod interface;
mod neighbours;
mod ordering;
mod pointers;
mod private;
pub(crate) mod tiles;

pub(crate) use interface::{PUSHED_WORD, most_parameters};
pub(crate) use ordering::DEVICE_SCOPE;
pub(crate) use private::ends_in_stack;

use crate::pipeline::State;
use hipparcos_ir::passes::Pass;
use hipparcos_ir::{Result, make_structured};
use hipparcos_llvm::{Builder, Module, Opcode, Value};

/// These follow [the kernel's](crate::pipeline::PASSES).
pub const PASSES: &[Pass<State>] = &[
    ("shader-interface", interface::run),
    ("shader-arithmetic", arithmetic::run),
    ("shader-neighbours", neighbours::run),
    ("shader-accesses", accesses::run),
    ("shader-dots", dots::run),
    ("shader-ordering", ordering::run),
    ("shader-structure", structure),
];

fn structure(module: &Module, state: &mut State) -> Result<()> {
    module.run("function(mem2reg,instsimplify,early-cse,adce)")?;
    module.instructions().into_iter().for_each(own_pointer);
    module.run("function(adce)")?;
    state.constructs = make_structured(module)?;
    module.instructions().into_iter().for_each(part_phis);
    Ok(())
}

/// NVIDIA's driver crashes on a phi that takes another of its own block.
fn part_phis(phi: Value) {
    if !phi.is(Opcode::Phi) {
        return;
    }
    for (index, (value, from)) in phi.incoming().into_iter().enumerate() {
        if value.is(Opcode::Phi) && value.block() == phi.block() {
            phi.set_operand(index, Builder::before(from.terminator()).freeze(value));
        }
    }
}

/// A pointer that is made in another block could come to pass through a phi.
fn own_pointer(user: Value) {
    for (index, operand) in user.operands().into_iter().enumerate() {
        if operand.ty().is_pointer() && operand.is_instruction() && !operand.is(Opcode::Alloca) {
            let copy = Builder::before(user).copy(operand);
            user.set_operand(index, copy);
            own_pointer(copy);
        }
    }
}
