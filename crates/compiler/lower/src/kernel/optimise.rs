//! Runs LLVM's optimiser, as for a GPU but without vectorising.

use super::needs::is_service;
use crate::edit::{is_from_library, is_native};
use crate::whole::retarget::TRIPLE;
use crate::{Mode, State};
use hipparcos_ir::Result;
use hipparcos_llvm::{
    Attribute, Linkage, Module, Optimisation, PassOptions, Position, TargetMachine, Value,
};
use hipparcos_simt::transforms::{staging, steps};

/// Keeps the optimiser from making tables, for which the data segment has no place.
pub const NO_TABLES: &str = "no-jump-tables";

/// Targets inline everything, so inlining here only lets the optimiser see more.
const INLINE_THRESHOLD: i32 = 1000;

pub fn run(module: &Module, state: &mut State) -> Result<()> {
    if state.options.mode != Mode::Optimised {
        staging::split_shared_copies(module);
    }
    match state.options.mode {
        Mode::Optimised => optimise_in_step(module),
        Mode::Plain => run_passes(module, "always-inline,function(sroa,simplifycfg),globaldce"),
        Mode::Debug => run_passes(
            module,
            "always-inline,function(unreachableblockelim),globaldce",
        ),
    }
}

/// Keeps the order of the accesses by which lanes may pass values. They can be found only once the
/// functions that make them are inlined, which must happen with no pass that moves an access.
fn optimise_in_step(module: &Module) -> Result<()> {
    if steps::may_need_pins(module) {
        run_passes(
            module,
            "always-inline,cgscc(inline,function(sroa,early-cse,instsimplify)),globaldce",
        )?;
        staging::split_shared_copies(module);
        steps::pin(module, None, |function| !is_from_library(function))?;
    }
    optimise(module)?;
    if steps::unpin(module) {
        // A pin also keeps a variable that is never read.
        run_passes(module, "globalopt,function(adce)")?;
    }
    Ok(())
}

pub fn optimise(module: &Module) -> Result<()> {
    run_passes(module, "default<O3>")
}

/// Finds the callees of as many indirect calls as inlining can.
pub fn resolve_calls(module: &Module) -> Result<()> {
    let simplify = "function(sroa,early-cse<memssa>,instsimplify,simplifycfg)";
    // The callee's attributes stay as they are, for the kernel's own inlining.
    mark_service_calls(module, |call| call.add_flags(&["noinline"]));
    run_passes(
        module,
        &format!("ipsccp,cgscc(devirt<4>(inline,{simplify}))"),
    )?;
    mark_service_calls(module, |call| {
        call.remove_attribute(Position::Function, "noinline")
    });
    Ok(())
}

fn mark_service_calls(module: &Module, mark: impl Fn(Value)) {
    let services = module.functions().into_iter().filter(|it| is_service(*it));
    services.flat_map(Value::calls).for_each(mark);
}

fn run_passes(module: &Module, passes: &str) -> Result<()> {
    for function in module.defined_functions() {
        function.add_attribute(Position::Function, Attribute::text(NO_TABLES, "true"));
    }
    let machine = TargetMachine::new(TRIPLE, "sm_80", "+ptx80", Optimisation::Aggressive)?;
    let options = PassOptions {
        unroll: true,
        inline_threshold: Some(INLINE_THRESHOLD),
        ..PassOptions::default()
    };
    // LLVM changes no signature of a function that others might call.
    set_native_linkage(module, Linkage::LinkOnceOdr);
    module.run_with(passes, Some(&machine), options)?;
    set_native_linkage(module, Linkage::Internal);
    Ok(())
}

fn set_native_linkage(module: &Module, linkage: Linkage) {
    for function in module.defined_functions() {
        if is_native(function) {
            function.set_linkage(linkage);
        }
    }
}
