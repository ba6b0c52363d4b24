//! The direction numbers of Sobol's sequences, from Joe and Kuo's polynomials and first values.

use hipparcos_maths::{Pointer, Result, require};
use sobol::params::{JoeKuoD6, JoeKuoD6Dim};
use std::sync::OnceLock;

pub const MAX_DIMENSIONS: usize = 20000;

/// A dimension's 64 direction numbers, and then the word that shifts its points. A sequence of 32
/// bits uses the upper halves of the first 32.
pub type Directions = [u64; 65];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Set {
    Plain32,
    Scrambled32,
    Plain64,
    Scrambled64,
}

pub fn first(count: usize, is_scrambled: bool) -> Vec<Directions> {
    let tables = if count <= 1000 {
        JoeKuoD6::standard()
    } else {
        JoeKuoD6::extended()
    };
    let of_first = std::array::from_fn(|bit| (1u64 << 63).checked_shr(bit as u32).unwrap_or(0));
    let others = tables.dim_params.iter().map(from_recurrence);
    let mut all: Vec<_> = std::iter::once(of_first)
        .chain(others)
        .take(count)
        .collect();
    if is_scrambled {
        (all.iter_mut().zip(0..)).for_each(|(directions, number)| scramble(directions, number));
    }
    all
}

fn from_recurrence(dimension: &JoeKuoD6Dim) -> Directions {
    let (mut numbers, degree) = ([0; 65], dimension.m.len());
    for bit in 0..64 {
        numbers[bit] = match dimension.m.get(bit) {
            Some(first) => u64::from(*first) << (63 - bit),
            None => {
                let terms = (1..degree).filter(|back| dimension.a >> (degree - 1 - back) & 1 != 0);
                let oldest = numbers[bit - degree];
                terms.fold(oldest ^ (oldest >> degree), |sum, back| {
                    sum ^ numbers[bit - back]
                })
            }
        };
    }
    numbers
}

/// Matoušek's scrambling: each bit also flips some of the lesser ones, and then all are shifted.
fn scramble(directions: &mut Directions, dimension: u64) {
    let random = |number: u64| mix(dimension * 65 + number + 1);
    let images: [u64; 64] = std::array::from_fn(|bit| (random(bit as u64) | 1 << 63) >> (63 - bit));
    for number in &mut directions[..64] {
        let bits = (0..64).filter(|bit| *number >> bit & 1 != 0);
        *number = bits.fold(0, |sum, bit| sum ^ images[bit]);
    }
    directions[64] = random(64);
}

/// The finaliser of SplitMix64.
fn mix(number: u64) -> u64 {
    let word = number.wrapping_mul(0x9e3779b97f4a7c15);
    let word = (word ^ word >> 30).wrapping_mul(0xbf58476d1ce4e5b9);
    let word = (word ^ word >> 27).wrapping_mul(0x94d049bb133111eb);
    word ^ word >> 31
}

/// All dimensions, as the device interface takes them.
struct Tables {
    narrow: Vec<[u32; 32]>,
    wide: Vec<[u64; 64]>,
    narrow_shifts: Vec<u32>,
    wide_shifts: Vec<u64>,
}

fn tables(is_scrambled: bool) -> &'static Tables {
    static TABLES: [OnceLock<Tables>; 2] = [OnceLock::new(), OnceLock::new()];
    TABLES[usize::from(is_scrambled)].get_or_init(|| {
        let (all, upper) = (first(MAX_DIMENSIONS, is_scrambled), |word: u64| {
            (word >> 32) as u32
        });
        Tables {
            narrow: all
                .iter()
                .map(|one| std::array::from_fn(|bit| upper(one[bit])))
                .collect(),
            wide: all
                .iter()
                .map(|one| std::array::from_fn(|bit| one[bit]))
                .collect(),
            narrow_shifts: all.iter().map(|one| upper(one[64])).collect(),
            wide_shifts: all.iter().map(|one| one[64]).collect(),
        }
    })
}

pub fn give_vectors(to: Pointer, set: Set, is_wide: bool) -> Result {
    to.required()?;
    require(
        matches!(set, Set::Plain64 | Set::Scrambled64) == is_wide,
        "the set has another width",
    )?;
    let tables = tables(matches!(set, Set::Scrambled32 | Set::Scrambled64));
    if is_wide {
        to.write(tables.wide.as_ptr())
    } else {
        to.write(tables.narrow.as_ptr())
    }
}

pub fn give_shifts(to: Pointer, is_wide: bool) -> Result {
    let tables = to.required().map(|_| tables(true))?;
    if is_wide {
        to.write(tables.wide_shifts.as_ptr())
    } else {
        to.write(tables.narrow_shifts.as_ptr())
    }
}
