//! The transforms along one axis, of any length.

use crate::factors::{self, root, table};
use crate::pass::{
    self, CONJUGATED_FIRST, CONJUGATED_LAST, CPU_LINE_BYTES, CPU_LINES, FINE_TURNS, OTHERS, Pass,
    REAL, Side,
};
use hipparcos_maths::{Device, Memory, Pointer, Result, Scratch, Stream, Type, blocks_for};

/// What the choice of passes depends on, beside the length.
#[derive(Clone, Copy)]
pub struct Lines {
    pub count: i64,
    pub are_contiguous: bool,
}

/// A forward transform of a length that has radices.
struct Passes {
    kind: Type,
    length: i64,
    passes: Vec<Pass>,
    /// Every root of unity is a fine one times a coarse one.
    turns: Option<[Memory; 2]>,
}

/// Bluestein's algorithm, which makes a transform a convolution of some longer length.
struct Chirp {
    factors: Memory,
    /// Conjugated, and divided by the longer length.
    spectrum: Memory,
}

pub struct Axis {
    length: i64,
    passes: Passes,
    chirp: Option<Chirp>,
}

/// Lines of `length` elements, in new memory. They lie as those of `like` do, with no gaps.
fn temporary(
    stream: Stream,
    kind: Type,
    length: i64,
    others: [i64; OTHERS],
    like: Side,
) -> Result<(Side, Scratch)> {
    let mut axes: Vec<_> = (0..OTHERS)
        .map(|it| (like.steps[it], others[it], it))
        .collect();
    axes.push((like.element_step, length, OTHERS));
    axes.sort();
    let (mut steps, mut size) = ([0; OTHERS + 1], 1);
    for (_, extent, number) in axes {
        steps[number] = size;
        size *= extent;
    }
    let memory = stream.scratch(size * kind.bytes())?;
    let (element_step, steps) = (steps[OTHERS], std::array::from_fn(|it| steps[it]));
    Ok((
        Side {
            data: *memory,
            limit: length,
            element_step,
            steps,
            ..Side::default()
        },
        memory,
    ))
}

/// Whether each line is written only where it was read, or in other memory.
fn can_go_directly([from, to]: [Side; 2], others: [i64; OTHERS]) -> bool {
    let in_reals = |side: Side, step: i64| {
        if side.flags & REAL == 0 {
            2 * step
        } else {
            step
        }
    };
    let agrees = |axis: usize| {
        others[axis] == 1 || in_reals(from, from.steps[axis]) == in_reals(to, to.steps[axis])
    };
    let is_real = (from.flags | to.flags) & REAL != 0;
    let lines_agree = from.element_step == to.element_step && (!is_real || to.element_step == 1);
    from.data != to.data || (lines_agree && (0..OTHERS).all(agrees))
}

impl Passes {
    fn new(kind: Type, length: i64, lines: Lines) -> Result<Self> {
        let device = Device::current()?;
        let capacity = pass::capacity(device, kind);
        let most = match () {
            _ if device.is_cpu && lines.count >= CPU_LINES => CPU_LINE_BYTES / kind.bytes(),
            // A few lines fill a vector only once they are cut into parts.
            _ if device.is_cpu => (length / CPU_LINES).clamp(64, 256),
            _ if length <= capacity / 4 || (length <= capacity && lines.are_contiguous) => capacity,
            _ => capacity / 8,
        };
        let mut passes = Vec::new();
        let mut span = 1;
        for part in factors::parts(length, most) {
            passes.push(Pass::new(kind, part, span)?);
            span *= part;
        }
        let turns = || {
            let fine = table(kind, FINE_TURNS, |steps| root(steps, length))?;
            let count = blocks_for(length, FINE_TURNS);
            Ok([
                fine,
                table(kind, count, |steps| root(steps * FINE_TURNS, length))?,
            ])
        };
        let turns = (passes.len() > 1).then(turns).transpose()?;
        Ok(Self {
            kind,
            length,
            passes,
            turns,
        })
    }

    fn run(&self, stream: Stream, [mut from, to]: [Side; 2], others: [i64; OTHERS]) -> Result {
        let turns = (self.turns.as_ref()).map_or([Pointer::NULL; 2], |it| [*it[0], *it[1]]);
        let mut between = Vec::new();
        for _ in 1..self.passes.len().min(3) {
            between.push(temporary(stream, self.kind, self.length, others, from)?);
        }
        for (number, pass) in self.passes.iter().enumerate() {
            let is_last = number + 1 == self.passes.len();
            let next = if is_last { to } else { between[number % 2].0 };
            pass.run(stream, self.length, turns, [from, next], others)?;
            from = next;
        }
        Ok(())
    }
}

impl Axis {
    pub fn new(kind: Type, length: i64, lines: Lines) -> Result<Self> {
        if factors::radices(length).is_some() {
            let passes = Passes::new(kind, length, lines)?;
            return Ok(Self {
                length,
                passes,
                chirp: None,
            });
        }
        let longer = factors::next_with_radices(2 * length - 1);
        let chirp = |index: i64| {
            root(
                (i128::from(index).pow(2) % i128::from(2 * length)) as i64,
                2 * length,
            )
        };
        let spectrum = table(kind, longer, |index| match index.min(longer - index) {
            distance if distance < length => chirp(distance).map(|part| part / longer as f64),
            _ => [0.0; 2],
        })?;
        let passes = Passes::new(kind, longer, lines)?;
        let line = Side {
            data: *spectrum,
            limit: longer,
            element_step: 1,
            ..Side::default()
        };
        Stream::aside(|stream| passes.run(stream, [line; 2], [1; OTHERS]))?;
        let chirp = Some(Chirp {
            factors: table(kind, length, chirp)?,
            spectrum,
        });
        Ok(Self {
            length,
            passes,
            chirp,
        })
    }

    pub fn run(
        &self,
        stream: Stream,
        is_inverse: bool,
        [mut from, mut to]: [Side; 2],
        others: [i64; OTHERS],
    ) -> Result {
        (from.limit, to.limit) = (self.length, self.length);
        // The inverse transform is the conjugate of the conjugate's transform.
        if is_inverse {
            from.flags |= CONJUGATED_FIRST;
            to.flags |= CONJUGATED_LAST;
        }
        let Passes { kind, length, .. } = self.passes;
        let Some(chirp) = &self.chirp else {
            return self.run_with_radices(stream, [from, to], others);
        };
        (from.factors, to.factors) = (*chirp.factors, *chirp.factors);
        let (mut spectra, _memory) = temporary(stream, kind, length, others, from)?;
        self.passes.run(stream, [from, spectra], others)?;
        (spectra.factors, spectra.flags) = (*chirp.spectrum, CONJUGATED_FIRST);
        to.flags |= CONJUGATED_FIRST;
        self.passes.run(stream, [spectra, to], others)
    }

    fn run_with_radices(
        &self,
        stream: Stream,
        [from, to]: [Side; 2],
        others: [i64; OTHERS],
    ) -> Result {
        if self.passes.passes.len() > 1 || can_go_directly([from, to], others) {
            return self.passes.run(stream, [from, to], others);
        }
        // A line would overwrite others before they are read, so all of the input is copied first.
        let stored = if from.flags & pass::HALF == 0 {
            self.length
        } else {
            self.length / 2 + 1
        };
        let reach: i64 = (0..OTHERS)
            .map(|axis| (others[axis] - 1) * from.steps[axis])
            .sum();
        let kind = if from.flags & REAL == 0 {
            self.passes.kind
        } else {
            self.passes.kind.real()
        };
        let bytes = (reach + (stored - 1) * from.element_step + 1) * kind.bytes();
        let copy = stream.scratch(bytes)?;
        stream.copy(*copy, from.data, bytes)?;
        self.passes.run(
            stream,
            [
                Side {
                    data: *copy,
                    ..from
                },
                to,
            ],
            others,
        )
    }
}
