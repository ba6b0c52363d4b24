//! Finds numbers that cannot be denormal. An instruction that flushes them then gives the same
//! result, without the test and the two scalings around it.

use hipparcos_llvm::{Opcode, Value};

/// What a product of two floats leaves of a constant this large, by cancelling, is zero or normal.
const LEAST_ADDEND: f64 = 1e-20;

/// True of a sum with a constant, as in a softened distance or a variance with an epsilon.
pub fn are_impossible(number: Value) -> bool {
    let is_large = |term: &Value| term.as_f64().is_some_and(|it| it.abs() >= LEAST_ADDEND);
    let mut sum = number;
    while let Some(rest) = without_square(sum) {
        sum = rest;
    }
    addends(number).iter().any(is_large) || sum.as_f64().is_some_and(|it| it >= LEAST_ADDEND)
}

fn is_fused(number: Value) -> bool {
    number.called_intrinsic().as_deref() == Some("llvm.fma")
}

fn addends(number: Value) -> Vec<Value> {
    match number.opcode() {
        Some(Opcode::FAdd | Opcode::FSub) => number.operands(),
        _ if is_fused(number) => vec![number.operand(2)],
        _ => Vec::new(),
    }
}

fn without_square(sum: Value) -> Option<Value> {
    (is_fused(sum) && sum.operand(0) == sum.operand(1)).then(|| sum.operand(2))
}
