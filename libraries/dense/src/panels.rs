//! Products of matrices on a CPU.

use crate::{Batch, Matrix, Sink};
use hipparcos_maths::{Device, Kernels, Result, blocks_for};

unsafe extern "C" {
    safe static dense_pack: Kernels<5>;
    safe static dense_multiply_panels: Kernels<5>;
    safe static dense_multiply_columns: Kernels<2>;
    safe static dense_multiply_rows: Kernels;
}

/// `kernels/panels.hip` has the twins of these five.
const COLUMNS: i64 = 6;
const GROUPS: i64 = 16;
const PACKED_TERMS: i64 = 256;
const MOST_PANELS: i64 = 32;
const ROWS_IN_BLOCK: i64 = 16;
/// Fewer are multiplied sooner than another thread wakes.
const LEAST_ELEMENTS_IN_BLOCK: i64 = 1 << 16;

/// The sums of a block's columns fill three quarters of the vector registers.
fn panel_bytes() -> i64 {
    #[cfg(target_arch = "x86_64")]
    if std::arch::is_x86_feature_detected!("avx512f") {
        return 256;
    }
    64
}

pub(crate) fn suits(sink: &Sink, a: Matrix, b: Matrix) -> bool {
    let has_data = !a.data.is_null() && !b.data.is_null();
    let have_one_sum = sink.c.kind.widened() == sink.d.kind.widened();
    has_data && have_one_sum && (sink.d.row_step, sink.c.row_step) == (1, 1) && a.rows >= 16
}

impl Batch {
    /// For a matrix whose rows are contiguous, as is the vector.
    pub(crate) fn by_rows(self, sink: Sink, a: Matrix, x: Matrix) -> Result {
        let kernel = dense_multiply_rows.of(&[a.kind])?;
        let blocks = blocks_for(a.rows, ROWS_IN_BLOCK);
        self.in_slices(sink, a.columns, blocks, 4096, 1, |sink, slice, blocks| {
            kernel.launch(self.stream, blocks, ROWS_IN_BLOCK, &[&sink, &a, &x, &slice])
        })
    }

    /// For a matrix of floats or doubles whose columns are contiguous.
    pub(crate) fn by_columns(self, device: Device, sink: Sink, a: Matrix, x: Matrix) -> Result {
        let kernel = dense_multiply_columns.of(&[a.kind])?;
        let rows = panel_bytes() / a.kind.bytes();
        let all = blocks_for(a.rows, rows);
        let worth_a_block = blocks_for(LEAST_ELEMENTS_IN_BLOCK, rows * a.columns);
        let panels = blocks_for(all * self.count, device.processors)
            .max(worth_a_block)
            .min(all)
            .min(MOST_PANELS);
        self.in_slices(
            sink,
            a.columns,
            blocks_for(all, panels),
            4096,
            1,
            |sink, slice, blocks| {
                kernel.launch(self.stream, blocks, rows, &[&sink, &a, &x, &slice, &panels])
            },
        )
    }

    pub(crate) fn by_panels(self, sink: Sink, a: Matrix, b: Matrix) -> Result {
        let kind = sink.d.kind.widened();
        if b.row_step != 1 || b.kind != kind || (b.is_conjugated() && kind.is_complex()) {
            let copy = self.temporary(kind, b.shape())?;
            self.copy(*copy, b)?;
            return self.by_panels(sink, a, *copy);
        }
        let rows = panel_bytes() / kind.bytes();
        let count = blocks_for(a.rows, rows);
        let panels = self.temporary(kind, (count * rows, a.columns))?;
        let blocks = count * blocks_for(a.columns, PACKED_TERMS) * self.count;
        dense_pack
            .of(&[a.kind])?
            .launch(self.stream, blocks, rows, &[&panels.data, &a])?;
        let blocks = count * blocks_for(b.columns, COLUMNS * GROUPS) * self.count;
        (dense_multiply_panels.of(&[sink.d.kind, sink.c.kind])?).launch(
            self.stream,
            blocks,
            rows,
            &[&sink, &panels.data, &b],
        )
    }
}
