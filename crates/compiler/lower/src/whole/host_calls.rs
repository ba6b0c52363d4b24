//! Lets a kernel name a host function that has no device code, as nvcc does. A thread that does
//! call one fails the launch, and says which.

use super::{library, printf};
use crate::State;
use crate::edit::demangled;
use hipparcos_ir::Result;
use hipparcos_llvm::{Builder, Linkage, Module, Position, Value};

/// With this, the plugin to clang marks a function that one side names and only the other has.
pub const OTHER_SIDE_SECTION: &str = "hipparcos.other-side";
/// The mark in the relocatable objects of release 0.1.
const ATTRIBUTE: &str = "hipparcos-any-space";

/// What is refused by name when the program is built.
const NEVER_DEFINED: [&str; 3] = ["__hipparcos_", "cudaGetParameterBuffer", "cudaLaunchDevice"];

pub fn run(module: &Module, state: &mut State) -> Result<()> {
    let mut functions = library::undefined_functions(module);
    functions.retain(|function| is_host_function(*function));
    for function in module
        .functions()
        .into_iter()
        .filter(|it| it.section() == OTHER_SIDE_SECTION)
    {
        function.set_section("");
    }
    for function in &functions {
        define_failing(module, *function);
    }
    match functions.is_empty() {
        true => Ok(()),
        false => library::run(module, state),
    }
}

fn is_host_function(function: Value) -> bool {
    let name = function.name();
    (function.section() == OTHER_SIDE_SECTION
        || function.has_attribute(Position::Function, ATTRIBUTE))
        && !NEVER_DEFINED.iter().any(|part| name.contains(part))
}

fn define_failing(module: &Module, function: Value) {
    // The optimiser would drop a call that it takes for pure.
    for holder in function.calls().into_iter().chain([function]) {
        for promise in ["memory", "willreturn", "speculatable"] {
            holder.remove_attribute(Position::Function, promise);
        }
    }
    function.set_linkage(Linkage::Internal);
    function.set_metadata("dbg", None);
    let builder = Builder::at_end(function.add_block(""));
    let name = demangled(&function.name());
    let message = format!("a kernel called '{name}', which has no device code\n");
    printf::fail_saying(module, &builder, &message);
    builder.unreachable();
}
