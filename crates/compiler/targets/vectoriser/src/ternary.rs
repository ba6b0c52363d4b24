//! Keeps LLVM 22 from folding a blend into AVX-512's ternary logic instruction.
//!
//! It swaps two operands of the masked form when one is a constant, so that
//! `if (c) a = copysignf(a, x)` gives garbage. A fence between the two costs one instruction.

use hipparcos_ir::without_casts;
use hipparcos_llvm::{Builder, Module, Opcode, Type, Value};

pub fn keep_from_blends(module: &Module) {
    for select in module.instructions() {
        if select.is(Opcode::Select) && select.operand(0).ty().is_vector() {
            for arm in [1, 2] {
                if !select.operand(3 - arm).is_constant() && may_be_ternary(select.operand(arm)) {
                    select.set_operand(arm, fenced(&Builder::before(select), select.operand(arm)));
                }
            }
        }
    }
}

fn may_be_ternary(value: Value) -> bool {
    let is_logic = |value: Value| {
        let opcode = without_casts(value).opcode();
        matches!(opcode, Some(Opcode::And | Opcode::Or | Opcode::Xor))
    };
    let value = without_casts(value);
    (value.called_intrinsic()).is_some_and(|name| name.starts_with("llvm.copysign"))
        || is_logic(value) && value.operands().into_iter().any(is_logic)
}

/// Only words and double words have the masked form.
fn fenced(builder: &Builder, value: Value) -> Value {
    let floats = match value.ty().scalar() {
        it if it == Type::i32() || it == Type::float() => Type::float(),
        it if it == Type::i64() || it == Type::double() => Type::double(),
        _ => return value,
    };
    let floats = builder.bitcast(value, value.ty().with_scalar(floats));
    let fence = builder.intrinsic("llvm.arithmetic.fence", &[floats.ty()], &[floats]);
    builder.bitcast(fence, value.ty())
}
