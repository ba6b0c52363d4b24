//! Reciprocal square roots by Newton's method. With AVX-512, a root and a division of sixteen lanes
//! take several times as long as these multiplications.

use hipparcos_ir::{NATIVE_PREFIX, Result};
use hipparcos_llvm::{Block, Builder, IntPredicate, Module, TargetMachine, Type, Value};

/// Less half of a number's bits, this is within 3.5% of its reciprocal root.
const ESTIMATE: u32 = 0x5f37_5a86;

pub fn refine_estimates(module: &Module, machine: &TargetMachine) -> Result<()> {
    if !machine.features().split(',').any(|at| at == "+avx512f") {
        return Ok(());
    }
    let names = ["rsqrt", "rsqrt_flushing"].map(|name| format!("{NATIVE_PREFIX}{name}"));
    let functions: Vec<_> = names.iter().filter_map(|at| module.function(at)).collect();
    functions.iter().copied().for_each(add_common_case);
    if !functions.is_empty() {
        module.run("function(lower-expect)")?;
    }
    Ok(())
}

/// The function's own body is left for all but positive, normal numbers.
fn add_common_case(function: Value) {
    let (x, entry) = (function.parameters()[0], function.entry());
    let rare = Block::split_before(entry.first_after_phis(), "rare");
    entry.terminator().erase();
    let (builder, common) = (Builder::at_end(entry), function.add_block("common"));
    let (least, infinity) = (f32::MIN_POSITIVE.to_bits(), f32::INFINITY.to_bits());
    let bits = builder.bitcast(x, Type::i32());
    let above_least = builder.sub(bits, Value::i32(least));
    let is_normal = builder.icmp(IntPredicate::Ult, above_least, Value::i32(infinity - least));
    let likely = builder.intrinsic(
        "llvm.expect",
        &[Type::i1()],
        &[is_normal, Value::bool(true)],
    );
    builder.cond_br(likely, common, rare);

    builder.position_at_end(common);
    let number = |number: f64| Value::float(x.ty(), number);
    let fma = |a, b, c| builder.intrinsic("llvm.fma", &[x.ty()], &[a, b, c]);
    let lack = |y| fma(builder.fneg(builder.fmul(x, y)), y, number(1.0));
    let estimate = builder.sub(Value::i32(ESTIMATE), builder.lshr(bits, Value::i32(1)));
    let y = builder.bitcast(estimate, x.ty());
    // Three terms of the series of (1 - lack)^(-1/2) give 17 bits, and one more step all of them.
    let first = lack(y);
    let series = fma(
        fma(first, number(0.3125), number(0.375)),
        first,
        number(0.5),
    );
    let y = fma(builder.fmul(y, first), series, y);
    builder.ret(Some(fma(builder.fmul(y, number(0.5)), lack(y), y)));
}
