//! Fuses multiplies and adds, once for all devices, then drops every fast-maths flag.
//!
//! Like nvcc, it fuses a product that has other uses too, and across statements and calls.

use crate::State;
use hipparcos_ir::{Flow, Loops, Result};
use hipparcos_llvm::{Builder, Module, Opcode, Value};

/// LLVM's flag for an operation that may be contracted.
pub const CONTRACT: u32 = 32;

pub fn run(module: &Module, _: &mut State) -> Result<()> {
    for function in module.defined_functions() {
        let flow = Flow::of(function);
        let loops = Loops::of(&flow);
        let depth = |at: Value| {
            flow.find(at.block())
                .map(|block| loops.around(block).count())
        };
        for sum in flow.blocks.iter().flat_map(|block| block.instructions()) {
            fuse(sum, depth);
        }
        for instruction in function.instructions() {
            if instruction.called_intrinsic().as_deref() == Some("llvm.fmuladd") {
                let (builder, operands) = (Builder::before(instruction), instruction.arguments());
                instruction.replace(builder.intrinsic("llvm.fma", &[instruction.ty()], &operands));
            } else if instruction.fast_maths() != 0 {
                instruction.with_fast_maths(0);
            }
        }
    }
    Ok(())
}

/// A term of a sum that is a product.
struct Product {
    multiply: Value,
    negated: bool,
    other: Value,
    other_negated: bool,
}

fn may_contract(value: Value, opcode: Opcode) -> bool {
    value.is(opcode) && value.fast_maths() & CONTRACT != 0
}

fn products(sum: Value) -> Vec<Product> {
    let subtracts = may_contract(sum, Opcode::FSub);
    if !subtracts && !may_contract(sum, Opcode::FAdd) {
        return Vec::new();
    }
    let product = |side: usize| {
        let term = sum.operand(side);
        let is_negation = term.is(Opcode::FNeg);
        let multiply = if is_negation { term.operand(0) } else { term };
        may_contract(multiply, Opcode::FMul).then(|| Product {
            multiply,
            negated: is_negation != (subtracts && side == 1),
            other: sum.operand(1 - side),
            other_negated: subtracts && side == 0,
        })
    };
    (0..2).filter_map(product).collect()
}

/// Of two products it takes the one in the deeper loop, then the one with fewer uses, then the first.
fn fuse(sum: Value, depth: impl Fn(Value) -> Option<usize>) {
    let cost = |at: &Product| {
        (
            std::cmp::Reverse(depth(at.multiply)),
            at.multiply.users().len(),
        )
    };
    let Some(product) = products(sum).into_iter().min_by_key(cost) else {
        return;
    };
    let builder = Builder::before(sum);
    let signed = |value, negated| if negated { builder.fneg(value) } else { value };
    let operands = [
        signed(product.multiply.operand(0), product.negated),
        product.multiply.operand(1),
        signed(product.other, product.other_negated),
    ];
    sum.replace(builder.intrinsic("llvm.fma", &[sum.ty()], &operands));
    // It comes before the sum, so the walk is past it.
    if !product.multiply.is_used() {
        product.multiply.erase();
    }
}
