//! Tries whether a cooperative matrix that is filled from PTX's registers gives PTX's results.
//! Vulkan does not say which lane has which element.

use super::shader::{Built, Probe, run};
use crate::context::Context;
use hipparcos_backend_spirv::Ability;
use hipparcos_container::WARP_SIZE;
use hipparcos_device::Result;
use hipparcos_spirv_editor::{Factors, TILE_SUMS, tile_product};
use rspirv::spirv::Capability;

const LANES: usize = WARP_SIZE as usize;
/// The words of both factors, and then the sums.
const MOST_WORDS: usize = 10;

/// The kinds of tile for which it does.
pub fn tiles(context: &Context) -> Result<Vec<Ability>> {
    let kinds = [
        (Ability::HalfTiles, &[Factors::Halves][..]),
        (
            Ability::ByteTiles,
            &[Factors::SignedBytes, Factors::UnsignedBytes],
        ),
    ];
    let mut shown = Vec::new();
    for ((ability, all), is_offered) in kinds.into_iter().zip(context.logical.options().tiles) {
        let mut holds = is_offered;
        for &factors in all {
            holds = holds && is_right(context, factors)?;
        }
        shown.extend(holds.then_some(ability));
    }
    Ok(shown)
}

fn is_right(context: &Context, factors: Factors) -> Result<bool> {
    let mut lanes: [_; LANES] = std::array::from_fn(|lane| registers(factors, lane));
    run(context, shader(factors), LANES, lanes.as_flattened_mut())?;
    let is_right = |lane: usize, index: usize| {
        let (row, column) = place_of_sum(lane, index);
        let products = (0..16).map(|depth| element(0, row, depth) * element(1, column, depth));
        lanes[lane][index] == sum_bits(factors, element(2, row, column) + products.sum::<u32>())
    };
    Ok((0..LANES).all(|lane| (0..TILE_SUMS).all(|index| is_right(lane, index))))
}

/// A number from 1 to 100, which every type holds, and which no swap of places is likely to keep.
fn element(matrix: usize, line: usize, place: usize) -> u32 {
    let number = (256 * matrix + 16 * line + place) as u32;
    (number.pow(2).wrapping_mul(0x9e37_79b9) >> 16) % 100 + 1
}

fn place_of_sum(lane: usize, index: usize) -> (usize, usize) {
    (lane / 4 + index / 2 * 8, lane % 4 * 2 + index % 2)
}

fn sum_bits(factors: Factors, sum: u32) -> u64 {
    match factors {
        Factors::Halves => (sum as f32).to_bits().into(),
        _ => sum.into(),
    }
}

fn registers(factors: Factors, lane: usize) -> [u64; MOST_WORDS] {
    let (packed, [first_words, second_words]) = (factors.in_word(), factors.words());
    let word = |matrix, line, part: usize| {
        let bits = |index: usize| {
            let number = element(matrix, line, packed * (4 * part + lane % 4) + index);
            match factors {
                // The exponents of `half` and `float` differ by a bias.
                Factors::Halves => {
                    (((number as f32).to_bits() >> 13) - (112 << 10)) << (16 * index)
                }
                _ => number << (8 * index),
            }
        };
        u64::from((0..packed).map(bits).sum::<u32>())
    };
    let first = (0..first_words).map(|index| word(0, lane / 4 + index % 2 * 8, index / 2));
    let second = (0..second_words).map(|index| word(1, lane / 4, index));
    let places = (0..TILE_SUMS).map(|index| place_of_sum(lane, index));
    let sums = places.map(|(row, column)| sum_bits(factors, element(2, row, column)));
    let mut all = first.chain(second).chain(sums);
    std::array::from_fn(|_| all.next().unwrap_or_default())
}

fn shader(factors: Factors) -> Built<Vec<u8>> {
    let mut probe = Probe::new(MOST_WORDS)?;
    probe.out.extension("SPV_KHR_cooperative_matrix");
    probe.out.capability(Capability::CooperativeMatrixKHR);
    if factors == Factors::Halves {
        probe.out.capability(Capability::Float16);
    }
    let count = factors.words().iter().sum::<usize>() + TILE_SUMS;
    let words: Vec<_> = (0..count)
        .map(|index| probe.load(index, 32))
        .collect::<Built<_>>()?;
    let sums = tile_product(&mut probe.out, factors, &words)?;
    for (index, sum) in sums.into_iter().enumerate() {
        probe.store(index, 32, sum)?;
    }
    probe.finish()
}
