//! Replaces each function's address by a number, and each indirect call by a switch over the
//! functions of its type. Few devices can call through a pointer.

use crate::edit::{base_and_offset, fail, is_kernel, open_before};
use crate::kernel::optimise;
use crate::{Mode, State};
use hipparcos_container::services::Failure;
use hipparcos_ir::Result;
use hipparcos_llvm::{Builder, DataLayout, Module, Opcode, Type, Value, ValueKind};

/// Numbers are multiples of this, since a pointer to a member keeps a flag in its lowest bit.
const STEP: u64 = 16;

pub fn run(module: &Module, state: &mut State) -> Result<()> {
    if state.options.mode == Mode::Optimised && !indirect_calls(module).is_empty() {
        optimise::resolve_calls(module)?;
    }
    // This also drops the dead constants that would count as uses.
    module.run("globaldce")?;
    let mut targets = module.functions();
    targets.retain(|function| is_address_taken(*function));
    let numbered: Vec<_> = (1..)
        .map(|index| Value::i64(index * STEP))
        .zip(targets)
        .collect();
    let layout = module.layout();
    let slots: Vec<_> = numbered
        .iter()
        .map(|(_, function)| virtual_slots(&layout, *function))
        .collect();
    for call in indirect_calls(module) {
        let called = called_slot(&layout, call);
        let fits = |slots: &Option<Vec<i64>>| {
            slots
                .as_ref()
                .zip(called)
                .is_none_or(|(slots, called)| slots.contains(&called))
        };
        let candidates = numbered.iter().zip(&slots).filter(|(_, slots)| fits(slots));
        dispatch(call, candidates.map(|(candidate, _)| *candidate));
    }
    for (number, function) in numbered {
        let calls = function.calls();
        function.replace_uses(Builder::detached().int_to_ptr(number, function.ty()));
        for call in calls {
            call.set_operand(call.operand_count() - 1, function);
        }
    }
    Ok(module.run("globaldce")?)
}

pub fn indirect_calls(module: &Module) -> Vec<Value> {
    let mut calls = module.instructions();
    calls.retain(|at| {
        at.is(Opcode::Call)
            && !matches!(
                at.callee().kind(),
                ValueKind::Function | ValueKind::InlineAssembly
            )
    });
    calls
}

fn is_address_taken(function: Value) -> bool {
    !function
        .users()
        .into_iter()
        .all(|user| only_calls(user, function))
}

fn only_calls(user: Value, function: Value) -> bool {
    user.is(Opcode::Call) && !user.arguments().contains(&function)
}

/// Where in its virtual table a call finds its callee, if it looks like a virtual call.
fn called_slot(layout: &DataLayout, call: Value) -> Option<i64> {
    let (table, offset) = base_and_offset(layout, call.callee().address()?);
    table.is(Opcode::Load).then_some(offset)
}

/// The offsets at which virtual calls find this function; `None` if it is not only in virtual
/// tables. Without this, each virtual function that makes such a call would seem recursive.
fn virtual_slots(layout: &DataLayout, function: Value) -> Option<Vec<i64>> {
    let mut slots = Vec::new();
    for array in function
        .users()
        .into_iter()
        .filter(|user| !only_calls(*user, function))
    {
        for table in holders(array)? {
            let (content, starts) = (table.initializer()?, address_points(layout, table));
            for (index, part) in (0..).zip(content.operands()) {
                let first = layout.member_offset(content.ty(), index) as i64;
                let entries = (first..).step_by(8).zip(part.operands());
                for (place, _) in entries.filter(|(_, entry)| *entry == function) {
                    slots.extend(starts.iter().map(|start| place - start));
                }
            }
        }
    }
    Some(slots)
}

/// The virtual tables that `array` is a part of, if it is part of nothing else.
fn holders(array: Value) -> Option<Vec<Value>> {
    let tables: Vec<_> = array.users().into_iter().flat_map(Value::users).collect();
    let is_table = |at: &Value| at.kind() == ValueKind::Variable && at.name().starts_with("_ZTV");
    let is_part = |at: &Value| at.kind() == ValueKind::ConstantAggregate;
    (is_part(&array) && array.users().iter().all(is_part) && tables.iter().all(is_table))
        .then_some(tables)
}

/// The offsets in a virtual table at which objects may point.
fn address_points(layout: &DataLayout, pointer: Value) -> Vec<i64> {
    let is_derived = |user: &Value| {
        matches!(
            user.expression_opcode(),
            Some(Opcode::GetElementPtr | Opcode::AddrSpaceCast)
        )
    };
    let derived = pointer.users().into_iter().filter(is_derived);
    let mut points: Vec<_> = derived
        .flat_map(|user| address_points(layout, user))
        .collect();
    points.push(base_and_offset(layout, pointer).1);
    points
}

fn dispatch(call: Value, candidates: impl Iterator<Item = (Value, Value)>) {
    let (builder, rest) = open_before(call);
    let (head, bad) = (builder.block(), builder.add_block("bad_call"));
    let (mut cases, mut results) = (Vec::new(), Vec::new());
    for (number, function) in candidates {
        let is_callable = !function.is_declaration() && !is_kernel(function);
        if !is_callable || function.value_type() != call.call_type() {
            continue;
        }
        let block = builder.add_block("");
        builder.position_at_end(block);
        let direct = builder.copy(call);
        direct.set_operand(direct.operand_count() - 1, function);
        builder.br(rest);
        cases.push((number, block));
        results.push((direct, block));
    }
    builder.position_at_end(bad);
    fail(&builder, Failure::BadCall);
    builder.position_at_end(head);
    builder.switch(builder.ptr_to_int(call.callee(), Type::i64()), bad, &cases);
    if call.is_used() && !results.is_empty() {
        call.replace_uses(Builder::before(call).phi(call.ty(), &results));
    }
    call.erase();
}
