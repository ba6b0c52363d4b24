//! Converts to integers with `cvt`, which saturates and rounds by itself. LLVM would add
//! comparisons.

use crate::primitives::nvvm;
use hipparcos_ir::{Result, meanings};
use hipparcos_llvm::{Builder, FloatPredicate, Module, Opcode, Type, Value};

pub fn use_instructions(module: &Module) -> Result<()> {
    let flushes = meanings::flushes_subnormals(module);
    for function in module.functions() {
        let sign = match function.intrinsic_name().as_deref() {
            Some("llvm.fptosi.sat") => "",
            Some("llvm.fptoui.sat") => "u",
            _ => continue,
        };
        for call in function.calls() {
            if let Some(result) = convert(call, sign, flushes) {
                call.replace(result);
            }
        }
    }
    Ok(())
}

fn convert(call: Value, sign: &str, flushes: bool) -> Option<Value> {
    let (number, rounding) = unrounded(call.operand(0));
    let sources = [(Type::float(), "f"), (Type::double(), "d")];
    let targets = [(Type::i32(), "i"), (Type::i64(), "ll")];
    let (_, from) = sources.into_iter().find(|(ty, _)| *ty == number.ty())?;
    let (_, to) = targets.into_iter().find(|(ty, _)| *ty == call.ty())?;
    let builder = Builder::before(call);
    let mode = if flushes && from == "f" { ".ftz" } else { "" };
    let name = format!("{from}2{sign}{to}.{rounding}{mode}");
    let result = nvvm(&builder, &name, call.ty(), &[number]);
    // Only between 32-bit types does the instruction turn a NaN into zero. Otherwise it
    // gives the top bit.
    if (from, to) == ("f", "i") {
        return Some(result);
    }
    let top_bit = Value::int(call.ty(), 1 << (call.ty().int_bits()? - 1));
    for user in call.users() {
        if chosen_for_nan(user, call) == Some(top_bit) {
            user.replace(result);
        }
    }
    let is_nan = builder.fcmp(FloatPredicate::Uno, number, number);
    Some(builder.select(is_nan, Value::zero(call.ty()), result))
}

/// What `choice` gives in place of `conversion` when that converts a NaN.
fn chosen_for_nan(choice: Value, conversion: Value) -> Option<Value> {
    let test = choice.is(Opcode::Select).then(|| choice.operand(0))?;
    let is_number = |value| unrounded(value).0 == unrounded(conversion.operand(0)).0;
    let is_neutral = |value: Value| is_number(value) || value.is_zero();
    if !test.is(Opcode::FCmp) || !is_number(test.operand(0)) || !is_neutral(test.operand(1)) {
        return None;
    }
    match test.float_predicate() {
        FloatPredicate::Uno => Some(choice.operand(1)),
        FloatPredicate::Ord => Some(choice.operand(2)),
        _ => None,
    }
}

/// The number before any rounding to an integer, and PTX's name for that rounding.
fn unrounded(number: Value) -> (Value, &'static str) {
    let rounding = match number.called_intrinsic().as_deref() {
        Some("llvm.floor") => "rm",
        Some("llvm.ceil") => "rp",
        Some("llvm.rint" | "llvm.roundeven") => "rn",
        Some("llvm.trunc") => "rz",
        _ => return (number, "rz"),
    };
    (number.operand(0), rounding)
}
