//! LU factorisation with row pivots, and what uses its factors.

use crate::triangular::{PANEL, first_half};
use crate::{Batch, Matrix, Sink};
use hipparcos_maths::{
    Argument, Device, Diagonal, Fill, Indices, Kernels, Operation, Pointer, Result, THREADS,
    blocks_for,
};
use std::ops::Range;

unsafe extern "C" {
    safe static dense_factor_panel: Kernels;
    safe static dense_exchange_rows: Kernels;
    safe static dense_find_zero: Kernels;
}

/// The row, from one, that each row was exchanged with. With a null array there are no exchanges.
#[derive(Clone, Copy)]
pub struct Pivots {
    pub rows: Indices,
    pub batch_step: i64,
}

fn lower(factors: Matrix) -> Matrix {
    factors.triangle(Fill::Lower).with_diagonal(Diagonal::Unit)
}

impl Batch {
    /// `info` gets each member's first zero pivot, from one, or else zero.
    pub fn factor_lu(self, a: Matrix, pivots: Pivots, info: Pointer) -> Result {
        assert_eq!(a.row_step, 1, "the columns are contiguous");
        info.required_for(self.count)?;
        if self.count > 0 && !a.required()?.is_empty() {
            self.factor_columns(a, pivots, 0..a.columns)?;
        }
        self.find_zero(a, info)
    }

    /// Factors some columns, to which the earlier ones have been applied.
    fn factor_columns(self, a: Matrix, pivots: Pivots, columns: Range<i64>) -> Result {
        let Range { start, end } = columns;
        if start >= a.rows {
            return Ok(());
        }
        if end - start <= PANEL {
            let panel = a.part(start..a.rows, columns);
            let arguments: [&dyn Argument; 4] = [&panel, &pivots.rows, &pivots.batch_step, &start];
            let kernel = dense_factor_panel.of(&[a.kind])?;
            let threads = if Device::current()?.is_cpu {
                PANEL
            } else {
                Self::threads_for(a.rows)
            };
            return kernel.launch(self.stream, self.count, threads, &arguments);
        }
        let middle = start + first_half(end - start);
        let done = start..middle.min(a.rows);
        self.factor_columns(a, pivots, start..middle)?;
        self.exchange(a.some_columns(middle..end), pivots, done.clone(), false)?;
        let top = a.part(done.clone(), middle..end);
        self.solve(lower(a.part(done.clone(), done.clone())), top)?;
        let rest = Sink::subtracting(a.part(done.end..a.rows, middle..end));
        self.multiply(rest, a.part(done.end..a.rows, done.clone()), top)?;
        self.factor_columns(a, pivots, middle..end)?;
        let later = done.end..end.min(a.rows);
        self.exchange(a.some_columns(start..middle), pivots, later, false)
    }

    fn exchange(self, a: Matrix, pivots: Pivots, rows: Range<i64>, undoes: bool) -> Result {
        if pivots.rows.data.is_null() || rows.is_empty() {
            return Ok(());
        }
        let Pivots {
            rows: others,
            batch_step,
        } = &pivots;
        let undoes = i64::from(undoes);
        let arguments: [&dyn Argument; 7] = [
            &a,
            others,
            batch_step,
            &rows.start,
            &rows.end,
            &undoes,
            &self.count,
        ];
        let kernel = dense_exchange_rows.of(&[a.kind])?;
        // On a CPU, lanes would only gather from one another's columns.
        let threads = if Device::current()?.is_cpu {
            1
        } else {
            THREADS
        };
        let blocks = blocks_for(a.columns * self.count, threads);
        kernel.launch(self.stream, blocks, threads, &arguments)
    }

    /// `info` gets each member's first zero on the diagonal, from one, or else zero.
    pub fn find_zero(self, a: Matrix, info: Pointer) -> Result {
        let kernel = dense_find_zero.of(&[a.kind])?;
        kernel.launch(
            self.stream,
            self.count,
            32,
            &[&a, &info.required_for(self.count)?],
        )
    }

    /// Replaces `b` by the solution, for the matrix that has these factors, after `operation`.
    pub fn solve_lu(
        self,
        operation: Operation,
        factors: Matrix,
        pivots: Pivots,
        b: Matrix,
    ) -> Result {
        if !Sink::replacing(b).has_work(self, &[factors])? {
            return Ok(());
        }
        let upper = factors.triangle(Fill::Upper);
        if operation == Operation::Plain {
            self.exchange(b, pivots, 0..b.rows, false)?;
            self.solve(lower(factors), b)?;
            return self.solve(upper, b);
        }
        self.solve(upper.after(operation), b)?;
        self.solve(lower(factors).after(operation), b)?;
        self.exchange(b, pivots, 0..b.rows, true)
    }

    pub fn invert_lu(self, factors: Matrix, pivots: Pivots, inverse: Matrix) -> Result {
        self.copy(
            inverse,
            Matrix::identity(inverse.kind, inverse.rows, inverse.rows),
        )?;
        self.solve_lu(Operation::Plain, factors, pivots, inverse)
    }
}
