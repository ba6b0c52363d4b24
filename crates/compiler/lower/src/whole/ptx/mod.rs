//! Translates inline PTX into portable code.
//!
//! Each `asm` statement becomes a function that is always inlined. A register is a cell in memory,
//! which the optimiser turns back into values of the right types. [`module`] reads whole modules.

mod bits;
mod bulk;
mod cluster;
mod convert;
mod float;
mod integer;
mod machine;
mod matrix;
mod mbarrier;
mod memory;
pub mod module;
mod names;
mod parse;
mod replaceable;
mod special;
mod types;
mod warp;

use crate::State;
use crate::edit::{refuse_later, replace_call};
use hipparcos_container::{BASE_CAPABILITY, CAPABILITY_ATTRIBUTE};
use hipparcos_ir::Result;
use hipparcos_llvm::{
    Builder, Linkage, Module, Opcode, Ordering, Position, Type, Value, ValueKind,
};
use machine::Machine;
use parse::{Instruction, Statement};
use std::collections::{HashMap, HashSet};

/// Starts the name of a variable that stands for a register which outlives its `asm` statement,
/// as the carry flag does. The kernel pass `registers` gives each thread its own.
const REGISTER_PREFIX: &str = "hipparcos.register.";

/// The shared variable that holds a word for each barrier for a part of a block.
pub const NAMED_BARRIERS: &str = "hipparcos.named-barriers";
pub const NAMED_BARRIER_COUNT: u32 = 16;

pub fn is_register(variable: Value) -> bool {
    variable.name().starts_with(REGISTER_PREFIX)
}

/// An error says what is wrong with the instruction at hand.
type Outcome<T = ()> = std::result::Result<T, String>;

pub fn run(module: &Module, _: &mut State) -> Result<()> {
    let mut calls = module.instructions();
    calls.retain(|at| at.is(Opcode::Call) && at.callee().kind() == ValueKind::InlineAssembly);
    let mut parsed = HashMap::new();
    for assembly in calls.iter().map(|call| call.callee()) {
        (parsed.entry(assembly)).or_insert_with(|| parse::statements(&assembly.assembly().0));
    }
    let lasting = parsed
        .values()
        .flatten()
        .flat_map(|all| lasting_registers(all));
    let lasting: HashSet<_> = lasting.collect();
    let mut functions = HashMap::new();
    for call in calls {
        let arguments = call.arguments();
        let numbers = arguments.iter().map(|at| at.as_u64().map(|_| *at));
        let key = (call.callee(), numbers.collect::<Vec<_>>());
        let function = functions.entry(key).or_insert_with(|| {
            let statements = parsed[&call.callee()].as_ref().map_err(String::clone)?;
            translate(module, call, statements, &lasting)
        });
        match function {
            Ok(function) => {
                replace_call(
                    call,
                    Some(Builder::before(call).call(*function, &arguments)),
                );
            }
            Err(why) => refuse_later(call, &refusal(call, why)),
        }
    }
    Ok(())
}

fn refusal(call: Value, why: &str) -> String {
    let is_newer = (call.function()).has_attribute(Position::Function, CAPABILITY_ATTRIBUTE);
    let advice = format!("; naming sm_{BASE_CAPABILITY} as an architecture gives the older path");
    let advice = if is_newer { advice.as_str() } else { "" };
    format!("cannot translate inline PTX: {why}{advice}")
}

/// The registers that are declared in a scope which these statements leave open.
fn lasting_registers(statements: &[Statement]) -> Vec<String> {
    let mut scopes = vec![Vec::new()];
    for statement in statements {
        match statement {
            Statement::Open => scopes.push(Vec::new()),
            Statement::Close if scopes.len() > 1 => drop(scopes.pop()),
            Statement::Declare(_, names) => scopes
                .last_mut()
                .into_iter()
                .for_each(|at| at.extend(names)),
            _ => {}
        }
    }
    scopes.into_iter().flatten().cloned().collect()
}

fn translate(
    module: &Module,
    call: Value,
    statements: &[Statement],
    lasting: &HashSet<String>,
) -> Outcome<Value> {
    let function = module.add_function("ptx", call.call_type());
    function.set_linkage(Linkage::Internal);
    function.add_flags(&["alwaysinline", "convergent", "nounwind"]);
    let constraints = call.callee().assembly().1;
    let body = || {
        let mut machine = Machine::new(module, function, lasting);
        machine.bind(&constraints, &call.arguments())?;
        if statements.is_empty() && constraints.contains("~{memory}") {
            machine.fence(Ordering::AcquireRelease, "block");
        }
        machine.run(statements)
    };
    body().inspect_err(|_| function.erase()).map(|()| function)
}

/// Translates one instruction, but for its guard.
fn instruction(machine: &Machine, at: &mut Instruction) -> Outcome {
    let is_real = at
        .modifiers
        .iter()
        .filter_map(|name| types::Ty::named(name))
        .any(|ty| ty.is_real());
    match at.opcode.as_str() {
        "mov" => bits::mov(machine, at),
        "cvt" => convert::cvt(machine, at),
        "setp" | "set" => convert::compare(machine, at),
        "selp" | "slct" => convert::select(machine, at),
        "mbarrier" => mbarrier::translate(machine, at),
        "mapa" | "getctarank" => cluster::translate(machine, at),
        "ldmatrix" | "stmatrix" | "movmatrix" | "mma" => matrix::translate(machine, at),
        "ld" | "ldu" | "st" | "atom" | "red" | "membar" | "fence" | "cvta" | "isspacep" | "cp"
        | "prefetch" | "prefetchu" => memory::translate(machine, at),
        "shfl" | "vote" | "match" | "redux" | "activemask" | "elect" | "bar" | "barrier" => {
            warp::translate(machine, at)
        }
        "exit" | "trap" | "brkpt" | "nanosleep" | "pmevent" | "griddepcontrol" | "setmaxnreg" => {
            special::control(machine, at)
        }
        "and" | "or" | "xor" | "not" | "cnot" | "lop3" | "shl" | "shr" | "shf" | "popc" | "clz"
        | "brev" | "bfind" | "bfe" | "bfi" | "bmsk" | "szext" | "prmt" | "fns" => {
            bits::translate(machine, at)
        }
        _ if is_real => float::translate(machine, at),
        _ => integer::translate(machine, at),
    }
}

fn unknown<T>() -> Outcome<T> {
    Err("the instruction is not supported".into())
}

fn library(builder: &Builder, name: &str, result: Type, arguments: &[Value]) -> Value {
    builder.call_named(&format!("__hipparcos_{name}"), result, arguments)
}
