//! Products of real matrices on a CPU.

use crate::{Batch, Matrix, Sink};
use hipparcos_maths::{Device, Kernel, Kernels, Result, Type, blocks_for};

unsafe extern "C" {
    /// For floats, doubles, and the types that are summed in floats.
    safe static dense_pack: [Kernel; 3];
    safe static dense_multiply_panels: [Kernel; 3];
    safe static dense_multiply_columns: Kernels<2>;
}

/// `kernels/panels.hip` has the twins of these four.
const COLUMNS: i64 = 6;
const GROUPS: i64 = 16;
const PACKED_TERMS: i64 = 256;
const MOST_PANELS: i64 = 32;

/// The sums of a block's columns fill three quarters of the vector registers.
fn panel_bytes() -> i64 {
    #[cfg(target_arch = "x86_64")]
    if std::arch::is_x86_feature_detected!("avx512f") {
        return 256;
    }
    64
}

fn kernel_for(kernels: &[Kernel; 3], kind: Type) -> &Kernel {
    match kind {
        Type::F32 => &kernels[0],
        Type::F64 => &kernels[1],
        _ => &kernels[2],
    }
}

pub(crate) fn suits(sink: &Sink, a: Matrix, b: Matrix) -> bool {
    let has_data = !a.data.is_null() && !b.data.is_null();
    let is_real = !sink.d.kind.is_complex() && sink.c.kind.widened() == sink.d.kind.widened();
    has_data && is_real && (sink.d.row_step, sink.c.row_step) == (1, 1) && a.rows >= 16
}

impl Batch {
    /// For a matrix of floats or doubles whose columns are contiguous.
    pub(crate) fn by_columns(self, device: Device, sink: Sink, a: Matrix, x: Matrix) -> Result {
        let kernel = dense_multiply_columns.of(&[a.kind])?;
        let rows = panel_bytes() / a.kind.bytes();
        let all = blocks_for(a.rows, rows);
        let panels = blocks_for(all * self.count, device.processors)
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
        if b.row_step != 1 || b.kind != kind {
            let copy = self.temporary(kind, b.shape())?;
            self.copy(*copy, b)?;
            return self.by_panels(sink, a, *copy);
        }
        let rows = panel_bytes() / kind.bytes();
        let count = blocks_for(a.rows, rows);
        let panels = self.temporary(kind, (count * rows, a.columns))?;
        let blocks = count * blocks_for(a.columns, PACKED_TERMS) * self.count;
        kernel_for(&dense_pack, a.kind).launch(self.stream, blocks, rows, &[&panels.data, &a])?;
        let blocks = count * blocks_for(b.columns, COLUMNS * GROUPS) * self.count;
        let stored = if sink.d.kind == kind {
            sink.c.kind
        } else {
            sink.d.kind
        };
        kernel_for(&dense_multiply_panels, stored).launch(
            self.stream,
            blocks,
            rows,
            &[&sink, &panels.data, &b],
        )
    }
}
