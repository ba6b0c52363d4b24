//! Decides, once a round, which of a warp's waiting lanes go on, and with what result.
//!
//! - A lane that has yielded always goes on.
//! - A lane at a call with a mask goes on once each lane of the mask is at a like call with the
//!   same mask, has ended or is at a barrier. Waiting for the last kind would never end.
//! - Lanes in step go on if no lane that can move is further back in the program. So they come
//!   together again after a branch, as on a GPU. They pass a lane that has yielded for long, which
//!   may be waiting for them, unless they ask for the converged mask.

use super::exchange::{Board, Exchange, lane};
use super::phases::Cut;
use super::site::{Kind, Site};
use crate::emit::{Emit, Term, Variable};
use crate::indices;
use hipparcos_container::PATIENCE;
use hipparcos_llvm::{Type, Value};

/// The site and the kind of a thread that has ended.
pub const ENDED: u64 = 0;

/// Lanes whose depths differ by less than these bits can hold are told apart.
const DEPTH_BITS: u32 = 12;

/// The state of one thread.
pub struct Thread {
    pub site: Variable,
    /// The site from which it runs in the coming round, or [`ENDED`] to stay idle.
    pub next: Variable,
    kind: Variable,
    mask: Variable,
    pub value: Variable,
    source: Variable,
    pub result: Variable,
    /// Whether it was held up at this site in the last round.
    was_held: Variable,
    /// For how many yields of other lanes it has been held up, since its warp last had none.
    endured: Variable,
    /// The number of recursive calls that it is in, where that [matters](super::depth).
    depth: Option<Variable>,
}

impl Thread {
    pub fn new(emit: &Emit, start: u32, depth_marks: &[Value]) -> Self {
        let word = |number: u32| emit.variable(emit.number(Type::i32(), number.into()));
        let depth = (!depth_marks.is_empty()).then(|| word(0));
        for (mark, depth) in depth_marks.iter().zip(depth.into_iter().cycle()) {
            let emit = Emit::before(*mark);
            emit.set(depth, emit.get(depth) + emit.term(mark.operand(0)));
        }
        Self {
            depth,
            site: word(start),
            next: word(start),
            kind: word(0),
            mask: word(0),
            value: word(0),
            source: word(0),
            result: word(0),
            was_held: word(0),
            endured: word(0),
        }
    }

    pub fn arrive(&self, emit: &Emit, site: Site, number: u32) {
        emit.set(self.site, u64::from(number));
        emit.set(self.kind, site.kind as u64);
        let operands = match site.kind {
            Kind::Count => &[self.value][..],
            _ => &[self.mask, self.value, self.source],
        };
        for (variable, operand) in operands.iter().zip(site.call.arguments()) {
            emit.set(*variable, operand);
        }
    }

    pub fn end(&self, emit: &Emit) {
        emit.set(self.site, ENDED);
        emit.set(self.kind, ENDED);
    }

    /// Hides from the driver's optimiser which site the thread has come from. It would otherwise
    /// join each site to its sequel, and so split the one loop that all threads must share.
    pub fn conceal(&self, emit: &Emit) {
        let zero = indices::hidden_zero(emit);
        for variable in [self.site, self.next, self.kind] {
            emit.set(variable, emit.get(variable) + zero);
        }
    }

    pub fn is_at<'a>(&self, emit: &'a Emit, kind: Kind) -> Term<'a> {
        emit.get(self.kind).eq(kind as u64)
    }
}

/// Emits one round for a phase with these sites, and gives whether the phase must run again.
pub fn round<'a>(
    emit: &'a Emit,
    thread: &Thread,
    exchange: &'a Exchange,
    cuts: &[&Cut],
) -> Term<'a> {
    let has = |kind| cuts.iter().any(|cut| cut.kind == kind);
    let waits = emit.get(thread.kind).above(Kind::Count as u64);
    let masked = Masked::new(emit, thread, cuts, waits);
    let stepping = Stepping::new(emit, thread, cuts, waits);
    let words = masked
        .as_ref()
        .map(|part| part.words.clone())
        .unwrap_or_default();
    let mut flags = masked.as_ref().map(Masked::flags).unwrap_or_default();
    flags.extend(stepping.iter().flat_map(Stepping::flags));
    if exchange.native_warps && (has(Kind::Step) || has(Kind::SyncWarp)) {
        exchange.synchronise_warp(emit);
    }
    let (board, again) = exchange.publish_with_any(&words, &flags, waits);

    let decide = || {
        let (mut goes, mut result) = (thread.is_at(emit, Kind::Yield), emit.number(Type::i32(), 0));
        let masked = masked.map(|part| part.decide(&board, thread));
        let stepping = stepping.map(|part| part.decide(&board, thread));
        for decision in masked.into_iter().chain(stepping) {
            goes = goes | decision.applies & decision.goes;
            result = result.unless(decision.applies, decision.result);
        }
        emit.set(thread.next, emit.get(thread.site).only_if(goes, ENDED));
        emit.set(thread.was_held, (waits & !goes).unsigned(Type::i32()));
        emit.set(thread.result, result);
    };
    if exchange.native_warps {
        decide();
    } else {
        // The whole block takes each round, and often only one warp has anything to decide.
        emit.set(thread.next, ENDED);
        emit.set(thread.endured, emit.get(thread.endured).only_if(waits, 0));
        emit.set(thread.was_held, emit.get(thread.was_held).only_if(waits, 0));
        emit.when(waits, decide);
    }
    again
}

struct Decision<'a> {
    /// The lane is at the kind of site that this is about.
    applies: Term<'a>,
    goes: Term<'a>,
    result: Term<'a>,
}

/// What a lane tells its warp for the sake of the calls with a mask.
struct Masked<'a> {
    waits: Term<'a>,
    /// For each such kind in the phase, whether the lane is at one.
    kinds: Vec<(Kind, Term<'a>)>,
    vote: Option<Term<'a>>,
    is_partial: Option<Term<'a>>,
    /// The value, if the phase shuffles, then the mask, if one may be partial.
    words: Vec<Term<'a>>,
}

impl<'a> Masked<'a> {
    fn new(emit: &'a Emit, thread: &Thread, cuts: &[&Cut], waits: Term<'a>) -> Option<Self> {
        let has = |kind: &Kind| cuts.iter().any(|cut| cut.kind == *kind);
        let present = [Kind::SyncWarp, Kind::Ballot, Kind::Shuffle]
            .into_iter()
            .filter(has);
        let kinds: Vec<_> = present
            .map(|kind| (kind, thread.is_at(emit, kind)))
            .collect();
        let applies = kinds
            .iter()
            .map(|(_, is_at)| *is_at)
            .reduce(|any, next| any | next)?;
        let (mask, value) = (emit.get(thread.mask), emit.get(thread.value));
        let may_be_partial = cuts.iter().any(|cut| cut.is_partial);
        let words = [
            has(&Kind::Shuffle).then_some(value),
            may_be_partial.then_some(mask),
        ];
        Some(Self {
            waits,
            kinds,
            vote: has(&Kind::Ballot).then(|| value.ne(0)),
            is_partial: may_be_partial.then(|| applies & mask.ne(u64::MAX)),
            words: words.into_iter().flatten().collect(),
        })
    }

    fn flags(&self) -> Vec<Term<'a>> {
        let kinds = self.kinds.iter().map(|(_, is_at)| *is_at);
        kinds
            .chain([self.waits])
            .chain(self.vote)
            .chain(self.is_partial)
            .collect()
    }

    fn decide(&self, board: &Board<'a>, thread: &Thread) -> Decision<'a> {
        let emit = self.waits.emit;
        let mask = emit.get(thread.mask);
        let (mut applies, mut peers) = (emit.truth(false), mask.like(0));
        for &(_, is_at) in &self.kinds {
            applies = applies | is_at;
            peers = peers.unless(is_at, board.lanes_with(is_at));
        }
        if let Some(is_partial) = self.is_partial {
            // A lane that its own mask leaves out meets any at a like call, so it loses no vote.
            let names_itself = (mask >> lane(emit) & 1).ne(0);
            peers = peers.unless(names_itself, peers & self.with_same_mask(board, is_partial));
        }
        let mut result = self
            .vote
            .map_or(mask, |vote| board.lanes_with(vote) & peers & mask);
        if let Some(&(_, shuffles)) = self.kinds.iter().find(|(kind, _)| *kind == Kind::Shuffle) {
            result = result.unless(shuffles, board.word(0, emit.get(thread.source)));
        }
        let goes = (mask & board.lanes_with(self.waits) & !peers).eq(0);
        Decision {
            applies,
            goes,
            result,
        }
    }

    /// The loop is the same for all lanes of a warp, so it may hold a native shuffle.
    fn with_same_mask(&self, board: &Board<'a>, is_partial: Term<'a>) -> Term<'a> {
        let mask = self.words[self.words.len() - 1];
        let (emit, partial) = (mask.emit, board.lanes_with(is_partial));
        let same = emit.variable((!partial).unless(is_partial, 0));
        emit.when(partial.ne(0), || {
            emit.count(mask.like(32), |lane| {
                let bit = (lane.like(1) << lane) & partial;
                let matches = board.word(self.words.len() - 1, lane).eq(mask);
                emit.set(same, emit.get(same) | bit.only_if(matches, 0));
            });
        });
        emit.get(same)
    }
}

/// What a lane tells its warp for the sake of the lanes in step.
struct Stepping<'a> {
    applies: Term<'a>,
    /// Not so for a lane that a mask has already held up: it may be waiting for those ahead.
    can_move: Term<'a>,
    /// Whether it yields, and whether it has waited long, if the phase has a yield.
    patience: Option<[Term<'a>; 2]>,
    /// The inverted bits of its depth, and those of its site's number that can differ in the phase,
    /// highest first.
    site_bits: Vec<Term<'a>>,
}

impl<'a> Stepping<'a> {
    fn new(emit: &'a Emit, thread: &Thread, cuts: &[&Cut], waits: Term<'a>) -> Option<Self> {
        cuts.iter().find(|cut| cut.kind.is_in_step())?;
        let applies = thread.is_at(emit, Kind::Step) | thread.is_at(emit, Kind::ActiveMask);
        let is_impatient = applies & emit.get(thread.endured).above(u64::from(PATIENCE));
        let applies = applies | thread.is_at(emit, Kind::ConvergedMask);
        let (first, last) = (cuts[0].number, cuts[cuts.len() - 1].number);
        let place = emit.get(thread.site) - u64::from(first);
        let bits = u32::BITS - (last - first).leading_zeros();
        let later = (0..bits).rev().map(|bit| (place & 1 << bit).ne(0));
        let shallow = thread.depth.into_iter().flat_map(|depth| {
            (0..DEPTH_BITS)
                .rev()
                .map(move |bit| (emit.get(depth) & 1 << bit).eq(0))
        });
        let yields = cuts.iter().any(|cut| cut.kind == Kind::Yield);
        Some(Self {
            applies,
            can_move: applies | waits & emit.get(thread.was_held).eq(0),
            patience: yields.then(|| [thread.is_at(emit, Kind::Yield), is_impatient]),
            site_bits: shallow.chain(later).collect(),
        })
    }

    fn flags(&self) -> Vec<Term<'a>> {
        let patience = self.patience.into_iter().flatten();
        patience
            .chain([self.can_move])
            .chain(self.site_bits.iter().copied())
            .collect()
    }

    fn decide(&self, board: &Board<'a>, thread: &Thread) -> Decision<'a> {
        let movers = board.lanes_with(self.can_move);
        let (mut hindmost, mut here) = (movers, movers);
        for &bit in &self.site_bits {
            let set = board.lanes_with(bit);
            let clear = hindmost & !set;
            hindmost = clear.unless(clear.eq(0), hindmost);
            here = here & set.only_if(bit, !set);
        }
        if let Some([yields, is_impatient]) = self.patience {
            let (emit, is_held) = (yields.emit, self.applies & (here & hindmost).eq(0));
            let has_yield = board.lanes_with(yields).ne(0);
            let endured = emit.get(thread.endured);
            let kept = endured.only_if(is_held | has_yield, 0);
            let counted = kept.unless(is_held & has_yield, endured + 1);
            let passing = board.lanes_with(is_impatient).only_if(has_yield, 0);
            // Once lanes have parted, none is patient until its next barrier or warp call. Each
            // that takes a lock would otherwise wait for as long again.
            let has_parted = passing.ne(0) | endured.above(u64::from(PATIENCE));
            let stays_apart =
                yields | thread.is_at(emit, Kind::Step) | thread.is_at(emit, Kind::ActiveMask);
            let next = counted.unless(has_parted, u64::from(PATIENCE) + 1);
            emit.set(thread.endured, next.only_if(stays_apart, 0));
            hindmost = hindmost | passing;
        }
        Decision {
            applies: self.applies,
            goes: (here & hindmost).ne(0),
            result: here,
        }
    }
}
