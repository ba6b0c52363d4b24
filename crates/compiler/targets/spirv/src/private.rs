//! Makes PoCL give each thread its own copy of a private variable.
//!
//! PoCL shares one copy among a group's threads if it sees all uses between the same two barriers.
//! That is wrong if those barriers are in a loop, if the address is kept in memory, or if it runs
//! several threads as one vector. An access before a barrier at the kernel's start, and for the
//! second case one at its end, is a use elsewhere.

use crate::builtin::{self, PRIVATE, Scope};
use crate::edit::after_allocas;
use crate::emit::Emit;
use crate::indices;
use crate::pipeline::State;
use hipparcos_ir::{Result, kernel_function};
use hipparcos_job::spirv::Quirk;
use hipparcos_llvm::{Module, Opcode, Type};

pub fn run(module: &Module, state: &mut State) -> Result<()> {
    let kernel = kernel_function(module)?;
    let instructions = kernel.instructions();
    if !state.works_around(Quirk::SharesPrivateArrays) {
        return Ok(());
    }
    let with = |opcode| instructions.iter().copied().filter(move |at| at.is(opcode));
    let escapes = (with(Opcode::AddrSpaceCast).chain(with(Opcode::PtrToInt)))
        .any(|cast| cast.operand(0).ty() == Type::pointer(PRIVATE));
    let start = Emit::before(after_allocas(kernel));
    for alloca in with(Opcode::Alloca) {
        let first_byte = start.term(alloca).at(indices::hidden_zero(&start));
        first_byte.store(start.number(Type::i8(), 0));
        for end in with(Opcode::Ret).filter(|_| escapes) {
            Emit::before(end)
                .load(Type::i8(), alloca)
                .set_volatile(true);
        }
    }
    if with(Opcode::Alloca).next().is_some() {
        builtin::barrier(&start, Scope::Block, builtin::ALL_MEMORY);
    }
    Ok(())
}
