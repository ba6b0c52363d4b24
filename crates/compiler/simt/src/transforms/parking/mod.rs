//! Lets a lane wait for others of its warp that are masked off, on a target that runs a warp under
//! a mask.
//!
//! Such a lane *parks*: it saves its values, and skips to the kernel's end. From then on the other
//! lanes park at their next meeting too. At the end a scheduler completes the meetings that are
//! whole, and resumes their lanes in a second copy of the kernel, where they may park again.
//!
//! ```text
//! while (!try_lock()) yield();           while (!try_lock()) { if (waited_long) park(1); yield(); }
//! work(); unlock();             becomes  work(); unlock();
//! __syncthreads();                       if (some_lane_parked) park(2); __syncthreads();
//! finish();                              finish();
//!                                        while (site) { schedule(); resume_in_copy(site); }
//! ```
//!
//! No lane ever returns to the first copy, so it keeps its uniform values, and a warp that never
//! parks loses little.

mod routes;
mod saved;
mod scheduler;
mod sites;

use super::converging;
use crate::Structure;
use crate::divergence::Divergence;
use crate::meetings;
use crate::progress::starvation;
use hipparcos_ir::{Copies, Primitive, Result, copy_blocks, normalise_flow, reachable};
use hipparcos_llvm::{Block, Builder, Metadata, Module, Value};
use saved::Saved;
use scheduler::{Scheduler, lanes_where};
use sites::{Site, Test};
use std::collections::HashSet;

/// Marks the branch that leads to the second copy, which seldom runs.
pub const SECOND_COPY: &str = "hipparcos.second_copy";

/// The calls at which a lane may be the first to park. `waits` says whether the kernel's yields are
/// those of waits.
pub fn causes(structure: &Structure, divergence: &Divergence, waits: bool) -> HashSet<Value> {
    let mut causes = meetings::unproved(structure, divergence);
    if waits {
        let starving = starvation::find(structure, divergence).into_iter();
        causes.extend(starving.flat_map(|starvation| starvation.yields));
    }
    causes
}

/// Each gang must be a warp. The kernel's flow is and stays normal.
pub fn run(module: &Module, kernel: Value, causes: &HashSet<Value>, waits: bool) -> Result<()> {
    let structure = Structure::of(kernel);
    let later = blocks_from(&structure, causes.iter().map(|call| call.block()));
    converging::hold_at_latches(&structure, |around| later.contains(&around.header));
    let scheduler = Scheduler::new(kernel);
    let sites = sites::isolate(&structure, causes, waits);

    let structure = Structure::of(kernel);
    let copied = blocks_from(&structure, sites.iter().map(|it| it.after));
    let saved = Saved::demote(&structure, &sites, &copied)?;
    let mut copied = Vec::from_iter(copied);
    copied.sort_unstable();
    let copied: Vec<_> = (copied.iter().map(|it| structure.flow.blocks[*it])).collect();
    let copies = copy_blocks(&copied);

    let [first_end, next_round] = ["parked", "again"].map(|name| kernel.add_block(name));
    end_at(&structure.flow.blocks, first_end, &scheduler);
    end_at(
        &Vec::from_iter(copied.iter().map(|it| copies.blocks[it])),
        next_round,
        &scheduler,
    );
    let mut resumes = Vec::new();
    for site in &sites {
        if let Some(&call) = copies.values.get(&site.call) {
            let test = site.test_in_second_copy(call, &scheduler);
            park(site, call, test, next_round, &scheduler, &saved);
        }
        resumes.push(resume(site, &sites, &copies, &scheduler, &saved));
        let test = site.test_in_first_copy(&scheduler);
        park(site, site.call, test, first_end, &scheduler, &saved);
    }

    let (round, dispatch) = scheduler.emit(&sites, next_round);
    let returns = kernel.add_block("end");
    Builder::at_end(returns).ret(None);
    let branch = scheduler.leave_if_ended(first_end, returns, round);
    branch.set_metadata(SECOND_COPY, Some(Metadata::node(&[])));
    scheduler.leave_if_ended(next_round, returns, round);
    for way in routes::connect(
        &structure,
        &copies,
        &sites,
        &resumes,
        dispatch,
        scheduler.site,
    ) {
        saved.forget(&Builder::at_start(way));
    }
    module.run("function(unreachableblockelim,mem2reg,instsimplify,adce)")?;
    normalise_flow(module)
}

/// These blocks, and all that a lane may come to from them.
fn blocks_from(structure: &Structure, starts: impl Iterator<Item = Block>) -> HashSet<usize> {
    let starts = starts.map(|block| structure.flow.index(block));
    reachable(starts.collect(), &structure.flow.successors, None)
}

/// Lanes end by way of the scheduler. Otherwise their last stores might come only after the parked
/// lanes, which wait for them, had ended.
fn end_at(blocks: &[Block], end: Block, scheduler: &Scheduler) {
    for block in blocks.iter().filter(|it| it.successors().is_empty()) {
        block.terminator().erase();
        let builder = Builder::at_end(*block);
        builder.store(Value::i32(scheduler::ENDED), scheduler.site);
        builder.br(end);
    }
}

/// Sends the lanes that the test picks from before `call` to `end`.
///
/// They save their values first, and then branch. Code on the way out of a loop would run only once
/// all lanes had left it, and the values would be carried round until then.
fn park(site: &Site, call: Value, test: Test, end: Block, scheduler: &Scheduler, saved: &Saved) {
    let builder = hipparcos_ir::only_if(test.parks, call);
    scheduler.arrive(&builder, site, call);
    saved.save(&builder, site);
    let (saving_done, stays) = (call.block(), Block::split_before(call, "stays"));
    saving_done.terminator().erase();
    Builder::at_end(saving_done).cond_br(test.parks, end, stays);
    if let (Primitive::Yield, Some(lacks_lanes)) = (site.primitive, test.lacks_lanes) {
        let builder = Builder::before(call);
        let holds_lanes = lanes_where(&builder, lacks_lanes);
        Primitive::PatientYield.call(&builder, &[holds_lanes]);
        call.erase();
    }
}

/// A block that enters the second copy just after the site's call, which the scheduler has made.
fn resume(
    site: &Site,
    all: &[Site],
    copies: &Copies,
    scheduler: &Scheduler,
    saved: &Saved,
) -> Block {
    let block = site.after.function().add_block("resume");
    let builder = Builder::at_end(block);
    saved.restore(&builder, site, scheduler.result(&builder), all);
    builder.store(Value::i32(scheduler::RUNNING), scheduler.site);
    builder.br(copies.blocks[&site.after]);
    block
}
