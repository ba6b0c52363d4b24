//! Gives each thread its own copy of the PTX registers that outlive their `asm` statement.
//!
//! A carry may pass from one small function to the next, so those functions are inlined first.

use crate::State;
use crate::edit::{is_kernel, with_callers};
use crate::whole::ptx::is_register;
use hipparcos_ir::Result;
use hipparcos_llvm::{Builder, Module, Position, Type, Value};
use std::collections::HashMap;

pub fn run(module: &Module, _: &mut State) -> Result<()> {
    let registers = || module.variables().into_iter().filter(|at| is_register(*at));
    let users: Vec<_> = registers()
        .flat_map(Value::users)
        .map(Value::function)
        .collect();
    if users.is_empty() {
        return Ok(());
    }
    for function in with_callers(users).into_iter().filter(|at| !is_kernel(*at)) {
        function.remove_attribute(Position::Function, "noinline");
        function.add_flags(&["alwaysinline"]);
    }
    module.run("always-inline")?;
    for register in registers() {
        let mut cells = HashMap::new();
        for user in register.users() {
            let cell = cells.entry(user.function());
            let cell = cell.or_insert_with(|| Builder::before(user).alloca(Type::i64()));
            user.replace_operand(register, *cell);
        }
        register.erase();
    }
    Ok(())
}
