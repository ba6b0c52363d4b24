//! Carries pointers to shared memory round a cycle of phis as integers.
//!
//! Intel's GPU compiler follows such a pointer to its source, and overflows its stack on a cycle.

use crate::pipeline::State;
use hipparcos_ir::{Result, space};
use hipparcos_job::spirv::Quirk;
use hipparcos_llvm::{Builder, Module, Opcode, Type, Value};

pub fn run(module: &Module, state: &mut State) -> Result<()> {
    if !state.works_around(Quirk::FollowsPointerCycles) {
        return Ok(());
    }
    let is_phi = |it: &Value| it.is(Opcode::Phi) && it.ty() == Type::pointer(space::SHARED);
    let mut phis = module.instructions();
    phis.retain(|it| is_phi(it) && it.incoming().iter().any(|(value, _)| is_phi(value)));
    for phi in phis {
        let number = Builder::before(phi).phi(Type::i64(), &[]);
        for (value, from) in phi.incoming() {
            let end = Builder::before(from.terminator());
            let given = match value.is_undefined() {
                true => Value::undef(Type::i64()),
                false => end.ptr_to_int(value, Type::i64()),
            };
            number.add_incoming(given, from);
        }
        let mut rest = phi.block().instructions().into_iter();
        let place = rest.find(|it| !it.is(Opcode::Phi)).expect("a terminator");
        phi.replace(Builder::before(place).int_to_ptr(number, phi.ty()));
    }
    Ok(())
}
