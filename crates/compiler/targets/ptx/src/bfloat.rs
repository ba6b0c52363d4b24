//! Computes with bfloat16 in the GPU's own instructions, which LLVM then joins into pairs.

use hipparcos_llvm::{Builder, Opcode, Type, Value};

pub const SINCE_CAPABILITY: u32 = 80;

/// For the replaceable function `bfloat_OPERATION`.
pub fn compute(builder: &Builder, operation: &str, given: &[Value]) -> Option<Value> {
    let number = |index: usize| builder.bitcast(given[index], Type::bfloat());
    let result = match operation {
        "round" => builder.cast(Opcode::FPTrunc, given[0], Type::bfloat()),
        "add" => builder.fadd(number(0), number(1)),
        "sub" => builder.fsub(number(0), number(1)),
        "mul" => builder.fmul(number(0), number(1)),
        "fma" => builder.intrinsic("llvm.fma", &[Type::bfloat()], &[0, 1, 2].map(number)),
        _ => return None,
    };
    Some(builder.bitcast(result, Type::i16()))
}
