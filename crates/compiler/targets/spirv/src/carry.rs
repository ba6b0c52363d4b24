//! Carrying values across the points where a function is cut: meeting points and recursive calls.

use crate::emit::{Emit, Variable};
use crate::hidden;
use hipparcos_ir::{Flow, Primitive};
use hipparcos_llvm::{Block, Opcode, Value};
use std::collections::HashMap;

/// The most instructions that are run again to spare carrying one value.
const RECOMPUTED_INSTRUCTIONS: usize = 24;

/// The values that are needed from the start of each of these blocks, other than `alloca`s.
pub fn live_into(flow: &Flow, blocks: &[Block]) -> Vec<Vec<Value>> {
    let mut wanted = vec![None; flow.blocks.len()];
    for (place, block) in blocks.iter().enumerate() {
        wanted[flow.index(*block)] = Some(place);
    }
    let mut live = vec![Vec::new(); blocks.len()];
    let mut visitor = vec![None; flow.blocks.len()];
    for (home, block) in flow.blocks.iter().enumerate() {
        for value in block
            .instructions()
            .into_iter()
            .filter(|at| !at.is(Opcode::Alloca))
        {
            let mut pending: Vec<_> = using_blocks(value).filter_map(|at| flow.find(at)).collect();
            while let Some(next) = pending.pop() {
                if next != home && visitor[next].replace(value) != Some(value) {
                    if let Some(place) = wanted[next] {
                        live[place].push(value);
                    }
                    pending.extend(&flow.predecessors[next]);
                }
            }
        }
    }
    live
}

/// A phi uses a value at the end of the block that it comes from.
fn using_blocks(value: Value) -> impl Iterator<Item = Block> {
    value
        .users()
        .into_iter()
        .flat_map(move |user| match user.is(Opcode::Phi) {
            true => {
                let edges = user.incoming().into_iter();
                edges
                    .filter(|edge| edge.0 == value)
                    .map(|edge| edge.1)
                    .collect()
            }
            false => vec![user.block()],
        })
}

/// Keeps the value in a variable, from which other blocks read it.
pub fn demote(value: Value) -> Variable {
    let (home, users) = (value.block(), value.users());
    let emit = match value.is(Opcode::Phi) {
        true => Emit::at_start(home),
        false => Emit::before(value.next().expect("no terminator has a value")),
    };
    let variable = emit.variable(emit.term(value));
    for user in users {
        if user.is(Opcode::Phi) {
            let mut copies = HashMap::new();
            for (index, (incoming, from)) in user.incoming().into_iter().enumerate() {
                if incoming == value {
                    let copy = copies
                        .entry(from)
                        .or_insert_with(|| Emit::at_end(from).get(variable).value);
                    user.set_operand(index, *copy);
                }
            }
        } else if user.block() != home {
            user.replace_operand(value, Emit::before(user).get(variable).value);
        }
    }
    variable
}

/// Whether the value follows cheaply from the arguments and the thread's indices. Computed again
/// after a cut, it takes no room, and the driver still sees how it varies between threads.
pub fn is_recomputable(value: Value) -> bool {
    let (mut pending, mut seen) = (vec![value], Vec::new());
    while let Some(next) = pending.pop() {
        let Some(opcode) = next.opcode().filter(|opcode| *opcode != Opcode::Alloca) else {
            continue;
        };
        if seen.contains(&next) {
            continue;
        }
        let repeatable = match opcode {
            Opcode::GetElementPtr | Opcode::ICmp | Opcode::Select => true,
            Opcode::Call => {
                hidden::is_pointer(next)
                    || Primitive::called_by(next).is_some_and(Primitive::is_pure)
            }
            _ if opcode.is_integer_division() => next.operand(1).is_constant(),
            _ => opcode.is_binary() || opcode.is_cast(),
        };
        if !repeatable || seen.len() == RECOMPUTED_INSTRUCTIONS {
            return false;
        }
        seen.push(next);
        pending.extend(next.operands());
    }
    true
}

pub fn recompute(emit: &Emit, value: Value, copies: &mut HashMap<Value, Value>) -> Value {
    if !value.is_instruction() || value.is(Opcode::Alloca) {
        return value;
    }
    if let Some(copy) = copies.get(&value) {
        return *copy;
    }
    let operands: Vec<_> = value
        .operands()
        .into_iter()
        .map(|at| recompute(emit, at, copies))
        .collect();
    let copy = emit.copy(value);
    for (index, operand) in operands.into_iter().enumerate() {
        copy.set_operand(index, operand);
    }
    copies.insert(value, copy);
    copy
}
