//! Conversions of `half` that the processor lacks. LLVM calls them by libgcc's names, and the
//! program's libgcc may be too old to have them.

use hipparcos_ir::Result;
use hipparcos_llvm::{Module, Opcode, TargetMachine, Type, Value};

pub fn add_conversions(module: &Module, machine: &TargetMachine) -> Result<()> {
    let is_half = |value: &Value| value.ty().scalar() == Type::half();
    let in_hardware = machine.features().contains("+f16c");
    let needs_help = |instruction: &Value| match in_hardware {
        true => {
            is_half(instruction)
                && (instruction.is(Opcode::Call)
                    || instruction.is(Opcode::FPTrunc)
                        && instruction.operand(0).ty().scalar() == Type::double())
        }
        false => is_half(instruction) || instruction.operands().iter().any(is_half),
    };
    if module.instructions().iter().any(needs_help) {
        let conversions = Module::parse(include_bytes!("half.ll"))?;
        machine.adopt(&conversions);
        module.link(conversions)?;
    }
    Ok(())
}
