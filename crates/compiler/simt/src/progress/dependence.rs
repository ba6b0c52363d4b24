//! What each instruction of a loop may depend on within it: through values, branches or memory.

use crate::Structure;
use crate::memory::{self, Access, Action, Escapes, Target};
use hipparcos_ir::Primitive;
use hipparcos_llvm::{Opcode, Position, Value};
use std::collections::{HashMap, HashSet};

pub struct Dependence<'a> {
    structure: &'a Structure,
    escapes: Escapes,
    number: usize,
    /// Each target that the loop reads or writes, once, since it is slow to compare a new one.
    targets: Vec<Target>,
    /// For each instruction, the numbers of the targets that it reads.
    reads: HashMap<Value, Vec<usize>>,
    /// For each target, the instructions that write it.
    writes: Vec<Vec<Value>>,
    /// The calls that may end the thread.
    ends: Vec<Value>,
    /// For each block, the branches that decide whether an iteration that goes round runs it.
    controllers: HashMap<usize, Vec<Value>>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Input {
    Value(Value),
    /// All that the loop writes to the target with this number.
    Written(usize),
    /// The branches that decide whether this block runs.
    Controllers(usize),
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
            targets: Vec::new(),
            reads: HashMap::new(),
            writes: Vec::new(),
            ends: body.iter().copied().filter(may_end_thread).collect(),
            controllers: HashMap::new(),
        };
        for &instruction in body {
            for target in dependence.accessed(instruction, Action::Read) {
                let number = dependence.number_of(target);
                dependence.writes[number].push(instruction);
            }
            for target in dependence.accessed(instruction, Action::Write) {
                let number = dependence.number_of(target);
                dependence
                    .reads
                    .entry(instruction)
                    .or_default()
                    .push(number);
            }
        }
        for &block in &structure.loops.all[number].blocks {
            dependence.note_branch(block);
        }
        dependence
    }

    fn number_of(&mut self, target: Target) -> usize {
        let known = self.targets.iter().position(|other| other.is_same(&target));
        known.unwrap_or_else(|| {
            self.targets.push(target);
            self.writes.push(Vec::new());
            self.targets.len() - 1
        })
    }

    /// What the instruction accesses, other than by this action.
    fn accessed(&self, instruction: Value, left_out: Action) -> Vec<Target> {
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

    /// The numbers of the targets that may overlap what the instruction reads.
    fn read_targets(&self, instruction: Value) -> impl Iterator<Item = usize> {
        let read = self.reads.get(&instruction).map_or(&[][..], Vec::as_slice);
        let is_read = |number: &usize| {
            (read.iter()).any(|it| self.targets[*it].may_overlap(&self.targets[*number]))
        };
        (0..self.targets.len()).filter(is_read)
    }

    /// The instructions that may have written what this one reads.
    pub fn writers(&self, instruction: Value) -> impl Iterator<Item = Value> {
        (self.read_targets(instruction)).flat_map(|number| self.writes[number].iter().copied())
    }

    pub fn inputs(&self, instruction: Value) -> Vec<Input> {
        let Structure { flow, loops, .. } = self.structure;
        let block = flow.index(instruction.block());
        let mut inputs = Vec::from_iter(instruction.operands().into_iter().map(Input::Value));
        inputs.extend(self.read_targets(instruction).map(Input::Written));
        inputs.push(Input::Controllers(block));
        if instruction.is(Opcode::Phi) && block != loops.all[self.number].header {
            for &from in &flow.predecessors[block] {
                inputs.push(Input::Controllers(from));
                if self.onward(from).count() > 1 {
                    inputs.push(Input::Value(flow.blocks[from].terminator()));
                }
            }
        }
        inputs
    }

    /// Follows `inputs` back from the branches that leave the loop, and the calls that end the thread.
    pub fn of_exits(&self, inputs: impl Fn(Value) -> Vec<Input>) -> Slice {
        let exits = self.structure.loops.all[self.number].exits.iter();
        let exits =
            exits.map(|(from, _)| Input::Value(self.structure.flow.blocks[*from].terminator()));
        let (mut slice, mut open, mut seen) = (Slice::default(), HashSet::new(), HashSet::new());
        let mut path = vec![(
            None,
            exits.chain(all_of(Some(&self.ends))).collect::<Vec<_>>(),
        )];
        while let Some((input, rest)) = path.last_mut() {
            match rest.pop() {
                Some(Input::Value(value)) if !self.structure.is_in_loop(value, self.number) => {}
                Some(next) if seen.insert(next) => {
                    let earlier = match next {
                        Input::Value(value) => {
                            slice.all.insert(value);
                            inputs(value)
                        }
                        Input::Written(target) => all_of(self.writes.get(target)),
                        Input::Controllers(block) => all_of(self.controllers.get(&block)),
                    };
                    open.insert(Some(next));
                    path.push((Some(next), earlier));
                }
                Some(next) => slice.has_cycle |= open.contains(&Some(next)),
                None => {
                    open.remove(input);
                    path.pop();
                }
            }
        }
        slice
    }
}

fn all_of(instructions: Option<&Vec<Value>>) -> Vec<Input> {
    instructions
        .into_iter()
        .flatten()
        .copied()
        .map(Input::Value)
        .collect()
}

/// A function that seldom runs, such as `free`, ends a thread only as the kernel fails.
fn may_end_thread(instruction: &Value) -> bool {
    if (instruction.called_function())
        .is_some_and(|it| it.has_attribute(Position::Function, "cold"))
    {
        return false;
    }
    memory::may_call(*instruction, Primitive::Exit)
}
