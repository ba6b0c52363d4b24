//! Takes the steps of [`hipparcos_ir::meanings`], each at its place in the pipeline.

use crate::State;
use hipparcos_ir::{Result, meanings};
use hipparcos_llvm::Module;

/// Runs once all code is there, and before anything optimises it.
pub fn define_operations(module: &Module, _: &mut State) -> Result<()> {
    meanings::define_operations(module);
    Ok(())
}

/// Runs once the variables that an OpenMP team shares have left the stack, as no thread may clear
/// those.
pub fn define_unset_values(module: &Module, _: &mut State) -> Result<()> {
    meanings::define_unset_values(module);
    Ok(())
}

pub fn seal(module: &Module, _: &mut State) -> Result<()> {
    meanings::seal(module);
    Ok(())
}

pub fn settle_flushing(module: &Module, _: &mut State) -> Result<()> {
    meanings::settle_flushing(module);
    Ok(())
}
