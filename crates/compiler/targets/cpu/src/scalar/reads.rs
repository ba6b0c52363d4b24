//! The reads that are harmless even if they see unwritten memory, or race.

use hipparcos_llvm::{Opcode, Value};

/// Whether all that follows from a load is only offered to choices. The optimiser makes that of
/// `beta == 0 ? x : x + beta * out`, where the source reads nothing unless it needs to.
pub fn is_speculative(load: Value) -> bool {
    const LONGEST_SEARCH: usize = 32;
    let (mut derived, mut next) = (vec![load], 0);
    while let Some(&value) = derived.get(next) {
        for user in value.users() {
            let is_offered = user.is(Opcode::Select) && user.operand(0) != value;
            if is_offered || derived.contains(&user) {
                continue;
            } else if !only_computes(user) || derived.len() == LONGEST_SEARCH {
                return false;
            }
            derived.push(user);
        }
        next += 1;
    }
    derived.iter().all(|value| value.is_used())
}

fn only_computes(instruction: Value) -> bool {
    use Opcode::*;
    match instruction.opcode() {
        Some(Phi | Freeze | FNeg | GetElementPtr | Load) => true,
        Some(Call) => instruction.called_intrinsic().is_some(),
        opcode => opcode.is_some_and(|opcode| opcode.is_binary() || opcode.is_cast()),
    }
}

/// Whether a load only guesses what one of the `later` atomic updates will find at its address.
/// That is how a loop of compare-and-swap starts, and how `if (x > *top) atomicMax(top, x)` works.
pub fn is_guess(load: Value, later: &[Value]) -> bool {
    const DEEPEST_SEARCH: u32 = 6;
    let mut addresses = later.iter().filter_map(|update| update.address());
    addresses.any(|address| are_alike(load.operand(0), address, DEEPEST_SEARCH))
}

/// Code that is not optimised computes one address twice.
fn are_alike(one: Value, other: Value, depth: u32) -> bool {
    let [one, other] = [one, other].map(without_casts);
    if one == other {
        return true;
    }
    let is_repeated = one.opcode() == other.opcode() && only_computes(one) && !one.is(Opcode::Phi);
    if !is_repeated || depth == 0 {
        return false;
    }
    let (ones, others) = (one.operands(), other.operands());
    ones.len() == others.len()
        && (ones.into_iter().zip(others)).all(|(one, other)| are_alike(one, other, depth - 1))
}

fn without_casts(mut value: Value) -> Value {
    while value.is(Opcode::AddrSpaceCast) {
        value = value.operand(0);
    }
    value
}
