//! The code that decides which parked lanes go on, and makes their calls for them.
//!
//! It runs when every lane of the warp has parked or ended.
//!
//! - A lane at a yield goes on, once the other warps have run.
//! - Lanes at a call with a mask go on once each lane of the mask is at a like call with the same
//!   mask, has ended or is at a barrier.
//! - Lanes that ask for the converged mask go on once no lane that can move is further back.
//! - Lanes at barriers go on once all lanes are.
//! - If nobody could go on, the lanes at the earliest call do, as on a GPU.

use super::sites::Site;
use hipparcos_ir::Primitive;
use hipparcos_llvm::{Block, Builder, IntPredicate, Type, Value};

/// The site of a lane that has not parked.
pub const RUNNING: u32 = 0;
pub const ENDED: u32 = u32::MAX;

/// A lane's stack cells.
pub struct Scheduler {
    /// The lanes with which the warp started.
    pub all_lanes: Value,
    /// Those that had not ended when the scheduler last ran.
    pub alive: Value,
    pub site: Value,
    /// The primitive at which the lane has parked, and its arguments.
    kind: Value,
    mask: Value,
    value: Value,
    source: Value,
    result: Value,
}

/// The lanes that run this code and for which the condition holds.
pub fn lanes_where(builder: &Builder, condition: Value) -> Value {
    let vote = builder.zext(condition, Type::i32());
    Primitive::Ballot.call(builder, &[Value::ones(Type::i32()), vote])
}

fn value_of_lane(builder: &Builder, value: Value, lane: Value) -> Value {
    Primitive::Shuffle.call(builder, &[Value::ones(Type::i32()), value, lane])
}

fn has_own_lane(builder: &Builder, lanes: Value) -> Value {
    let own = builder.shl(Value::i32(1), Primitive::Lane.call(builder, &[]));
    builder.is_not_zero(builder.and(lanes, own))
}

impl Scheduler {
    pub fn new(kernel: Value) -> Self {
        let builder = Builder::before(kernel.entry().first_after_phis());
        let all_lanes = Primitive::ActiveMask.call(&builder, &[]);
        let cell = || builder.alloca(Type::i32());
        // What the sites write stays in an array, so that it needs no phi at each.
        let array = builder.alloca(Type::i32().array(5));
        let [site, kind, mask, value, source] =
            [0, 1, 2, 3, 4].map(|index| builder.gep(Type::i32(), array, &[Value::i64(index)]));
        Self {
            all_lanes,
            alive: cell(),
            site,
            kind,
            mask,
            value,
            source,
            result: cell(),
        }
    }

    /// Notes that the lane parks at `call`, which is the site's or its copy.
    pub fn arrive(&self, builder: &Builder, site: &Site, call: Value) {
        builder.store(Value::i32(site.number), self.site);
        builder.store(Value::i32(site.primitive as u32), self.kind);
        let (arguments, cells) = match site.primitive {
            Primitive::Barrier => (vec![Value::i32(0)], vec![self.value]),
            Primitive::BarrierCount => (call.arguments(), vec![self.value]),
            _ => (call.arguments(), vec![self.mask, self.value, self.source]),
        };
        for (argument, cell) in arguments.into_iter().zip(cells) {
            builder.store(argument, cell);
        }
    }

    pub fn result(&self, builder: &Builder) -> Value {
        builder.load(Type::i32(), self.result)
    }

    /// Ends `block` with a branch, which it gives.
    pub fn leave_if_ended(&self, block: Block, end: Block, otherwise: Block) -> Value {
        let builder = Builder::at_end(block);
        let site = builder.load(Type::i32(), self.site);
        builder.cond_br(
            builder.icmp(IntPredicate::Eq, site, Value::i32(ENDED)),
            end,
            otherwise,
        )
    }

    /// Gives the first block of a round, and the empty block to which the lanes come that go on.
    /// The others go to `next_round`.
    pub fn emit(&self, sites: &[Site], next_round: Block) -> (Block, Block) {
        let kernel = next_round.function();
        let [first, dispatch] = ["schedule", "dispatch"].map(|name| kernel.add_block(name));
        let builder = Builder::at_end(first);
        let alive = Primitive::ActiveMask.call(&builder, &[]);
        builder.store(alive, self.alive);
        builder.store(Value::i32(0), self.result);
        let round = Round {
            cells: self,
            builder,
            sites,
            alive,
        };
        let goes = round.decide();
        round.builder.cond_br(goes, dispatch, next_round);
        (first, dispatch)
    }
}

struct Round<'a> {
    cells: &'a Scheduler,
    builder: Builder,
    sites: &'a [Site],
    alive: Value,
}

impl Round<'_> {
    /// Gives whether the lane goes on, and sets its result.
    fn decide(&self) -> Value {
        let builder = &self.builder;
        let at_yield = self.is_at(|it| it == Primitive::Yield);
        let at_barrier = self.is_at(Primitive::is_barrier);
        let at_call = self.is_at(Primitive::has_mask);
        let converges = self.is_at(|it| it == Primitive::ConvergedMask);
        let barrier_lanes = lanes_where(builder, at_barrier);
        let mut goes = at_yield;
        if self.has(|it| it == Primitive::Yield) {
            let any = builder.is_not_zero(lanes_where(builder, at_yield));
            self.when(any, || _ = Primitive::Yield.call(builder, &[]));
        }
        if self.has(Primitive::has_mask) {
            let awaited = builder.and(self.alive, builder.not(barrier_lanes));
            goes = builder.or(goes, self.complete_calls(at_call, awaited));
        }
        if self.has(|it| it.has_mask() || it == Primitive::ConvergedMask) {
            let can_move = builder.or(at_yield, converges);
            let is_stuck = builder.is_zero(lanes_where(builder, can_move));
            let earliest = self.earliest(builder.select(is_stuck, at_call, can_move));
            let no_call_goes = builder.is_zero(lanes_where(builder, builder.and(goes, at_call)));
            goes = builder.or(
                goes,
                builder.and(no_call_goes, has_own_lane(builder, earliest)),
            );
            self.set_result(converges, earliest);
        }
        if self.has(Primitive::is_barrier) {
            let is_whole = builder.icmp(IntPredicate::Eq, barrier_lanes, self.alive);
            self.when(is_whole, || self.meet_block());
            goes = builder.or(goes, is_whole);
        }
        goes
    }

    fn has(&self, wanted: impl Fn(Primitive) -> bool) -> bool {
        self.sites.iter().any(|site| wanted(site.primitive))
    }

    fn get(&self, cell: Value) -> Value {
        self.builder.load(Type::i32(), cell)
    }

    fn is_at(&self, wanted: impl Fn(Primitive) -> bool) -> Value {
        let (builder, kind) = (&self.builder, self.get(self.cells.kind));
        let present = Primitive::all().filter(|it| wanted(*it) && self.has(|other| other == *it));
        present.fold(Value::bool(false), |any, primitive| {
            builder.or(
                any,
                builder.icmp(IntPredicate::Eq, kind, Value::i32(primitive as u32)),
            )
        })
    }

    fn set_result(&self, condition: Value, result: Value) {
        let earlier = self.get(self.cells.result);
        let result = self.builder.select(condition, result, earlier);
        self.builder.store(result, self.cells.result);
    }

    fn when(&self, condition: Value, then: impl FnOnce()) {
        let [after, inside] = ["", ""].map(|name| self.builder.add_block(name));
        self.builder.cond_br(condition, inside, after);
        self.builder.position_at_end(inside);
        then();
        self.builder.br(after);
        self.builder.position_at_end(after);
    }

    fn meet_block(&self) {
        let builder = &self.builder;
        if self.has(|it| it == Primitive::BarrierCount) {
            let count = Primitive::BarrierCount.call(builder, &[self.get(self.cells.value)]);
            builder.store(count, self.cells.result);
        } else {
            Primitive::Barrier.call(builder, &[]);
        }
    }

    /// Sets the results of the calls with a mask, and gives whether the lane's call lacks no lane
    /// of `awaited`.
    fn complete_calls(&self, at_call: Value, awaited: Value) -> Value {
        let (builder, peers) = (&self.builder, self.peers(at_call));
        let (mask, value) = (self.get(self.cells.mask), self.get(self.cells.value));
        let votes = lanes_where(builder, builder.is_not_zero(value));
        self.set_result(at_call, builder.and(votes, builder.and(peers, mask)));
        if self.has(|it| it == Primitive::Shuffle) {
            let taken = value_of_lane(builder, value, self.get(self.cells.source));
            self.set_result(self.is_at(|it| it == Primitive::Shuffle), taken);
        }
        let absent = builder.and(builder.and(mask, awaited), builder.not(peers));
        builder.and(at_call, builder.is_zero(absent))
    }

    /// The lanes at a like call with the same mask. A lane that its own mask leaves out meets all
    /// at like calls, as it does when it does not park.
    fn peers(&self, at_call: Value) -> Value {
        let builder = &self.builder;
        let (kind, mask) = (self.get(self.cells.kind), self.get(self.cells.mask));
        let [unseen, peers] = [(); 2].map(|()| builder.alloca(Type::i32()));
        builder.store(lanes_where(builder, at_call), unseen);
        builder.store(Value::i32(0), peers);
        let [after, body, test] = ["", "", "groups"].map(|name| builder.add_block(name));
        builder.br(test);
        builder.position_at_end(test);
        let left = self.get(unseen);
        builder.cond_br(builder.is_zero(left), after, body);

        builder.position_at_end(body);
        let leader = builder.intrinsic("llvm.cttz", &[Type::i32()], &[left, Value::bool(false)]);
        let shares =
            |own: Value| builder.icmp(IntPredicate::Eq, own, value_of_lane(builder, own, leader));
        let is_alike = shares(kind);
        let is_peer = builder.and(is_alike, shares(mask));
        let group = lanes_where(builder, is_peer);
        let alike = lanes_where(builder, is_alike);
        let own = builder.select(has_own_lane(builder, mask), group, alike);
        builder.store(builder.select(is_peer, own, self.get(peers)), peers);
        builder.store(builder.and(left, builder.not(group)), unseen);
        builder.br(test);

        builder.position_at_end(after);
        self.get(peers)
    }

    /// The candidates that have the lowest site.
    fn earliest(&self, is_candidate: Value) -> Value {
        let (builder, site) = (&self.builder, self.get(self.cells.site));
        let bits = (0..=self.sites.len().ilog2()).rev();
        bits.fold(lanes_where(builder, is_candidate), |lanes, bit| {
            let is_clear = builder.is_zero(builder.and(site, Value::i32(1 << bit)));
            let lower = builder.and(lanes, lanes_where(builder, is_clear));
            builder.select(builder.is_zero(lower), lanes, lower)
        })
    }
}
