//! Decides which threads of an OpenMP team run the code around its parallel regions.
//!
//! All threads enter the kernel. They all run that *serial code* if it is an SPMD kernel's, or
//! if it writes nothing but its own variables. Otherwise `serial` leaves it to the first thread.

mod serial;
mod variables;

use crate::State;
use crate::edit::{calls_of, is_kernel, is_native, with_callers};
use crate::whole::openmp::REGION;
use hipparcos_container::openmp::Mode;
use hipparcos_ir::{Error, Primitive, Result, kernel_function, underlying_objects};
use hipparcos_llvm::{Attribute, Builder, Module, Opcode, Position, Type, Value};

const STATE: &str = "__hipparcos_omp_state";
/// Room for `State` of `devlib/openmp/state.h`.
const STATE_WORDS: u64 = 16;

const SIMPLIFY: &str = "function(sroa,early-cse<memssa>,sccp,instsimplify,simplifycfg,sroa,dce)";

pub fn run(module: &Module, state: &mut State) -> Result<()> {
    let Some(region) = state.regions.get(&kernel_function(module)?.name()).copied() else {
        return Ok(());
    };
    state.kernel.region = Some(region);
    flatten(module)?;
    let kernel = kernel_function(module)?;
    let calls = region_calls(kernel);
    if calls.is_empty() && region.mode != Mode::Bare {
        kernel.add_attribute(Position::Function, Attribute::text("nvvm.maxntid", "1"));
    } else if region.mode == Mode::Generic {
        variables::share(module, kernel, |_| true)?;
        if kernel.instructions().into_iter().all(may_be_repeated) {
            calls.into_iter().for_each(enclose_in_barriers);
        } else {
            serial::run_on_first_thread(module, kernel)?;
        }
    } else if variables::share(module, kernel, variables::is_team_variable)? {
        calls.into_iter().for_each(enclose_in_barriers);
    }
    for function in module
        .defined_functions()
        .into_iter()
        .filter(|at| is_region(*at))
    {
        function.remove_attribute(Position::Function, REGION);
        always_inline(function);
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

/// Leaves the kernel and the region functions, each with a state of its own.
fn flatten(module: &Module) -> Result<()> {
    let stateful = with_callers(module.function(STATE));
    for function in module.defined_functions() {
        let stays = function.has_attribute(Position::Function, "noinline") || is_native(function);
        if !is_kernel(function) && !is_region(function) && (!stays || stateful.contains(&function))
        {
            always_inline(function);
        }
    }
    module.run("always-inline,globaldce")?;
    let mut states = std::collections::HashMap::new();
    for call in calls_of(module, STATE) {
        let function = call.function();
        if !is_kernel(function) && !is_region(function) {
            let why =
                "a recursive function on the device cannot use OpenMP's constructs or routines";
            return Err(Error::unsupported(call, why));
        }
        let allocate = || Builder::before(call).alloca(Type::i64().array(STATE_WORDS));
        call.replace(*states.entry(function).or_insert_with(allocate));
    }
    Ok(module.run(&format!("{SIMPLIFY},cgscc(function-attrs)"))?)
}

/// Whether all threads may run this instruction of the serial code, and all get the same result.
fn may_be_repeated(at: Value) -> bool {
    let is_own = |pointer| {
        underlying_objects(pointer)
            .iter()
            .all(|object| object.is(Opcode::Alloca))
    };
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

fn enclose_in_barriers(call: Value) {
    for builder in [Builder::before(call), Builder::after(call)] {
        Primitive::Barrier.call(&builder, &[]);
    }
}
