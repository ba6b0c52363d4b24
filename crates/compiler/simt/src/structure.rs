//! A function's blocks, loops and dominators, and what its branches establish.

use hipparcos_ir::{Dominators, Flow, Loops, Primitive, reachable};
use hipparcos_llvm::{Block, Opcode, Value};

/// The function's flow must be as [`normalise_loops`](hipparcos_ir::normalise_loops) leaves it.
pub struct Structure {
    pub flow: Flow,
    pub loops: Loops,
    pub dominators: Dominators,
    pub post_dominators: Dominators,
}

/// A condition, and the value that it is known to have.
pub type Fact = (Value, bool);

impl Structure {
    pub fn of(function: Value) -> Self {
        let flow = Flow::of(function);
        Self {
            loops: Loops::of(&flow),
            dominators: flow.dominators(),
            post_dominators: flow.post_dominators(),
            flow,
        }
    }

    /// The block of an instruction. Other values have none.
    pub fn home(&self, value: Value) -> Option<usize> {
        (value.is_instruction()).then(|| self.flow.find(value.block()))?
    }

    /// How many loops contain the block.
    pub fn depth(&self, block: usize) -> usize {
        self.loops.around(block).count()
    }

    pub fn is_in_loop(&self, value: Value, number: usize) -> bool {
        (self.home(value)).is_some_and(|block| self.loops.all[number].contains(block))
    }

    /// The one block from which threads enter the loop.
    pub fn preheader(&self, number: usize) -> Block {
        let above = self.dominators.parent(self.loops.all[number].header);
        self.flow.blocks[above.expect("a preheader")]
    }

    /// Whether every iteration of the loop that goes round again has run this block.
    pub fn is_in_every_iteration(&self, block: usize, number: usize) -> bool {
        let latch = self.loops.all[number].latches[0];
        self.loops.innermost(block) == Some(number) && self.dominators.dominates(block, latch)
    }

    /// For a phi of a loop's header: the loop, the value that enters it, and the next iteration's.
    pub fn carried(&self, phi: Value) -> Option<(usize, Value, Value)> {
        let number = self
            .loops
            .headed_by(self.home(phi).filter(|_| phi.is(Opcode::Phi))?)?;
        let latch = self.flow.blocks[self.loops.all[number].latches[0]];
        let (start, _) = (phi.incoming().into_iter()).find(|(_, from)| *from != latch)?;
        Some((number, start, phi.incoming_from(latch)?))
    }

    /// What holds for every thread that enters the block.
    pub fn facts_in(&self, block: usize) -> Vec<Fact> {
        let above = std::iter::successors(Some(block), |block| self.dominators.parent(*block));
        let entering = |to: usize| match self.flow.predecessors[to][..] {
            [from] => self.facts_on_edge(from, to),
            _ => Vec::new(),
        };
        above.flat_map(entering).collect()
    }

    /// What a thread that takes this edge has just found out.
    pub fn facts_on_edge(&self, from: usize, to: usize) -> Vec<Fact> {
        let (mut facts, mut pending) = (Vec::new(), Vec::new());
        if let [yes, no] = self.flow.successors[from][..]
            && yes != no
        {
            let branch = self.flow.blocks[from].terminator();
            let condition = branch.condition().filter(|_| branch.is(Opcode::Br));
            pending.extend(condition.map(|condition| (condition, to == yes)));
        }
        while let Some(fact) = pending.pop() {
            pending.extend(implied_by(fact));
            facts.push(fact);
        }
        facts
    }

    /// The block's calls of such primitives.
    pub fn calls_in(&self, block: usize, wanted: impl Fn(Primitive) -> bool) -> Vec<Value> {
        let mut all = self.flow.blocks[block].instructions();
        all.retain(|instruction| Primitive::called_by(*instruction).is_some_and(&wanted));
        all
    }

    /// For each block, whether a thread that enters it may yet call such a primitive.
    pub fn reaching(&self, wanted: impl Fn(Primitive) -> bool + Copy) -> Vec<bool> {
        let blocks = 0..self.flow.blocks.len();
        let callers = (blocks.clone()).filter(|block| !self.calls_in(*block, wanted).is_empty());
        let found = reachable(callers.collect(), &self.flow.predecessors, None);
        blocks.map(|block| found.contains(&block)).collect()
    }
}

/// The parts of a conjunction that holds, or of a disjunction that does not.
fn implied_by((condition, truth): Fact) -> Vec<Fact> {
    let part = |index| (condition.operand(index), truth);
    let operand_is = |index, truth| condition.operand(index) == Value::bool(truth);
    match (condition.opcode(), truth) {
        (Some(Opcode::And), true) | (Some(Opcode::Or), false) => vec![part(0), part(1)],
        (Some(Opcode::Select), true) if operand_is(2, false) => vec![part(0), part(1)],
        (Some(Opcode::Select), false) if operand_is(1, true) => vec![part(0), part(2)],
        (Some(Opcode::Xor), _) if operand_is(1, true) => vec![(condition.operand(0), !truth)],
        _ => Vec::new(),
    }
}
