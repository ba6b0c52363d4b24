//! Inlines everything but the functions that are marked as seldom run, such as `printf` and the
//! reduction of a huge angle. Those stay scalar, and each active lane calls them in turn: a vector
//! copy at every call would cost far more to compile than it could gain.
//!
//! Recursive functions stay too, and get vector forms later.

use hipparcos_ir::{Error, Primitive, Result, inline_all_but, recursive_functions, space};
use hipparcos_llvm::{Attribute, Builder, Linkage, Module, Opcode, Position, Type, Value};
use hipparcos_simt::memory::{ONLY_READS, instructions_under, is_transfer};

/// What a function that stays may ask for. It gets them as parameters.
pub const PASSED: [Primitive; 2] = [Primitive::Data, Primitive::Services];

const RECURSIVE: &str = "hipparcos.recursive";

/// Whether [`inline`] has kept the function because it was recursive.
pub fn is_recursive(function: Value) -> bool {
    function.name().starts_with(RECURSIVE)
}

pub fn inline(module: &Module) -> Result<()> {
    let recursive = recursive_functions(module);
    recursive
        .iter()
        .for_each(|function| copy_by_value_parameters(module, *function));
    if !recursive.iter().copied().all(can_stay) {
        return Err(Error::Declined(
            "its recursion names threads or shared memory, or passes vectors",
        ));
    }
    let recurses = |it: Value| {
        it.called_function()
            .is_some_and(|it| recursive.contains(&it))
    };
    let mut kept = module.defined_functions();
    kept.retain(|function| is_seldom_run(*function) && can_stay(*function));
    kept.retain(|function| !instructions_under(*function).into_iter().any(recurses));
    kept.extend(&recursive);
    inline_all_but(module, &kept)?;
    let mut kept = module.defined_functions();
    kept.retain(|function| function.is_used());
    let replaced: Vec<_> = kept
        .iter()
        .map(|old| add_parameters(module, *old, recursive.contains(old)))
        .collect();
    for function in replaced {
        let added = function.parameters().into_iter().rev();
        for (primitive, parameter) in PASSED.into_iter().rev().zip(added) {
            let calls = primitive.calls(module).into_iter();
            let own = calls.filter(|call| call.function() == function);
            own.for_each(|call| call.replace(parameter));
        }
    }
    Ok(module.run("cgscc(function-attrs)")?)
}

/// The function then takes a plain pointer, and makes its own copy.
fn copy_by_value_parameters(module: &Module, function: Value) {
    let builder = Builder::before(function.entry().first_after_phis());
    for (index, parameter) in function.parameters().into_iter().enumerate() {
        let position = Position::Parameter(index);
        let Some(ty) = (function.attribute(position, "byval")).and_then(Attribute::as_type) else {
            continue;
        };
        let stated = (function.attribute(position, "align")).and_then(Attribute::as_number);
        let copy = builder.alloca(ty);
        copy.set_alignment(copy.alignment().max(stated.unwrap_or(1) as u32));
        parameter.replace_uses(copy);
        builder.memcpy(copy, parameter, Value::i64(module.layout().size(ty)), 1);
        for holder in function.calls().into_iter().chain([function]) {
            holder.remove_attribute(position, "byval");
        }
    }
}

fn is_seldom_run(function: Value) -> bool {
    let marks = ["cold", "noinline"];
    marks
        .iter()
        .all(|mark| function.has_attribute(Position::Function, mark))
}

fn can_stay(function: Value) -> bool {
    let is_plain = |(index, parameter): (usize, &Value)| {
        parameter.ty().is_scalar() && !function.has_attribute(Position::Parameter(index), "byval")
    };
    let is_passed = |at: Value| Primitive::called_by(at).is_none_or(|at| PASSED.contains(&at));
    function.parameters().iter().enumerate().all(is_plain)
        && has_no_vector(function.value_type().result())
        && (instructions_under(function).into_iter())
            .all(|at| is_passed(at) && !at.operands().into_iter().any(names_shared_memory))
}

fn has_no_vector(ty: Type) -> bool {
    match ty.is_aggregate() {
        true => ty.members().into_iter().all(has_no_vector),
        false => !ty.is_vector(),
    }
}

fn names_shared_memory(value: Value) -> bool {
    match value.is_global() {
        true => value.ty().address_space() == Some(space::SHARED),
        false => value.is_constant() && value.operands().into_iter().any(names_shared_memory),
    }
}

fn only_reads(at: Value) -> bool {
    match at.opcode() {
        Some(Opcode::Load) => !at.is_atomic() && !at.is_volatile(),
        Some(Opcode::Fence) => false,
        _ => at.address().is_none() && !is_transfer(at),
    }
}

fn add_parameters(module: &Module, old: Value, is_recursive: bool) -> Value {
    let mut types = old.value_type().parameters();
    types.extend(PASSED.map(Primitive::result));
    let name = if is_recursive { RECURSIVE } else { "seldom" };
    let new = module.add_function(name, Type::function(old.value_type().result(), &types));
    new.set_linkage(Linkage::Internal);
    new.add_flags(&["noinline", "nounwind"]);
    new.add_flags(if is_recursive {
        &["convergent"]
    } else {
        &["cold"]
    });
    // A gang would call such a function once for all lanes, and a recursive one has no scalar form.
    if !is_recursive && instructions_under(old).into_iter().all(only_reads) {
        new.add_attribute(Position::Function, Attribute::text(ONLY_READS, ""));
    }
    hipparcos_ir::meanings::inherit(old, new);
    old.move_body_to(new);
    for (before, after) in old.parameters().into_iter().zip(new.parameters()) {
        before.replace_uses(after);
    }
    for call in old.calls() {
        let (builder, mut arguments) = (Builder::before(call), call.arguments());
        arguments.extend(PASSED.map(|primitive| primitive.call(&builder, &[])));
        call.replace(builder.call(new, &arguments));
    }
    old.erase();
    new
}
