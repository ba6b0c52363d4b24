//! Large products on a GPU, whose operands are first copied into the order in which they are read.

use crate::{Batch, Matrix, Sink};
use hipparcos_maths::{Device, Kernel, Result, Scratch, THREADS, Type, blocks_for};

unsafe extern "C" {
    /// Into floats, from floats and from narrow types; and for the matrix units, halves and doubles.
    safe static dense_pack_cells: [Kernel; 4];
    /// Into floats and into narrow types.
    safe static dense_multiply_floats: [Kernel; 2];
    /// Of halves, bfloat16 and doubles.
    safe static dense_multiply_on_units: [Kernel; 3];
}

/// `kernels/packed.hip` has the twins of these two.
const LINES: i64 = 128;
const STEPS_TOGETHER: i64 = 4;
const STEP_BYTES: i64 = 16 * THREADS;
/// A larger copy could take the room that the program needs.
const MOST_BYTES: i64 = 1 << 31;

pub(crate) struct Packing {
    pack: &'static Kernel,
    multiply: &'static Kernel,
    /// Of the result, for each block.
    columns: i64,
    steps: i64,
}

impl Packing {
    /// `None` where the copies would not repay their making.
    pub fn choose(device: Device, count: i64, sink: &Sink, a: Matrix, b: Matrix) -> Option<Self> {
        let (packs, on_units) = (&dense_pack_cells, &dense_multiply_on_units);
        let has_units = device.has_matrix_units && a.kind == b.kind;
        let is_narrow = |kinds: [Type; 2]| usize::from(kinds != [Type::F32; 2]);
        let (pack, multiply, columns, terms) = match a.kind {
            Type::F16 if has_units => (&packs[2], &on_units[0], 2 * LINES, 16),
            Type::BF16 if has_units => (&packs[2], &on_units[1], 2 * LINES, 16),
            Type::F64 if has_units => (&packs[3], &on_units[2], LINES, 4),
            _ if sink.d.kind.widened() == Type::F32 => (
                &packs[is_narrow([a.kind, b.kind])],
                &dense_multiply_floats[is_narrow([sink.d.kind, sink.c.kind])],
                LINES,
                8,
            ),
            _ => return None,
        };
        let steps = blocks_for(a.columns, terms * STEPS_TOGETHER) * STEPS_TOGETHER;
        let (down, across) = (blocks_for(a.rows, LINES), blocks_for(b.columns, LINES));
        // Halves are so much quicker on the units that a few blocks beat many of the other kernel's.
        let least_blocks = device.processors / if terms == 16 { 4 } else { 2 };
        let is_large = a.rows.min(b.columns) > LINES / 2
            && a.columns >= 4 * terms
            && (down * across).saturating_mul(count) >= least_blocks;
        let bytes = ((down + across) * STEP_BYTES).saturating_mul(steps.saturating_mul(count));
        let has_room = device.shared_bytes >= 8 * STEP_BYTES && bytes <= MOST_BYTES;
        let has_data = !a.data.is_null() && !b.data.is_null();
        (is_large && has_data && has_room).then_some(Self {
            pack,
            multiply,
            columns,
            steps,
        })
    }

    fn pack(&self, batch: Batch, lines: Matrix, is_left: bool) -> Result<Scratch> {
        let steps = blocks_for(lines.rows, LINES) * self.steps * batch.count;
        let cells = batch.stream.scratch(steps * STEP_BYTES)?;
        let (blocks, is_left) = (steps / STEPS_TOGETHER, i64::from(is_left));
        (self.pack).launch(
            batch.stream,
            blocks,
            THREADS,
            &[&*cells, &lines, &self.steps, &is_left],
        )?;
        Ok(cells)
    }

    pub fn multiply(&self, batch: Batch, sink: Sink, a: Matrix, b: Matrix) -> Result {
        let (left, right) = (
            self.pack(batch, a, true)?,
            self.pack(batch, b.transposed(), false)?,
        );
        let blocks = blocks_for(a.rows, LINES) * blocks_for(b.columns, self.columns) * batch.count;
        (self.multiply).launch(
            batch.stream,
            blocks,
            THREADS,
            &[&sink, &*left, &*right, &self.steps],
        )
    }
}
