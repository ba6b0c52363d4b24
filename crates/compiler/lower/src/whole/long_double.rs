//! Computes with `long double` in `double`, as nvcc does. In memory it keeps the host's form, so
//! that both sides read the same number.

use super::conversions::cast_is_signed;
use crate::State;
use hipparcos_ir::Result;
use hipparcos_llvm::{Builder, Module, Opcode, Type, TypeKind, Value};

/// The form of x86, with 64 bits of significand below the exponent and the sign.
const BITS: u32 = 80;

pub fn run(module: &Module, state: &mut State) -> Result<()> {
    // OpenMP promises the host's precision, so the kernel pass `check` refuses it there.
    if !state.regions.is_empty() {
        return Ok(());
    }
    let layout = module.layout();
    let is_long = |value: &Value| {
        value.ty().kind() == TypeKind::LongDouble && layout.bits(value.ty()) == u64::from(BITS)
    };
    let involves_long = |it: &Value| is_long(it) || it.operands().iter().any(is_long);
    let instructions = || module.instructions().into_iter().filter(involves_long);
    instructions().for_each(compute_in_double);
    // The casts between two steps have cancelled out by now.
    instructions().for_each(expand_cast);
    Ok(())
}

fn narrow(builder: &Builder, long: Value) -> Value {
    match long.is(Opcode::FPExt) {
        true => resize(builder, long.operand(0), Type::double()),
        false => builder.fptrunc(long, Type::double()),
    }
}

/// Between `double` and a type that is no wider.
fn resize(builder: &Builder, number: Value, ty: Type) -> Value {
    match (number.ty() == ty, ty == Type::double()) {
        (true, _) => number,
        (false, true) => builder.fpext(number, ty),
        (false, false) => builder.fptrunc(number, ty),
    }
}

fn compute_in_double(old: Value) {
    let (builder, opcode) = (&Builder::before(old), old.opcode().expect("an instruction"));
    let operand = |index| narrow(builder, old.operand(index));
    let new = match opcode {
        _ if cast_is_signed(old).is_some() => {
            let signed = cast_is_signed(old) == Some(true);
            let name = if signed {
                "llvm.fptosi.sat"
            } else {
                "llvm.fptoui.sat"
            };
            builder.intrinsic(name, &[old.ty(), Type::double()], &[operand(0)])
        }
        _ if opcode.is_binary() => builder.binary(opcode, operand(0), operand(1)),
        Opcode::FNeg => builder.fneg(operand(0)),
        Opcode::FCmp => builder.fcmp(old.float_predicate(), operand(0), operand(1)),
        Opcode::SIToFP | Opcode::UIToFP => builder.cast(opcode, old.operand(0), Type::double()),
        Opcode::FPExt => resize(builder, old.operand(0), Type::double()),
        Opcode::FPTrunc => resize(builder, operand(0), old.ty()),
        _ if old.called_intrinsic().as_deref() == Some("llvm.fmuladd") => {
            builder.intrinsic("llvm.fmuladd", &[Type::double()], &[0, 1, 2].map(operand))
        }
        _ => return,
    };
    old.replace(if new.ty() == old.ty() {
        new
    } else {
        builder.fpext(new, old.ty())
    });
}

fn expand_cast(cast: Value) {
    let (builder, bits) = (&Builder::before(cast), Type::int(BITS));
    let library = |part: &str, result, arguments: &[Value]| {
        builder.call_named(
            &format!("__hipparcos_long_double_{part}"),
            result,
            arguments,
        )
    };
    match cast.opcode() {
        Some(Opcode::FPExt | Opcode::FPTrunc) if !cast.is_used() => cast.erase(),
        Some(Opcode::FPExt) => {
            let part = |name, ty| builder.zext(library(name, ty, &[cast.operand(0)]), bits);
            let top = builder.shl(part("top", Type::i32()), Value::int(bits, 64));
            let whole = builder.or(top, part("significand", Type::i64()));
            cast.replace(builder.bitcast(whole, cast.ty()));
        }
        Some(Opcode::FPTrunc) => {
            let whole = builder.bitcast(cast.operand(0), bits);
            let top = builder.trunc(builder.lshr(whole, Value::int(bits, 64)), Type::i32());
            let parts = [builder.trunc(whole, Type::i64()), top];
            cast.replace(library("value", Type::double(), &parts));
        }
        _ => {}
    }
}
