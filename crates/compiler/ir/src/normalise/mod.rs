//! Brings a module's control flow into the form that the analyses expect.
//!
//! LLVM has passes for switches and for irreducible cycles, but only its AMDGPU target runs them,
//! and LLVM 22's `fix-irreducible` miscompiles a branch whose two successors both enter a cycle.
//! So those two are ours. The passes that remain are ones that every target of LLVM relies on.

mod irreducible;
mod switches;

use crate::Result;
use hipparcos_llvm::Module;

/// Leaves branches of two ways at most, and no unreachable block.
pub fn lower_switches(module: &Module) -> Result<()> {
    switches::lower(module);
    Ok(module.run("function(unreachableblockelim)")?)
}

/// Gives each cycle one entry, so that it is a natural loop, and leaves no unreachable block.
pub fn make_reducible(module: &Module) -> Result<()> {
    module.run("function(unreachableblockelim)")?;
    let functions = module.defined_functions().into_iter();
    functions.for_each(irreducible::give_cycles_one_entry);
    Ok(())
}

/// Whether each cycle is a natural loop.
pub fn is_reducible(module: &Module) -> bool {
    let mut functions = module.defined_functions().into_iter();
    !functions.any(irreducible::has_cycle_with_several_entries)
}

/// Also gives each loop a preheader, one latch and exits of its own, and lets values leave it only
/// through phis.
pub fn normalise_loops(module: &Module) -> Result<()> {
    make_reducible(module)?;
    Ok(module.run("function(loop-simplify,lcssa)")?)
}

/// The same, with no switch.
pub fn normalise_flow(module: &Module) -> Result<()> {
    switches::lower(module);
    normalise_loops(module)
}
