//! Decides which threads of an OpenMP team run the code around its parallel regions.
//!
//! All threads enter the kernel. They all run that *serial code* if it is an SPMD kernel's, or
//! if it writes nothing but its own variables. Otherwise `serial` leaves it to the first thread.

mod barriers;
mod serial;
mod state;
mod variables;

use crate::State;
use crate::edit::{calls_of, is_kernel, is_native};
use crate::whole::openmp::{MAY_SPREAD, REGION};
use hipparcos_container::openmp::Mode;
use hipparcos_ir::{Primitive, Result, kernel_function};
use hipparcos_llvm::{Attribute, Module, Opcode, Position, Value};
use hipparcos_simt::memory::Places;

/// See `devlib/openmp/reductions.cpp`.
const HAS_OWN_LISTS: &str = "__hipparcos_omp_has_own_lists";

const SIMPLIFY: &str = "function(sroa,early-cse<memssa>,sccp,instsimplify,simplifycfg,sroa,dce),\
    cgscc(function-attrs)";

pub fn run(module: &Module, state: &mut State) -> Result<()> {
    let Some(mut region) = state.regions.get(&kernel_function(module)?.name()).copied() else {
        return Ok(());
    };
    state::place(module)?;
    for call in calls_of(module, MAY_SPREAD) {
        call.replace(Value::i32(is_kernel(call.function()).into()));
    }
    let kernel = kernel_function(module)?;
    let shares = kernel
        .instructions()
        .into_iter()
        .any(variables::is_team_variable);
    for call in calls_of(module, HAS_OWN_LISTS) {
        call.replace(Value::i32((region.mode == Mode::Spmd && !shares).into()));
    }
    module.run(SIMPLIFY)?;
    let calls = region_calls(kernel);

    if calls.is_empty() && region.mode != Mode::Bare {
        kernel.add_attribute(Position::Function, Attribute::text("nvvm.maxntid", "1"));
    } else if region.mode == Mode::Generic {
        variables::share(module, kernel, &mut region, |_| true)?;
        if kernel.instructions().into_iter().all(may_be_repeated) {
            barriers::enclose(&calls);
        } else {
            serial::run_on_first_thread(module, kernel)?;
        }
    } else if variables::share(module, kernel, &mut region, variables::is_team_variable)? {
        barriers::enclose(&calls);
    }
    state.kernel.region = Some(region);
    for function in module.defined_functions() {
        if is_region(function) {
            function.remove_attribute(Position::Function, REGION);
            always_inline(function);
        }
    }
    Ok(())
}

fn is_region(function: Value) -> bool {
    function.has_attribute(Position::Function, REGION)
}

fn is_region_call(instruction: Value) -> bool {
    instruction.called_function().is_some_and(is_region)
}

fn region_calls(kernel: Value) -> Vec<Value> {
    kernel
        .instructions()
        .into_iter()
        .filter(|at| is_region_call(*at))
        .collect()
}

fn always_inline(function: Value) {
    function.remove_attribute(Position::Function, "noinline");
    function.add_flags(&["alwaysinline"]);
}

/// Whether this points only into the thread's stack.
fn is_own(pointer: Value) -> bool {
    Places::of(pointer).is_only(Places::PRIVATE)
}

/// Whether all threads may run this instruction of the serial code, and all get the same result.
fn may_be_repeated(at: Value) -> bool {
    match at.opcode() {
        _ if at.is_atomic() || at.is_volatile() => false,
        Some(Opcode::Store) => is_own(at.operand(1)),
        Some(Opcode::Call) => match (Primitive::called_by(at), at.called_intrinsic()) {
            (Some(primitive), _) => primitive.is_pure() && primitive != Primitive::ThreadIndex,
            (_, Some(name)) if name.starts_with("llvm.mem") => is_own(at.operand(0)),
            (_, Some(_)) => true,
            _ => is_region_call(at) || is_native(at.callee()),
        },
        _ => true,
    }
}
