//! Keeps gangs abreast in loops that stride through memory.
//!
//! In a grid-stride loop each round of one gang touches a few cache lines and then leaps, which
//! defeats the prefetcher. The lines in between belong to the other gangs. So such a loop gives
//! way to them every few rounds, and together they sweep memory in order.

use crate::analysis::Analysis;
use crate::analysis::address;
use crate::analysis::groups::element_bytes;
use hipparcos_ir::{Loop, Primitive};
use hipparcos_llvm::{DataLayout, Opcode, Value};
use hipparcos_simt::Geometry;
use hipparcos_simt::memory::Places;
use hipparcos_simt::transforms::yields::{count_iterations, yield_every};

/// About as many streams as a prefetcher follows well.
const STREAMS: u32 = 8;
/// A loop that advances by fewer bytes than this stays near the lines that it has.
const SHORTEST_LEAP: i64 = 512;

/// Returns whether anything changed, which outdates the analysis.
pub fn give_way_in_striding_loops(
    analysis: &Analysis,
    layout: &DataLayout,
    geometry: Geometry,
) -> bool {
    let mut paced = Vec::new();
    for (number, around) in analysis.loops.all.iter().enumerate() {
        let instructions = |block: &usize| analysis.flow.blocks[*block].instructions();
        let mut all = around.blocks.iter().flat_map(instructions);
        if all.any(|at| Primitive::called_by(at).is_some_and(Primitive::is_barrier)) {
            continue;
        }
        let own = around
            .blocks
            .iter()
            .filter(|block| analysis.loops.innermost(**block) == Some(number));
        let rounds = Rounds {
            analysis,
            layout,
            around,
        };
        let streams = own
            .flat_map(instructions)
            .filter(|at| rounds.leaps(*at))
            .count() as u32;
        // With many streams, a block of several rows is a stencil, which lives on what it has cached.
        if streams > 0 && geometry.lanes > 1 && (geometry.rows() == 1 || streams <= 2) {
            let [header, latch] =
                [around.header, around.latches[0]].map(|at| analysis.flow.blocks[at]);
            paced.push((
                header,
                latch,
                (STREAMS / streams).max(1).next_power_of_two(),
            ));
        }
    }
    let counters: Vec<_> = paced
        .iter()
        .map(|(header, latch, _)| count_iterations(*header, *latch))
        .collect();
    for (counter, (_, _, period)) in counters.into_iter().zip(&paced) {
        yield_every(*period, counter, counter.next().expect("a terminator"));
    }
    !paced.is_empty()
}

struct Rounds<'a> {
    analysis: &'a Analysis,
    layout: &'a DataLayout,
    around: &'a Loop,
}

#[derive(Clone, Copy, PartialEq)]
enum Step {
    Known(i64),
    /// The same in all lanes, such as a row's length.
    Unknown,
    Irregular,
}

impl Step {
    fn plus(self, other: Self) -> Self {
        match (self, other) {
            (Self::Known(a), Self::Known(b)) => Self::Known(a.wrapping_add(b)),
            (Self::Irregular, _) | (_, Self::Irregular) => Self::Irregular,
            _ => Self::Unknown,
        }
    }

    fn times(self, factor: Option<i64>) -> Self {
        match (self, factor) {
            (Self::Known(step), Some(factor)) => Self::Known(step.wrapping_mul(factor)),
            (Self::Known(0) | Self::Irregular, _) => self,
            _ => Self::Unknown,
        }
    }
}

impl Rounds<'_> {
    fn leaps(&self, access: Value) -> bool {
        let Some(pointer) = access
            .address()
            .filter(|at| Places::of(*at).is_only(Places::GLOBAL))
        else {
            return false;
        };
        let shapes = &self.analysis.shapes;
        let between_lanes = element_bytes(
            &address::take_apart(pointer, shapes, self.layout),
            shapes,
            self.layout,
        );
        between_lanes.is_some_and(|bytes| (1..=64).contains(&bytes.abs()))
            && match self.step(pointer, 12) {
                Step::Known(bytes) => bytes.saturating_abs() >= SHORTEST_LEAP,
                step => step == Step::Unknown,
            }
    }

    fn is_inside(&self, value: Value) -> bool {
        value.is_instruction()
            && self
                .analysis
                .flow
                .find(value.block())
                .is_some_and(|at| self.around.contains(at))
    }

    /// How much `value` grows from one round to the next.
    fn step(&self, value: Value, depth: u32) -> Step {
        if !self.is_inside(value) {
            return Step::Known(0);
        }
        let Some(depth) = depth.checked_sub(1) else {
            return Step::Irregular;
        };
        let of = |index: usize| self.step(value.operand(index), depth);
        match value.opcode().expect("an instruction") {
            Opcode::Phi if value.block() == self.analysis.flow.blocks[self.around.header] => {
                self.increment(value)
            }
            Opcode::Add | Opcode::Or => of(0).plus(of(1)),
            Opcode::Sub => of(0).plus(of(1).times(Some(-1))),
            Opcode::Mul if self.is_inside(value.operand(1)) => {
                of(1).times(None).plus(of(0).times(None))
            }
            Opcode::Mul => of(0).times(value.operand(1).as_i64()),
            Opcode::Shl => of(0).times(
                value
                    .operand(1)
                    .as_u64()
                    .and_then(|shift| 1_i64.checked_shl(shift as u32)),
            ),
            Opcode::GetElementPtr => {
                let terms = self.layout.address_terms(value).1.into_iter();
                terms.fold(of(0), |sum, (index, scale)| {
                    sum.plus(self.step(index, depth).times(Some(scale)))
                })
            }
            opcode if opcode.is_cast() => of(0),
            _ => Step::Irregular,
        }
    }

    fn increment(&self, phi: Value) -> Step {
        let next = phi
            .incoming_from(self.analysis.flow.blocks[self.around.latches[0]])
            .expect("a latch");
        match next.opcode() {
            Some(Opcode::Add) if next.operands().contains(&phi) => {
                next.operand(1).as_i64().map_or(Step::Unknown, Step::Known)
            }
            Some(Opcode::GetElementPtr) if next.operand(0) == phi => {
                match self.layout.address_terms(next) {
                    (bytes, terms) if terms.is_empty() => Step::Known(bytes),
                    _ => Step::Unknown,
                }
            }
            _ => Step::Irregular,
        }
    }
}
