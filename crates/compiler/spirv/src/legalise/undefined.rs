//! Gives a phi zero where it would take an undefined value. Intel's CPU compiler can abort on one.

use crate::pipeline::State;
use hipparcos_ir::Result;
use hipparcos_llvm::{Module, Opcode, Value};

pub fn run(module: &Module, _: &mut State) -> Result<()> {
    let mut phis = module.instructions();
    phis.retain(|instruction| instruction.is(Opcode::Phi));
    for phi in phis {
        for operand in phi.operands().into_iter().filter(|it| it.is_undefined()) {
            phi.replace_operand(operand, Value::zero(phi.ty()));
        }
    }
    Ok(())
}
