//! A counter that starts differently in each lane and moves by a uniform step becomes its start
//! plus a uniform counter. Addresses can then be traced back through it, and the loop carries a
//! scalar instead of a vector.

use crate::analysis::Analysis;
use hipparcos_llvm::{Builder, DataLayout, Opcode, Type, Value};
use hipparcos_simt::divergence::WHOLE_GANG;

/// Returns whether anything changed, which outdates the analysis.
pub fn separate_starts(analysis: &Analysis, layout: &DataLayout) -> bool {
    let mut counters = Vec::new();
    for around in &analysis.loops.all {
        let latch = analysis.flow.blocks[around.latches[0]];
        for phi in analysis.flow.blocks[around.header].phis() {
            let next = phi.incoming_from(latch).expect("an edge from the latch");
            if analysis
                .shapes
                .shape(phi)
                .runs()
                .is_none_or(|runs| runs.length < WHOLE_GANG)
                && steps_uniformly(analysis, phi, next)
            {
                counters.push((phi, latch));
            }
        }
    }
    for (phi, latch) in &counters {
        let edges = phi.incoming();
        let (start, preheader) = *edges
            .iter()
            .find(|(_, from)| from != latch)
            .expect("a preheader");
        let next = phi.incoming_from(*latch).expect("an edge from the latch");
        let ty = if phi.ty().is_pointer() {
            Type::i64()
        } else {
            phi.ty()
        };
        let moved = Builder::before(*phi).phi(ty, &[(Value::zero(ty), preheader)]);
        let builder = Builder::before(latch.terminator());
        moved.add_incoming(
            builder.add(moved, step(&builder, layout, *phi, next)),
            *latch,
        );
        let builder = Builder::after(*phi);
        phi.replace(if phi.ty().is_pointer() {
            builder.offset(start, moved)
        } else {
            builder.add(start, moved)
        });
    }
    !counters.is_empty()
}

fn steps_uniformly(analysis: &Analysis, phi: Value, next: Value) -> bool {
    let operands = next.operands();
    let moves = match next.opcode() {
        Some(Opcode::Add) => operands.contains(&phi),
        Some(Opcode::GetElementPtr) => operands[0] == phi,
        _ => false,
    };
    moves
        && operands
            .iter()
            .filter(|at| !analysis.shapes.shape(**at).is_uniform())
            .count()
            == 1
}

fn step(builder: &Builder, layout: &DataLayout, phi: Value, next: Value) -> Value {
    if next.is(Opcode::Add) {
        return next.operand((next.operand(0) == phi).into());
    }
    let (constant, terms) = layout.address_terms(next);
    terms
        .into_iter()
        .fold(Value::i64(constant as u64), |sum, (index, scale)| {
            let index = builder.resize(index, Type::i64(), true);
            builder.add(sum, builder.mul(index, Value::i64(scale as u64)))
        })
}
