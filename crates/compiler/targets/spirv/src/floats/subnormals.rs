//! Keeps subnormal numbers where the driver takes them for zero.
//!
//! Each operation that may meet one is followed by a test. Where that fails, the operation is done
//! again on numbers that are *lifted* by a power of two, so that none is subnormal, and its result is
//! rounded as a subnormal number would be, and lowered.
//!
//! ```text
//! r = x * y;    if (subnormal(x) || subnormal(y) || r == 0) r = lower(lift(x) * y);
//! ```

use super::{Body, call_routine, lifted};
use crate::emit::{Emit, Term};
use crate::pipeline::State;
use hipparcos_ir::{Result, meanings};
use hipparcos_job::spirv::{Ability, Driver};
use hipparcos_llvm::{FloatPredicate, Module, Opcode, Type, Value};

/// A constant of such a size hides a subnormal number, and leaves no subnormal difference.
const MODERATE: std::ops::Range<f64> = 1e-12..1e12;

pub fn run(module: &Module, state: &mut State) -> Result<()> {
    let target = state.target;
    let keeps_all = Ability::WITH_SUBNORMAL_FLOATS
        .into_iter()
        .all(|it| target.has(it));
    if keeps_all && target.has(Ability::DoubleSubnormals) {
        return Ok(());
    }
    let floats = !target.has(Ability::FloatSubnormals) && !meanings::flushes_subnormals(module);
    // Emulated doubles keep theirs, and are converted by integer instructions.
    let has_doubles = target.has(Ability::Doubles);
    let doubles = has_doubles && !target.has(Ability::DoubleSubnormals);
    let is_flushed = |ty| ty == Type::float() && floats || ty == Type::double() && doubles;
    let keeps_floats = !meanings::flushes_subnormals(module);
    let has_fma = target.has(Ability::SubnormalFma) || target.has(Ability::SubnormalDots);
    let is_wanted = |old: &Value| match old.opcode() {
        _ if is_fma(*old) && old.ty() == Type::float() && !has_fma => {
            keeps_floats && !is_safe(*old)
        }
        Some(Opcode::FPExt) => has_doubles && floats && old.operand(0).ty() == Type::float(),
        Some(Opcode::FPTrunc) => has_doubles && floats && old.ty() == Type::float(),
        _ => old.operand_count() > 0 && is_flushed(old.operand(0).ty()) && !is_safe(*old),
    };
    // llvmpipe runs both sides of a branch.
    let tests_first = target.driver == Driver::Gpu;
    if floats || doubles || !target.has(Ability::SubnormalExtremes) {
        // Comparisons are mended below, if they need it.
        let keeps = |ty| ty == Type::float() && keeps_floats || ty == Type::double() && has_doubles;
        (module
            .instructions()
            .into_iter()
            .filter(|it| keeps(it.ty())))
        .for_each(compare_for_extreme);
    }
    for old in Vec::from_iter(module.instructions().into_iter().filter(is_wanted)) {
        if let Some(new) = replacement(module, &Emit::before(old), old, tests_first) {
            old.replace(new);
        }
    }
    Ok(())
}

fn compare_for_extreme(old: Value) {
    let wins = match old.called_intrinsic().as_deref() {
        Some("llvm.minnum") => FloatPredicate::Olt,
        Some("llvm.maxnum") => FloatPredicate::Ogt,
        _ => return,
    };
    if old.arguments().into_iter().any(may_be_subnormal) {
        let emit = Emit::before(old);
        let [x, y] = [0, 1].map(|index| emit.term(old.operand(index)));
        old.replace(lifted::choose(x.compare_float(wins, y) | y.is_nan(), x, y).value);
    }
}

fn is_fma(value: Value) -> bool {
    value.called_intrinsic().as_deref() == Some("llvm.fma")
}

fn is_moderate(value: Value) -> bool {
    value
        .as_f64()
        .is_some_and(|number| MODERATE.contains(&number.abs()))
}

/// Whether it is a polynomial in `variable`, by Horner's rule, with moderate coefficients.
fn is_polynomial(value: Value, variable: Value) -> bool {
    let is_step = |side: usize| {
        value.operand(side) == variable && is_polynomial(value.operand(1 - side), variable)
    };
    is_moderate(value)
        || is_fma(value) && is_moderate(value.operand(2)) && (is_step(0) || is_step(1))
}

pub fn may_be_subnormal(value: Value) -> bool {
    match value.opcode() {
        None => value
            .as_f64()
            .is_none_or(|number| number != 0.0 && number.abs() < MODERATE.start),
        Some(Opcode::SIToFP | Opcode::UIToFP) => false,
        Some(Opcode::FPExt) if value.ty() == Type::double() => false,
        Some(Opcode::FNeg) => may_be_subnormal(value.operand(0)),
        Some(Opcode::FAdd | Opcode::FSub) => !value.operands().into_iter().any(is_moderate),
        _ => !(is_fma(value) && is_moderate(value.operand(2))),
    }
}

/// Whether flushing cannot change the result.
fn is_safe(old: Value) -> bool {
    let operands = old.operands();
    match old.opcode() {
        Some(Opcode::FAdd | Opcode::FSub | Opcode::FCmp) => {
            operands[0] == operands[1] && old.is(Opcode::FCmp)
                || operands.into_iter().any(is_moderate)
        }
        _ if is_fma(old) => {
            let factors = &operands[..2];
            is_moderate(operands[2]) && !factors.iter().copied().any(may_be_subnormal)
                || factors.iter().any(|factor| is_polynomial(old, *factor))
        }
        _ => false,
    }
}

fn replacement(module: &Module, emit: &Emit, old: Value, tests_first: bool) -> Option<Value> {
    let operand = |index| emit.term(old.operand(index));
    let careful = |name: &str, body: Body, operands: &[Term]| {
        let call = || call_routine(module, emit, &format!("lifted_{name}"), body, operands);
        if !tests_first {
            return call();
        }
        let quick = emit.term(emit.copy(old));
        let suspects = operands.iter().filter(|it| may_be_subnormal(it.value));
        let is_zero = quick.compare_float(FloatPredicate::Oeq, 0.0);
        let is_suspect = suspects.fold(is_zero, |any, it| any | lifted::is_subnormal(*it));
        let result = emit.variable(quick);
        emit.when(is_suspect, || emit.set(result, call()));
        emit.get(result)
    };
    let sum = |second| {
        careful(
            "sum",
            |all| lifted::sum(all[0], all[1]),
            &[operand(0), second],
        )
    };
    let new = match old.opcode()? {
        Opcode::FAdd => sum(operand(1)),
        Opcode::FSub => sum(lifted::negated(operand(1))),
        Opcode::FMul => careful(
            "product",
            |all| lifted::product(all[0], all[1]),
            &[0, 1].map(operand),
        ),
        Opcode::FNeg => lifted::negated(operand(0)),
        Opcode::FCmp => lifted::compare(old.float_predicate(), operand(0), operand(1)),
        Opcode::FPExt => lifted::extend(operand(0)),
        Opcode::FPTrunc => lifted::truncate(operand(0)),
        _ => match old.called_intrinsic()?.as_str() {
            "llvm.fma" => careful(
                "fma",
                |all| lifted::fma(all[0], all[1], all[2]),
                &[0, 1, 2].map(operand),
            ),
            "llvm.fabs" => lifted::absolute(operand(0)),
            name @ ("llvm.floor" | "llvm.ceil") => lifted::sticky(operand(0)).intrinsic(name, &[]),

            _ => return None,
        },
    };
    Some(new.value)
}
