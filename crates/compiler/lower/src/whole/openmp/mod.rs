//! Rewrites the calls of OpenMP's device runtime that the device library cannot serve.
//!
//! The kernel pass `teams` then decides which threads run the code around the parallel regions.

mod constructors;
mod copy_private;
mod indirect;
mod one_round;
mod overflow;
mod regions;
mod tasks;

pub use regions::{MAY_SPREAD, REGION};

use crate::State;
use crate::edit::{calls_of, is_kernel};
use hipparcos_container::openmp::{Mode, Region, USUAL_THREADS};
use hipparcos_ir::Result;
use hipparcos_llvm::{Attribute, Builder, Linkage, Metadata, Module, Position, Type, Value};
use std::sync::Arc;

/// The metadata of an `alloca` whose variable the threads of a team share.
pub const TEAM_VARIABLE: &str = "hipparcos.team";

const KERNEL_PREFIX: &str = "__omp_offloading_";
const MOST_THREADS: u32 = 1024;
/// The bound that clang gives a region with no clause. The host passes a clause's value itself.
const CLANGS_USUAL_THREADS: u32 = 128;

pub fn is_module(module: &Module) -> bool {
    module.flag("openmp-device").is_some()
}

pub fn run(module: &Module, state: &mut State) -> Result<()> {
    if !is_module(module) {
        return Ok(());
    }
    constructors::gather_in_kernels(module);
    indirect::translate_callees(module);
    overflow::guard_counters(module);
    for kernel in module.defined_functions() {
        if is_kernel(kernel) && kernel.name().starts_with(KERNEL_PREFIX) {
            let region = start(module, kernel);
            if region.mode == Mode::Spmd && region.reduction_bytes == 0 {
                one_round::remove_loop(module, kernel);
            }
            Arc::make_mut(&mut state.regions).insert(kernel.name(), region);
        }
    }
    // All threads go on to the program's code.
    for call in calls_of(module, "__kmpc_target_init") {
        call.replace(Value::ones(call.ty()));
    }
    for name in ["__kmpc_target_deinit", "__kmpc_free_shared"] {
        calls_of(module, name).into_iter().for_each(Value::erase);
    }
    calls_of(module, "__kmpc_alloc_shared")
        .into_iter()
        .for_each(allocate);
    copy_private::stage_in_shared_memory(module);
    tasks::keep_on_stack(module);
    regions::call_directly(module);
    hide_variables(module);
    Ok(())
}

/// Reads the kernel's environment, and has the kernel start its threads' state.
fn start(module: &Module, kernel: Value) -> Region {
    let environment = module.variable(&format!("{}_kernel_environment", kernel.name()));
    let settings = environment.and_then(|at| at.initializer()?.member(0));
    let setting = |index| Some(settings?.member(index)?.as_i64()?.max(0) as u32);
    let mode = match setting(2) {
        Some(1) => Mode::Generic,
        Some(2) => Mode::Spmd,
        _ => Mode::Bare,
    };
    let most_threads = match setting(4) {
        None | Some(0) => MOST_THREADS,
        Some(CLANGS_USUAL_THREADS) => USUAL_THREADS,
        Some(most) => most,
    };
    let bound = Attribute::text("nvvm.maxntid", &most_threads.min(MOST_THREADS).to_string());
    kernel.add_attribute(Position::Function, bound);
    let reduction_bytes = setting(7).unwrap_or(0);
    let arguments = [
        kernel.parameters()[0],
        Value::i32(if mode == Mode::Generic {
            most_threads
        } else {
            0
        }),
        Value::i32(reduction_bytes),
    ];
    let builder = Builder::before(kernel.entry().first_after_phis());
    builder.call_named("__hipparcos_omp_start", Type::void(), &arguments);
    Region {
        mode,
        reduction_bytes,
        variable_bytes: 0,
    }
}

fn allocate(call: Value) {
    let (builder, bytes) = (Builder::before(call), call.operand(0));
    let variable = match bytes.as_u64() {
        Some(bytes) => builder.alloca(Type::i8().array(bytes)),
        None => builder.alloca_here(Type::i8(), bytes),
    };
    variable.set_alignment(16);
    variable.set_metadata(TEAM_VARIABLE, Some(Metadata::node(&[])));
    call.replace(variable);
}

/// The host has no use for clang's own variables.
fn hide_variables(module: &Module) {
    for variable in module.variables() {
        let name = variable.name();
        let is_clangs = name.starts_with("__omp_rtl_")
            || name.starts_with(KERNEL_PREFIX) && name.ends_with("_environment");
        if is_clangs && !variable.is_declaration() {
            variable.set_linkage(Linkage::Internal);
        }
    }
}
