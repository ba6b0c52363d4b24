//! One launch: many short transforms, each within one block.
//!
//! A long transform takes several, as the steps of Stockham's algorithm. If the passes before have
//! made transforms of `span` points, this one joins `length` of those into one.

use crate::factors;
use hipparcos_maths::{
    Argument, Device, Kernel, Memory, Pointer, Result, Stream, THREADS, Type, blocks_for,
};

unsafe extern "C" {
    safe static fft_pass: [Kernel; 2];
    safe static fft_pass_on_cpu: [Kernel; 2];
    safe static fft_pass_of_powers: [Kernel; 2];
}

/// The axes over which lines lie: two of a transform's, its batch, and two within a long line.
const AXES: usize = 5;
/// The axes beside the one that is transformed.
pub const OTHERS: usize = 3;
const MOST_STAGES: usize = 12;
/// `kernels/powers.hip` has its twin.
const POINTS_IN_THREAD: i64 = 16;
/// `kernels/pass.hip` has the twins of these two.
pub const CPU_LINES: i64 = 16;
pub const CPU_LINE_BYTES: i64 = 16 << 10;
pub const FINE_TURNS: i64 = 1 << 10;

/// Only real parts are stored.
pub const REAL: i64 = 1;
/// Only the first half is stored, and the rest is its conjugate mirror image.
pub const HALF: i64 = 2;
/// Before the factors, and after them.
pub const CONJUGATED_FIRST: i64 = 4;
pub const CONJUGATED_LAST: i64 = 8;

/// Where lines are read or written.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Side {
    pub data: Pointer,
    /// If not null, each element is multiplied by the one of its index.
    pub factors: Pointer,
    pub flags: i64,
    /// With factors or flags, elements from this index on are zero and are not stored.
    pub limit: i64,
    pub element_step: i64,
    pub steps: [i64; OTHERS],
}

/// `kernels/pass.h` has the twins of these two.
#[repr(C)]
struct End {
    data: Pointer,
    factors: Pointer,
    flags: i64,
    limit: i64,
    element_step: i64,
    /// How far the index within the whole line moves with each point, and along each axis.
    point_index: i64,
    steps: [i64; AXES],
    indices: [i64; AXES],
}

#[repr(C)]
struct Arguments {
    from: End,
    to: End,
    extents: [i64; AXES],
    /// How far the angle of the factors between passes moves along each axis.
    turns: [i64; AXES],
    roots: Pointer,
    fine_turns: Pointer,
    coarse_turns: Pointer,
    places: Pointer,
    length: i32,
    line_bits: i32,
    radices: [u8; MOST_STAGES],
    stages: i32,
}

impl Argument for Arguments {}

/// An axis over which lines lie. Pairs are for reading and for writing.
#[derive(Clone, Copy, Default)]
struct LineAxis {
    extent: i64,
    steps: [i64; 2],
    indices: [i64; 2],
    turn: i64,
}

pub struct Pass {
    kind: Type,
    length: i64,
    span: i64,
    radices: Vec<i64>,
    roots: Memory,
    places: Memory,
}

/// How many points a block holds, with room for the gaps between them.
pub fn capacity(device: Device, kind: Type) -> i64 {
    let bytes = if device.shared_bytes >= 36 << 10 {
        32 << 10
    } else {
        8 << 10
    };
    bytes / kind.bytes()
}

impl Pass {
    pub fn new(kind: Type, length: i64, span: i64) -> Result<Self> {
        let radices = factors::radices(length).expect("a part has radices");
        let roots = factors::table(kind, length, |steps| factors::root(steps, length))?;
        let places = Memory::holding(&factors::places(&radices))?;
        Ok(Self {
            kind,
            length,
            span,
            radices,
            roots,
            places,
        })
    }

    /// `whole` is the length of the transform, and `turns` are its fine and coarse roots.
    pub fn run(
        &self,
        stream: Stream,
        whole: i64,
        turns: [Pointer; 2],
        sides: [Side; 2],
        others: [i64; OTHERS],
    ) -> Result {
        let axes = self.line_axes(whole, sides, others);
        let end = |which: usize, point_index| {
            let Side {
                data,
                factors,
                flags,
                limit,
                element_step,
                ..
            } = sides[which];
            let (steps, indices) = (
                axes.map(|it| it.steps[which]),
                axes.map(|it| it.indices[which]),
            );
            End {
                data,
                factors,
                flags,
                limit,
                element_step,
                point_index,
                steps,
                indices,
            }
        };
        let device = Device::current()?;
        let is_plain = |side: &Side| side.factors.is_null() && side.flags & (REAL | HALF) == 0;
        let is_power = self.length >= 2 * POINTS_IN_THREAD && self.length.count_ones() == 1;
        let in_registers = is_power && !device.is_cpu && sides.iter().all(is_plain);
        let lines = match in_registers {
            true => self.lines_in_registers(device, &axes),
            false => self.lines_in_block(device, axes[0].extent),
        };
        let arguments = Arguments {
            from: end(0, whole / self.length),
            to: end(1, self.span),
            extents: axes.map(|axis| axis.extent),
            turns: axes.map(|axis| axis.turn),
            roots: *self.roots,
            fine_turns: if self.span > 1 {
                turns[0]
            } else {
                Pointer::NULL
            },
            coarse_turns: turns[1],
            places: *self.places,
            length: self.length as i32,
            line_bits: lines.ilog2() as i32,
            radices: std::array::from_fn(|stage| self.radices.get(stage).map_or(0, |it| *it as u8)),
            stages: self.radices.len() as i32,
        };
        let blocks = axes[1..].iter().map(|axis| axis.extent).product::<i64>()
            * blocks_for(axes[0].extent, lines);
        let precision = usize::from(self.kind == Type::C64);
        if in_registers {
            let threads = self.length / POINTS_IN_THREAD;
            let bytes = lines * ((self.length + threads) | 1) * self.kind.bytes();
            let bits = [self.length, lines].map(|it| i64::from(it.ilog2()));
            return fft_pass_of_powers[precision].launch_sharing(
                stream,
                [blocks, lines * threads, bytes],
                &[&arguments, &bits[0], &bits[1]],
            );
        }
        if device.is_cpu {
            return fft_pass_on_cpu[precision].launch(stream, blocks, lines, &[&arguments]);
        }
        let points = lines * self.length;
        let bytes = (points + points / 16 + 1) * self.kind.bytes();
        fft_pass[precision].launch_sharing(stream, [blocks, THREADS, bytes], &[&arguments])
    }

    /// As many as fit, unless that would leave processors idle.
    fn lines_in_registers(&self, device: Device, axes: &[LineAxis; AXES]) -> i64 {
        let all: i64 = axes.iter().map(|axis| axis.extent).product();
        let fill_a_warp = 32 * POINTS_IN_THREAD / self.length;
        let wanted = (all / device.processors).max(fill_a_warp).max(4);
        let most = (capacity(device, self.kind) / self.length).min(2 * axes[0].extent - 1);
        1 << wanted.min(most).ilog2()
    }

    fn lines_in_block(&self, device: Device, extent: i64) -> i64 {
        if device.is_cpu {
            return CPU_LINES;
        }
        // Half of the room lets more blocks run at once, but neighbouring lines share their reads.
        let most = capacity(device, self.kind) / self.length;
        let lines = (most / 2).max(most.min(8)).min(THREADS).min(2 * extent - 1);
        1 << lines.ilog2()
    }

    /// Lines that lie side by side come first, since a block takes its lines along that axis.
    fn line_axes(&self, whole: i64, sides: [Side; 2], others: [i64; OTHERS]) -> [LineAxis; AXES] {
        let (span, joined) = (self.span, self.span * self.length);
        let mut axes = vec![
            LineAxis {
                extent: span,
                indices: [1, 1],
                turn: whole / joined,
                ..LineAxis::default()
            },
            LineAxis {
                extent: whole / joined,
                indices: [span, joined],
                ..LineAxis::default()
            },
        ];
        for (number, extent) in others.into_iter().enumerate() {
            let steps = sides.map(|side| side.steps[number]);
            match axes[2..]
                .iter_mut()
                .find(|it| it.steps.map(|step| step * it.extent) == steps)
            {
                Some(inner) => inner.extent *= extent,
                None => axes.push(LineAxis {
                    extent,
                    steps,
                    ..LineAxis::default()
                }),
            }
        }
        axes.resize(
            AXES,
            LineAxis {
                extent: 1,
                ..LineAxis::default()
            },
        );
        let distance = |axis: &LineAxis| axis.steps[0] + axis.indices[0] * sides[0].element_step;
        axes.sort_by_key(|axis| (-axis.extent.min(8), distance(axis)));
        std::array::from_fn(|number| axes[number])
    }
}
