//! Passes the arguments of variadic functions in a buffer.

use crate::State;
use hipparcos_ir::Result;
use hipparcos_llvm::Module;

pub fn run(module: &Module, _: &mut State) -> Result<()> {
    let mut functions = module.defined_functions().into_iter();
    if functions.any(|function| function.value_type().is_variadic()) {
        module.run("expand-variadics")?;
    }
    Ok(())
}
