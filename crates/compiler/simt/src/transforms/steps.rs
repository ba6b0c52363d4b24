//! Marks the places that a warp's lanes must pass in step, which [`hazards`] finds.
//!
//! An optimiser sees one thread, so it would drop or move accesses by which lanes pass values. A
//! *pin* stops that: it may touch all shared memory and nothing else, and is never duplicated. A
//! pipeline pins, optimises and unpins, and a target that needs steps then finds them anew.

use crate::hazards::{self, Scope};
use crate::memory::Escapes;
use hipparcos_ir::{Primitive, Result, normalise_loops, shared};
use hipparcos_llvm::{Attribute, Builder, Module, Position, Type, Value};

const PIN: &str = "hipparcos.pin";
/// LLVM's encoding of `memory(argmem: readwrite)`.
const TOUCHES_ARGUMENTS: u64 = 3;

fn find(
    module: &Module,
    functions: &[Value],
    block: Option<[u32; 3]>,
    only_shared: bool,
) -> Result<Vec<Value>> {
    normalise_loops(module)?;
    let (layout, escapes) = (module.layout(), Escapes::of(module));
    let scope = Scope {
        block,
        escapes,
        only_shared,
    };
    let steps = functions
        .iter()
        .flat_map(|function| hazards::steps(*function, &layout, scope));
    Ok(steps.collect())
}

/// Returns whether the function needs any step. Leaves the module's loops normal.
pub fn insert(module: &Module, function: Value, block: Option<[u32; 3]>) -> Result<bool> {
    let places = find(module, &[function], block, false)?;
    for place in &places {
        Primitive::Step.call(&Builder::before(*place), &[]);
    }
    Ok(!places.is_empty())
}

/// Pins the functions that `is_wanted` picks.
pub fn pin(
    module: &Module,
    block: Option<[u32; 3]>,
    is_wanted: impl Fn(Value) -> bool,
) -> Result<()> {
    let variables: Vec<_> = (shared::Layout::of(module).variables.into_iter())
        .map(|(variable, _)| variable)
        .collect();
    if variables.is_empty() {
        return Ok(());
    }
    let mut functions = module.defined_functions();
    functions.retain(|function| is_wanted(*function));
    for place in find(module, &functions, block, true)? {
        let pin = module.declare(PIN, Type::variadic(Type::void(), &[]));
        pin.add_flags(&["convergent", "nounwind", "willreturn", "nocallback"]);
        pin.add_attribute(
            Position::Function,
            Attribute::number("memory", TOUCHES_ARGUMENTS),
        );
        let call = Builder::before(place).call(pin, &variables);
        for index in 0..variables.len() {
            call.add_attribute(Position::Parameter(index), Attribute::number("captures", 0));
        }
    }
    Ok(())
}

pub fn pins(module: &Module) -> Vec<Value> {
    module.function(PIN).map(Value::calls).unwrap_or_default()
}

/// Returns whether there was any pin.
pub fn unpin(module: &Module) -> bool {
    let calls = pins(module);
    calls.iter().copied().for_each(Value::erase);
    module
        .function(PIN)
        .inspect(|declaration| declaration.erase());
    !calls.is_empty()
}
