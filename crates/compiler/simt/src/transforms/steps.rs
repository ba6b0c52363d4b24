//! Marks the places that a warp's lanes must pass in step, which [`hazards`] finds.
//!
//! An optimiser sees one thread, so it would drop or move accesses by which lanes pass values. A
//! *pin* stops that: it may touch all shared memory and nothing else, and is never duplicated. A
//! pipeline pins, optimises and unpins, and a target that needs steps then finds them anew.
//!
//! No optimiser moves a volatile or atomic access within a thread. But it may copy one into both
//! arms of a branch, or put two into opposite arms, which changes their order between lanes. A
//! *hold* stops that: it is never duplicated either, and touches nothing.

use crate::hazards::{self, Scope};
use crate::memory::{self, Escapes};
use hipparcos_ir::{Primitive, Result, normalise_loops, shared};
use hipparcos_llvm::{Attribute, Builder, Module, Opcode, Position, Type, Value};

const PIN: &str = "hipparcos.pin";
const HOLD: &str = "hipparcos.hold";
/// LLVM's encoding of `memory(argmem: readwrite)`.
const TOUCHES_ARGUMENTS: u64 = 3;

/// Returns whether the function needs any step. Leaves the module's loops normal.
pub fn insert(module: &Module, function: Value, block: Option<[u32; 3]>) -> Result<bool> {
    normalise_loops(module)?;
    let scope = Scope {
        block,
        escapes: Escapes::of(module),
        only_shared: false,
        may_merge_branches: false,
    };
    let places = hazards::steps(function, &module.layout(), scope, &[]);
    for place in &places {
        Primitive::Step.call(&Builder::before(*place), &[]);
    }
    Ok(!places.is_empty())
}

/// False is a proof that the module needs no pin or hold.
pub fn may_need_pins(module: &Module) -> bool {
    !shared::Layout::of(module).variables.is_empty()
        || module.defined_functions().into_iter().any(orders_lanes)
}

fn orders_lanes(function: Value) -> bool {
    let mut instructions = function.instructions().into_iter();
    instructions.any(|it| memory::is_racing(it) || it.is(Opcode::Fence))
}

/// Puts pins and holds in the functions that `is_wanted` picks.
pub fn pin(
    module: &Module,
    block: Option<[u32; 3]>,
    is_wanted: impl Fn(Value) -> bool,
) -> Result<()> {
    if !may_need_pins(module) {
        return Ok(());
    }
    let variables: Vec<_> = (shared::Layout::of(module).variables.into_iter())
        .map(|(variable, _)| variable)
        .collect();
    normalise_loops(module)?;
    let (layout, escapes) = (module.layout(), Escapes::of(module));
    let scope = |only_shared| Scope {
        block,
        escapes,
        only_shared,
        may_merge_branches: true,
    };
    let (mut pinned, mut held) = (Vec::new(), Vec::new());
    for function in module
        .defined_functions()
        .into_iter()
        .filter(|it| is_wanted(*it))
    {
        let first = pinned.len();
        if !variables.is_empty() {
            pinned.extend(hazards::steps(function, &layout, scope(true), &[]));
        }
        if orders_lanes(function) {
            held.extend(hazards::steps(
                function,
                &layout,
                scope(false),
                &pinned[first..],
            ));
        }
    }
    pinned
        .into_iter()
        .for_each(|place| mark(module, PIN, place, &variables));
    held.into_iter()
        .for_each(|place| mark(module, HOLD, place, &[]));
    Ok(())
}

fn mark(module: &Module, name: &str, place: Value, touched: &[Value]) {
    let marker = module.declare(name, Type::variadic(Type::void(), &[]));
    marker.add_flags(&["convergent", "nounwind", "willreturn", "nocallback"]);
    marker.add_attribute(
        Position::Function,
        Attribute::number("memory", TOUCHES_ARGUMENTS),
    );
    let call = Builder::before(place).call(marker, touched);
    for index in 0..touched.len() {
        call.add_attribute(Position::Parameter(index), Attribute::number("captures", 0));
    }
}

pub fn pins(module: &Module) -> Vec<Value> {
    module.function(PIN).map(Value::calls).unwrap_or_default()
}

/// Removes the pins and holds, and returns whether there was any pin.
pub fn unpin(module: &Module) -> bool {
    let had_pins = !pins(module).is_empty();
    for marker in [PIN, HOLD]
        .into_iter()
        .filter_map(|name| module.function(name))
    {
        marker.calls().into_iter().for_each(Value::erase);
        marker.erase();
    }
    had_pins
}
