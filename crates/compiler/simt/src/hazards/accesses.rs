//! The accesses whose order between lanes the contract fixes, and which pairs of them matter.

use super::Scope;
use super::overlap::{Footprint, Prover};
use crate::Structure;
use crate::divergence::Divergence;
use crate::memory::{self, Action, Places, Target};
use crate::progress;
use hipparcos_llvm::{AtomicOperation, DataLayout, Opcode, Value};
use std::cell::OnceCell;
use std::collections::HashMap;
use std::ops::Range;

/// What a thread may have passed since it made an access.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Since {
    /// It has gone round no loop that is nested less deeply than this.
    pub outermost_loop: usize,
    pub has_fence: bool,
}

impl Since {
    pub const NOW: Self = Self {
        outermost_loop: usize::MAX,
        has_fence: false,
    };

    pub fn going_round(self, depth: usize) -> Self {
        Self {
            outermost_loop: self.outermost_loop.min(depth),
            ..self
        }
    }

    pub fn or(self, other: Self) -> Self {
        Self {
            outermost_loop: self.outermost_loop.min(other.outermost_loop),
            has_fence: self.has_fence || other.has_fence,
        }
    }
}

pub struct Access {
    instruction: Value,
    block: usize,
    action: Action,
    /// A call has none.
    pointer: Option<Value>,
    target: Target,
    is_racing: bool,
    footprint: OnceCell<Option<Footprint>>,
}

/// In program order.
pub fn find(structure: &Structure, scope: Scope) -> Vec<Access> {
    let blocks = structure.flow.blocks.iter().enumerate();
    let located = |(index, block): (usize, &hipparcos_llvm::Block)| {
        block
            .instructions()
            .into_iter()
            .map(move |instruction| (index, instruction))
    };
    let instructions: Vec<_> = blocks.flat_map(located).collect();
    let has_fence = instructions
        .iter()
        .any(|(_, instruction)| instruction.is(Opcode::Fence));
    let mut all = Vec::new();
    for (block, instruction) in instructions {
        let mut parts: Vec<_> = (memory::Access::all_of(instruction).into_iter())
            .map(|access| (access.action, Some(access.pointer)))
            .collect();
        if memory::has_body(instruction) && memory::touches_memory(instruction.callee()) {
            parts.push((Action::Update, None));
        }
        all.extend(parts.into_iter().map(|(action, pointer)| Access {
            instruction,
            block,
            action,
            pointer,
            target: pointer.map_or(Target::anywhere(scope.escapes), |pointer| {
                Target::of(pointer, scope.escapes)
            }),
            is_racing: !scope.only_shared && (pointer.is_none() || memory::is_racing(instruction)),
            footprint: OnceCell::new(),
        }));
    }
    all.retain(|access| {
        let is_ordered = access.is_racing || has_fence && !scope.only_shared;
        let places = access.target.places;
        access.instruction.metadata("invariant.load").is_none()
            && (places.may_be(Places::SHARED) || is_ordered && places.may_be(Places::GLOBAL))
    });
    all
}

/// A quick test that spares most kernels the analysis.
pub fn may_conflict(all: &[Access]) -> bool {
    all.iter()
        .any(|first| all.iter().any(|second| !commute(first, second)))
}

pub struct Accesses<'a> {
    all: Vec<Access>,
    numbers: HashMap<Value, Range<usize>>,
    /// For each block, the loop around it that only retries a compare-and-swap.
    retries: Vec<Option<usize>>,
    only_shared: bool,
    prover: Prover<'a>,
}

impl<'a> Accesses<'a> {
    pub fn new(
        all: Vec<Access>,
        structure: &'a Structure,
        divergence: &'a Divergence,
        layout: &'a DataLayout,
        scope: Scope,
    ) -> Self {
        let mut numbers: HashMap<_, Range<usize>> = HashMap::new();
        for (number, access) in all.iter().enumerate() {
            numbers
                .entry(access.instruction)
                .or_insert(number..number)
                .end = number + 1;
        }
        let is_retry: Vec<_> = (0..structure.loops.all.len())
            .map(|number| progress::only_retries(structure, number))
            .collect();
        let retry = |block| {
            structure
                .loops
                .innermost(block)
                .filter(|number| is_retry[*number])
        };
        Self {
            all,
            numbers,
            retries: (0..structure.flow.blocks.len()).map(retry).collect(),
            only_shared: scope.only_shared,
            prover: Prover::new(structure, divergence, layout, scope.block),
        }
    }

    pub fn numbers(&self, instruction: Value) -> Range<usize> {
        self.numbers.get(&instruction).cloned().unwrap_or_default()
    }

    pub fn block(&self, access: usize) -> usize {
        self.all[access].block
    }

    /// False is a proof that no lane could tell if it made `later` before another made `earlier`.
    pub fn may_meet(&self, earlier: usize, since: Since, later: usize) -> bool {
        let (earlier, later) = (&self.all[earlier], &self.all[later]);
        let is_shared = |access: &Access| access.target.places.may_be(Places::SHARED);
        let is_ordered = is_shared(earlier) && is_shared(later)
            || earlier.is_racing && later.is_racing
            || since.has_fence && !self.only_shared;
        // Such a loop is one atomic update, and the order of the lanes within one is not fixed.
        let is_one_update = self.retries[earlier.block].is_some()
            && self.retries[earlier.block] == self.retries[later.block]
            && since.outermost_loop >= self.prover.structure.depth(later.block);
        if !is_ordered
            || is_one_update
            || commute(earlier, later)
            || !earlier.target.may_overlap(&later.target)
        {
            return false;
        }
        match (self.footprint(earlier), self.footprint(later)) {
            (Some(first), Some(second)) => {
                !self.prover.are_apart(first, second, since.outermost_loop)
            }
            _ => true,
        }
    }

    fn footprint<'b>(&self, access: &'b Access) -> Option<&'b Footprint> {
        let find = || {
            self.prover
                .footprint(access.instruction, access.pointer?, access.block)
        };
        access.footprint.get_or_init(find).as_ref()
    }
}

/// Whether the order of the two changes nothing, even at one address. The order in which a warp's
/// atomic additions of floating-point numbers round is not promised.
fn commute(first: &Access, second: &Access) -> bool {
    let reduction = |access: &Access| {
        use AtomicOperation::*;
        let instruction = access.instruction;
        let is_blind = instruction.is(Opcode::AtomicRmw) && !instruction.is_used();
        let operation = match is_blind.then(|| instruction.atomic_operation())? {
            Add | Sub => Add,
            FAdd | FSub => FAdd,
            operation @ (And | Or | Xor | Max | Min | UMax | UMin | FMax | FMin) => operation,
            _ => return None,
        };
        Some((operation, instruction.ty()))
    };
    first.action == Action::Read && second.action == Action::Read
        || reduction(first).is_some() && reduction(first) == reduction(second)
}
