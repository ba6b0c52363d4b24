//! Computes with `__bf16` in `float`, and stores it as a 16-bit integer.

use super::retype;
use crate::State;
use crate::edit::{by_lanes, refuse_later};
use hipparcos_ir::{Result, value_positions};
use hipparcos_llvm::{Builder, Module, Opcode, Type, TypeKind, Value};
use std::collections::HashSet;

pub fn run(module: &Module, _: &mut State) -> Result<()> {
    if !mentions_bfloat(module) {
        return Ok(());
    }
    for instruction in module.instructions() {
        let mut values = instruction.operands().into_iter().chain([instruction]);
        if values.any(|value| is_bfloat(value.ty())) {
            compute_in_float(instruction);
        }
    }
    retype::apply(module, |ty| {
        if ty == Type::bfloat() {
            Type::i16()
        } else {
            ty
        }
    })
}

fn mentions_bfloat(module: &Module) -> bool {
    let mut types: HashSet<_> = module
        .variables()
        .into_iter()
        .map(Value::value_type)
        .collect();
    for function in module.functions() {
        let copied = |at| function.attribute(at, "byval")?.as_type();
        types.extend(value_positions(function).filter_map(copied));
        types.extend(function.value_type().parameters());
    }
    types.extend(
        module
            .instructions()
            .into_iter()
            .map(|at| match at.opcode() {
                Some(Opcode::Alloca) => at.allocated_type(),
                Some(Opcode::GetElementPtr) => at.indexed_type(),
                Some(Opcode::Store) => at.accessed_type(),
                _ => at.ty(),
            }),
    );
    types.into_iter().any(holds_bfloat)
}

fn holds_bfloat(ty: Type) -> bool {
    match ty.kind() {
        TypeKind::Array { element, .. } => holds_bfloat(element),
        _ => is_bfloat(ty) || ty.members().into_iter().any(holds_bfloat),
    }
}

fn is_bfloat(ty: Type) -> bool {
    ty.scalar() == Type::bfloat()
}

fn compute_in_float(at: Value) {
    use Opcode::*;
    let (builder, ty) = (Builder::before(at), at.ty());
    let float = |ty: Type| {
        if is_bfloat(ty) {
            ty.with_scalar(Type::float())
        } else {
            ty
        }
    };
    let widen_all = |values: Vec<Value>| {
        values
            .into_iter()
            .map(|at| widen(&builder, at))
            .collect::<Vec<_>>()
    };
    let result = match (at.opcode(), at.called_intrinsic()) {
        (Some(FPTrunc), _) => at.operand(0),
        (Some(SIToFP | UIToFP), _) if at.operand(0).ty().scalar().int_bits() > Some(24) => {
            builder.like(at, &at.operands(), ty.with_scalar(Type::double()))
        }
        (
            Some(
                FAdd | FSub | FMul | FDiv | FRem | FNeg | FCmp | FPExt | FPToSI | FPToUI | SIToFP
                | UIToFP,
            ),
            _,
        ) => builder.like(at, &widen_all(at.operands()), float(ty)),
        (Some(AtomicRmw), _) => return refuse_later(at, "atomics on '__bf16' are not supported"),
        (_, Some(name)) if name == "llvm.fma" || name == "llvm.fmuladd" => {
            let fused = |terms: &[Value]| {
                builder.call_named("__hipparcos_fma_to_odd", Type::float(), terms)
            };
            by_lanes(&builder, float(ty), &widen_all(at.arguments()), fused)
        }
        (_, Some(_)) => {
            let name = at.callee().name().replace("bf16", "f32");
            builder.call_named(&name, float(ty), &widen_all(at.arguments()))
        }
        _ => return,
    };
    at.replace(if is_bfloat(ty) {
        narrow(&builder, result)
    } else {
        result
    });
}

fn widen(builder: &Builder, value: Value) -> Value {
    if !is_bfloat(value.ty()) {
        return value;
    }
    let [short, word, float] =
        [Type::i16(), Type::i32(), Type::float()].map(|at| value.ty().with_scalar(at));
    let bits = builder.zext(builder.bitcast(value, short), word);
    builder.bitcast(builder.shl(bits, Value::int(word, 16)), float)
}

fn narrow(builder: &Builder, value: Value) -> Value {
    let ty = value.ty().with_scalar(Type::bfloat());
    by_lanes(builder, ty, &[value], |lane| {
        let float = match lane[0].ty() == Type::double() {
            true => builder.call_named("__hipparcos_double_to_odd", Type::float(), lane),
            false => builder.fpext(lane[0], Type::float()),
        };
        let bits = builder.call_named(
            "__hipparcos_round_bfloat",
            Type::i16(),
            &[float, Value::i32(0)],
        );
        builder.bitcast(bits, Type::bfloat())
    })
}
