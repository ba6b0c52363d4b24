//! Proves that a kernel touches the same addresses whenever it gets the same launch.
//!
//! That holds if nothing that it reads from memory, or from a clock, reaches an address or a
//! branch. It holds for the first of these, and not for the second:
//!
//! ```text
//! if (i < n) out[i] = in[i - 1] + in[i + 1];
//! if (i < n) out[i] = in[index[i]];
//! ```

use hipparcos_ir::{Primitive, Result, kernel_function, space};
use hipparcos_llvm::{Module, Opcode, Value, ValueKind};
use std::collections::HashSet;

pub fn has_fixed_addresses(module: &Module) -> Result<bool> {
    let mut pending = kernel_function(module)?.instructions();
    if pending
        .iter()
        .any(|instruction| calls_own_function(*instruction))
    {
        return Ok(false);
    }
    pending.retain(|instruction| may_differ(*instruction));
    let mut seen = HashSet::new();
    while let Some(value) = pending.pop() {
        for user in value.users() {
            if is_steered_by(user, value) {
                return Ok(false);
            }
            pending.extend(seen.insert(user).then_some(user));
        }
    }
    Ok(true)
}

fn calls_own_function(instruction: Value) -> bool {
    (instruction.called_function()).is_some_and(|callee| !callee.is_declaration())
}

/// Whether its result may differ between two launches though its operands do not.
fn may_differ(instruction: Value) -> bool {
    use Primitive::*;
    match (instruction.address(), Primitive::called_by(instruction)) {
        (Some(address), _) => !lies_in_arguments(address),
        (_, Some(Clock | Nanoseconds | ActiveMask | ConvergedMask)) => true,
        _ => false,
    }
}

/// A flat parameter points to a large argument's own bytes.
fn lies_in_arguments(mut address: Value) -> bool {
    while address.is(Opcode::GetElementPtr) {
        address = address.operand(0);
    }
    address.kind() == ValueKind::Argument && address.ty().address_space() == Some(space::FLAT)
}

fn is_steered_by(user: Value, value: Value) -> bool {
    match user.called_function().map(Value::name) {
        Some(name) => {
            !name.starts_with("llvm.") || user.arguments().iter().any(|it| it.ty().is_pointer())
        }
        None => user.address() == Some(value) || user.next().is_none(),
    }
}
