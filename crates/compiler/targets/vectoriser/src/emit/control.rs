//! Control flow: walks the [tree](crate::analysis::tree) with a mask.
//!
//! Lanes on their way to a block wait in that block's mask variable, and their phi values in
//! variables too; LLVM turns both back into SSA. Nothing else leaves a subtree, so a subtree can
//! be emitted twice: for a whole gang, without masks, and for any other.

use super::Emitter;
use super::values::{Mask, Wide};
use crate::analysis::groups;
use crate::analysis::tree::Arrival;
use hipparcos_ir::{Primitive, space};
use hipparcos_llvm::{Block, IntPredicate, Linkage, Metadata, Opcode, Value};
use hipparcos_simt::transforms::parking::SECOND_COPY;
use std::collections::HashMap;

/// Second versions may add this many times the kernel's size, up to a limit.
const VERSIONING_FACTOR: usize = 2;
const MOST_VERSIONED: usize = 6000;
const MOST_BLENDED: usize = 4;

pub struct State {
    waiting: HashMap<usize, Value>,
    phis: HashMap<Value, Vec<Value>>,
    /// For the loops being emitted that all lanes leave together: the first block and the next.
    coherent_loops: HashMap<usize, (Block, Block)>,
    versioning_budget: usize,
}

impl State {
    pub fn new(kernel_size: usize) -> Self {
        Self {
            waiting: HashMap::new(),
            phis: HashMap::new(),
            coherent_loops: HashMap::new(),
            versioning_budget: (VERSIONING_FACTOR * kernel_size + 200).min(MOST_VERSIONED),
        }
    }
}

impl Emitter<'_> {
    pub(super) fn run_kernel(&mut self) {
        let geometry = self.input.geometry;
        let masks: Vec<_> = (0..geometry.gangs())
            .map(|gang| Value::int(self.mask_type(), geometry.threads_of(gang)))
            .collect();
        if masks.iter().all(|mask| *mask == masks[0]) {
            return self.run(0, Mask::whole(geometry));
        }
        let content = Value::array(self.mask_type(), &masks);
        let table = self
            .input
            .module
            .add_variable("threads", content.ty(), space::FLAT);
        table.set_initializer(content);
        table.set_read_only(true);
        table.set_linkage(Linkage::Private);
        let entry = self
            .builder
            .gep(self.mask_type(), table, &[self.gang.number]);
        self.dispatch(0, self.builder.load(self.mask_type(), entry), true);
    }

    /// Emits `yes` and `no` on the two sides of a branch, and goes on where they meet.
    pub(super) fn either(
        &mut self,
        condition: Value,
        yes: impl FnOnce(&mut Self),
        no: impl FnOnce(&mut Self),
    ) -> Value {
        let [after, no_block, yes_block] = ["", "", ""].map(|name| self.builder.add_block(name));
        let branch = self.builder.cond_br(condition, yes_block, no_block);
        self.builder.position_at_end(yes_block);
        yes(self);
        self.builder.br(after);
        self.builder.position_at_end(no_block);
        no(self);
        self.builder.br(after);
        self.builder.position_at_end(after);
        branch
    }

    fn when_any(&mut self, bits: Value, then: impl FnOnce(&mut Self)) {
        self.either(self.builder.is_not_zero(bits), then, |_| {});
    }

    pub(super) fn is_whole(&self, bits: Value) -> Value {
        self.builder.icmp(
            IntPredicate::Eq,
            bits,
            Mask::whole(self.input.geometry).bits,
        )
    }

    fn may_version(&mut self, block: usize) -> bool {
        let node = &self.tree[block];
        let left = self
            .flow
            .versioning_budget
            .checked_sub(node.size)
            .filter(|_| node.uses_mask);
        self.flow.versioning_budget = left.unwrap_or(self.flow.versioning_budget);
        left.is_some()
    }

    /// Runs a subtree for lanes that may be none.
    fn dispatch(&mut self, block: usize, bits: Value, may_be_whole: bool) {
        let partly =
            |this: &mut Self| this.when_any(bits, |this| this.run(block, Mask::partial(bits)));
        if may_be_whole && self.may_version(block) {
            let whole = Mask::whole(self.input.geometry);
            expect(
                self.either(self.is_whole(bits), |this| this.run(block, whole), partly),
                8,
            );
        } else {
            partly(self);
        }
    }

    pub(super) fn run(&mut self, block: usize, mask: Mask) {
        let Some(number) = self.input.analysis.loops.headed_by(block) else {
            return self.run_once(block, mask);
        };
        let sequels = &self.tree[block].sequels;
        self.expect_arrivals(sequels);
        match self.input.analysis.shapes.loop_diverges(number) {
            true => self.run_divergent_loop(block, mask),
            false => self.run_coherent_loop(number, block, mask),
        }
        self.run_arrivals(sequels, mask);
    }

    fn start_block(&self, name: &str) -> Block {
        let block = self.builder.add_block(name);
        self.builder.br(block);
        self.builder.position_at_end(block);
        block
    }

    fn run_coherent_loop(&mut self, number: usize, header: usize, mask: Mask) {
        let after = self.builder.add_block("loop.done");
        let first = self.start_block("loop");
        self.flow.coherent_loops.insert(number, (first, after));
        self.run_once(header, mask);
        self.flow.coherent_loops.remove(&number);
        self.builder.unreachable();
        self.builder.position_at_end(after);
    }

    fn run_divergent_loop(&mut self, header: usize, mask: Mask) {
        let waiting = self.waiting(header);
        let round = |this: &mut Self, mask: Option<Mask>| {
            let first = this.start_block("round");
            let mask =
                mask.unwrap_or_else(|| Mask::partial(this.builder.load(this.mask_type(), waiting)));
            this.builder.store(Value::zero(this.mask_type()), waiting);
            this.run_once(header, mask);
            let again = this.builder.load(this.mask_type(), waiting);
            let repeats = if mask.whole {
                this.is_whole(again)
            } else {
                this.builder.is_not_zero(again)
            };
            let after = this.builder.add_block("round.done");
            this.builder.cond_br(repeats, first, after);
            this.builder.position_at_end(after);
            again
        };
        if mask.whole && self.may_version(header) {
            let rest = round(self, Some(mask));
            self.when_any(rest, |this| _ = round(this, None));
        } else {
            self.builder.store(mask.bits, waiting);
            round(self, None);
        }
    }

    fn run_once(&mut self, block: usize, mask: Mask) {
        let followers = &self.tree[block].followers;
        self.expect_arrivals(followers);
        self.mask = mask;
        let instructions = self.input.analysis.flow.blocks[block].instructions();
        let groups = groups::find(
            &instructions,
            &self.input.analysis.shapes,
            self.input.layout,
        );
        for at in &instructions[..instructions.len() - 1] {
            match at.opcode().expect("an instruction") {
                Opcode::Phi => self.read_phi(*at),
                Opcode::Load | Opcode::Store => self.access(*at, groups.get(at)),
                Opcode::AtomicRmw | Opcode::CmpXchg | Opcode::Fence => self.atomic(*at),
                _ => match Primitive::called_by(*at) {
                    Some(primitive) => self.primitive(*at, primitive),
                    None if at
                        .called_function()
                        .is_some_and(|it| self.input.recursive.contains(&it)) =>
                    {
                        self.call_recursive(*at)
                    }
                    None => self.operation(*at),
                },
            }
            self.note_condition(*at);
        }
        self.note_result(instructions[instructions.len() - 1]);
        match instructions.last().and_then(|it| it.metadata(SECOND_COPY)) {
            Some(_) => self.thriftily(|this| this.branch(block, mask)),
            None => self.branch(block, mask),
        }
        self.run_arrivals(followers, mask);
    }

    /// Emits code that seldom runs, with no second versions.
    fn thriftily(&mut self, emit: impl FnOnce(&mut Self)) {
        let was_thrifty = std::mem::replace(&mut self.is_thrifty, true);
        let budget = std::mem::take(&mut self.flow.versioning_budget);
        emit(self);
        (self.is_thrifty, self.flow.versioning_budget) = (was_thrifty, budget);
    }

    fn expect_arrivals(&mut self, blocks: &[(usize, Arrival)]) {
        for (block, _) in blocks {
            let waiting = self.waiting(*block);
            self.builder.store(Value::zero(self.mask_type()), waiting);
            // Old values must not look live around an enclosing loop.
            for phi in self.input.analysis.flow.blocks[*block].phis() {
                for variable in self.phi_variables(phi) {
                    self.builder
                        .store(Value::undef(variable.allocated_type()), variable);
                }
            }
        }
    }

    fn run_arrivals(&mut self, blocks: &[(usize, Arrival)], mask: Mask) {
        for (block, arrival) in blocks.iter().copied() {
            let waiting = self.waiting(block);
            let bits = self.builder.load(self.mask_type(), waiting);
            match arrival {
                Arrival::All => self.run(block, mask),
                Arrival::AllOrNone => self.when_any(bits, |this| this.run(block, mask)),
                Arrival::Some => self.dispatch(block, bits, mask.whole),
            }
        }
    }

    fn branch(&mut self, block: usize, mask: Mask) {
        let analysis = self.input.analysis;
        let targets = &analysis.flow.successors[block];
        let Some(condition) = analysis.flow.blocks[block].terminator().condition() else {
            return targets
                .iter()
                .for_each(|to| self.go_together(block, *to, mask));
        };
        if self.shape(condition).is_uniform() {
            let side =
                |index: usize| move |this: &mut Self| this.go_together(block, targets[index], mask);
            self.either(self.scalar(condition), side(0), side(1));
            return;
        }
        let taken = self.builder.and(self.condition_bits(condition), mask.bits);
        let mut sides = [
            (targets[0], taken),
            (targets[1], self.builder.xor(mask.bits, taken)),
        ];
        // Lanes that meet nobody again go first, so that those who wait for them see their stores.
        sides.sort_by_key(|(to, _)| self.input.synchronises[*to]);
        let picks_one = condition.is(Opcode::ICmp)
            && condition.int_predicate() == IntPredicate::Eq
            && condition
                .operands()
                .iter()
                .all(|at| !self.shape(*at).is_varying());
        for (to, bits) in sides {
            let leaves_loop = analysis
                .loops
                .innermost(block)
                .is_some_and(|at| !analysis.loops.all[at].contains(to));
            if self.tree[block].arms.contains(&to) {
                self.write_phis(block, to, None);
                self.dispatch(to, bits, mask.whole && !(picks_one && to == targets[0]));
            } else if leaves_loop && !self.blends_cheaply(block, to) {
                self.when_any(bits, |this| this.queue(block, to, bits, true));
            } else {
                self.queue(block, to, bits, true);
            }
        }
    }

    /// Whether a loop's exit had better hand on its values in each round than guess if any lane
    /// leaves. Beside a gather, a few blends cost nothing.
    fn blends_cheaply(&self, from: usize, to: usize) -> bool {
        let analysis = self.input.analysis;
        let phis = analysis.flow.blocks[to].phis();
        let gathers = |at: &Value| at.is(Opcode::Load) && self.shape(at.operand(0)).is_varying();
        self.input.processor.mask_registers
            && analysis.shapes.is_join(to)
            && phis.len() <= MOST_BLENDED
            && phis.iter().all(|phi| self.shape(*phi).is_varying())
            && analysis.flow.blocks[from]
                .instructions()
                .iter()
                .any(gathers)
    }

    /// Sends all the current lanes along one edge.
    fn go_together(&mut self, from: usize, to: usize, mask: Mask) {
        if self.tree[from].arms.contains(&to) {
            self.write_phis(from, to, None);
            return self.run(to, mask);
        }
        self.queue(from, to, mask.bits, !mask.whole);
        let loops = &self.input.analysis.loops;
        let coherent = |number: usize| self.flow.coherent_loops.get(&number).copied();
        let target = match loops.headed_by(to) {
            Some(number) if to <= from => coherent(number).map(|(first, _)| first),
            _ => {
                let left = loops
                    .around(from)
                    .take_while(|at| !loops.all[*at].contains(to));
                left.map_while(coherent).last().map(|(_, after)| after)
            }
        };
        if let Some(target) = target {
            self.builder.br(target);
            self.builder
                .position_at_end(self.builder.add_block("never"));
        }
    }

    fn queue(&mut self, from: usize, to: usize, bits: Value, others_may_wait: bool) {
        let blends = others_may_wait && self.input.analysis.shapes.is_join(to);
        self.write_phis(from, to, blends.then_some(bits));
        let waiting = self.waiting(to);
        let earlier = if to <= from {
            Value::zero(self.mask_type())
        } else {
            self.builder.load(self.mask_type(), waiting)
        };
        self.builder.store(self.builder.or(earlier, bits), waiting);
    }

    fn waiting(&mut self, block: usize) -> Value {
        let ty = self.mask_type();
        *self
            .flow
            .waiting
            .entry(block)
            .or_insert_with(|| self.builder.alloca(ty))
    }

    fn phi_variables(&mut self, phi: Value) -> Vec<Value> {
        let types = match self.shape(phi).runs() {
            Some(runs) => vec![phi.ty(); (self.lanes() / runs.lanes(self.lanes())) as usize],
            None => vec![self.wide_type(phi.ty())],
        };
        let allocate = || {
            types
                .into_iter()
                .map(|ty| self.builder.alloca(ty))
                .collect()
        };
        self.flow.phis.entry(phi).or_insert_with(allocate).clone()
    }

    fn read_phi(&mut self, phi: Value) {
        let variables = self.phi_variables(phi).into_iter();
        let values: Vec<_> = variables
            .map(|at| self.builder.load(at.allocated_type(), at))
            .collect();
        let wide = if self.shape(phi).is_varying() {
            Wide::Vector(values[0])
        } else {
            Wide::Bases(values)
        };
        self.conditions.remove(&phi);
        self.values.insert(phi, wide);
    }

    /// With `only`, the other lanes keep what they were given earlier.
    fn write_phis(&mut self, from: usize, to: usize, only: Option<Value>) {
        let blocks = &self.input.analysis.flow.blocks;
        for phi in blocks[to].phis() {
            let (variables, value) = (
                self.phi_variables(phi),
                phi.incoming_from(blocks[from]).expect("an edge"),
            );
            if value.is_undefined() {
                continue;
            }
            let values = match (self.shape(phi).runs(), only) {
                (Some(runs), _) => self.bases(value, runs.lanes(self.lanes())),
                (None, None) => vec![self.vector(value)],
                (None, Some(bits)) => {
                    let earlier = self
                        .builder
                        .load(variables[0].allocated_type(), variables[0]);
                    vec![self.choose(self.flags(bits), self.vector(value), earlier)]
                }
            };
            for (value, variable) in values.into_iter().zip(variables) {
                self.builder.store(value, variable);
            }
        }
    }
}

/// Says that a branch is true `odds` times as often as false.
pub(super) fn expect(branch: Value, odds: u32) {
    let weights = [odds, 1].map(|weight| Metadata::value(Value::i32(weight)));
    branch.set_metadata(
        "prof",
        Some(Metadata::node(&[
            Metadata::text("branch_weights"),
            weights[0],
            weights[1],
        ])),
    );
}
