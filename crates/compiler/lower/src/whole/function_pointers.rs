//! Replaces each function's address by a number, and each indirect call by a switch over the
//! functions of its type. Few devices can call through a pointer.

use crate::edit::{fail, is_kernel, open_before};
use crate::kernel::optimise;
use crate::{Mode, State};
use hipparcos_container::services::Failure;
use hipparcos_ir::Result;
use hipparcos_llvm::{Builder, Module, Opcode, Type, Value, ValueKind};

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
    for call in indirect_calls(module) {
        dispatch(call, &numbered);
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

fn indirect_calls(module: &Module) -> Vec<Value> {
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
    let only_calls = |user: &Value| user.is(Opcode::Call) && !user.arguments().contains(&function);
    !function.users().iter().all(only_calls)
}

fn dispatch(call: Value, numbered: &[(Value, Value)]) {
    let (builder, rest) = open_before(call);
    let (head, bad) = (builder.block(), builder.add_block("bad_call"));
    let (mut cases, mut results) = (Vec::new(), Vec::new());
    for &(number, function) in numbered {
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
