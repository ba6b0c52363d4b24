//! Salmon and others' Philox 4x32 with ten rounds. Each counter gives four words, and the
//! subsequences take turns to give four results.

use crate::{Dealer, Draw, Engine};

const SUBSEQUENCES: usize = 65536;

pub struct Philox {
    seed: u64,
    /// Where each subsequence's next turn starts.
    counters: Vec<u64>,
    turn: usize,
    /// How many results this turn has given, and how many words they took.
    results: u32,
    words: u32,
    /// The last four words made, with their subsequence and counter.
    made: Option<((usize, u64), [u32; 4])>,
}

impl Philox {
    pub fn new(seed: u64, offset: u64) -> Self {
        let (turns, results) = (offset / 4, (offset % 4) as u32);
        let (rounds, turn) = (turns / SUBSEQUENCES as u64, turns as usize % SUBSEQUENCES);
        let mut counters = vec![rounds; SUBSEQUENCES];
        counters[..turn].fill(rounds + 1);
        Self {
            seed,
            counters,
            turn,
            results,
            words: 0,
            made: None,
        }
    }

    fn scramble(&self, (subsequence, counter): (usize, u64)) -> [u32; 4] {
        let mut words = [
            counter as u32,
            (counter >> 32) as u32,
            subsequence as u32,
            0,
        ];
        let mut key = [self.seed as u32, (self.seed >> 32) as u32];
        for _ in 0..10 {
            let first = 0xd2511f53 * u64::from(words[0]);
            let second = 0xcd9e8d57 * u64::from(words[2]);
            words = [
                (second >> 32) as u32 ^ words[1] ^ key[0],
                second as u32,
                (first >> 32) as u32 ^ words[3] ^ key[1],
                first as u32,
            ];
            key = [
                key[0].wrapping_add(0x9e3779b9),
                key[1].wrapping_add(0xbb67ae85),
            ];
        }
        words
    }
}

impl Engine for Philox {
    fn word(&mut self) -> u32 {
        let place = (
            self.turn,
            self.counters[self.turn] + u64::from(self.words / 4),
        );
        let block = match self.made {
            Some((made, block)) if made == place => block,
            _ => self.scramble(place),
        };
        self.made = Some((place, block));
        self.words += 1;
        block[(self.words as usize - 1) % 4]
    }
}

impl Dealer for Philox {
    fn next_engine(&mut self, draw: Draw) -> &mut dyn Engine {
        // A pair never straddles two turns.
        self.results = self.results.next_multiple_of(draw.count);
        if self.results == 4 {
            self.counters[self.turn] += u64::from(self.words.div_ceil(4).max(1));
            self.turn = (self.turn + 1) % SUBSEQUENCES;
            (self.results, self.words) = (0, 0);
        }
        self.words = self
            .words
            .max(self.results * if draw.doubles { 2 } else { 1 });
        self.results += draw.count;
        self
    }
}
