//! Decides which lanes of a warp run next, and answers their requests.

use super::fiber::Stop;
use hipparcos_container::{PATIENCE, WARP_SIZE};
use hipparcos_job::cpu_abi::Request;

const LANES: usize = WARP_SIZE as usize;

/// The threads of one warp.
pub trait Lanes {
    /// Gives a lane its answer, and runs it until it stops again.
    fn resume(&mut self, lane: usize, answer: u32) -> Stop;

    /// The lanes of `group` have met at a warp call. Those of `alive` have not ended.
    fn met(&mut self, mask: u32, group: u32, alive: u32);
}

/// Each lane that has not ended is in one of the four sets.
pub struct Warp {
    ready: u32,
    in_call: u32,
    /// Those that have waited for so long that the lanes ahead of them may go on.
    yielding: u32,
    pub at_barrier: u32,
    /// The yields for which the lanes ahead will still stay behind. Once it has run out, it returns
    /// only at a barrier or a warp call.
    patience: u32,
    stops: [Stop; LANES],
    answers: [u32; LANES],
}

pub fn lanes_of(mut set: u32) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lane = (set != 0).then(|| set.trailing_zeros() as usize);
        set &= set.wrapping_sub(1);
        lane
    })
}

impl Warp {
    pub fn new(lanes: usize) -> Self {
        Self {
            ready: u32::MAX >> (LANES - lanes),
            in_call: 0,
            yielding: 0,
            at_barrier: 0,
            patience: PATIENCE,
            stops: [Stop::END; LANES],
            answers: [0; LANES],
        }
    }

    /// Runs until lanes yield, or until each has ended or is at a barrier.
    pub fn run(&mut self, lanes: &mut impl Lanes) {
        self.ready |= std::mem::take(&mut self.yielding);
        loop {
            self.complete_calls(lanes);
            if self.free() == 0 {
                if self.in_call == 0 || self.yielding != 0 {
                    return;
                }
                // The mask names lanes that will never come. A GPU goes on without them.
                let first = self.earliest(self.in_call).trailing_zeros() as usize;
                self.answer_call(self.in_same_call(first), lanes);
            }
            let group = self.earliest(self.free());
            if self.stops[group.trailing_zeros() as usize].request != Request::Yield {
                self.step(group, lanes);
            } else if self.stays_together(group) {
                return;
            }
        }
    }

    /// Whether the last run ended because lanes wait for another thread.
    pub fn is_waiting(&self) -> bool {
        self.ready | self.yielding != 0
    }

    /// Whether lanes that could run stay behind with one that waits.
    pub fn holds_lanes(&self) -> bool {
        self.patience != 0 && self.ready != self.earliest(self.ready)
    }

    /// The ready lanes, but for those that want the converged mask while a lane behind them yields.
    fn free(&self) -> u32 {
        let positions = lanes_of(self.yielding).map(|lane| self.stops[lane].position);
        let Some(hindmost) = positions.min() else {
            return self.ready;
        };
        self.matching(self.ready, |stop| {
            stop.request != Request::ConvergedMask || stop.position < hindmost
        })
    }

    /// How many lanes at the barrier gave a value other than zero.
    pub fn barrier_votes(&self) -> u32 {
        (self.matching(self.at_barrier, |stop| stop.arguments[0] != 0)).count_ones()
    }

    pub fn leave_barrier(&mut self, votes: u32) {
        self.ready |= std::mem::take(&mut self.at_barrier);
        self.answers = [votes; LANES];
        self.patience = PATIENCE;
    }

    fn step(&mut self, group: u32, lanes: &mut impl Lanes) {
        self.ready &= !group;
        if self.ready | self.in_call | self.yielding == 0 && self.patience != 0 {
            self.patience = PATIENCE;
        }
        for lane in lanes_of(group) {
            let answer = match self.stops[lane].request {
                Request::ActiveMask | Request::ConvergedMask => group,
                _ => self.answers[lane],
            };
            self.stops[lane] = lanes.resume(lane, answer);
            match self.stops[lane].request {
                Request::Step | Request::ActiveMask | Request::ConvergedMask | Request::Yield => {
                    self.ready |= 1 << lane
                }
                Request::SyncWarp | Request::Ballot | Request::Shuffle => self.in_call |= 1 << lane,
                Request::Barrier => self.at_barrier |= 1 << lane,

                Request::Exit | Request::StackOverflow => {}
            }
        }
    }

    /// For lanes that have gathered at a yield: whether the whole warp gives way to the others. Once
    /// its patience has run out, these lanes give way to the rest of their own warp first.
    fn stays_together(&mut self, group: u32) -> bool {
        lanes_of(group).for_each(|lane| self.stops[lane].request = Request::Step);
        self.patience = self.patience.saturating_sub(1);
        if self.patience == 0 {
            self.ready &= !group;
            self.yielding |= group;
        }
        self.patience != 0
    }

    /// The lanes of `set` that have the lowest position.
    fn earliest(&self, set: u32) -> u32 {
        let positions = lanes_of(set).map(|lane| self.stops[lane].position);
        let lowest = positions.min().unwrap_or(0);
        self.matching(set, |stop| stop.position == lowest)
    }

    fn matching(&self, set: u32, test: impl Fn(&Stop) -> bool) -> u32 {
        let bit = |lane: usize| u32::from(test(&self.stops[lane])) << lane;
        lanes_of(set).fold(0, |found, lane| found | bit(lane))
    }

    /// A mask must name its own lane. Where one does not, all lanes at like calls meet, as they do
    /// in a gang.
    fn in_same_call(&self, lane: usize) -> u32 {
        let own = &self.stops[lane];
        let alike = self.matching(self.in_call, |stop| stop.request == own.request);
        if lanes_of(alike).any(|peer| self.stops[peer].arguments[0] >> peer & 1 == 0) {
            return alike;
        }
        self.matching(alike, |stop| stop.arguments[0] == own.arguments[0])
    }

    fn complete_calls(&mut self, lanes: &mut impl Lanes) {
        let alive = self.ready | self.in_call | self.yielding | self.at_barrier;
        let mut unseen = self.in_call;
        while let Some(lane) = lanes_of(unseen).next() {
            let group = self.in_same_call(lane);
            unseen &= !group;
            let named = lanes_of(group).fold(0, |all, peer| all | self.stops[peer].arguments[0]);
            if named & alive & !group == 0 {
                self.answer_call(group, lanes);
            }
        }
    }

    fn answer_call(&mut self, group: u32, lanes: &mut impl Lanes) {
        let first = &self.stops[group.trailing_zeros() as usize];
        let mask = first.arguments[0];
        let alive = self.ready | self.in_call | self.yielding | self.at_barrier;
        lanes.met(mask, group, alive);
        let ballot = self.matching(group, |stop| stop.arguments[1] != 0);
        for lane in lanes_of(group) {
            let source = self.stops[lane].arguments[2] as usize % LANES;
            self.answers[lane] = match first.request {
                Request::Shuffle if group >> source & 1 == 1 => self.stops[source].arguments[1],
                Request::Shuffle => self.stops[lane].arguments[1],
                _ => ballot & self.stops[lane].arguments[0],
            };
        }
        if group == alive {
            self.patience = PATIENCE;
        }
        self.in_call &= !group;
        self.ready |= group;
    }
}
