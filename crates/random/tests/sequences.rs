//! The expected values are those that cuRAND 10.3's host generators give.

use hipparcos_random::{Algorithm, Generator, Settings};

const SEED: u64 = 0x123456789abcdef;

struct Expected {
    first_words: [u32; 2],
    first_words_of_seed_zero: [u32; 2],
    word_5_000_000_123: u32,
    uniform_300_001: f32,
    normal_300_002: f32,
    /// An offset, and the first uniform and normal doubles there.
    doubles: (u64, f64, f64),
}

fn check(algorithm: Algorithm, expected: Expected) {
    let start = |seed, offset| {
        Generator::new(Settings {
            algorithm,
            seed,
            offset,
            legacy_order: false,
        })
    };
    let two_words = |mut generator: Generator| [generator.word(), generator.word()];
    assert_eq!(two_words(start(SEED, 0)), expected.first_words);
    assert_eq!(two_words(start(0, 0)), expected.first_words_of_seed_zero);
    assert_eq!(
        start(SEED, 5_000_000_123).word(),
        expected.word_5_000_000_123
    );
    assert_eq!(start(SEED, 300_001).uniform(), expected.uniform_300_001);
    assert!((start(SEED, 300_002).normal_pair()[0] - expected.normal_300_002).abs() < 1e-6);
    let (offset, uniform, normal) = expected.doubles;
    assert_eq!(start(SEED, offset).uniform_double(), uniform);
    assert!((start(SEED, offset).normal_pair_double()[0] - normal).abs() < 1e-14);

    let mut walked = start(SEED, 0);
    (0..300_001).for_each(|_| _ = walked.word());
    assert_eq!(walked.uniform(), expected.uniform_300_001);
}

#[test]
fn xorwow() {
    let expected = Expected {
        first_words: [440680976, 1832686709],
        first_words_of_seed_zero: [3179217846, 3955638199],
        word_5_000_000_123: 4220802281,
        uniform_300_001: 0.87380123,
        normal_300_002: -0.55888957,
        doubles: (300_002, 0.783360232490441, -0.04240083937305648),
    };
    check(Algorithm::Xorwow, expected);
}

#[test]
fn philox() {
    let expected = Expected {
        first_words: [3092259374, 3314331723],
        first_words_of_seed_zero: [1713891541, 3781805453],
        word_5_000_000_123: 366930840,
        uniform_300_001: 0.8545542,
        normal_300_002: -0.09671449,
        doubles: (300_002, 0.32108239642951514, 1.0290183688240297),
    };
    check(Algorithm::Philox, expected);
}

#[test]
fn mrg32k3a() {
    let expected = Expected {
        first_words: [2301419841, 305418861],
        first_words_of_seed_zero: [545508615, 341016064],
        word_5_000_000_123: 74359069,
        uniform_300_001: 0.9314858,
        normal_300_002: -1.0446767,
        doubles: (300_002, 0.5778030983081198, -1.0446766341458888),
    };
    check(Algorithm::Mrg32k3a, expected);
}
