//! The pseudo-random generators, whose subsequences give results in turn.

use crate::generator::{Distribution, Place, Request};
use hipparcos_maths::{Argument, Kernel, Memory, Result, Status, Stream, Type, blocks_for};

unsafe extern "C" {
    safe static random_seed: [Kernel; 3];
    safe static random_deal: [[Kernel; 5]; 3];
    fn random_seed_on_host(engine: i64, states: *mut HostState, seed: u64, turns: u64, total: i64);
    fn random_deal_on_host(
        engine: i64,
        dealer: i64,
        states: *mut HostState,
        start: &Start,
        request: &Request,
        distribution: i64,
        threads: i64,
    );
}

/// `kernels/pseudo.hip` has the twins of these two.
const SEEDED_TOGETHER: i64 = 32;
const STATE_BYTES: usize = 96;
/// XORWOW has few subsequences, and small blocks spread them over a GPU.
const THREADS: i64 = 32;

#[repr(C, align(16))]
#[derive(Clone, Copy)]
struct HostState([u8; STATE_BYTES]);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Engine {
    Xorwow,
    Philox,
    Mrg32k3a,
}

/// `kernels/pseudo.hip` has its twin.
enum Dealer {
    /// And words.
    Floats,
    Doubles,
    NormalFloats,
    NormalDoubles,
    Counts,
}

impl Dealer {
    fn of(distribution: Distribution, kind: Type) -> Self {
        match (distribution, kind) {
            (Distribution::Poisson, _) => Self::Counts,
            (Distribution::Uniform, Type::F64) => Self::Doubles,
            (Distribution::Uniform | Distribution::Words, _) => Self::Floats,
            (_, Type::F64) => Self::NormalDoubles,
            _ => Self::NormalFloats,
        }
    }
}

#[derive(Clone, Copy, Default)]
pub struct Settings {
    pub seed: u64,
    /// How many 32-bit results are skipped.
    pub offset: u64,
    pub is_legacy: bool,
}

/// `kernels/request.h` has its twin.
#[repr(C)]
#[derive(Clone, Copy)]
struct Start {
    subsequence: i64,
    given: i64,
    total: i64,
}

impl Argument for Start {}

pub struct Subsequences {
    engine: Engine,
    settings: Settings,
    /// `None` until the states are seeded.
    next: Option<Start>,
    on_host: Vec<HostState>,
    /// The last holds the states. Graphs may still use the others.
    on_device: Vec<Memory>,
}

impl Subsequences {
    pub fn new(engine: Engine) -> Self {
        Self {
            engine,
            settings: Settings::default(),
            next: None,
            on_host: Vec::new(),
            on_device: Vec::new(),
        }
    }

    /// Changing a setting starts the sequence again.
    pub fn restart(&mut self, change: impl FnOnce(&mut Settings)) {
        change(&mut self.settings);
        self.next = None;
    }

    fn total(&self, is_legacy: bool) -> i64 {
        match self.engine {
            Engine::Philox => 65536,
            Engine::Mrg32k3a if !is_legacy => 81920,
            _ => 4096,
        }
    }

    /// How many results a turn gives, if they are drawn so many at a time.
    fn in_turn(&self, drawn: i64) -> i64 {
        if self.engine == Engine::Philox {
            4
        } else {
            drawn
        }
    }

    fn seed(&mut self, place: Place) -> Result<Start> {
        let Settings {
            seed,
            offset,
            is_legacy,
        } = self.settings;
        let (total, in_turn) = (self.total(is_legacy), self.in_turn(1) as u64);
        let turns = offset / in_turn;
        if let Some(stream) = place {
            self.seed_on_device(stream, [seed as i64, turns as i64, total])?;
        } else {
            self.on_host
                .resize(total as usize, HostState([0; STATE_BYTES]));
            // SAFETY: there is room for `total` states.
            unsafe {
                random_seed_on_host(
                    self.engine as i64,
                    self.on_host.as_mut_ptr(),
                    seed,
                    turns,
                    total,
                )
            };
        }
        let (subsequence, given) = ((turns % total as u64) as i64, (offset % in_turn) as i64);
        Ok(Start {
            subsequence,
            given,
            total,
        })
    }

    /// Seeding is never captured, so each launch of a graph gives new numbers.
    fn seed_on_device(&mut self, stream: Stream, [seed, turns, total]: [i64; 3]) -> Result {
        let is_capturing = stream.is_capturing();
        if is_capturing || self.on_device.is_empty() {
            self.on_device
                .push(Memory::new(self.total(false) * STATE_BYTES as i64)?);
        }
        let states = *self.on_device[self.on_device.len() - 1];
        let blocks = blocks_for(total / SEEDED_TOGETHER, THREADS);
        let kernel = &random_seed[self.engine as usize];
        let launch =
            |stream| kernel.launch(stream, blocks, THREADS, &[&states, &seed, &turns, &total]);
        if is_capturing {
            Stream::aside(launch)
        } else {
            launch(stream)
        }
    }

    pub fn generate(
        &mut self,
        place: Place,
        distribution: Distribution,
        kind: Type,
        request: &Request,
    ) -> Result {
        let drawn = if matches!(distribution, Distribution::Normal | Distribution::LogNormal) {
            2
        } else {
            1
        };
        Status::LengthNotMultiple
            .unless(request.count % drawn == 0, "normal numbers come in pairs")?;
        let start = self.next.map_or_else(|| self.seed(place), Ok)?;
        let (in_turn, results) = (self.in_turn(drawn), start.given + request.count);
        let threads = blocks_for(results, in_turn).min(start.total) * i64::from(request.count > 0);
        let dealer = Dealer::of(distribution, kind) as usize;
        let distribution = distribution as i64;
        if let (Some(stream), Some(states)) = (place, self.on_device.last()) {
            let arguments: [&dyn Argument; 5] =
                [&**states, &start, request, &distribution, &threads];
            let kernel = &random_deal[self.engine as usize][dealer];
            kernel.launch(stream, blocks_for(threads, THREADS), THREADS, &arguments)?;
        } else {
            let (engine, states) = (self.engine as i64, self.on_host.as_mut_ptr());
            // SAFETY: the states are seeded, and the caller promises room for the results.
            unsafe {
                random_deal_on_host(
                    engine,
                    dealer as i64,
                    states,
                    &start,
                    request,
                    distribution,
                    threads,
                )
            };
        }
        let subsequence = (start.subsequence + results / in_turn) % start.total;
        self.next = Some(Start {
            subsequence,
            given: results % in_turn,
            ..start
        });
        Ok(())
    }
}
