//! Runs OpenMP's collapsed loops a row at a time.
//!
//! Their threads find a row and a column by dividing an index, so neither has a shape. A block
//! spans few long rows. In a loop over those, the row is uniform and the column has a stride.

use super::private::Arrays;
use crate::analysis::Analysis;
use hipparcos_container::WARP_SIZE;
use hipparcos_ir::{Primitive, Result, kernel_function, normalise_flow};
use hipparcos_llvm::{Block, Builder, IntPredicate, Module, Opcode, Type, Value};
use hipparcos_simt::Geometry;
use hipparcos_simt::divergence::WHOLE_GANG;

/// A gang that straddles two rows runs twice, which must be rare.
const SHORTEST_ROW: u64 = 128;

/// The block is one row.
pub fn separate(module: &Module, block: [u32; 3]) -> Result<()> {
    let (layout, warps) = (module.layout(), Geometry::dense(block, WARP_SIZE));
    let kernel = kernel_function(module)?;
    let divides = |at: Value| at.is(Opcode::UDiv) || at.is(Opcode::URem);
    while kernel.instructions().into_iter().any(divides)
        && loop_over_rows(
            &Analysis::of(kernel, &layout, warps, &Arrays::sketch(kernel)),
            block[0],
        )
    {
        unfold_extensions(kernel);
        module.run("function(early-cse,adce)")?;
        normalise_flow(module)?;
    }
    Ok(())
}

/// Takes on one division. Returns whether it found any, which outdates the analysis.
fn loop_over_rows(analysis: &Analysis, threads: u32) -> bool {
    let all: Vec<_> = (analysis.flow.blocks.iter())
        .flat_map(|block| block.instructions())
        .collect();
    let notices_order = |at: &Value| {
        at.is_volatile() || Primitive::called_by(*at).is_some_and(|primitive| !primitive.is_pure())
    };
    if all.iter().any(notices_order) {
        return false;
    }
    let mut divisions = all.into_iter().filter(|at| finds_row(analysis, *at));
    let found = divisions.find_map(|at| Some((at, Rest::of(analysis, at)?)));
    found
        .map(|(division, rest)| rest.repeat(division, threads))
        .is_some()
}

fn finds_row(analysis: &Analysis, at: Value) -> bool {
    if !at.is(Opcode::UDiv) && !at.is(Opcode::URem) {
        return false;
    }
    let index = analysis.shapes.shape(at.operand(0)).runs();
    let longest = 1 << (at.ty().int_bits().unwrap_or(2).clamp(2, 32) - 2);
    analysis.shapes.shape(at).is_varying()
        && index.is_some_and(|runs| runs.length == WHOLE_GANG && runs.stride == 1)
        && (at.operand(1).as_u64()).is_some_and(|length| (SHORTEST_ROW..longest).contains(&length))
}

/// The code that a division dominates, if it hands no value on and goes on in one place.
struct Rest {
    blocks: Vec<Block>,
    /// `None` if it returns.
    after: Option<Block>,
}

impl Rest {
    fn of(analysis: &Analysis, division: Value) -> Option<Self> {
        let (flow, dominators) = (&analysis.flow, analysis.flow.dominators());
        let first = flow.index(division.block());
        let inside = (0..flow.blocks.len()).filter(|at| dominators.dominates(first, *at));
        let blocks: Vec<_> = inside.map(|at| flow.blocks[at]).collect();
        let mut ways_out = Vec::new();
        for block in &blocks {
            let leaves = |next: &Block| *next == blocks[0] || !blocks.contains(next);
            ways_out.extend(block.successors().into_iter().filter(leaves).map(Some));
            ways_out.extend(block.terminator().is(Opcode::Ret).then_some(None));
        }
        let after = *ways_out.first()?;
        let hands_on = after.is_some_and(|after| after == blocks[0] || !after.phis().is_empty());
        (!hands_on && ways_out.iter().all(|way| *way == after)).then_some(Self { blocks, after })
    }

    fn repeat(mut self, division: Value, threads: u32) {
        let (index, length, before) = (division.operand(0), division.operand(1), division.block());
        let body = Block::split_before(division, "in_row");
        self.blocks[0] = body;
        let [head, latch] = ["row", "next_row"].map(|name| before.function().add_block(name));
        let after = self.lead_to(latch);
        before.redirect(body, head);

        let builder = Builder::before(before.terminator());
        let thread = Primitive::ThreadIndex.call(&builder, &[Value::i32(0)]);
        let first = builder.sub(index, builder.resize(thread, index.ty(), false));
        let last = builder.add(first, Value::int(index.ty(), u64::from(threads) - 1));
        let last_row = builder.udiv(last, length);
        // Going from place to place, not from row to row, stays right if the index wraps.
        builder.position_at_end(head);
        let place = builder.phi(index.ty(), &[(first, before)]);
        let row = builder.udiv(place, length);
        let start = builder.mul(row, length);
        let column = builder.sub(index, start);
        let has_begun = builder.icmp(IntPredicate::Uge, index, start);
        let is_inside = builder.and(has_begun, builder.icmp(IntPredicate::Ult, column, length));
        builder.cond_br(is_inside, body, latch);
        builder.position_at_end(latch);
        place.add_incoming(builder.add(start, length), latch);
        builder.cond_br(builder.icmp(IntPredicate::Eq, row, last_row), after, head);

        for at in self.blocks.iter().flat_map(|block| block.instructions()) {
            let is_alike = at.operands() == [index, length];
            match at.opcode() {
                Some(Opcode::UDiv) if is_alike => at.replace(row),
                Some(Opcode::URem) if is_alike => at.replace(column),
                _ => {}
            }
        }
    }

    /// Sends every way out to `latch`, and gives the block that then follows it.
    fn lead_to(&self, latch: Block) -> Block {
        if let Some(after) = self.after {
            for block in &self.blocks {
                block.redirect(after, latch);
            }
            return after;
        }
        for block in self
            .blocks
            .iter()
            .filter(|block| block.terminator().is(Opcode::Ret))
        {
            block.terminator().erase();
            Builder::at_end(*block).br(latch);
        }
        let end = latch.function().add_block("end");
        Builder::at_end(end).ret(None);
        end
    }
}

/// LLVM extends the low half of a wide index by shifting it up and down, which hides its stride.
fn unfold_extensions(kernel: Value) {
    for at in kernel.instructions() {
        if !at.is(Opcode::AShr) || at.ty() != Type::i64() || !is_shifted_up(at.operand(0)) {
            continue;
        }
        if let Some(shift @ ..=32) = at.operand(1).as_u64() {
            let builder = Builder::before(at);
            let extended = builder.sext(high_half(&builder, at.operand(0)), at.ty());
            at.replace(builder.shl(extended, Value::i64(32 - shift)));
        }
    }
}

/// Whether the low half is plainly zero.
fn is_shifted_up(value: Value) -> bool {
    match value.opcode() {
        None => value.as_u64().is_some_and(|number| number as u32 == 0),
        Some(Opcode::Shl) => value.operand(1).as_u64() == Some(32),
        Some(Opcode::Add) => {
            value.operand(1).is_constant() && value.operands().into_iter().all(is_shifted_up)
        }
        Some(Opcode::Mul) => value.operand(1).is_constant() && is_shifted_up(value.operand(1)),
        _ => false,
    }
}

fn high_half(builder: &Builder, value: Value) -> Value {
    let low = |index| builder.trunc(value.operand(index), Type::i32());
    let high = |index| high_half(builder, value.operand(index));
    match value.opcode() {
        Some(Opcode::Shl) => low(0),
        Some(Opcode::Add) => builder.add(high(0), high(1)),
        Some(Opcode::Mul) => builder.mul(low(0), high(1)),
        _ => Value::i32((value.as_u64().expect("a constant") >> 32) as u32),
    }
}
