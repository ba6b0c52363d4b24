//! Makes everything internal but the kernels and the variables that the host can name, and drops
//! what those do not use.

use crate::State;
use crate::edit::is_kernel;
use hipparcos_ir::{Error, Result, space};
use hipparcos_llvm::{Linkage, Module, Value};

pub fn run(module: &Module, _: &mut State) -> Result<()> {
    let constructors = module.variable("llvm.global_ctors");
    if constructors.is_some_and(|list| !list.value_type().members().is_empty()) {
        return Err(Error::refusal(
            "a device variable cannot have a constructor that runs when the program starts",
        ));
    }
    for variable in module.variables() {
        let name = variable.name();
        if name.starts_with("llvm.") {
            variable.erase();
        } else if !variable.is_declaration() {
            variable.set_linkage(linkage(is_named_by_host(module, variable)));
        }
    }
    for function in module.defined_functions() {
        function.set_linkage(linkage(is_kernel(function)));
    }
    for alias in module.aliases() {
        alias.set_linkage(Linkage::Internal);
    }
    Ok(module.run("globaldce")?)
}

fn linkage(is_exported: bool) -> Linkage {
    match is_exported {
        true => Linkage::External,
        false => Linkage::Internal,
    }
}

/// clang marks the variables that the host may write. Others that it may read are external.
fn is_named_by_host(module: &Module, variable: Value) -> bool {
    let in_device_memory = match variable.ty().address_space() {
        Some(space::FLAT) => super::openmp::is_module(module),
        space => space != Some(space::SHARED),
    };
    let is_local = matches!(variable.linkage(), Linkage::Internal | Linkage::Private);
    let name = variable.name();
    let is_compilers_own = name.starts_with("__hip_cuid_") || name.starts_with("_ZT");
    let is_in_function = name.starts_with("_ZZ") && !variable.is_externally_initialized();
    in_device_memory
        && !is_compilers_own
        && !is_in_function
        && (variable.is_externally_initialized() || !is_local)
}
