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

fn constants(module: &Module) -> HashMap<u32, u32> {
    let constants = module
        .all(op::CONSTANT)
        .filter_map(|constant| match *constant.operands() {
            [_, id, value] => Some((id, value)),
            _ => None,
        });
    constants.collect()
}

/// Whether a barrier, a fence or an atomic instruction may order accesses to global memory.
pub(crate) fn orders_global_memory(module: &Module) -> bool {
    const GLOBAL_MEMORY: u32 = 0x200;
    const ORDERS: u32 = 0x1e;
    let constants = constants(module);
    let mut barriers = module.all(op::CONTROL_BARRIER).map(|barrier| {
        let semantics = barrier.operands().get(2).and_then(|id| constants.get(id));
        semantics.copied().unwrap_or(GLOBAL_MEMORY)
    });
    barriers.any(|semantics| semantics & GLOBAL_MEMORY != 0)
        || (synchronisations(module).iter()).any(|it| it.is_fence || it.semantics & ORDERS != 0)
}

/// Leaves out any whose scope or semantics is no constant.
pub fn synchronisations(module: &Module) -> Vec<Synchronisation> {
    let constants = constants(module);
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
