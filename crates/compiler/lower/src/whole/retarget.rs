//! Takes from clang's module what belongs to the target for which it was parsed.
//!
//! The NVPTX triple stays until a kernel is finished. It tells LLVM's optimiser that threads
//! diverge, and that there is no C library to call.

use super::retype;
use crate::{Mode, State};
use hipparcos_ir::meanings::FLUSH_ATTRIBUTE;
use hipparcos_ir::{Error, KERNEL_ATTRIBUTE, Result, space};
use hipparcos_llvm::{Attribute, Module, Opcode, Position, Type, Value};

pub const TRIPLE: &str = "nvptx64-nvidia-cuda";
const LAYOUT: &str = "e-i64:64-i128:128-f80:128-v16:16-v32:32-n16:32:64";

const PTX_KERNEL: u32 = 71;
const SPIR_KERNEL: u32 = 76;
const C_CONVENTION: u32 = 0;

pub fn run(module: &Module, state: &mut State) -> Result<()> {
    let triple = module.triple();
    let is_spirv = triple.starts_with("spirv64");
    if !is_spirv && !triple.starts_with("nvptx64") {
        return Err(Error::refusal(format!(
            "{} is compiled for '{triple}', not as nvptx64 or spirv64 device code",
            module.source_name()
        )));
    }
    set_target(module);
    for alias in module.aliases() {
        alias.replace_uses(alias.aliasee());
    }
    if is_spirv {
        // As for NVPTX, only a variable itself then has an address space.
        retype::apply(module, |ty| {
            if ty.is_pointer() {
                Type::pointer(space::FLAT)
            } else {
                ty
            }
        })?;
    }
    for function in module.functions() {
        if matches!(function.convention(), PTX_KERNEL | SPIR_KERNEL) {
            function.remove_attribute(Position::Function, "alwaysinline");
            function.add_attribute(Position::Function, Attribute::text(KERNEL_ATTRIBUTE, ""));
        }
        // At -O0 clang gives every function both attributes.
        let is_clang_default = function.has_attribute(Position::Function, "optnone");
        if is_clang_default && state.options.mode == Mode::Optimised {
            function.remove_attribute(Position::Function, "noinline");
        }
        // A stock clang says this in LLVM's way, which is one of the attributes that go.
        if function
            .attributes(Position::Function)
            .contains(&Attribute::flushing_floats())
        {
            function.add_attribute(Position::Function, Attribute::text(FLUSH_ATTRIBUTE, ""));
        }
        neutralise(function);
    }
    Ok(())
}

pub fn set_target(module: &Module) {
    module.set_triple(TRIPLE);
    module.set_layout(LAYOUT);
}

/// Drops the calling conventions and the attributes that name a target.
pub fn neutralise(function: Value) {
    let calls = function.instructions().into_iter();
    for holder in calls.filter(|at| at.is(Opcode::Call)).chain([function]) {
        holder.set_convention(C_CONVENTION);
        holder.remove_attribute(Position::Function, "optnone");
        for attribute in holder.attributes(Position::Function) {
            let Some((key, _)) = attribute.as_text() else {
                continue;
            };
            if !key.starts_with("hipparcos-") && !key.starts_with("nvvm.") {
                holder.remove_attribute(Position::Function, &key);
            }
        }
    }
    if !function.is_declaration() {
        // LLVM takes `convergent` away again from the functions that do not need it.
        function.add_flags(&["convergent", "nounwind"]);
    }
}
