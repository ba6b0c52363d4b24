//! Gives the kernel and each region function a state of its own, on its stack.
//!
//! All else that uses the state is inlined, so that it folds away. A recursive function cannot be,
//! and gets the state's address as one more parameter.

use super::{always_inline, is_region};
use crate::edit::{calls_of, copy_attributes, is_kernel, is_native, replace_call};
use crate::edit::{with_callers, with_signature};
use hipparcos_ir::{Result, space, value_positions};
use hipparcos_llvm::{Builder, Module, Position, Type, Value};
use std::collections::HashMap;

const STATE: &str = "__hipparcos_omp_state";
/// Room for `State` of `devlib/openmp/state.h`.
const STATE_WORDS: u64 = 16;

pub fn place(module: &Module) -> Result<()> {
    inline_users(module)?;
    let mut states = HashMap::new();
    while let Some(user) = (calls_of(module, STATE).into_iter().map(Value::function))
        .find(|user| !owns_state(*user) && !states.contains_key(user))
    {
        let borrower = add_parameter(module, user);
        states.insert(borrower, *borrower.parameters().last().expect("the state"));
    }
    for call in calls_of(module, STATE) {
        let allocate = || Builder::before(call).alloca(Type::i64().array(STATE_WORDS));
        call.replace(*states.entry(call.function()).or_insert_with(allocate));
    }
    Ok(())
}

fn owns_state(function: Value) -> bool {
    is_kernel(function) || is_region(function)
}

fn inline_users(module: &Module) -> Result<()> {
    let stateful = with_callers(module.function(STATE));
    for function in module.defined_functions() {
        let stays = function.has_attribute(Position::Function, "noinline") || is_native(function);
        if !owns_state(function) && (!stays || stateful.contains(&function)) {
            always_inline(function);
        }
    }
    Ok(module.run("always-inline,globaldce")?)
}

/// Each caller then asks for the state itself.
fn add_parameter(module: &Module, old: Value) -> Value {
    let (signature, pointer) = (old.value_type(), Type::pointer(space::FLAT));
    let types = [signature.parameters(), vec![pointer]].concat();
    let new = with_signature(module, old, Type::function(signature.result(), &types));
    for position in value_positions(old) {
        copy_attributes((old, position), (new, position));
    }
    for (from, to) in old.parameters().into_iter().zip(new.parameters()) {
        from.replace_uses(to);
    }
    // What was inferred about its memory accesses left the state out.
    new.remove_attribute(Position::Function, "memory");
    for call in old.calls() {
        let builder = Builder::before(call);
        let state = builder.call_named(STATE, pointer, &[]);
        let longer = builder.call(new, &[call.arguments(), vec![state]].concat());
        for position in value_positions(call) {
            copy_attributes((call, position), (longer, position));
        }
        replace_call(call, Some(longer));
    }
    old.erase();
    new
}
