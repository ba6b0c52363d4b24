//! How a length is cut up, and the roots of unity that go with it.

use hipparcos_maths::{Memory, Result, Type};
use std::f64::consts::TAU;

const RADICES: [i64; 6] = [8, 7, 5, 4, 3, 2];

/// The radices whose product is `length`, if it has no prime factor above seven.
pub fn radices(mut length: i64) -> Option<Vec<i64>> {
    let mut found = Vec::new();
    while length > 1 {
        let radix = RADICES.into_iter().find(|radix| length % radix == 0)?;
        found.push(radix);
        length /= radix;
    }
    Some(found)
}

/// The first length from `least` on that has radices, among those with few odd ones.
pub fn next_with_radices(least: i64) -> i64 {
    let with_factor =
        |odd: i64| odd * ((least as u64).div_ceil(odd as u64).next_power_of_two() as i64);
    [3, 5, 7, 9, 15]
        .map(with_factor)
        .into_iter()
        .fold(with_factor(1), i64::min)
}

/// Cuts a length that has radices into few and even parts, none above `most`.
pub fn parts(length: i64, most: i64) -> Vec<i64> {
    let attempt = |count| {
        let (mut parts, mut rest) = (vec![1; count], length);
        for prime in [7, 5, 3, 2] {
            while rest % prime == 0 {
                *parts.iter_mut().min()? *= prime;
                rest /= prime;
            }
        }
        parts.iter().all(|part| *part <= most).then_some(parts)
    };
    (1..64).find_map(attempt).expect("every radix fits")
}

/// Where the stages, which work in place, leave each result.
pub fn places(radices: &[i64]) -> Vec<i32> {
    let length: i64 = radices.iter().product();
    let place = |mut index: i64| {
        let (mut place, mut size) = (0, length);
        for radix in radices {
            size /= radix;
            place += index % radix * size;
            index /= radix;
        }
        place as i32
    };
    (0..length).map(place).collect()
}

/// exp(-2πi `steps` / `whole`), which is exact at every quarter.
pub fn root(steps: i64, whole: i64) -> [f64; 2] {
    let quarters = (8 * steps + whole) / (2 * whole);
    let rest = (4 * steps - quarters * whole) as f64 / (4 * whole) as f64;
    let (sine, cosine) = (TAU * rest).sin_cos();
    match quarters % 4 {
        0 => [cosine, -sine],
        1 => [-sine, -cosine],
        2 => [-cosine, sine],
        _ => [sine, cosine],
    }
}

/// A table of complex numbers on the device.
pub fn table(kind: Type, count: i64, entry: impl Fn(i64) -> [f64; 2]) -> Result<Memory> {
    // The device's memory is asked for first, so that an absurd length is refused at once.
    let memory = Memory::new(count * kind.bytes())?;
    let entries = (0..count).map(entry);
    match kind {
        Type::C64 => memory.set(&entries.collect::<Vec<_>>()),
        _ => memory.set(
            &entries
                .map(|pair| pair.map(|part| part as f32))
                .collect::<Vec<_>>(),
        ),
    }
}
