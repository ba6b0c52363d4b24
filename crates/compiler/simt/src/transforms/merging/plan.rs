//! Proves what the members of a merged block have in common, and where they can part safely.
//!
//! ```text
//! left[y][x] = a[row * n + k + x];    // alike in neighbours along x, so they share `left`
//! right[y][x] = b[(k + y) * n + i];   // each has its own `right`
//! if (i < n) c[row * n + i] = sum;    // they may part here, and rejoin after the store
//! ```

use crate::divergence::{Divergence, Group, blocks_until_rejoined};
use crate::memory::{self, Places};
use crate::{Geometry, Structure};
use hipparcos_container::WARP_SIZE;
use hipparcos_ir::{Error, Primitive, Result};
use hipparcos_llvm::{DataLayout, Opcode, Value};
use std::collections::{HashMap, HashSet};

pub struct Plan {
    pub kernel: Value,
    pub axis: usize,
    pub structure: Structure,
    divergence: Divergence,
    /// The shared variables of which each member needs its own.
    pub separate: Vec<Value>,
    /// By the block that ends in the branch.
    pub partings: HashMap<usize, Parting>,
}

/// A branch at which a thread's members may disagree.
pub struct Parting {
    /// The first block that all ways from the branch pass.
    pub end: usize,
    between: HashSet<usize>,
    /// Members that agree stay together, at the price of a second copy of the code.
    pub tries_together: bool,
}

impl Plan {
    /// Starts from the hope that the members can share every shared variable.
    pub fn of(kernel: Value, layout: &DataLayout, axis: usize, shared: &[Value]) -> Result<Self> {
        let mut separate = Vec::new();
        loop {
            let structure = Structure::of(kernel);
            let divergence =
                Divergence::across_blocks(&structure, layout, axis, &separate, &is_steady);
            let parting = |branch| Ok((branch, Parting::at(&structure, branch)?));
            let partings = (divergence.divergent_branches().map(parting)).collect::<Result<_>>()?;
            let plan = Self {
                kernel,
                axis,
                structure,
                divergence,
                separate: separate.clone(),
                partings,
            };
            let differs = |it: &&Value| !plan.separate.contains(it) && !plan.holds_the_same(**it);
            separate.extend(shared.iter().filter(differs));
            if separate == plan.separate {
                return Ok(plan);
            }
        }
    }

    /// A call with a mask may count on a lane having ended, or meet one at another call. Once the
    /// members have parted, that lane would be at work for another member instead.
    pub fn check_warp_calls(&self, layout: &DataLayout, block: [u32; 3]) -> Result<()> {
        let has_call = |blocks: &HashSet<usize>| {
            let instructions = instructions_in(&self.structure, blocks).into_iter();
            instructions
                .filter_map(Primitive::called_by)
                .any(Primitive::has_mask)
        };
        if !self.partings.values().any(|it| has_call(&it.between)) {
            return Ok(());
        }
        let warp = Group {
            gangs: Some(Geometry::dense(block, WARP_SIZE)),
            is_steady: &is_steady,
            private_stride: &|_| None,
        };
        let lanes = Divergence::of(&self.structure, layout, &warp);
        let mut branches = lanes.divergent_branches();
        match branches.any(|branch| has_call(&blocks_until_rejoined(&self.structure, branch))) {
            true => Err(Error::Declined("its lanes may meet for different blocks")),
            false => Ok(()),
        }
    }

    /// Whether running the instruction once serves all the members that reach it together.
    pub fn is_alike(&self, instruction: Value) -> bool {
        let operands_are_alike = || {
            let mut operands = instruction.operands().into_iter();
            !operands.any(|operand| self.divergence.varies(operand))
        };
        match instruction.opcode() {
            Some(Opcode::Fence) => true,
            _ if memory::is_racing(instruction) => false,
            Some(Opcode::Store) => operands_are_alike(),
            _ => !self.divergence.varies(instruction),
        }
    }

    /// Whether all members make the same stores to the variable, and only load from it otherwise.
    fn holds_the_same(&self, variable: Value) -> bool {
        let is_never_apart = |store: Value| {
            let is_inside = |block| (self.partings.values()).any(|it| it.between.contains(&block));
            !self.structure.home(store).is_some_and(is_inside)
        };
        let (mut pending, mut seen) = (vec![variable], HashSet::new());
        while let Some(pointer) = pending.pop() {
            for user in pointer.users().into_iter().filter(|it| it.is_instruction()) {
                match user.opcode().expect("an instruction") {
                    Opcode::Load => {}
                    Opcode::Store
                        if user.operand(0) != pointer
                            && self.is_alike(user)
                            && is_never_apart(user) => {}
                    Opcode::GetElementPtr
                    | Opcode::AddrSpaceCast
                    | Opcode::Phi
                    | Opcode::Select => pending.extend(seen.insert(user).then_some(user)),
                    _ => return false,
                }
            }
        }
        true
    }
}

impl Parting {
    fn at(structure: &Structure, branch: usize) -> Result<Self> {
        let Structure { flow, loops, .. } = structure;
        let end = (structure.post_dominators.parent(branch))
            .filter(|end| *end < flow.blocks.len())
            .ok_or(Error::Declined("its blocks may part for good"))?;
        let between = blocks_until_rejoined(structure, branch);
        let mut inner_loops = between.iter().filter_map(|block| loops.headed_by(*block));
        let has_loop = inner_loops.clone().next().is_some();
        if inner_loops.any(|number| loops.all[number].contains(end)) {
            return Err(Error::Declined(
                "its blocks may rejoin in different iterations",
            ));
        }
        let instructions = instructions_in(structure, &between);
        let mut primitives = instructions
            .iter()
            .copied()
            .filter_map(Primitive::called_by);
        if primitives.clone().any(Primitive::is_barrier) {
            return Err(Error::Declined("its blocks may reach different barriers"));
        }
        // Lanes whose members agree would be parted from lanes whose members do not.
        let needs_lanes_together = primitives.any(|primitive| !primitive.is_pure());
        let waits_for_memory =
            |it: &Value| it.is(Opcode::Load) && !Places::of(it.operand(0)).is_within_block();
        let gains = has_loop || instructions.iter().any(waits_for_memory);
        Ok(Self {
            end,
            between,
            tries_together: gains && !needs_lanes_together,
        })
    }
}

/// With those of the functions that they call.
fn instructions_in(structure: &Structure, blocks: &HashSet<usize>) -> Vec<Value> {
    let own = (blocks.iter()).flat_map(|block| structure.flow.blocks[*block].instructions());
    own.flat_map(memory::with_callees).collect()
}

/// Whether a load or a call gives each member the same result from the same operands.
fn is_steady(instruction: Value) -> bool {
    match instruction.is(Opcode::Load) {
        true => !memory::is_racing(instruction),
        false => {
            let is_plain = |part: Value| Primitive::called_by(part).is_none_or(Primitive::is_pure);
            memory::has_body(instruction)
                && !memory::touches_memory(instruction.callee())
                && memory::with_callees(instruction).into_iter().all(is_plain)
        }
    }
}
