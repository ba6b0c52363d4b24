//! Carries pointers round a cycle of phis as integers.
//!
//! Intel's compilers follow such a pointer. On a cycle, the one for GPUs overflows its stack, and the
//! one for CPUs hangs. The integers are inverted, or an optimiser would make pointers of them again.

use crate::pipeline::State;
use hipparcos_ir::Result;
use hipparcos_ir::space::SHARED;
use hipparcos_job::spirv::Quirk;
use hipparcos_llvm::{Builder, Module, Opcode, Type, Value};

pub fn run(module: &Module, state: &mut State) -> Result<()> {
    let is_followed = |space: u32| {
        state.works_around(Quirk::FollowsPointerCycles)
            || state.works_around(Quirk::FollowsSharedPointerCycles) && space == SHARED
    };
    let is_phi =
        |it: &Value| it.is(Opcode::Phi) && it.ty().address_space().is_some_and(is_followed);
    let mut phis = module.instructions();
    phis.retain(|it| is_phi(it) && it.incoming().iter().any(|(value, _)| is_phi(value)));
    for phi in phis {
        let number = Builder::before(phi).phi(Type::i64(), &[]);
        for (value, from) in phi.incoming() {
            let end = Builder::before(from.terminator());
            let given = match value.is_undefined() {
                true => Value::undef(Type::i64()),
                false => end.not(end.ptr_to_int(value, Type::i64())),
            };
            number.add_incoming(given, from);
        }
        let start = Builder::after(phi);
        phi.replace(start.int_to_ptr(start.not(number), phi.ty()));
    }
    Ok(())
}
