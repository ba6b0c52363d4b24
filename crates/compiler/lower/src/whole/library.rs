//! Links the functions that the module needs from the device library.
//!
//! An undefined function `NAME` is the library's `__hipparcos_NAME`. What the library brings may
//! need more of it, so this repeats until nothing is new.

use super::{builtins, conversions, operations, ptx, retarget, scopes};
use crate::State;
use crate::edit::{LIBRARY_ATTRIBUTE, is_kernel, is_native};
use hipparcos_container::openmp::{DEVICE_FACTS, INDIRECT_TABLE};
use hipparcos_ir::{Primitive, Result};
use hipparcos_llvm::{Attribute, Linkage, Module, Position, Value};
use std::collections::HashSet;

pub const PREFIX: &str = "__hipparcos_";

pub fn run(module: &Module, state: &mut State) -> Result<()> {
    let mut asked = HashSet::new();
    loop {
        operations::replace(module);
        let mut wanted = undefined_functions(module);
        wanted.retain(|function| asked.insert(function.name()));
        if wanted.is_empty() || !link(module, &wanted, state)? {
            break;
        }
        builtins::run(module, state)?;
        ptx::run(module, state)?;
    }
    for function in module.functions() {
        if let Some(primitive) = Primitive::named(&function.name()) {
            describe(primitive, function);
        }
    }
    Ok(())
}

pub fn undefined_functions(module: &Module) -> Vec<Value> {
    let mut functions = module.functions();
    functions.retain(|function| {
        let name = function.name();
        let is_provided = name.starts_with("llvm.") || Primitive::named(&name).is_some();
        function.is_declaration() && function.is_used() && !is_provided
    });
    functions
}

/// Returns whether the library has any of `wanted`.
fn link(module: &Module, wanted: &[Value], state: &State) -> Result<bool> {
    let library = Module::parse_lazily(&state.options.library)?;
    let mut found = Vec::new();
    for function in wanted {
        let name = function.name();
        let name = match name.starts_with(PREFIX) {
            true => name,
            false => format!("{PREFIX}{name}"),
        };
        if (library.function(&name)).is_some_and(|offered| !offered.is_declaration()) {
            found.push((*function, name));
        }
    }
    if found.is_empty() {
        return Ok(false);
    }
    for (function, name) in found {
        redirect(module, function, &name);
    }
    offer(&library);
    module.link(library)?;
    for function in module.defined_functions() {
        if function.linkage() != Linkage::Internal && !is_kernel(function) {
            function.set_linkage(Linkage::Internal);
        }
        if function.has_attribute(Position::Function, "target-cpu") {
            adopt(function);
        }
    }
    for variable in module.variables() {
        if variable.linkage() == Linkage::LinkOnceOdr {
            let is_filled_by_host = [DEVICE_FACTS, INDIRECT_TABLE].contains(&&*variable.name());
            variable.set_linkage(match is_filled_by_host {
                true => Linkage::External,
                false => Linkage::Internal,
            });
        }
    }
    Ok(true)
}

fn redirect(module: &Module, function: Value, name: &str) {
    match module.function(name) {
        Some(other) => function.replace_uses(other),
        None => function.set_name(name),
    }
}

/// Lets the linker take only what is used.
fn offer(library: &Module) {
    retarget::set_target(library);
    for global in [library.functions(), library.variables()].concat() {
        let is_local = matches!(global.linkage(), Linkage::Internal | Linkage::Private);
        if global.linkage() == Linkage::Appending {
            global.erase();
        } else if !global.is_declaration() && !is_local {
            global.set_linkage(Linkage::LinkOnceOdr);
        }
    }
}

fn adopt(function: Value) {
    retarget::neutralise(function);
    scopes::narrow(function, "device");
    function.add_attribute(Position::Function, Attribute::text(LIBRARY_ATTRIBUTE, ""));
    (function.instructions().into_iter()).for_each(conversions::replace_cast);
    if is_native(function) {
        function.remove_attribute(Position::Function, "alwaysinline");
        function.add_flags(&["noinline"]);
    }
}

fn describe(primitive: Primitive, declaration: Value) {
    primitive.describe(declaration);
    let range = match primitive {
        Primitive::ThreadIndex => Some((0, 1024)),
        Primitive::BlockSize => Some((1, 1025)),
        Primitive::BlockIndex => Some((0, (1 << 31) - 1)),
        Primitive::GridSize => Some((1, 1 << 31)),
        Primitive::Lane => Some((0, 32)),
        _ => None,
    };
    if let Some((low, high)) = range {
        declaration.add_attribute(Position::Result, Attribute::range(32, low, high));
    }
    if !declaration.has_attribute(Position::Function, "convergent") {
        for call in declaration.calls() {
            call.remove_attribute(Position::Function, "convergent");
        }
    }
}
