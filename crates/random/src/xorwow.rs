//! Marsaglia's xorshift with a counter added.
//!
//! Its step is linear over GF(2), so n steps equal the polynomial x^n, modulo the
//! characteristic one, of the step.

use crate::{Engine, Splittable};

type Bits = [u32; 5];

/// Without its leading term, x^160.
const CHARACTERISTIC: Bits = [0x60001, 0x8610030, 0x62121, 0xf3c0035, 0xf0e];
/// x^(2^67), the length of a subsequence.
const SUBSEQUENCE: Bits = [0x26294934, 0x77bbc248, 0x1a87dad0, 0x930052d4, 0x947e6dd2];
const INCREMENT: u32 = 362437;

#[derive(Clone)]
pub struct Xorwow {
    state: Bits,
    counter: u32,
}

impl Xorwow {
    pub fn new(seed: u64) -> Self {
        let low = (seed as u32 ^ 0xaad26b49).wrapping_mul(1099087573);
        let high = ((seed >> 32) as u32 ^ 0xf7dcefdd).wrapping_mul(2591861531);
        let state = [
            low.wrapping_add(123456789),
            low ^ 362436069,
            high.wrapping_add(521288629),
            high ^ 88675123,
            low.wrapping_add(5783321),
        ];
        let counter = low.wrapping_add(high).wrapping_add(6615241);
        Self { state, counter }
    }
}

impl Engine for Xorwow {
    fn word(&mut self) -> u32 {
        self.state = step(self.state);
        self.counter = self.counter.wrapping_add(INCREMENT);
        self.state[4].wrapping_add(self.counter)
    }
}

impl Splittable for Xorwow {
    fn skip(&mut self, steps: u64) {
        let mut stride = [2, 0, 0, 0, 0];
        for bit in 0..u64::BITS - steps.leading_zeros() {
            if (steps >> bit) & 1 == 1 {
                self.state = horner(stride, self.state, step);
            }
            stride = horner(stride, stride, times_x);
        }
        self.counter = self
            .counter
            .wrapping_add(INCREMENT.wrapping_mul(steps as u32));
    }

    fn skip_subsequence(&mut self) {
        self.state = horner(SUBSEQUENCE, self.state, step);
    }
}

fn step([oldest, second, third, fourth, newest]: Bits) -> Bits {
    let mixed = oldest ^ (oldest >> 2);
    [
        second,
        third,
        fourth,
        newest,
        newest ^ (newest << 4) ^ mixed ^ (mixed << 1),
    ]
}

fn times_x(bits: Bits) -> Bits {
    let carried = |word: usize| if word == 0 { 0 } else { bits[word - 1] >> 31 };
    let shifted = std::array::from_fn(|word| (bits[word] << 1) | carried(word));
    if bits[4] >> 31 == 1 {
        add(shifted, CHARACTERISTIC)
    } else {
        shifted
    }
}

fn add(a: Bits, b: Bits) -> Bits {
    [
        a[0] ^ b[0],
        a[1] ^ b[1],
        a[2] ^ b[2],
        a[3] ^ b[3],
        a[4] ^ b[4],
    ]
}

/// Applies a polynomial of the linear map `x` to `operand`.
fn horner(polynomial: Bits, operand: Bits, x: fn(Bits) -> Bits) -> Bits {
    (0..160).rev().fold([0; 5], |sum, power| {
        let present = (polynomial[power / 32] >> (power % 32)) & 1 == 1;
        if present {
            add(x(sum), operand)
        } else {
            x(sum)
        }
    })
}
