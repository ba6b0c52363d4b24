//! What each instruction of a loop may depend on within it: through values, branches or memory.

use crate::Structure;
use crate::memory::{self, Access, Action, Escapes, Target};
use hipparcos_llvm::{Opcode, Value};
use std::collections::{HashMap, HashSet};

pub struct Dependence<'a> {
    structure: &'a Structure,
    escapes: Escapes,
    number: usize,
    writes: Vec<(Value, Target)>,
    /// For each block, the branches that decide whether an iteration that goes round runs it.
    controllers: HashMap<usize, Vec<Value>>,
}

/// What some instructions depend on, with themselves.
#[derive(Default)]
pub struct Slice {
    pub all: HashSet<Value>,
    /// Something in it depends on its own earlier result.
    pub has_cycle: bool,
}

impl<'a> Dependence<'a> {
    pub fn of(structure: &'a Structure, escapes: Escapes, number: usize, body: &[Value]) -> Self {
        let mut dependence = Self {
            structure,
            escapes,
            number,
            writes: Vec::new(),
            controllers: HashMap::new(),
        };
        for &instruction in body {
            let targets = dependence.targets(instruction, Action::Read);
            dependence
                .writes
                .extend(targets.into_iter().map(|target| (instruction, target)));
        }
        for &block in &structure.loops.all[number].blocks {
            dependence.note_branch(block);
        }
        dependence
    }

    /// What the instruction accesses, other than by this action.
    fn targets(&self, instruction: Value, left_out: Action) -> Vec<Target> {
        if memory::has_body(instruction) {
            let touches = memory::touches_memory(instruction.callee());
            return Vec::from_iter(touches.then(|| Target::anywhere(self.escapes)));
        }
        let accesses = Access::all_of(instruction)
            .into_iter()
            .filter(|access| access.action != left_out);
        accesses
            .map(|access| Target::of(access.pointer, self.escapes))
            .collect()
    }

    /// The successors within the same iteration.
    fn onward(&self, block: usize) -> impl Iterator<Item = usize> {
        let around = &self.structure.loops.all[self.number];
        let successors = self.structure.flow.successors[block].iter().copied();
        successors.filter(|next| around.contains(*next) && *next != around.header)
    }

    fn note_branch(&mut self, branch: usize) {
        let mut pending: Vec<_> = self.onward(branch).collect();
        if pending.len() < 2 {
            return;
        }
        let (structure, mut seen) = (self.structure, HashSet::new());
        while let Some(block) = pending.pop() {
            let has_rejoined = block != branch
                && structure.post_dominators.dominates(block, branch)
                || structure.is_in_every_iteration(block, self.number) && block > branch;
            if !has_rejoined && seen.insert(block) {
                let controllers = self.controllers.entry(block).or_default();
                controllers.push(structure.flow.blocks[branch].terminator());
                pending.extend(self.onward(block));
            }
        }
    }

    /// The instructions that may have written what this one reads.
    pub fn writers(&self, instruction: Value) -> Vec<Value> {
        let read = self.targets(instruction, Action::Write);
        let writes =
            (self.writes.iter()).filter(|(_, target)| read.iter().any(|it| it.may_overlap(target)));
        writes.map(|(writer, _)| *writer).collect()
    }

    pub fn inputs(&self, instruction: Value) -> Vec<Value> {
        let Structure { flow, loops, .. } = self.structure;
        let block = flow.index(instruction.block());
        let mut inputs = [instruction.operands(), self.writers(instruction)].concat();
        let controllers =
            |block: usize| self.controllers.get(&block).into_iter().flatten().copied();
        inputs.extend(controllers(block));
        if instruction.is(Opcode::Phi) && block != loops.all[self.number].header {
            for &from in &flow.predecessors[block] {
                inputs.extend(controllers(from));
                if self.onward(from).count() > 1 {
                    inputs.push(flow.blocks[from].terminator());
                }
            }
        }
        inputs
    }

    /// Follows `inputs` back from the branches that leave the loop.
    pub fn of_exits(&self, inputs: impl Fn(Value) -> Vec<Value>) -> Slice {
        let exits = self.structure.loops.all[self.number].exits.iter();
        let exits = exits.map(|(from, _)| self.structure.flow.blocks[*from].terminator());
        let (mut slice, mut open) = (Slice::default(), HashSet::new());
        let mut path = vec![(None, exits.collect::<Vec<_>>())];
        while let Some((instruction, rest)) = path.last_mut() {
            match rest.pop() {
                Some(next) if !self.structure.is_in_loop(next, self.number) => {}
                Some(next) if slice.all.insert(next) => {
                    open.insert(Some(next));
                    path.push((Some(next), inputs(next)));
                }
                Some(next) => slice.has_cycle |= open.contains(&Some(next)),
                None => {
                    open.remove(instruction);
                    path.pop();
                }
            }
        }
        slice
    }
}
