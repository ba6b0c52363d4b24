//! Reads `double` constants from the constant bank.
//!
//! An instruction has room for only the upper half of one. The driver's compiler spends two more
//! instructions on any other at each use, and so a polynomial takes three for each term.

use hipparcos_llvm::{Builder, Linkage, Module, Opcode, Type, Value};

const CONSTANT_SPACE: u32 = 4;
/// What the cache nearest to a processor holds. Further constants stay in the code.
const MOST_CONSTANTS: usize = 256;

pub fn move_to_bank(module: &Module) {
    let (mut constants, mut uses) = (Vec::new(), Vec::new());
    for user in module.instructions().into_iter().filter(is_arithmetic) {
        for constant in user.operands().into_iter().filter(is_long) {
            if !constants.contains(&constant) && constants.len() < MOST_CONSTANTS {
                constants.push(constant);
            }
            let place = constants.iter().position(|other| *other == constant);
            uses.extend(place.map(|place| (user, place)));
        }
    }
    if constants.is_empty() {
        return;
    }
    let content = Value::array(Type::double(), &constants);
    let table = module.add_variable("__hipparcos_doubles", content.ty(), CONSTANT_SPACE);
    table.set_initializer(content);
    table.set_alignment(16);
    // The host could write it, so no compiler puts the numbers back.
    table.set_linkage(Linkage::External);
    table.set_externally_initialized(true);
    for (user, place) in uses {
        let builder = Builder::before(user);
        let address = builder.gep(Type::double(), table, &[Value::i32(place as u32)]);
        let loaded = builder.load(Type::double(), address);
        user.replace_operand(constants[place], loaded);
    }
}

fn is_arithmetic(instruction: &Value) -> bool {
    let opcodes = [Opcode::FAdd, Opcode::FSub, Opcode::FMul];
    opcodes.into_iter().any(|opcode| instruction.is(opcode))
        || instruction.called_intrinsic().as_deref() == Some("llvm.fma")
}

fn is_long(operand: &Value) -> bool {
    let has_lower_half = |number: f64| number.to_bits() as u32 != 0;
    operand.ty() == Type::double() && operand.as_f64().is_some_and(has_lower_half)
}
