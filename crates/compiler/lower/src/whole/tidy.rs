//! Takes local variables out of memory, once for all kernels, so that later passes see constants.

use crate::{Mode, State};
use hipparcos_ir::Result;
use hipparcos_llvm::Module;

pub fn run(module: &Module, state: &mut State) -> Result<()> {
    if state.options.mode != Mode::Debug {
        module.run("function(lower-expect,sroa)")?;
    }
    Ok(())
}
