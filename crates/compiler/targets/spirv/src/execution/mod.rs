//! CUDA's execution model on OpenCL's.
//!
//! OpenCL wants all threads of a group at the same barrier, and all of a sub-group at the same
//! shuffle. Where a kernel provably does that, its meeting points are lowered in place (`plain`).
//! Any other is rebuilt so that each thread runs to its next meeting point and all then meet at
//! one place (`phases`). Where it can, that is done only for `stretches` of the kernel.

pub mod depth;
mod exchange;
mod guarded_steps;
mod phases;
mod plain;
mod regions;
mod relative;
mod scheduler;
mod settled;
mod site;
mod slots;
mod stretches;
mod uniform;

use crate::flatten;
use crate::pipeline::State;
use exchange::Exchange;
use hipparcos_container::spirv_abi::SpirvForm;
use hipparcos_ir::{Primitive, Result, kernel_function, normalise_flow};
use hipparcos_job::spirv::{Ability, Quirk};
use hipparcos_llvm::{Builder, Module, Value};
use hipparcos_simt::Structure;
use site::{Kind, sites};

/// Lowers every meeting point. `form.shared_bytes` comes in as the offset of the dynamic bytes.
pub fn run(module: &Module, state: &mut State) -> Result<()> {
    let kernel = kernel_function(module)?;
    let kinds = Vec::from_iter(sites(kernel).into_iter().map(|site| site.kind));
    if kinds.is_empty() {
        return Ok(());
    }
    if guarded_steps::hoist(kernel) {
        module.run("function(mem2reg)")?;
    }
    let suits_block = state.block.is_none_or(SpirvForm::keeps_warps_in_rows);
    let starves_warps =
        kinds.contains(&Kind::Yield) && state.works_around(Quirk::SwitchesOnlyAtBarriers);
    let has_warp_sites = kinds.iter().any(|kind| !kind.is_barrier());
    state.form.native_warps =
        state.target.has(Ability::NativeWarps) && suits_block && !starves_warps && has_warp_sites;
    if has_warp_sites
        && !state.form.native_warps
        && !state.has_ranks
        && lower_by_stretches(module, state)?
    {
        return Ok(());
    }
    flatten::simplify_ends(module, state)?;
    lower_as_a_whole(module, state)
}

/// Says whether the kernel suits that.
fn lower_by_stretches(module: &Module, state: &mut State) -> Result<bool> {
    normalise_flow(module)?;
    let kernel = kernel_function(module)?;
    let mut all = sites(kernel);
    stretches::separate_barriers(&all);
    regions::separate_returns(kernel);
    let structure = Structure::of(kernel);
    let branches = uniform::divergent_branches(&structure, &module.layout(), None);
    let parted = uniform::parted_blocks(&structure, &branches);
    // In a kernel with only steps and barriers, the steps may become barriers, which need no rounds.
    let is_step = |site: &site::Site| matches!(site.kind, Kind::Step | Kind::SyncWarp);
    let only_steps = all
        .iter()
        .all(|site| is_step(site) || site.kind.is_barrier());
    let widens = || {
        only_steps && uniform::reached_by_all_left(&structure, &branches, &all).len() == all.len()
    };
    let found = stretches::find(&structure, &parted, &all);
    let Some(found) = found.filter(|found| found.is_empty() || !widens()) else {
        return Ok(false);
    };
    let is_held = |site: &site::Site| found.iter().any(|it| it.holds(site.call.block()));
    state.has_rounds = all
        .iter()
        .any(|site| is_held(site) && !site.kind.is_barrier());
    all.retain(|site| !is_held(site));
    let exchange = Exchange::new(crate::edit::add_prologue(kernel), state);
    found.iter().for_each(|it| it.build(kernel, &exchange));
    plain::lower(&exchange, &all);
    exchange.finish(&mut state.form);
    Ok(true)
}

fn lower_as_a_whole(module: &Module, state: &mut State) -> Result<()> {
    normalise_flow(module)?;
    let kernel = kernel_function(module)?;
    let all = sites(kernel);
    stretches::separate_barriers(&all);
    let structure = Structure::of(kernel);
    let (barriers, others): (Vec<site::Site>, Vec<site::Site>) =
        all.iter().partition(|site| site.kind.is_barrier());
    let yields = others.iter().any(|site| site.kind == Kind::Yield);
    let branches = |gangs| uniform::divergent_branches(&structure, &module.layout(), gangs);
    let all_reach = |branches: &[_], sites: &[_]| {
        uniform::reached_by_all(&structure, branches, sites).len() == sites.len()
    };
    let whole_warps =
        state.form.native_warps && all_reach(&branches(Some(uniform::warps_in_rows())), &all);
    // A warp that waits as a whole has no lane to give way to. Any other wait needs rounds.
    let in_block = (whole_warps || !yields).then(|| branches(None));
    let met = if whole_warps { &barriers } else { &all };
    let whole_block = in_block.as_ref().is_some_and(|it| all_reach(it, met));

    let exchange = Exchange::new(crate::edit::add_prologue(kernel), state);
    if whole_block {
        plain::lower(&exchange, &all);
    } else {
        if whole_warps {
            plain::lower(&exchange, &others);
        } else if let Some(branches) = in_block.as_ref().filter(|_| !state.has_ranks) {
            let whole = uniform::reached_by_all_left(&structure, branches, &all);
            // A thread that skips a barrier would count the new one in its place.
            if whole.iter().filter(|site| site.kind.is_barrier()).count() == barriers.len() {
                widen_to_barriers(&whole);
            }
        }
        state.has_rounds = sites(kernel).iter().any(|site| !site.kind.is_barrier());
        if !state.has_ranks {
            phases::step_at_latches(kernel);
        }
        phases::build(kernel, kernel.entry(), &exchange);
    }
    depth::marks(kernel).into_iter().for_each(Value::erase);
    exchange.finish(&mut state.form);
    Ok(())
}

/// A barrier does all that a warp's synchronisation does, and needs no scheduler.
fn widen_to_barriers(sites: &[site::Site]) {
    for site in sites {
        if matches!(site.kind, Kind::Step | Kind::SyncWarp) {
            Primitive::Barrier.call(&Builder::before(site.call), &[]);
            site.call.erase();
        }
    }
}
