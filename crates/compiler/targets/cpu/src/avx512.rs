//! Instructions of AVX-512 that LLVM offers only for a whole register of floats.

use hipparcos_llvm::{Builder, TargetMachine, Type, Value};

const LANES: u32 = 16;

/// How an instruction rounds, whatever the processor's mode is.
#[derive(Clone, Copy)]
pub enum Rounding {
    Down = 9,
    Up = 10,
}

pub fn has_feature(machine: &TargetMachine, name: &str) -> bool {
    (machine.features().split(',')).any(|feature| feature.strip_prefix('+') == Some(name))
}

/// Within 2⁻¹⁴, and the same on every processor. Zeros and infinities give their exact results.
pub fn estimate_reciprocal_root(builder: &Builder, number: Value) -> Value {
    by_registers(builder, &[number], |parts| {
        let (ty, all) = (parts[0].ty(), Value::ones(Type::i16()));
        let operands = [parts[0], Value::zero(ty), all];
        builder.call_named("llvm.x86.avx512.rsqrt14.ps.512", ty, &operands)
    })
}

pub fn fma(builder: &Builder, operands: &[Value], rounding: Rounding) -> Value {
    by_registers(builder, operands, |parts| {
        let operands = [parts, &[Value::i32(rounding as u32)]].concat();
        builder.call_named("llvm.x86.avx512.vfmadd.ps.512", parts[0].ty(), &operands)
    })
}

/// The operands are floats, or vectors of them whose length is a power of two.
fn by_registers(
    builder: &Builder,
    operands: &[Value],
    operate: impl Fn(&[Value]) -> Value,
) -> Value {
    let Some(length) = operands[0].ty().vector_length() else {
        let spread: Vec<_> = (operands.iter().map(|it| builder.splat(*it, LANES))).collect();
        return builder.extract_element(operate(&spread), Value::i32(0));
    };
    let register = |first: u32| {
        let lanes = (first..first + LANES).map(|lane| lane % length);
        let part = |operand: &Value| builder.permute(*operand, lanes.clone());
        operate(&operands.iter().map(part).collect::<Vec<_>>())
    };
    let registers = (0..length).step_by(LANES as usize).map(register).collect();
    builder.permute(builder.join(registers), 0..length)
}
