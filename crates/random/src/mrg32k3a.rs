//! L'Ecuyer's combined multiple recursive generator.

use crate::{Engine, Splittable};
use std::array::from_fn;
use std::sync::LazyLock;

const MODULI: [u64; 2] = [4294967087, 4294944443];

/// Takes the last three values of one recurrence some steps on.
#[derive(Clone, Copy)]
struct Jump {
    rows: [[u64; 3]; 3],
    modulus: u64,
}

const STEPS: [Jump; 2] = [
    Jump::step([MODULI[0] - 810728, 1403580, 0], MODULI[0]),
    Jump::step([MODULI[1] - 1370589, 0, 527612], MODULI[1]),
];

/// A subsequence is 2^76 numbers long.
static SUBSEQUENCE: LazyLock<[Jump; 2]> =
    LazyLock::new(|| STEPS.map(|step| (0..76).fold(step, |jump, _| jump.doubled())));

impl Jump {
    const fn step(weights: [u64; 3], modulus: u64) -> Self {
        let rows = [[0, 1, 0], [0, 0, 1], weights];
        Self { rows, modulus }
    }

    fn dot(&self, row: usize, values: [u64; 3]) -> u64 {
        let term = |column: usize| self.rows[row][column] * values[column] % self.modulus;
        (term(0) + term(1) + term(2)) % self.modulus
    }

    fn apply(&self, values: [u64; 3]) -> [u64; 3] {
        from_fn(|row| self.dot(row, values))
    }

    fn doubled(self) -> Self {
        let column = |index: usize| self.rows.map(|row| row[index]);
        let rows = from_fn(|row| from_fn(|index| self.dot(row, column(index))));
        Self { rows, ..self }
    }
}

#[derive(Clone)]
pub struct Mrg32k3a {
    recurrences: [[u64; 3]; 2],
}

impl Mrg32k3a {
    pub fn new(seed: u64) -> Self {
        let (low, high) = match seed {
            0 => (1, 1),
            _ => ((seed & 0xffffffff) ^ 0x55555555, (seed >> 32) ^ 0xaaaaaaaa),
        };
        let recurrences = [
            [low, high, low].map(|factor| 12345 * factor % MODULI[0]),
            [high, low, high].map(|factor| 12345 * factor % MODULI[1]),
        ];
        Self { recurrences }
    }

    fn jump(&mut self, jumps: &[Jump; 2]) {
        self.recurrences = from_fn(|index| jumps[index].apply(self.recurrences[index]));
    }

    /// From 1 to the first modulus.
    fn difference(&mut self) -> f64 {
        for (values, step) in self.recurrences.iter_mut().zip(&STEPS) {
            *values = [values[1], values[2], step.dot(2, *values)];
        }
        let [[.., first], [.., second]] = self.recurrences;
        (if first > second {
            first - second
        } else {
            first + MODULI[0] - second
        }) as f64
    }
}

impl Engine for Mrg32k3a {
    fn word(&mut self) -> u32 {
        (self.difference() * 1.000000048662) as u32
    }

    fn uniform(&mut self) -> f32 {
        self.uniform_double() as f32
    }

    fn uniform_double(&mut self) -> f64 {
        self.difference() * 2.328306549837829e-10
    }
}

impl Splittable for Mrg32k3a {
    fn skip(&mut self, steps: u64) {
        let mut stride = STEPS;
        for bit in 0..u64::BITS - steps.leading_zeros() {
            if (steps >> bit) & 1 == 1 {
                self.jump(&stride);
            }
            stride = stride.map(Jump::doubled);
        }
    }

    fn skip_subsequence(&mut self) {
        self.jump(&SUBSEQUENCE);
    }
}
