//! Lets the lanes that a wait would [starve](starvation) go first, on a target that runs a gang
//! under a mask.
//!
//! A lane that has waited for long while others are off *parks*: it notes where it was, and skips
//! to the place where the warp must next meet. There, once the others have done their part, the
//! parked lanes run a second copy of the code between, which parks again at every yield.
//!
//! ```text
//! while (!try_lock())                 while (!try_lock())
//!     yield();                            if (waited_long()) { site = 1; break; } else yield();
//! work(); unlock();       becomes     if (!site) { work(); unlock(); }
//! __syncthreads();                    while (site) { yield(); site = resume_copy(site); }
//!                                     __syncthreads();
//! ```
//!
//! The first copy keeps its uniform values, so a loop that never waits for long loses little.

use crate::Structure;
use crate::divergence::Divergence;
use crate::memory::may_be_seen;
use crate::progress::starvation::{self, Starvation};
use hipparcos_container::PATIENCE;
use hipparcos_ir::{
    Error, Primitive, Result, copy_blocks, demote_all, kernel_function, normalise_flow, reachable,
};
use hipparcos_llvm::{Block, Builder, IntPredicate, Metadata, Module, Opcode, Type, Value};
use std::collections::{BTreeSet, HashMap};

/// Marks a yield that starves no lane for longer than [`PATIENCE`] allows.
const BOUNDED: &str = "hipparcos.bounded";
/// Each region doubles its code, so this keeps compile time in step with the kernel's size.
const MOST_REGIONS: usize = 16;
const CANNOT_PARK: Error =
    Error::Declined("a loop may wait for a lane of its warp that must first make a warp call");

/// Parking is not known to be right beside a second wait: random kernels of that kind differed from the host.
const SEVERAL_WAITS: Error =
    Error::Declined("it has several waits, and one may wait for a lane of its own warp");

/// Leaves a kernel in which no wait starves a lane, or declines it. Its flow is and stays normal.
pub fn run(module: &Module, analyse: impl Fn(&Structure) -> Divergence) -> Result<()> {
    let kernel = kernel_function(module)?;
    let find = || {
        let structure = Structure::of(kernel);
        let mut found = starvation::find(&structure, &analyse(&structure));
        for starvation in &mut found {
            starvation
                .yields
                .retain(|call| call.metadata(BOUNDED).is_none());
        }
        found.retain(|starvation| !starvation.yields.is_empty());
        (structure, found)
    };
    for region in 0..MOST_REGIONS {
        let (structure, found) = find();
        if found.is_empty() {
            return Ok(());
        }
        // Parking adds waits of its own, so only the kernel's are counted.
        if region == 0 && count_waits(&structure) > 1 {
            return Err(SEVERAL_WAITS);
        }
        isolate_meetings(kernel);
        let (structure, found) = find();
        Region::around(&structure, &found)
            .ok_or(CANNOT_PARK)?
            .add_parking(&structure);
        module.run("function(unreachableblockelim,mem2reg,instsimplify,adce)")?;
        normalise_flow(module)?;
    }
    Err(CANNOT_PARK)
}

/// Starts a block at each place where a region could end: at a meeting, after a block's last write
/// and at the kernel's one return. Each yield starts one too.
fn isolate_meetings(kernel: Value) {
    let blocks = kernel.blocks();
    let end = kernel.add_block("end");
    Builder::at_end(end).ret(None);
    for block in blocks {
        let (instructions, last) = (block.instructions(), block.terminator());
        if block.successors().is_empty() {
            Builder::before(last).br(end);
            last.erase();
        } else if last.is(Opcode::Br) && instructions.iter().copied().any(may_be_seen) {
            Block::split_before(last, "written");
        }
        for meeting in instructions
            .into_iter()
            .filter(|it| *it != last && (Primitive::meets_whole_warp(*it) || is_yield(it)))
        {
            Block::split_before(meeting, "meeting");
        }
    }
}

fn count_waits(structure: &Structure) -> usize {
    let yields = |block: &usize| {
        let instructions = structure.flow.blocks[*block].instructions();
        instructions.iter().any(is_yield)
    };
    let blocks = (0..structure.flow.blocks.len()).filter(yields);
    BTreeSet::from_iter(blocks.map(|block| structure.loops.innermost(block))).len()
}

fn is_yield(instruction: &Value) -> bool {
    Primitive::called_by(*instruction) == Some(Primitive::Yield)
}

/// The code from where lanes part to where none has anything left to write before the warp meets.
struct Region {
    blocks: BTreeSet<usize>,
    end: usize,
    /// The yields at which lanes of the first copy may park.
    yields: Vec<Value>,
}

impl Region {
    /// Takes in the first starvation, and each other one that has a yield in the region.
    fn around(structure: &Structure, found: &[Starvation]) -> Option<Self> {
        let mut taken = vec![&found[0]];
        loop {
            let region = Self::of(structure, &taken)?;
            let is_inside =
                |call: &Value| region.blocks.contains(&structure.flow.index(call.block()));
            let touching: Vec<_> = found
                .iter()
                .filter(|it| it.yields.iter().any(is_inside))
                .collect();
            if touching.len() <= taken.len() {
                return Some(region);
            }
            taken = touching;
        }
    }

    fn of(structure: &Structure, taken: &[&Starvation]) -> Option<Self> {
        let Structure {
            flow,
            post_dominators,
            ..
        } = structure;
        let mut yields: Vec<_> = taken.iter().flat_map(|it| it.yields.clone()).collect();
        yields.sort_by_key(|call| flow.index(call.block()));
        yields.dedup();
        let branches = taken.iter().map(|it| it.branch);
        let starts: Vec<_> = branches
            .chain(yields.iter().map(|call| flow.index(call.block())))
            .collect();
        let parents = starts.iter().map(|block| post_dominators.parent(*block));
        let first = (parents.collect::<Option<Vec<_>>>()?.into_iter())
            .reduce(|a, b| post_dominators.common(a, b));
        let writes = starvation::writes_before_meeting(structure);
        let mut candidates = std::iter::successors(first, |block| post_dominators.parent(*block));
        let end = candidates
            .find(|block| writes.get(*block) == Some(&false) && !starts.contains(block))?;
        let onward = starts
            .iter()
            .flat_map(|block| flow.successors[*block].clone());
        let mut blocks =
            BTreeSet::from_iter(reachable(onward.collect(), &flow.successors, Some(end)));
        let needs_lanes = |primitive: Primitive| primitive.is_barrier() || primitive.is_warp_call();
        let has_meeting = blocks
            .iter()
            .any(|block| !structure.calls_in(*block, needs_lanes).is_empty());
        blocks.extend(starts);
        (!has_meeting).then_some(Self {
            blocks,
            end,
            yields,
        })
    }

    fn add_parking(&self, structure: &Structure) {
        let flow = &structure.flow;
        let (end, kernel) = (flow.blocks[self.end], flow.blocks[0].function());
        let tests: Vec<_> = self
            .yields
            .iter()
            .map(|call| count_patience(structure, *call))
            .collect();
        demote_all(kernel);
        let builder = Builder::before(kernel.entry().terminator());
        let site = builder.alloca(Type::i32());
        let [rejoin, resume] = ["rejoin", "resume"].map(|name| kernel.add_block(name));

        let blocks: Vec<_> = self
            .blocks
            .iter()
            .map(|block| flow.blocks[*block])
            .collect();
        let copies = copy_blocks(&blocks);
        // The copy too ends by way of `rejoin`. Otherwise its last stores would lie outside the
        // loop, and come only after all lanes had left that.
        let [arrived, finished, again] =
            ["arrived", "finished", "parked"].map(|name| kernel.add_block(name));
        for (block, next) in [(arrived, rejoin), (finished, again)] {
            builder.position_at_end(block);
            builder.store(Value::i32(0), site);
            builder.br(next);
        }
        builder.position_at_end(again);
        builder.br(rejoin);
        for block in &blocks {
            block.redirect(end, arrived);
            copies.blocks[block].redirect(end, finished);
        }

        let all_yields: Vec<_> = blocks
            .iter()
            .flat_map(|block| block.instructions())
            .filter(is_yield)
            .collect();
        let numbers: HashMap<_, _> = all_yields
            .iter()
            .copied()
            .zip((1..).map(Value::i32))
            .collect();
        let mut sites = Vec::new();
        for call in &all_yields {
            let (copy, number) = (copies.values[call], numbers[call]);
            let (before, after) = (copy.block(), Block::split_before(copy, "unparked"));
            copy.erase();
            Builder::before(before.terminator()).store(number, site);
            before.redirect(after, again);
            sites.push((number, after));
        }
        for (call, has_waited_long) in self.yields.iter().zip(tests) {
            let parking = hipparcos_ir::only_if(has_waited_long.condition(*call), *call);
            parking.store(numbers[call], site);
            parking.block().redirect(call.block(), rejoin);
            call.set_metadata(BOUNDED, Some(Metadata::node(&[])));
        }

        builder.position_at_end(rejoin);
        builder.cond_br(
            builder.is_zero(builder.load(Type::i32(), site)),
            end,
            resume,
        );
        builder.position_at_end(resume);
        // Every lane that is off here is at the region's end.
        (Primitive::Yield.call(&builder, &[])).set_metadata(BOUNDED, Some(Metadata::node(&[])));
        builder.switch(builder.load(Type::i32(), site), sites[0].1, &sites[1..]);
    }
}

/// A stack cell that counts a wait's yields since its gang was last whole.
struct Patience(Value);

fn count_patience(structure: &Structure, call: Value) -> Patience {
    let block = structure.flow.index(call.block());
    let around = &structure.loops.all[structure.loops.innermost(block).expect("a yield in a loop")];
    let preheader = structure
        .dominators
        .parent(around.header)
        .expect("a preheader");
    let builder = Builder::before(structure.flow.blocks[preheader].terminator());
    let cell = builder.alloca(Type::i32());
    builder.store(Value::i32(0), cell);
    Patience(cell)
}

impl Patience {
    fn condition(&self, call: Value) -> Value {
        let builder = Builder::before(call);
        let more = builder.add(builder.load(Type::i32(), self.0), Value::i32(1));
        let is_partial = builder.is_not_zero(Primitive::LacksLanes.call(&builder, &[]));
        let count = builder.select(is_partial, more, Value::i32(0));
        builder.store(count, self.0);
        builder.icmp(IntPredicate::Ugt, count, Value::i32(PATIENCE))
    }
}
