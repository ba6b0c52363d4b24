//! The values that a parked lane keeps.
//!
//! They wait in private arrays, one for each type, which all sites share. In registers, each would
//! have to be carried past every other site.

use super::sites::{IMPATIENT, Site};
use crate::{Structure, liveness};
use hipparcos_ir::{Error, Flow, Result, demote, demote_phis, leaves_block};
use hipparcos_llvm::{Block, Builder, Opcode, Type, Value};
use std::collections::{HashMap, HashSet};

/// Over all sites. Each costs two stores and a load, so this keeps compile time in bounds.
const MOST_SAVED: usize = 20_000;

const MOST_RECOMPUTED: usize = 24;

pub struct Saved {
    /// The stack cell of each value that the second copy cannot take straight from the first.
    cells: HashMap<Value, Value>,
    /// These cells, and those that stand for phis.
    all_cells: Vec<Value>,
    /// For each site's call, the values that are live after it, with their places in the arrays.
    live: HashMap<Value, Vec<(Value, u32)>>,
    arrays: HashMap<Type, Value>,
}

impl Saved {
    /// Moves values between blocks to stack cells, so that edges may be changed freely. `copied`
    /// has the blocks that the second copy will have.
    pub fn demote(structure: &Structure, sites: &[Site], copied: &HashSet<usize>) -> Result<Self> {
        let flow = &structure.flow;
        let kernel = flow.blocks[0].function();
        extract_members_at_once(kernel);
        let afters: Vec<_> = sites.iter().map(|site| site.after).collect();
        compute_at_start(flow, &afters);
        let mut all_cells = demote_phis(kernel);
        let ends = (0..flow.blocks.len()).filter(|block| flow.successors[*block].is_empty());
        let first_common = (sites.iter().map(|site| flow.index(site.call.block())))
            .chain(ends)
            .reduce(|first, second| structure.dominators.common(first, second))
            .expect("a site");
        // Such a value is made once, before any lane parks or ends. It stays where it is, and so stays uniform.
        let is_settled = |value: Value| {
            let home = flow.index(value.block());
            !copied.contains(&home)
                && structure.dominators.dominates(home, first_common)
                && !sites.iter().any(|site| site.call == value)
        };
        let mut live = liveness::live_into(flow, &afters);
        for (values, site) in live.iter_mut().zip(sites) {
            values.retain(|value| *value != site.call && !is_settled(*value));
        }
        if live.iter().map(Vec::len).sum::<usize>() > MOST_SAVED {
            return Err(Error::Declined(
                "it has too many places where lanes of a warp may wait for one another",
            ));
        }
        if !live.iter().flatten().all(|value| value.ty().is_scalar()) {
            return Err(Error::Declined(
                "it keeps a structure whole while lanes of a warp wait for one another",
            ));
        }
        let mut cells = HashMap::new();
        for value in kernel.instructions() {
            if leaves_block(value) {
                let cell = demote(value);
                if !is_settled(value) {
                    cells.insert(value, cell);
                    all_cells.push(cell);
                }
            }
        }
        all_cells.extend(sites.iter().filter_map(|site| site.patience));
        let (live, arrays) = place(kernel, sites, live);
        Ok(Self {
            cells,
            all_cells,
            live,
            arrays,
        })
    }

    pub fn save(&self, builder: &Builder, site: &Site) {
        for &(value, index) in &self.live[&site.call] {
            let mut kept = builder.load(value.ty(), self.cells[&value]);
            if value.ty() != kept_type(value) {
                kept = builder.zext(kept, kept_type(value));
            }
            builder.store(kept, self.slot(builder, value, index));
        }
    }

    /// `result` is what the site's call gives.
    pub fn restore(&self, builder: &Builder, site: &Site, result: Value, all: &[Site]) {
        for &(value, index) in &self.live[&site.call] {
            let mut kept = builder.load(kept_type(value), self.slot(builder, value, index));
            if value.ty() != kept.ty() {
                kept = builder.trunc(kept, value.ty());
            }
            builder.store(kept, self.cells[&value]);
        }
        if let Some(cell) = self.cells.get(&site.call) {
            builder.store(result, *cell);
        }
        for cell in all.iter().filter_map(|other| other.patience) {
            let is_own = site.patience == Some(cell);
            builder.store(Value::i32(if is_own { IMPATIENT } else { 0 }), cell);
        }
    }

    /// Tells LLVM that no cell's value passes through here.
    pub fn forget(&self, builder: &Builder) {
        for cell in &self.all_cells {
            builder.store(Value::undef(cell.allocated_type()), *cell);
        }
    }

    fn slot(&self, builder: &Builder, value: Value, index: u32) -> Value {
        let ty = kept_type(value);
        builder.gep(ty, self.arrays[&ty], &[Value::i64(index.into())])
    }
}

/// Narrow integers share the array of words.
fn kept_type(value: Value) -> Type {
    match value.ty().int_bits() {
        Some(..32) => Type::i32(),
        _ => value.ty(),
    }
}

type Places = HashMap<Value, Vec<(Value, u32)>>;

fn place(kernel: Value, sites: &[Site], live: Vec<Vec<Value>>) -> (Places, HashMap<Type, Value>) {
    let (mut places, mut lengths) = (HashMap::new(), Vec::<(Type, u32)>::new());
    for (site, values) in sites.iter().zip(live) {
        let mut counts = HashMap::new();
        let mut own = Vec::new();
        for value in values {
            let (ty, count) = (
                kept_type(value),
                counts.entry(kept_type(value)).or_insert(0),
            );
            own.push((value, *count));
            *count += 1;
            match lengths.iter_mut().find(|(other, _)| *other == ty) {
                Some((_, length)) => *length = (*length).max(*count),
                None => lengths.push((ty, *count)),
            }
        }
        places.insert(site.call, own);
    }
    let builder = Builder::before(kernel.entry().terminator());
    let array = |(ty, length): (Type, u32)| (ty, builder.alloca(ty.array(length.into())));
    (places, lengths.into_iter().map(array).collect())
}

/// Moves to the kernel's start the values that would be saved, though they follow from the
/// parameters and the thread's indices.
fn compute_at_start(flow: &Flow, afters: &[Block]) {
    let (builder, mut copies) = (Builder::before(flow.blocks[0].terminator()), HashMap::new());
    let (mut seen, mut moved) = (HashSet::new(), Vec::new());
    for value in liveness::live_into(flow, afters).into_iter().flatten() {
        if seen.insert(value)
            && value.block() != flow.blocks[0]
            && liveness::is_recomputable(value, MOST_RECOMPUTED, |_| true, |_| false)
        {
            moved.push((value, liveness::recompute(&builder, value, &mut copies)));
        }
    }
    for (value, copy) in moved {
        value.replace(copy);
    }
}

/// So that the pair which a compare-and-swap gives is not live at a site, but only its members.
fn extract_members_at_once(kernel: Value) {
    for member in kernel.instructions() {
        let whole = member.is(Opcode::ExtractValue).then(|| member.operand(0));
        if let Some(whole) = whole.filter(|it| it.is_instruction() && it.block() != member.block())
        {
            Builder::before(whole.block().terminator()).move_here(member);
        }
    }
}
