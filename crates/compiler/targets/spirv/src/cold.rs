//! Makes a loop that runs once of each long block that is seldom run.
//!
//! Intel's CPU driver runs both sides of a branch that may diverge, under masks, and skips only
//! loops that no lane enters. The reduction of a huge angle would otherwise be most of each `sin`.

use crate::emit::{Emit, scalar_bits};
use crate::pipeline::State;
use crate::{hidden, indices};
use hipparcos_ir::{Result, kernel_function};
use hipparcos_job::spirv::Quirk;
use hipparcos_llvm::{Block, Builder, Module, Opcode, Type, Value};

/// A shorter block costs little more than the loop does.
const FEWEST_INSTRUCTIONS: usize = 40;
/// `__builtin_expect` gives odds of 2,000.
const LEAST_ODDS: u64 = 1000;

pub fn run(module: &Module, state: &mut State) -> Result<()> {
    if !state.works_around(Quirk::RunsUnlikelyBlocks) {
        return Ok(());
    }
    let blocks = kernel_function(module)?.blocks().into_iter();
    let cold: Vec<_> = blocks.filter_map(cold_successor).collect();
    cold.into_iter().filter(is_worth_it).for_each(make_loop);
    Ok(())
}

fn cold_successor(block: Block) -> Option<Block> {
    let members = block.terminator().metadata("prof")?.members().into_iter();
    let weights: Vec<_> = members
        .filter_map(|member| member?.as_constant()?.as_u64())
        .collect();
    let side = match weights[..] {
        [yes, no] if yes * LEAST_ODDS < no => 0,
        [yes, no] if no * LEAST_ODDS < yes => 1,
        _ => return None,
    };
    Some(block.successors()[side]).filter(|cold| cold.predecessors() == [block])
}

fn is_worth_it(block: &Block) -> bool {
    let instructions = block.instructions();
    // Other calls may be meeting points.
    let is_plain = |at: &Value| {
        !at.is(Opcode::Call) || at.called_intrinsic().is_some() || hidden::is_pointer(*at)
    };
    instructions.len() >= FEWEST_INSTRUCTIONS
        && block.phis().is_empty()
        && instructions.iter().all(is_plain)
}

fn is_number(value: &Value) -> bool {
    [Type::i32(), Type::i64(), Type::float(), Type::double()].contains(&value.ty())
}

/// The inputs change in each round and the results decide on the next, so that no optimiser
/// moves the work out again.
fn make_loop(block: Block) {
    let (before, work) = (block.predecessors()[0], block.instructions());
    let is_outside = |at: &Value| at.is_instruction() && at.block() != block;
    let mut inputs = Vec::new();
    let body = &work[..work.len() - 1];
    for operand in body.iter().flat_map(|at| at.operands()) {
        if is_outside(&operand) && is_number(&operand) && !inputs.contains(&operand) {
            inputs.push(operand);
        }
    }
    let is_result = |at: &&Value| is_number(at) && at.users().iter().any(is_outside);
    let results: Vec<_> = body.iter().filter(is_result).copied().collect();
    if inputs.is_empty() || results.is_empty() {
        return;
    }

    let after = Block::split_before(block.terminator(), "after_cold");
    let emit = Emit::at_end(block);
    let bits = |value: Value| {
        let integer = Type::int(scalar_bits(value.ty()));
        emit.term(value).reinterpret(integer)
    };
    for input in inputs {
        let changing = Builder::at_start(block).phi(input.ty(), &[(input, before)]);
        body.iter()
            .for_each(|user| user.replace_operand(input, changing));
        changing.add_incoming((bits(changing) + 1).reinterpret(input.ty()).value, block);
    }
    let words = results.into_iter().map(|at| bits(at).unsigned(Type::i32()));
    let mixed = words.reduce(|left, right| left ^ right).expect("a result");
    let again = (mixed & indices::hidden_zero(&emit)).ne(0);
    crate::emit::branch(block, again.value, block, after);
}
