//! Small queries and edits that several passes need.

use crate::{Error, KERNEL_ATTRIBUTE, Result};
use hipparcos_llvm::{Builder, Module, Opcode, Position, Value, ValueKind};
use std::collections::{HashMap, HashSet};

/// The one kernel of a portable module.
pub fn kernel_function(module: &Module) -> Result<Value> {
    let is_kernel = |function: &Value| function.has_attribute(Position::Function, KERNEL_ATTRIBUTE);
    let kernel = module.functions().into_iter().find(is_kernel);
    kernel.ok_or_else(|| Error::internal("the module has no kernel"))
}

/// The functions that can reach themselves through direct calls.
pub fn recursive_functions(module: &Module) -> Vec<Value> {
    let functions = module.defined_functions();
    let callers_of = |function: &Value| {
        (
            *function,
            function.calls().into_iter().map(Value::function).collect(),
        )
    };
    let callers: HashMap<Value, HashSet<Value>> = functions.iter().map(callers_of).collect();
    let reaches_itself = |start: &Value| {
        let (mut pending, mut seen) = (vec![*start], HashSet::new());
        while let Some(function) = pending.pop() {
            pending.extend(
                callers[&function]
                    .iter()
                    .filter(|caller| seen.insert(**caller)),
            );
        }
        seen.contains(start)
    };
    functions.into_iter().filter(reaches_itself).collect()
}

/// Inlines every function but the recursive ones, and drops the internal ones left unused.
pub fn inline_all(module: &Module) -> Result<()> {
    inline_all_but(module, &recursive_functions(module))
}

/// The same, where `kept` includes the recursive ones.
pub fn inline_all_but(module: &Module, kept: &[Value]) -> Result<()> {
    for function in module.defined_functions() {
        function.remove_attribute(Position::Function, "optnone");
        if kept.contains(&function) || !function.is_used() {
            continue;
        }
        for holder in function.calls().into_iter().chain([function]) {
            holder.remove_attribute(Position::Function, "noinline");
        }
        function.add_flags(&["alwaysinline"]);
    }
    Ok(module.run("always-inline,globaldce")?)
}

/// Turns the constant expressions and aggregates through which instructions use `constant` into
/// instructions, so that a value known only at run time can replace it.
pub fn expand_constant_users(constant: Value) {
    for user in constant.users() {
        if !matches!(
            user.kind(),
            ValueKind::ConstantExpression | ValueKind::ConstantAggregate
        ) {
            continue;
        }
        expand_constant_users(user);
        let mut copies = HashMap::new();
        for instruction in user.users().into_iter().filter(|at| at.is_instruction()) {
            let function = instruction.function();
            let copy = *copies
                .entry(function)
                .or_insert_with(|| materialise(user, function));
            instruction.replace_operand(user, copy);
        }
    }
}

/// Builds `constant` at the start of `function`, before any copies that use it. A builder folds
/// constants, so the operands hide behind `freeze` while it works.
fn materialise(constant: Value, function: Value) -> Value {
    let builder = Builder::before(function.entry().first_after_phis());
    builder.clear_location();
    let mut operands = constant.operands();
    let is_aggregate = constant.kind() == ValueKind::ConstantAggregate;
    let first = if is_aggregate {
        Value::poison(constant.ty())
    } else {
        operands[0]
    };
    let veil = builder.freeze(first);
    let copy = match constant.expression_opcode() {
        Some(Opcode::GetElementPtr) if constant.is_in_bounds() => {
            builder.gep_in_bounds(constant.indexed_type(), veil, &operands[1..])
        }
        Some(Opcode::GetElementPtr) => builder.gep(constant.indexed_type(), veil, &operands[1..]),
        Some(_) => {
            operands[0] = veil;
            builder.like(constant, &operands, constant.ty())
        }
        None => (0..).zip(operands).fold(veil, |whole, (index, member)| {
            match whole.ty().is_vector() {
                true => builder.insert_element(whole, member, Value::i32(index)),
                false => builder.insert_value(whole, member, index),
            }
        }),
    };
    veil.replace(first);
    copy
}

/// What `pointer` may be derived from, through address arithmetic, casts, phis and selects:
/// variables, `alloca`s, parameters, loads, calls and the like.
pub fn underlying_objects(pointer: Value) -> Vec<Value> {
    let (mut objects, mut pending, mut seen) = (Vec::new(), vec![pointer], HashSet::new());
    while let Some(value) = pending.pop() {
        if !seen.insert(value) {
            continue;
        }
        match value.expression_opcode() {
            Some(Opcode::GetElementPtr | Opcode::AddrSpaceCast | Opcode::Freeze) => {
                pending.push(value.operand(0))
            }
            Some(Opcode::Select) => pending.extend(&value.operands()[1..]),
            Some(Opcode::Phi) => pending.extend(value.operands()),
            _ => objects.push(value),
        }
    }
    objects
}

/// The value that has the same bits, behind any `bitcast` and `freeze`.
pub fn without_casts(mut value: Value) -> Value {
    while value.is(Opcode::BitCast) || value.is(Opcode::Freeze) {
        value = value.operand(0);
    }
    value
}

/// The positions at which a function or a call has attributes, except the function's own.
pub fn value_positions(holder: Value) -> impl Iterator<Item = Position> {
    let count = match holder.is_instruction() {
        true => holder.arguments().len(),
        false => holder.parameters().len(),
    };
    (0..count)
        .map(Position::Parameter)
        .chain([Position::Result])
}
