//! Makes a module's variables, and the signatures of its functions.

use super::syntax::{Function, Space, Variable, Visibility};
use crate::whole::annotations::MANAGED;
use crate::whole::ptx::Outcome;
use crate::whole::ptx::machine::Machine;
use crate::whole::ptx::names::Scope;
use hipparcos_ir::{KERNEL_ATTRIBUTE, space};
use hipparcos_llvm::{Attribute, Linkage, Metadata, Module, Position, Type, Value};

fn linkage(visibility: Visibility) -> Linkage {
    match visibility {
        Visibility::Hidden => Linkage::Internal,
        Visibility::Weak => Linkage::WeakOdr,
        Visibility::Visible | Visibility::Extern => Linkage::External,
    }
}

/// The elements that have an initial value, and then the bytes that are zero.
fn layout(variable: &Variable) -> Type {
    let given = variable.initial.len() as u64;
    let rest = Type::i8().array(variable.bytes() - given * variable.element_bytes());
    match given {
        0 => rest,
        _ => Type::structure(
            &[variable.element.storage().llvm().array(given), rest],
            true,
        ),
    }
}

/// A variable of global, constant or shared memory.
pub fn variable(module: &Module, variable: &Variable) -> Value {
    let (ty, is_shared) = (layout(variable), variable.space == Space::Shared);
    let space = if is_shared {
        space::SHARED
    } else {
        space::GLOBAL
    };
    let global = module.add_variable(&variable.name, ty, space);
    global.set_alignment(variable.alignment);
    global.set_linkage(linkage(variable.visibility));
    global.set_read_only(variable.space == Space::Constant);
    // The host may find any of them by its name, and write it.
    global.set_externally_initialized(!is_shared);
    if variable.is_defined() {
        global.set_initializer(if is_shared {
            Value::undef(ty)
        } else {
            Value::zero(ty)
        });
    }
    if variable.is_managed {
        global.set_metadata(MANAGED, Some(Metadata::node(&[])));
    }
    global
}

pub fn initialise(module: &Module, scope: &Scope, global: Value, variable: &Variable) -> Outcome {
    if variable.initial.is_empty() {
        return Ok(());
    }
    // A value is read as an instruction's operand is, which for a constant leaves no code.
    let scratch = module.add_function("", Type::function(Type::void(), &[]));
    let machine = Machine::of_module(module, scratch, scope);
    let storage = variable.element.storage().llvm();
    let read = |operand| match machine.read(operand, variable.element)? {
        value if value.is_constant() => Ok(machine.bitcast(value, storage)),
        _ => Err(format!("a value of '{}' is not a constant", variable.name)),
    };
    let values = variable
        .initial
        .iter()
        .map(read)
        .collect::<Outcome<Vec<_>>>()?;
    scratch.erase();
    let ty = layout(variable);
    let parts = [Value::array(storage, &values), Value::zero(ty.members()[1])];
    global.set_initializer(Value::structure(ty, &parts));
    Ok(())
}

/// How so many bytes go to a function or come back. A caller and its callee agree only on the size.
pub fn passed_as(bytes: u64) -> Type {
    let piece = 1 << bytes.trailing_zeros().min(3);
    match bytes == piece {
        true => Type::int(8 * piece as u32),
        false => Type::int(8 * piece as u32).array(bytes / piece),
    }
}

fn kernel_parameter(parameter: &Variable) -> Type {
    match parameter.element {
        _ if is_in_memory(parameter) => Type::pointer(space::FLAT),
        ty if parameter.is_pointer && ty.bits == 64 => Type::pointer(space::FLAT),
        ty if ty.is_real() && ty.bits >= 32 => ty.llvm(),
        ty => ty.storage().llvm(),
    }
}

/// Whether a kernel gets this parameter as clang passes a structure.
pub fn is_in_memory(parameter: &Variable) -> bool {
    parameter.count.is_some() || u64::from(parameter.alignment) > parameter.bytes()
}

pub fn function(module: &Module, function: &Function) -> Value {
    let type_of = |parameter: &Variable| match function.is_kernel {
        true => kernel_parameter(parameter),
        false => passed_as(parameter.bytes()),
    };
    let parameters: Vec<_> = function.parameters.iter().map(type_of).collect();
    let result = function.result.as_ref().map_or(Type::void(), type_of);
    let made = module.add_function(&function.name, Type::function(result, &parameters));
    if function.is_kernel {
        describe_kernel(made, function);
    }
    let is_hidden_kernel = function.is_kernel && function.visibility == Visibility::Hidden;
    if function.body.is_some() && !is_hidden_kernel {
        made.set_linkage(linkage(function.visibility));
    }
    made
}

fn describe_kernel(made: Value, function: &Function) {
    made.add_attribute(Position::Function, Attribute::text(KERNEL_ATTRIBUTE, ""));
    for (key, bound) in &function.bounds {
        made.add_attribute(Position::Function, Attribute::text(key, &bound.to_string()));
    }
    for (index, parameter) in function.parameters.iter().enumerate() {
        if is_in_memory(parameter) {
            let position = Position::Parameter(index);
            made.add_attribute(position, Attribute::typed("byval", layout(parameter)));
            made.add_attribute(
                position,
                Attribute::number("align", parameter.alignment.into()),
            );
        }
    }
}
