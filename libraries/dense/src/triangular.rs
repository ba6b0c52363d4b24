//! Triangular solves.

use crate::{Batch, Matrix, Sink, walk};
use hipparcos_maths::{Argument, Device, Kernels, Result, Scalar, Side, THREADS, blocks_for};

unsafe extern "C" {
    safe static dense_substitute: Kernels;
    safe static dense_substitute_alone: Kernels;
}

/// A larger system is halved, so that most of its work is products.
pub const PANEL: i64 = 32;

/// Where a size above [`PANEL`] is cut.
pub fn first_half(size: i64) -> i64 {
    (size / 2 + PANEL - 1) / PANEL * PANEL
}

impl Batch {
    /// Replaces `b` by the x for which `a` x, or x `a`, is alpha `b`.
    pub fn solve_scaled(self, side: Side, a: Matrix, alpha: Scalar, b: Matrix) -> Result {
        if !Sink::new(b, alpha, Scalar::ZERO).has_work(self, &[a])? {
            return Ok(());
        }
        if !alpha.is(1.0) {
            self.scale(b, alpha, b)?;
        }
        // As in the reference BLAS, `a` is not read when alpha is zero.
        let gate = alpha.minus_one_unless_zero();
        match side {
            _ if alpha.is(0.0) => Ok(()),
            Side::Left => self.substitute(a, gate, b),
            Side::Right => self.substitute(a.transposed(), gate, b.transposed()),
        }
    }

    pub fn solve(self, a: Matrix, b: Matrix) -> Result {
        self.solve_scaled(Side::Left, a, Scalar::ONE, b)
    }

    fn substitute(self, a: Matrix, gate: Scalar, b: Matrix) -> Result {
        if a.rows > PANEL && a.is_full_storage() {
            let middle = first_half(a.rows);
            let (first, second) = match a.is_lower() {
                true => (0..middle, middle..a.rows),
                false => (middle..a.rows, 0..middle),
            };
            let (known, rest) = (b.some_rows(first.clone()), b.some_rows(second.clone()));
            self.substitute(a.part(first.clone(), first.clone()), gate, known)?;
            let update = Sink::new(rest, gate, Scalar::ONE);
            self.multiply(update, a.part(second.clone(), first), known)?;
            return self.substitute(a.part(second.clone(), second), gate, rest);
        }
        if a.is_full_storage() && b.columns >= PANEL / 4 && Device::current()?.is_cpu {
            let blocks = blocks_for(b.columns, PANEL).saturating_mul(self.count);
            let kernel = dense_substitute_alone.of(&[a.kind, b.kind])?;
            return kernel.launch(self.stream, blocks, PANEL, &[&a, &b, &gate]);
        }
        // Where the columns lie side by side, each gets one thread.
        let lanes = if b.column_step == 1 && b.columns >= PANEL {
            1
        } else {
            a.rows.min(THREADS)
        };
        let (blocks, row_bits, column_bits) = walk((lanes, b.columns), self.count);
        let arguments: [&dyn Argument; 6] = [&a, &b, &gate, &self.count, &row_bits, &column_bits];
        (dense_substitute.of(&[a.kind, b.kind])?).launch(self.stream, blocks, THREADS, &arguments)
    }
}
