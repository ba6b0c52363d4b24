//! Rebuilds any flow from nested `if`s and loops that are left only by `break`, as shaders must be.
//!
//! No block is copied. Each has a flag that says "the thread goes here next", and a branch becomes
//! the setting of flags. The blocks are then laid out in their order, each with those that it
//! dominates under a test of its flag, unless no thread can be going anywhere else.
//!
//! ```text
//! if (a) goto x;                to_x = a;
//! y; if (b) goto end;           if (!a) { y; to_x = !b; }
//! x: ...                        if (to_x) { ... }
//! end: barrier;                 barrier;
//! ```
//!
//! A block is laid out after all that lead to it, so threads that parted reconverge before it.

use crate::{Dominators, Flow, Loops, Result, demote_all, lower_switches, make_reducible};
use hipparcos_llvm::{Block, Builder, Module, Opcode, Type, Value};
use std::collections::{BTreeSet, HashMap, HashSet, VecDeque};

/// Drivers allow only so much nesting. From this depth on, tests stand side by side.
const DEEPEST_NESTING: usize = 24;

/// What starts at a block, and the block at which its threads reconverge.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Construct {
    Selection { merge: Block },
    Loop { merge: Block, latch: Block },
}

/// Gives the constructs by their headers. They hold for as long as no branch changes.
pub fn make_structured(module: &Module) -> Result<HashMap<Block, Construct>> {
    lower_switches(module)?;
    make_reducible(module)?;
    let functions = module.defined_functions().into_iter();
    let constructs = functions.flat_map(structure).collect();
    module.run("function(mem2reg,dce)")?;
    Ok(constructs)
}

fn structure(function: Value) -> HashMap<Block, Construct> {
    let variables: HashSet<_> = allocas(function).collect();
    demote_all(function);
    let cells: Vec<_> = (allocas(function).filter(|cell| !variables.contains(cell))).collect();
    let end = join_returns(function);
    give_loops_an_exit(function, end);
    Block::split_before(function.entry().terminator(), "start");

    let flow = Flow::of(function);
    let loops = Loops::of(&flow);
    function.entry().terminator().erase();
    let builder = Builder::at_end(function.entry());
    let mut layout = Layout {
        flags: (flow.blocks.iter().map(|_| builder.alloca(Type::i1()))).collect(),
        is_placed: (0..flow.blocks.len()).map(|block| block == 0).collect(),
        own_cells: cells_by_loop(&cells, &flow, &loops),
        dominators: flow.dominators(),
        constructs: HashMap::new(),
        flow: &flow,
        loops: &loops,
        builder,
    };
    let outermost = Nest {
        around: None,
        depth: 0,
    };
    layout.region(1..flow.blocks.len(), outermost);
    layout.constructs
}

fn allocas(function: Value) -> impl Iterator<Item = Value> {
    let instructions = function.entry().instructions().into_iter();
    instructions.filter(|instruction| instruction.is(Opcode::Alloca))
}

/// Gives the one block that then returns.
fn join_returns(function: Value) -> Block {
    let mut ends: Vec<_> = function.blocks();
    ends.retain(|block| block.successors().is_empty());
    let (end, ty) = (function.add_block("end"), function.value_type().result());
    let builder = Builder::at_end(end);
    let result = (!ty.is_void()).then(|| builder.alloca(ty));
    builder.ret(result.map(|result| builder.load(ty, result)));
    for old in ends.into_iter().map(Block::terminator) {
        builder.position_before(old);
        if let Some(result) = result.filter(|_| old.is(Opcode::Ret)) {
            builder.store(old.operand(0), result);
        }
        builder.br(end);
        old.erase();
    }
    end
}

/// An endless loop gets an exit that no thread takes, so that it has a block to merge at.
fn give_loops_an_exit(function: Value, end: Block) {
    let flow = Flow::of(function);
    for endless in (Loops::of(&flow).all.iter()).filter(|found| found.exits.is_empty()) {
        let (header, again) = (flow.blocks[endless.header], function.add_block("again"));
        flow.blocks[endless.latches[0]].redirect(header, again);
        Builder::at_end(again).cond_br(Value::bool(true), header, end);
    }
}

/// For each loop, the cells that only it writes. They hold nothing when an iteration starts, which
/// the new flow no longer shows.
fn cells_by_loop(cells: &[Value], flow: &Flow, loops: &Loops) -> Vec<Vec<Value>> {
    let mut by_loop = vec![Vec::new(); loops.all.len()];
    for &cell in cells {
        let stores = (cell.users().into_iter()).filter(|user| user.is(Opcode::Store));
        let writers: Vec<_> = stores.map(|store| flow.index(store.block())).collect();
        for number in writers.iter().take(1).flat_map(|it| loops.around(*it)) {
            if writers.iter().all(|it| loops.all[number].contains(*it)) {
                by_loop[number].push(cell);
            }
        }
    }
    by_loop
}

/// The blocks to which a thread may be going.
type Pending = BTreeSet<usize>;

#[derive(Clone, Copy)]
struct Nest {
    /// The innermost loop, and its merge block.
    around: Option<(usize, Block)>,
    depth: usize,
}

impl Nest {
    fn number(self) -> Option<usize> {
        self.around.map(|(number, _)| number)
    }

    fn deeper(self) -> Self {
        let depth = self.depth + 1;
        Self { depth, ..self }
    }
}

/// A *node* is a block of the loop that is being laid out, or a loop in it, named by its header.
struct Layout<'a> {
    flow: &'a Flow,
    loops: &'a Loops,
    dominators: Dominators,
    flags: Vec<Value>,
    own_cells: Vec<Vec<Value>>,
    is_placed: Vec<bool>,
    constructs: HashMap<Block, Construct>,
    /// At the end of a block that has no terminator yet.
    builder: Builder,
}

impl Layout<'_> {
    /// The body of the function or of a loop, whose first block comes first.
    fn region(&mut self, blocks: impl Iterator<Item = usize>, nest: Nest) {
        let is_node = |block: &usize| {
            let inner = self.loops.headed_by(*block);
            self.loops.innermost(*block) == nest.number()
                || inner.is_some_and(|inner| self.loops.all[inner].parent == nest.number())
        };
        let nodes: VecDeque<_> = blocks.filter(is_node).collect();
        for node in &nodes {
            self.set_flag(*node, Value::bool(false));
        }
        self.sequence(nodes, nest);
    }

    /// All threads come in at the first node.
    fn sequence(&mut self, mut nodes: VecDeque<usize>, nest: Nest) -> Pending {
        let mut pending = Pending::from([nodes[0]]);
        while let Some(&node) = nodes.front() {
            pending.remove(&node);
            if pending.is_empty() {
                nodes.pop_front();
                pending = self.node(node, nest);
                continue;
            }
            let arm = self.take_arm(&mut nodes, node, nest);
            let other = self.only_alternative(&pending, &nodes, nest);
            let other_arm = other.map(|other| self.take_arm(&mut nodes, other, nest));
            pending.retain(|block| Some(*block) != other);
            pending.extend(self.selection(arm, other_arm, nest));
        }
        pending
    }

    /// Removes a node, and those that are reached only through it.
    fn take_arm(&self, nodes: &mut VecDeque<usize>, first: usize, nest: Nest) -> VecDeque<usize> {
        let belongs = |node: &usize| {
            *node == first
                || nest.depth < DEEPEST_NESTING && self.dominators.dominates(first, *node)
        };
        let (arm, rest) = nodes.drain(..).partition(belongs);
        *nodes = rest;
        arm
    }

    /// The node to which all other threads go, if nothing else is still to lead there.
    fn only_alternative(
        &self,
        pending: &Pending,
        nodes: &VecDeque<usize>,
        nest: Nest,
    ) -> Option<usize> {
        let other = *pending.first().filter(|_| pending.len() == 1)?;
        let mut sources = self.flow.predecessors[other].iter();
        let is_ready = sources.all(|from| *from >= other || self.is_placed[*from]);
        (is_ready && nest.depth < DEEPEST_NESTING && nodes.contains(&other)).then_some(other)
    }

    fn selection(
        &mut self,
        arm: VecDeque<usize>,
        other_arm: Option<VecDeque<usize>>,
        nest: Nest,
    ) -> Pending {
        let [merge, yes] = ["merge", "then"].map(|name| self.builder.add_block(name));
        let no = (other_arm.as_ref()).map_or(merge, |_| self.builder.add_block("else"));
        self.begin(Construct::Selection { merge });
        self.builder.cond_br(self.flag(arm[0]), yes, no);
        let mut pending = Pending::new();
        for (start, nodes) in [(yes, arm)].into_iter().chain(other_arm.map(|it| (no, it))) {
            self.builder.position_at_end(start);
            pending.extend(self.sequence(nodes, nest.deeper()));
            self.builder.br(merge);
        }
        self.builder.position_at_end(merge);
        pending
    }

    fn node(&mut self, node: usize, nest: Nest) -> Pending {
        match self.loops.headed_by(node) {
            Some(inner) if Some(inner) != nest.number() => self.inner_loop(inner, nest),
            _ => self.block(node, nest),
        }
    }

    fn block(&mut self, index: usize, nest: Nest) -> Pending {
        let (block, targets) = (self.flow.blocks[index], &self.flow.successors[index]);
        self.is_placed[index] = true;
        self.builder.br(block);
        if targets.is_empty() {
            return Pending::new();
        }
        let condition = block.terminator().condition();
        block.terminator().erase();
        self.builder.position_at_end(block);
        let mut ways = match (condition, &targets[..]) {
            (Some(condition), &[yes, no]) if yes != no => {
                vec![(yes, condition), (no, self.builder.not(condition))]
            }
            _ => vec![(targets[0], Value::bool(true))],
        };
        // A block of a loop has a way that stays in it.
        if let Some(place) = ways.iter().position(|(to, _)| self.leaves(*to, nest)) {
            let (target, condition) = ways.remove(place);
            self.break_if(condition, target, nest);
            ways[0].1 = Value::bool(true);
        }
        for (target, condition) in &ways {
            self.set_flag(*target, *condition);
        }
        ways.into_iter().map(|(target, _)| target).collect()
    }

    fn inner_loop(&mut self, number: usize, nest: Nest) -> Pending {
        let inner = &self.loops.all[number];
        let [merge, latch, body, header] =
            ["left", "latch", "body", "loop"].map(|name| self.builder.add_block(name));
        self.continue_at(header);
        self.begin(Construct::Loop { merge, latch });
        self.continue_at(body);
        for &cell in &self.own_cells[number] {
            (self.builder).store(Value::undef(cell.allocated_type()), cell);
        }
        let inside = Nest {
            around: Some((number, merge)),
            ..nest.deeper()
        };
        self.region(inner.blocks.iter().copied(), inside);
        self.continue_at(latch);
        self.builder.br(header);
        self.builder.position_at_end(merge);

        let exits: Pending = inner.exits.iter().map(|(_, target)| *target).collect();
        let (further, near): (Pending, _) = exits.iter().partition(|to| self.leaves(**to, nest));
        for target in further {
            self.break_if(self.flag(target), target, nest);
        }
        near
    }

    fn leaves(&self, target: usize, nest: Nest) -> bool {
        (nest.number()).is_some_and(|number| !self.loops.all[number].contains(target))
    }

    /// The flag is constant on both ways, so no loop carries it.
    fn break_if(&mut self, condition: Value, target: usize, nest: Nest) {
        let (_, after_loop) = nest.around.expect("a loop to leave");
        let [merge, leaving] = ["stay", "break"].map(|name| self.builder.add_block(name));
        self.begin(Construct::Selection { merge });
        self.builder.cond_br(condition, leaving, merge);
        self.builder.position_at_end(leaving);
        self.set_flag(target, Value::bool(true));
        self.builder.br(after_loop);
        self.builder.position_at_end(merge);
        self.set_flag(target, Value::bool(false));
    }

    fn begin(&mut self, construct: Construct) {
        self.constructs.insert(self.builder.block(), construct);
    }

    fn continue_at(&self, block: Block) {
        self.builder.br(block);
        self.builder.position_at_end(block);
    }

    fn flag(&self, block: usize) -> Value {
        self.builder.load(Type::i1(), self.flags[block])
    }

    fn set_flag(&self, block: usize, truth: Value) {
        self.builder.store(truth, self.flags[block]);
    }
}
