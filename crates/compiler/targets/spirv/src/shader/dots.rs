//! Keeps each `fma` fused on a driver that is given it as a dot product.
//!
//! That driver takes the dot product apart, and fuses it again only if the product is used once,
//! and stays beside its sum. So where another operation has the same factors, or a loop changes
//! neither, one factor is made to seem to depend on the addend.
//!
//! ```text
//! high = x * y;                 high = x * y;
//! low = fma(x, y, -high);       low = fma(x | (-high & hidden_zero), y, -high);
//! ```

use super::interface;
use crate::emit::Emit;
use crate::pipeline::State;
use hipparcos_ir::{Flow, Loops, Result, kernel_function};
use hipparcos_job::spirv::Ability;
use hipparcos_llvm::{Module, Opcode, Type, Value};
use std::collections::HashMap;

/// Every `fma` is in the kernel.
pub fn run(module: &Module, state: &mut State) -> Result<()> {
    if !state.target.has(Ability::SubnormalDots) {
        return Ok(());
    }
    module.run("function(mem2reg,instsimplify,early-cse,adce)")?;
    let flow = Flow::of(kernel_function(module)?);
    let loops = Loops::of(&flow);
    let mut products = flow
        .blocks
        .iter()
        .flat_map(|block| block.instructions())
        .collect::<Vec<_>>();
    products.retain(|it| it.ty() == Type::float() && (it.is(Opcode::FMul) || is_fma(*it)));
    let mut counts = HashMap::new();
    for [x, y] in products.iter().map(factors) {
        *counts.entry([x, y]).or_insert(0) += 1;
        *counts.entry([y, x]).or_insert(0) += usize::from(x != y);
    }
    let could_move = |fma: &Value| {
        let is_inside = |number: usize, factor: &Value| {
            factor.is_instruction() && loops.all[number].contains(flow.index(factor.block()))
        };
        let around = loops.innermost(flow.index(fma.block()));
        around.is_some_and(|number| !factors(fma).iter().any(|it| is_inside(number, it)))
    };
    products.retain(|it| is_fma(*it) && (counts[&factors(it)] > 1 || could_move(it)));
    products.into_iter().for_each(tie_to_addend);
    Ok(())
}

fn is_fma(value: Value) -> bool {
    value.called_intrinsic().as_deref() == Some("llvm.fma")
}

/// Without their signs, which the driver moves about.
fn factors(product: &Value) -> [Value; 2] {
    [0, 1].map(|index| unsigned(product.operand(index)))
}

fn unsigned(number: Value) -> Value {
    let is_absolute = number.called_intrinsic().as_deref() == Some("llvm.fabs");
    match number.as_f64() {
        Some(constant) => Value::float(number.ty(), constant.abs()),
        None if is_absolute || number.is(Opcode::FNeg) => unsigned(number.operand(0)),
        None => number,
    }
}

fn tie_to_addend(fma: Value) {
    let emit = Emit::before(fma);
    let [mut x, mut y, addend] = [0, 1, 2].map(|index| fma.operand(index));
    if x.is_constant() {
        (x, y) = (y, x);
    }
    // Products that differ only in a sign then differ in the tied factor.
    if y.is(Opcode::FNeg) || y.as_f64().is_some_and(f64::is_sign_negative) {
        (x, y) = (
            emit.fneg(x),
            if y.is_constant() {
                unsigned(y)
            } else {
                y.operand(0)
            },
        );
    }
    let bits = |number| emit.term(number).reinterpret(Type::i32());
    let zero = interface::hidden_zero(&emit).unsigned(Type::i32());
    fma.set_operand(
        0,
        (bits(x) | bits(addend) & zero).reinterpret(fma.ty()).value,
    );
    fma.set_operand(1, y);
}
