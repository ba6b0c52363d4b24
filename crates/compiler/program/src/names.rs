//! Resolves the name expressions of hipRTC and NVRTC, each of which initialises a variable.

use hipparcos_container::image::NAME_VARIABLE;
use hipparcos_ir::{Result, underlying_objects};
use hipparcos_llvm::Module;

/// A line for each expression: empty if it is not the address of a kernel or a variable.
pub fn lowered(bitcode: &[u8]) -> Result<Vec<u8>> {
    let module = Module::parse(bitcode)?;
    let variables = (0..).map_while(|number| module.variable(&format!("{NAME_VARIABLE}{number}")));
    let lines = variables.map(|variable| {
        let objects = variable
            .initializer()
            .into_iter()
            .flat_map(underlying_objects);
        let names = objects
            .filter(|object| object.is_global())
            .map(|object| object.name());
        names.collect::<String>() + "\n"
    });
    Ok(lines.collect::<String>().into_bytes())
}
