//! Lanes that pass values through memory with nothing but their running in step.
//!
//! A warp touches only the cells of its own threads. `PUT` and `STEP` are for the host: to a
//! device they are an assignment and nothing.

use super::kernel::{FULL_MASK, Scope, Writer};

#[derive(Clone, Copy, PartialEq)]
enum Access {
    /// NVIDIA's compiler reorders plain accesses that it can tell apart, so each distance between
    /// lanes comes from an argument, and all lanes make each access.
    Plain,
    Fenced,
    Volatile,
    Atomic,
}

const GLOBAL: [&str; 2] = ["BLOCK_CELLS"; 2];
/// Each pair names one array in two ways: `to` is for writing and `from` for reading.
const SHARED: [[&str; 2]; 6] = [
    ["cells", "cells"],
    ["cells", "cells"],
    ["dynamic", "dynamic"],
    ["dynamic + zero", "dynamic"],
    ["dynamic + n * size", "dynamic + n * size"],
    ["dynamic + 3 * size", "dynamic + n * size"],
];

impl Access {
    fn read(self, index: &str) -> String {
        match self {
            Self::Atomic => format!("atomicAdd(from + ({index}), 0)"),
            _ => format!("from[{index}]"),
        }
    }

    fn write(self, index: &str, value: &str) -> String {
        let put = if self == Self::Atomic {
            "PUT_ATOMIC"
        } else {
            "PUT"
        };
        format!("{put}(to[{index}], {value});\n{}", self.step())
    }

    fn step(self) -> &'static str {
        match self {
            Self::Fenced => "__threadfence_block();\nSTEP(~0u);\n",
            _ => "STEP(~0u);\n",
        }
    }
}

impl Writer {
    pub fn in_step(&mut self, scope: &Scope) -> String {
        use Access::{Atomic, Fenced, Plain, Volatile};
        let access = self
            .dice
            .pick(&[Plain, Plain, Fenced, Volatile, Volatile, Atomic]);
        let [to, from] = match matches!(access, Volatile | Atomic) && self.dice.one_in(2) {
            true => GLOBAL,
            false => self.dice.pick(&SHARED),
        };
        let qualifier = if access == Volatile { "volatile " } else { "" };
        let (me, width) = (self.own_index(), self.warp_width());
        let mut text = format!(
            "{qualifier}unsigned *const to = {to}, *const from = {from};\n\
             const unsigned me = {me}, first = me / 32 * 32, width = {width};\n"
        );
        text += &access.write("me", &self.value(scope));
        for _ in 0..self.dice.below(3) {
            text += &self.update(scope, access);
        }
        let source = self.other_lane(scope, access);
        text += &self.keep(&access.read(&source));
        text += access.step();
        let barrier = match self.lanes_may_part() {
            true => "__syncthreads();\n",
            false => "",
        };
        format!("{{\n{barrier}{text}}}\n")
    }

    /// NVIDIA's GPUs bring lanes together after a branch or a loop. After these they may not, and
    /// `__syncwarp` then only makes the lanes wait for one another. A barrier does join them.
    pub fn lanes_may_part(&self) -> bool {
        let features = &self.features;
        features.gotos || features.locks || features.waits || self.functions.is_some()
    }

    /// Whether an atomic or volatile access here could part lanes that must stay in step. A loop
    /// that has one lets the lanes that wait at its end go on.
    pub fn signal_would_part_lanes(&self, scope: &Scope) -> bool {
        let is_divergent = scope.company.mask() != Some(FULL_MASK);
        self.features.in_step && is_divergent && !scope.counters.is_empty()
    }

    fn warp_width(&self) -> &'static str {
        match self.size().is_multiple_of(32) {
            true => "32",
            false => "min(32u, size - first)",
        }
    }

    /// The thread's number, as a program that knows its block's shape writes it.
    fn own_index(&mut self) -> String {
        match self.shape {
            _ if self.dice.one_in(3) => "t".into(),
            [_, 1, 1] => "threadIdx.x".into(),
            [1, _, 1] => "threadIdx.y".into(),
            [1, 1, _] => "threadIdx.z".into(),
            [x, _, 1] => format!("threadIdx.y * {x} + threadIdx.x"),
            [x, y, _] => format!("threadIdx.z * {} + threadIdx.y * {x} + threadIdx.x", x * y),
        }
    }

    fn distance(&mut self, access: Access) -> &'static str {
        match access {
            Access::Plain => self.dice.pick(&["n", "(n - 2)", "(n + 13)"]),
            _ => self.dice.pick(&["n", "1", "2", "16", "31"]),
        }
    }

    /// A thread of the same warp, and a different one for each lane.
    fn partner(&mut self, access: Access) -> String {
        let (distance, [x, y, z]) = (self.distance(access), self.shape);
        match self.dice.below(4) {
            0 if self.size().is_multiple_of(32) => format!("me ^ {distance}"),
            1 if x > 1 && 32 % x == 0 => {
                format!("me - threadIdx.x + (threadIdx.x + {distance}) % {x}")
            }
            2 if 16 % x == 0 && y.is_multiple_of(2) && z == 1 => {
                let one = if access == Access::Plain {
                    "(n - 2)"
                } else {
                    "1"
                };
                format!("(threadIdx.y ^ {one}) * {x} + threadIdx.x")
            }
            _ => format!("first + (me + {distance}) % width"),
        }
    }

    fn other_lane(&mut self, scope: &Scope, access: Access) -> String {
        match self.dice.below(5) {
            0 => format!("first + {} % width", self.distance(access)),
            1 => format!("first + ({} + n) % width", self.value(scope)),
            _ => self.partner(access),
        }
    }

    fn update(&mut self, scope: &Scope, access: Access) -> String {
        let add = |other: &str| {
            let sum = format!("{} * 3 + {}", access.read("me"), access.read(other));
            access.write("me", &sum)
        };
        let may_skip = access != Access::Plain;
        match self.dice.below(8) {
            0 if may_skip => format!(
                "for (unsigned far = 1; far < 32; far *= 2) {{\nif (me % 32 >= far) {}}}\n",
                add("me - far")
            ),
            1 if may_skip => format!(
                "for (unsigned far = 16; far; far /= 2) {{\n\
                 if (me % 32 < far && me % 32 + far < width) {}}}\n",
                add("me + far")
            ),
            2 if may_skip => format!("if ({}) {}", self.test(scope), add(&self.partner(access))),
            3 if self.size().is_multiple_of(32) => format!(
                "for (unsigned far = n - 2; far < 32; far *= 2) {{\n{}}}\n",
                add("me ^ far")
            ),
            4 => access.write(&self.partner(access), &self.value(scope)),
            5 if access == Access::Atomic => {
                let (other, value) = (self.other_lane(scope, access), self.value(scope));
                format!("atomicAdd(to + ({other}), {value});\n{}", access.step())
            }
            _ => add(&self.other_lane(scope, access)),
        }
    }
}
