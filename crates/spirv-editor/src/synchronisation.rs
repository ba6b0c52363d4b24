//! Lists how a module's atomics and fences order memory.

use super::{Module, op};
use std::collections::HashMap;

const MEMORY_BARRIER: u16 = 225;
const ATOMIC_LOAD: u16 = 227;
const ATOMIC_STORE: u16 = 228;
const ATOMIC_XOR: u16 = 242;
const ATOMIC_FLOAT_ADD: u16 = 6035;

/// The scope and the semantics are SPIR-V's numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Synchronisation {
    pub is_fence: bool,
    pub scope: u32,
    pub semantics: u32,
}

/// Leaves out any whose scope or semantics is no constant.
pub fn synchronisations(module: &Module) -> Vec<Synchronisation> {
    let constants = module
        .all(op::CONSTANT)
        .filter_map(|constant| match *constant.operands() {
            [_, id, value] => Some((id, value)),
            _ => None,
        });
    let constants: HashMap<_, _> = constants.collect();
    let found = module.instructions().filter_map(|instruction| {
        let first = match instruction.opcode() {
            MEMORY_BARRIER => 0,
            ATOMIC_STORE => 1,
            ATOMIC_LOAD..=ATOMIC_XOR | ATOMIC_FLOAT_ADD => 3,
            _ => return None,
        };
        let constant = |index| constants.get(instruction.operands().get(index)?).copied();
        Some(Synchronisation {
            is_fence: instruction.opcode() == MEMORY_BARRIER,
            scope: constant(first)?,
            semantics: constant(first + 1)?,
        })
    });
    found.collect()
}
