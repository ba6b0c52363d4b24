//! `copyprivate`: clang passes a list of addresses on one thread's stack, which no other thread
//! can reach. So that thread copies the variables to shared memory, and the others read them there.

use crate::edit::{add_shared, base_and_offset, calls_of, open_before, refuse_later};
use hipparcos_ir::space;
use hipparcos_llvm::{Builder, DataLayout, Module, Opcode, Type, Value};
use std::collections::BTreeMap;

pub fn stage_in_shared_memory(module: &Module) {
    for call in calls_of(module, "__kmpc_copyprivate") {
        match variables(&module.layout(), call) {
            Some(variables) => stage(module, call, &variables),
            None => refuse_later(
                call,
                "`copyprivate` can name only the function's own variables",
            ),
        }
    }
}

/// The `alloca` of each variable, which clang has stored in the list just before the call.
fn variables(layout: &DataLayout, call: Value) -> Option<Vec<Value>> {
    let (count, list) = (call.operand(2).as_u64()? / 8, call.operand(3));
    let list = base_and_offset(layout, list).0;
    let (mut found, mut at) = (BTreeMap::new(), call);
    while (found.len() as u64) < count {
        at = at.previous()?;
        if at.is(Opcode::Store) {
            let (base, offset) = base_and_offset(layout, at.operand(1));
            found.extend((base == list).then(|| (offset, at.operand(0))));
        }
    }
    let own = |pointer: Value| {
        let (variable, offset) = base_and_offset(layout, pointer);
        let is_whole = variable.is(Opcode::Alloca) && offset == 0;
        (is_whole && variable.operand(0).as_u64() == Some(1)).then_some(variable)
    };
    found.into_values().map(own).collect()
}

fn stage(module: &Module, call: Value, variables: &[Value]) {
    let [_, _, _, list, copy, ran_single] = call.arguments()[..] else {
        return;
    };
    let (pointer, layout) = (Type::pointer(space::FLAT), module.layout());
    let (builder, rest) = open_before(call);
    let staging = builder.add_block("stage");
    // Threads that each run a nested region alone would share the stage.
    let is_spread = builder.call_named("__hipparcos_omp_is_spread", Type::i32(), &[]);
    let sends = builder.and(
        builder.is_not_zero(is_spread),
        builder.is_not_zero(ran_single),
    );
    builder.cond_br(sends, staging, rest);
    builder.position_at_end(staging);
    let receiver = Builder::before(call);
    let staged_list = receiver.alloca(pointer.array(variables.len() as u64));
    for (index, variable) in (0..).zip(variables) {
        let (ty, alignment) = (variable.allocated_type(), variable.alignment());
        let staged = builder.to_space(add_shared(module, ty, alignment), space::FLAT);
        builder.memcpy(staged, *variable, Value::i64(layout.size(ty)), alignment);
        receiver.store(
            staged,
            receiver.gep_in_bounds(pointer, staged_list, &[Value::i64(index)]),
        );
    }
    builder.br(rest);
    let arguments = [list, staged_list, copy, ran_single];
    receiver.call_named("__hipparcos_omp_copy_private", Type::void(), &arguments);
    call.erase();
}
