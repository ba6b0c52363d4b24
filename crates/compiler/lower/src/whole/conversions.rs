//! Converts floating-point numbers to integers as NVIDIA's GPUs do.

use crate::State;
use hipparcos_ir::Result;
use hipparcos_llvm::{Builder, FloatPredicate, Module, Opcode, Type, Value};

pub fn run(module: &Module, _: &mut State) -> Result<()> {
    module.instructions().into_iter().for_each(replace_cast);
    Ok(())
}

/// Whether the integer is signed, if this is a cast to one. clang writes either form.
pub fn cast_is_signed(instruction: Value) -> Option<bool> {
    match (
        instruction.opcode()?,
        instruction.called_intrinsic().as_deref(),
    ) {
        (Opcode::FPToSI, _) | (_, Some("llvm.fptosi.sat")) => Some(true),
        (Opcode::FPToUI, _) | (_, Some("llvm.fptoui.sat")) => Some(false),
        _ => None,
    }
}

/// Casts to more than 64 bits are left to the device library.
pub fn replace_cast(cast: Value) {
    let Some(signed) = cast_is_signed(cast) else {
        return;
    };
    let (ty, builder) = (cast.ty(), Builder::before(cast));
    if let Some(bits @ ..=64) = ty.scalar().int_bits() {
        // nvcc converts to a narrower integer through a 32-bit one.
        let wide = ty.with_scalar(Type::int(bits.next_multiple_of(32)));
        let whole = to_integer(&builder, cast.operand(0), wide, signed);
        cast.replace(builder.trunc(whole, ty));
    }
}

/// Saturates. A NaN gives the top bit if either type has 64 bits, and zero otherwise.
pub fn to_integer(builder: &Builder, mut real: Value, ty: Type, signed: bool) -> Value {
    if [Type::half(), Type::bfloat()].contains(&real.ty().scalar()) {
        real = builder.fpext(real, real.ty().with_scalar(Type::float()));
    }
    let name = match signed {
        true => "llvm.fptosi.sat",
        false => "llvm.fptoui.sat",
    };
    let whole = builder.intrinsic(name, &[ty, real.ty()], &[real]);
    let bits = ty.scalar().int_bits().expect("an integer");
    if bits < 64 && real.ty().scalar() != Type::double() {
        return whole;
    }
    let is_nan = builder.fcmp(FloatPredicate::Uno, real, real);
    builder.select(is_nan, Value::wide_int(ty, 1 << (bits - 1)), whole)
}
