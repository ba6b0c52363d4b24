//! Binds what PTX and NVVM IR expect from NVIDIA to our device library: libdevice's `__nv_`
//! functions, and the driver's four system calls.
//!
//! PTX knows an argument only by its size, so each call is given the types that its callee has.

use super::library::{PREFIX, undefined_functions};
use crate::State;
use crate::edit::replace_call;
use hipparcos_ir::{Result, space};
use hipparcos_llvm::{Builder, Module, Type, Value};

pub const LIBDEVICE_PREFIX: &str = "__nv_";

pub fn run(module: &Module, state: &mut State) -> Result<()> {
    let mut library = None;
    for function in undefined_functions(module) {
        let name = function.name();
        if let Some(signature) = system_call(&name) {
            bind(module, function, &name, signature);
        } else if let Some(plain) = name.strip_prefix(LIBDEVICE_PREFIX) {
            if library.is_none() {
                library = Some(Module::parse_lazily(&state.options.library)?);
            }
            let names = [format!("{PREFIX}nv_{plain}"), format!("{PREFIX}{plain}")];
            if let Some(ours) = names.iter().find_map(|it| library.as_ref()?.function(it)) {
                bind(module, function, &ours.name(), ours.value_type());
            }
        }
    }
    Ok(())
}

fn system_call(name: &str) -> Option<Type> {
    let (pointer, word, size) = (Type::pointer(space::FLAT), Type::i32(), Type::i64());
    Some(match name {
        "vprintf" => Type::function(word, &[pointer, pointer]),
        "malloc" => Type::function(pointer, &[size]),
        "free" => Type::function(Type::void(), &[pointer]),
        "__assertfail" => Type::function(Type::void(), &[pointer, pointer, word, pointer, size]),
        _ => return None,
    })
}

/// A declaration that does not fit stays as it is, and is refused if a kernel calls it.
fn bind(module: &Module, declared: Value, name: &str, signature: Type) {
    let given = declared.value_type();
    if given == signature && declared.name() == name || !fits(module, given, signature) {
        return;
    }
    let old_name = declared.name();
    declared.set_name("");
    let callee = module.declare(name, signature);
    for call in declared
        .calls()
        .into_iter()
        .filter(|it| it.call_type() == given)
    {
        let builder = Builder::before(call);
        let arguments = call.arguments().into_iter().zip(signature.parameters());
        let arguments: Vec<_> = arguments
            .map(|(value, ty)| convert(module, &builder, value, ty))
            .collect();
        let result = builder.call(callee, &arguments);
        replace_call(call, Some(convert(module, &builder, result, call.ty())));
    }
    declared.set_name(&old_name);
}

/// PTX passes an integer of fewer than 32 bits in 32.
fn fits(module: &Module, given: Type, wanted: Type) -> bool {
    let layout = module.layout();
    let is_alike = |one: Type, other: Type| {
        let is_promoted = one == Type::i32() && other == Type::i16();
        let has_size = one.is_int() && other.is_scalar() && layout.size(one) == layout.size(other);
        one == other || is_promoted || has_size
    };
    let all = |ty: Type| [ty.parameters(), vec![ty.result()]].concat();
    let (ours, theirs) = (all(wanted), all(given));
    ours.len() == theirs.len()
        && theirs
            .into_iter()
            .zip(ours)
            .all(|(one, other)| is_alike(one, other))
}

fn convert(module: &Module, builder: &Builder, value: Value, ty: Type) -> Value {
    match (value.ty(), ty) {
        (from, to) if from == to => value,
        (_, to) if to.is_pointer() => builder.int_to_ptr(value, to),
        (from, to) if from.is_pointer() => builder.ptr_to_int(value, to),
        (from, to) if module.layout().size(from) != module.layout().size(to) => {
            builder.resize(value, to, false)
        }
        (_, to) => builder.bitcast(value, to),
    }
}
