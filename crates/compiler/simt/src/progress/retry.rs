//! Proves that a loop only retries a compare-and-swap, so that it ends whenever it runs alone.
//!
//! It goes round only after the swap has failed, and it has then written nothing. The next try
//! expects what was last read at that place, so it fails only if another thread has written since.

use crate::memory::{self, is_racing};
use crate::{Fact, Structure};
use hipparcos_ir::without_casts;
use hipparcos_llvm::{IntPredicate, Opcode, Value};

pub fn only_retries(structure: &Structure, number: usize) -> bool {
    let around = &structure.loops.all[number];
    let body =
        (around.blocks.iter()).flat_map(|block| structure.flow.blocks[*block].instructions());
    let writes: Vec<_> = body
        .filter(|instruction| memory::may_be_seen(*instruction))
        .collect();
    let [swap] = writes[..] else {
        return false;
    };
    if !swap.is(Opcode::CmpXchg) || structure.is_in_loop(swap.operand(0), number) {
        return false;
    }
    let mut facts = structure.facts_in(around.latches[0]);
    facts.extend(structure.facts_on_edge(around.latches[0], around.header));
    structure.is_in_every_iteration(structure.flow.index(swap.block()), number)
        && facts.into_iter().any(|fact| means_failure(fact, swap))
        && expects_last_read(structure, number, swap)
}

fn is_member(value: Value, swap: Value, index: u32) -> bool {
    let value = without_casts(value);
    value.is(Opcode::ExtractValue) && value.operand(0) == swap && value.indices() == [index]
}

fn means_failure((condition, truth): Fact, swap: Value) -> bool {
    let differs = if truth {
        IntPredicate::Ne
    } else {
        IntPredicate::Eq
    };
    let compares = |old: usize| {
        is_member(condition.operand(old), swap, 0)
            && without_casts(condition.operand(1 - old)) == without_casts(swap.operand(1))
    };
    is_member(condition, swap, 1) && !truth
        || condition.is(Opcode::ICmp)
            && condition.int_predicate() == differs
            && (0..2).any(compares)
}

fn expects_last_read(structure: &Structure, number: usize, swap: Value) -> bool {
    let mut expected = without_casts(swap.operand(1));
    if let Some((_, _, next)) = structure
        .carried(expected)
        .filter(|(own, ..)| *own == number)
    {
        expected = without_casts(next);
    }
    let reads_anew = expected.is(Opcode::Load)
        && is_racing(expected)
        && expected.operand(0) == swap.operand(0)
        && structure.is_in_loop(expected, number);
    reads_anew || is_member(expected, swap, 0)
}
