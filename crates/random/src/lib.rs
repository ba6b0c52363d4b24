//! The generators behind cuRAND's and hipRAND's host interfaces, with cuRAND's sequences.
//!
//! A generator deals its results from many subsequences in turn, as NVIDIA's threads do.
//! `include/hipparcos/random_engines.h` has the same engines for device code.

#![forbid(unsafe_code)]

mod mrg32k3a;
mod philox;
mod xorwow;

use mrg32k3a::Mrg32k3a;
use philox::Philox;
use xorwow::Xorwow;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Algorithm {
    Xorwow,
    Philox,
    Mrg32k3a,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Settings {
    pub algorithm: Algorithm,
    pub seed: u64,
    /// How many 32-bit results are skipped.
    pub offset: u64,
    /// The order of cuRAND's first releases, which differs only for MRG32k3a.
    pub legacy_order: bool,
}

/// A source of numbers. Uniform ones lie above zero, and up to one.
trait Engine: Send {
    fn word(&mut self) -> u32;

    fn uniform(&mut self) -> f32 {
        const UNIT: f32 = 1.0 / (1u64 << 32) as f32;
        self.word() as f32 * UNIT + UNIT / 2.0
    }

    fn uniform_double(&mut self) -> f64 {
        let (low, high) = (u64::from(self.word()), u64::from(self.word()));
        ((low ^ (high << 21)) as f64 + 0.5) / (1u64 << 53) as f64
    }
}

/// An engine whose subsequences take turns.
trait Splittable: Engine + Clone {
    fn skip(&mut self, steps: u64);
    fn skip_subsequence(&mut self);
}

/// What one draw takes from an engine.
#[derive(Clone, Copy)]
struct Draw {
    doubles: bool,
    count: u32,
}

/// Says which engine serves each draw.
trait Dealer: Send {
    fn next_engine(&mut self, draw: Draw) -> &mut dyn Engine;
}

/// Subsequences that serve one draw each in turn. Each is made when its turn first comes.
struct RoundRobin<E> {
    engines: Vec<E>,
    unmade: E,
    count: usize,
    turn: usize,
}

impl<E: Splittable> RoundRobin<E> {
    fn new(mut first: E, count: usize, offset: u64) -> Self {
        first.skip(offset / count as u64);
        let turn = (offset % count as u64) as usize;
        let mut dealer = Self {
            engines: Vec::new(),
            unmade: first,
            count,
            turn,
        };
        dealer.make_through(turn);
        for engine in &mut dealer.engines[..turn] {
            engine.word();
        }
        dealer
    }

    fn make_through(&mut self, index: usize) {
        while self.engines.len() <= index {
            self.engines.push(self.unmade.clone());
            self.unmade.skip_subsequence();
        }
    }
}

impl<E: Splittable> Dealer for RoundRobin<E> {
    fn next_engine(&mut self, _: Draw) -> &mut dyn Engine {
        let turn = self.turn;
        self.turn = (turn + 1) % self.count;
        self.make_through(turn);
        &mut self.engines[turn]
    }
}

pub struct Generator {
    dealer: Box<dyn Dealer>,
}

impl Generator {
    pub fn new(settings: Settings) -> Self {
        let Settings { seed, offset, .. } = settings;
        let dealer: Box<dyn Dealer> = match settings.algorithm {
            Algorithm::Xorwow => Box::new(RoundRobin::new(Xorwow::new(seed), 4096, offset)),
            Algorithm::Philox => Box::new(Philox::new(seed, offset)),
            Algorithm::Mrg32k3a => {
                let count = if settings.legacy_order { 4096 } else { 81920 };
                Box::new(RoundRobin::new(Mrg32k3a::new(seed), count, offset))
            }
        };
        Self { dealer }
    }

    fn engine(&mut self, doubles: bool, count: u32) -> &mut dyn Engine {
        self.dealer.next_engine(Draw { doubles, count })
    }

    pub fn word(&mut self) -> u32 {
        self.engine(false, 1).word()
    }

    pub fn uniform(&mut self) -> f32 {
        self.engine(false, 1).uniform()
    }

    pub fn uniform_double(&mut self) -> f64 {
        self.engine(true, 1).uniform_double()
    }

    /// Two standard normal numbers, by Box and Muller's method.
    pub fn normal_pair(&mut self) -> [f32; 2] {
        let engine = self.engine(false, 2);
        let radius = (-2.0 * engine.uniform().ln()).sqrt();
        let (sine, cosine) = (std::f32::consts::TAU * engine.uniform()).sin_cos();
        [radius * sine, radius * cosine]
    }

    pub fn normal_pair_double(&mut self) -> [f64; 2] {
        let engine = self.engine(true, 2);
        let radius = (-2.0 * engine.uniform_double().ln()).sqrt();
        let (sine, cosine) = (std::f64::consts::TAU * engine.uniform_double()).sin_cos();
        [radius * sine, radius * cosine]
    }
}
