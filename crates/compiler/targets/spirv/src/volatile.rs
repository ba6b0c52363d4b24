//! Lets other blocks, and the host, see volatile accesses to global memory.
//!
//! In SPIR-V, `Volatile` only keeps the optimiser away, and a GPU may serve such a load from one
//! processor's cache for ever. Atomics are no cure, since some GPUs have none on host memory. So
//! the access either bypasses the caches, or has a fence that empties them.

use crate::builtin::{self, GENERIC, GLOBAL, Scope};
use crate::emit::Emit;
use crate::pipeline::State;
use hipparcos_ir::Result;
use hipparcos_job::spirv::Ability;
use hipparcos_llvm::{Metadata, Module, Opcode, Value};

/// Metadata that has the writer decorate the access.
pub const UNCACHED: &str = "hipparcos.uncached";

pub fn run(module: &Module, state: &mut State) -> Result<()> {
    let has = |ability| state.target.has(ability);
    if has(Ability::CoherentCaches) {
        return Ok(());
    }
    let scope = if has(Ability::SystemScope) {
        Scope::System
    } else {
        Scope::Device
    };
    for access in module.instructions() {
        match volatile_space(access) {
            Some(GLOBAL) if has(Ability::CacheControls) => {
                access.set_metadata(UNCACHED, Some(Metadata::node(&[])))
            }
            Some(GLOBAL | GENERIC) if access.is(Opcode::Load) => {
                builtin::fence(&Emit::before(access), scope, builtin::ACQUIRE)
            }
            Some(GLOBAL | GENERIC) => {
                let next = access.next().expect("a store never ends a block");
                builtin::fence(&Emit::before(next), scope, builtin::RELEASE)
            }
            _ => {}
        }
    }
    Ok(())
}

fn volatile_space(access: Value) -> Option<u32> {
    let address = access.address().filter(|_| access.is_volatile())?;
    address.ty().address_space()
}
