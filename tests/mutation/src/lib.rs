//! Fuzzes a parser with seeded changes to inputs that it accepts.
//!
//! Each run tries the same cases. `HIPPARCOS_FUZZ_TIMES=N` tries N times as many.

#![forbid(unsafe_code)]

use fastrand::Rng;
use std::collections::BTreeMap;
use std::panic::{AssertUnwindSafe, catch_unwind};

/// Numbers at which sizes and offsets overflow.
const EDGES: [u64; 12] = [
    0,
    1,
    3,
    255,
    0xffff,
    0x1_0000,
    0x7fff_ffff,
    0x8000_0000,
    0xffff_ffff,
    0x1_0000_0000,
    1 << 63,
    u64::MAX,
];

/// The parts of an input that a change moves as a whole.
#[derive(Clone, Copy)]
pub enum Grain {
    /// Runs of letters and digits, and each other byte.
    Text,
    /// Four bytes.
    Words,
}

impl Grain {
    fn split(self, input: &[u8]) -> Vec<Vec<u8>> {
        let joins =
            |one: &u8, next: &u8| one.is_ascii_alphanumeric() && next.is_ascii_alphanumeric();
        match self {
            Self::Text => input.chunk_by(joins).map(Vec::from).collect(),
            Self::Words => input.chunks(4).map(Vec::from).collect(),
        }
    }

    fn spell(self, number: u64) -> Vec<u8> {
        match self {
            Self::Text => number.to_string().into(),
            Self::Words => (number as u32).to_le_bytes().into(),
        }
    }
}

struct Mutator {
    grain: Grain,
    samples: Vec<Vec<Vec<u8>>>,
    /// For each part, those that come after it in some sample. They tend to keep an input valid.
    followers: BTreeMap<Vec<u8>, Vec<Vec<u8>>>,
}

impl Mutator {
    fn new(grain: Grain, samples: &[impl AsRef<[u8]>]) -> Self {
        let samples: Vec<_> = (samples.iter().map(|one| grain.split(one.as_ref()))).collect();
        let mut followers = BTreeMap::<_, Vec<_>>::new();
        for parts in &samples {
            let before = std::iter::once(Vec::new()).chain(parts.iter().cloned());
            for (before, part) in before.zip(parts) {
                followers.entry(before).or_default().push(part.clone());
            }
        }
        Self {
            grain,
            samples,
            followers,
        }
    }

    fn case(&self, seed: u64) -> Vec<u8> {
        let random = &mut Rng::with_seed(seed);
        let mut parts = pick(&self.samples, random).clone();
        for _ in 0..*pick(&[1, 1, 1, 2, 2, 3, 8], random) {
            if !parts.is_empty() {
                self.change(&mut parts, random);
            }
        }
        parts.concat()
    }

    fn change(&self, parts: &mut Vec<Vec<u8>>, random: &mut Rng) {
        let at = random.usize(..parts.len());
        let run = at..parts.len().min(at + random.usize(1..5));
        match random.u8(..12) {
            0 => drop(parts.drain(run)),
            1 => parts[at] = parts[run].concat().repeat(random.usize(2..40)),
            2 => parts[at] = self.grain.spell(*pick(&EDGES, random)),
            3 => *pick_mut(&mut parts[at], random) = random.u8(..),
            4 | 5 => {
                let other = pick(&self.samples, random);
                let borrowed = other[random.usize(..other.len())..].iter();
                let replaced = at..random.usize(at..=run.end);
                parts.splice(replaced, borrowed.take(random.usize(1..5)).cloned());
            }
            _ => {
                let before = at.checked_sub(1).map_or(&[][..], |before| &parts[before]);
                if let Some(followers) = self.followers.get(before) {
                    parts[at] = pick(followers, random).clone();
                }
            }
        }
    }
}

fn pick<'a, T>(choices: &'a [T], random: &mut Rng) -> &'a T {
    &choices[random.usize(..choices.len())]
}

fn pick_mut<'a, T>(choices: &'a mut [T], random: &mut Rng) -> &'a mut T {
    &mut choices[random.usize(..choices.len())]
}

/// Gives `parse` the samples, and then `cases` changed ones. It returns whether it accepts the
/// input, and panics if the parser misbehaves.
///
/// # Panics
/// With the shortest input for each kind of panic; or if a sample, or nearly every case, is
/// refused, since the run would then show nothing.
pub fn fuzz(grain: Grain, samples: &[impl AsRef<[u8]>], cases: u64, parse: impl Fn(&[u8]) -> bool) {
    for sample in samples.iter().map(AsRef::as_ref) {
        assert!(parse(sample), "{} is refused", sample.escape_ascii());
    }
    let times = std::env::var("HIPPARCOS_FUZZ_TIMES").map(|text| text.parse().expect("a number"));
    let (cases, mutator) = (cases * times.unwrap_or(1), Mutator::new(grain, samples));
    let (mut accepted, mut failures) = (0, BTreeMap::new());
    for input in (0..cases).map(|seed| mutator.case(seed)) {
        match catch_unwind(AssertUnwindSafe(|| parse(&input))) {
            Ok(is_accepted) => accepted += u64::from(is_accepted),
            Err(panic) => {
                let known = failures.entry(kind_of(&*panic)).or_insert(input.clone());
                if input.len() < known.len() {
                    *known = input;
                }
            }
        }
    }
    println!("{accepted} of {cases} cases are accepted");
    let show = |(kind, input): (_, &Vec<u8>)| format!("{kind}\n    {}", input.escape_ascii());
    let failures: Vec<_> = failures.iter().map(show).collect();
    assert!(failures.is_empty(), "\n{}", failures.join("\n"));
    assert!(
        accepted >= cases / 20,
        "too few cases get past the first check"
    );
}

/// The start of a panic's message, without its numbers.
fn kind_of(panic: &dyn std::any::Any) -> String {
    let text = panic.downcast_ref::<String>().map(String::as_str);
    let text = text.or(panic.downcast_ref::<&str>().copied());
    let letters = text.unwrap_or_default().chars();
    letters.filter(|it| !it.is_ascii_digit()).take(60).collect()
}

#[test]
#[should_panic(expected = "index out of bounds")]
fn a_parser_that_trusts_a_number_is_caught() {
    fuzz(Grain::Text, &["take 2"], 1000, |input| {
        let text = String::from_utf8_lossy(input);
        let index = text.strip_prefix("take ").and_then(|it| it.parse().ok());
        index.is_some_and(|index: usize| [true; 3][index])
    });
}
