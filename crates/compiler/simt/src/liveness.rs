//! Proves which values are dead at a cut, and which can be computed again after it. A thread is cut
//! where it stops to meet others, and at a recursive call.
//!
//! ```text
//! int i = blockIdx.x * 256 + threadIdx.x;  // live, but follows from the indices
//! float x = in[i], y = x * x;              // x is dead, and y must be kept
//! __syncthreads();
//! out[i] = y;
//! ```

use hipparcos_ir::{Flow, Primitive};
use hipparcos_llvm::{Block, Builder, Opcode, Value};
use std::collections::{HashMap, HashSet};

/// One operand, and the instruction before which its value is needed.
pub struct Use {
    pub user: Value,
    pub operand: usize,
    pub before: Value,
}

/// A phi needs a value at the end of the block that it comes from.
pub fn uses(value: Value) -> Vec<Use> {
    let mut found = Vec::new();
    for user in value.users() {
        let edges = user.is(Opcode::Phi).then(|| user.incoming());
        for operand in (0..user.operand_count()).filter(|index| user.operand(*index) == value) {
            let before = edges
                .as_ref()
                .map_or(user, |edges| edges[operand].1.terminator());
            found.push(Use {
                user,
                operand,
                before,
            });
        }
    }
    found
}

/// The blocks at whose start an instruction's value may still be needed.
pub fn live_blocks(flow: &Flow, value: Value) -> HashSet<usize> {
    let places = uses(value)
        .into_iter()
        .filter_map(|it| flow.find(it.before.block()));
    hipparcos_ir::reachable(
        places.collect(),
        &flow.predecessors,
        flow.find(value.block()),
    )
}

/// The values that are live at the start of each of these blocks, other than `alloca`s.
pub fn live_into(flow: &Flow, blocks: &[Block]) -> Vec<Vec<Value>> {
    let places: HashMap<_, _> = blocks
        .iter()
        .map(|block| flow.index(*block))
        .zip(0..)
        .collect();
    let mut live = vec![Vec::new(); blocks.len()];
    let values = flow.blocks.iter().flat_map(|block| block.instructions());
    for value in values.filter(|value| !value.is(Opcode::Alloca)) {
        for place in live_blocks(flow, value)
            .iter()
            .filter_map(|block| places.get(block))
        {
            let values: &mut Vec<_> = &mut live[*place];
            values.push(value);
        }
    }
    live
}

/// Whether the value follows from the parameters and the thread's indices by at most `most`
/// instructions, each of which `is_cheap`. A call must also be a pure primitive or `is_fixed`.
pub fn is_recomputable(
    value: Value,
    most: usize,
    is_cheap: impl Fn(Value) -> bool,
    is_fixed: impl Fn(Value) -> bool,
) -> bool {
    let (mut pending, mut seen) = (vec![value], Vec::new());
    while let Some(next) = pending.pop() {
        let Some(opcode) = next.opcode().filter(|_| !seen.contains(&next)) else {
            continue;
        };
        let is_repeatable = match opcode {
            Opcode::Alloca if is_cheap(next) => continue,
            Opcode::GetElementPtr | Opcode::ICmp | Opcode::Select => true,
            Opcode::Call => {
                is_fixed(next) || Primitive::called_by(next).is_some_and(Primitive::is_pure)
            }
            _ if opcode.is_integer_division() => next.operand(1).is_constant(),
            _ => opcode.is_binary() || opcode.is_cast(),
        };
        if !is_repeatable || !is_cheap(next) || seen.len() == most {
            return false;
        }
        seen.push(next);
        pending.extend(next.operands());
    }
    true
}

/// `copies` has what was already computed again at this place.
pub fn recompute(builder: &Builder, value: Value, copies: &mut HashMap<Value, Value>) -> Value {
    if !value.is_instruction() || value.is(Opcode::Alloca) {
        return value;
    }
    if let Some(copy) = copies.get(&value) {
        return *copy;
    }
    let operands = value.operands().into_iter();
    let operands: Vec<_> = operands
        .map(|operand| recompute(builder, operand, copies))
        .collect();
    let copy = builder.copy(value);
    for (index, operand) in operands.into_iter().enumerate() {
        copy.set_operand(index, operand);
    }
    copies.insert(value, copy);
    copy
}
