//! QR factorisation by Householder's reflectors, and what uses its factors.

use crate::triangular::PANEL;
use crate::{Batch, Matrix, Sink};
use hipparcos_maths::{Fill, Kernels, Result, Side, THREADS, blocks_for};

unsafe extern "C" {
    safe static dense_factor_qr: Kernels;
    safe static dense_apply_reflectors: Kernels;
}

impl Batch {
    /// `taus` is a vector with an element for each reflector.
    pub fn factor_qr(self, a: Matrix, taus: Matrix) -> Result {
        if !Sink::replacing(taus).has_work(self, &[a])? {
            return Ok(());
        }
        let kernel = dense_factor_qr.of(&[a.kind])?;
        for start in (0..taus.rows).step_by(PANEL as usize) {
            let end = taus.rows.min(start + PANEL);
            let (panel, taus) = (
                a.part(start..a.rows, start..end),
                taus.some_rows(start..end),
            );
            kernel.launch(
                self.stream,
                self.count,
                Self::threads_for(a.rows),
                &[&panel, &taus],
            )?;
            self.apply_q(
                Side::Left,
                true,
                panel,
                taus,
                a.part(start..a.rows, end..a.columns),
            )?;
        }
        Ok(())
    }

    /// Multiplies `c` from one side by the Q of these reflectors, or by its adjoint.
    pub fn apply_q(
        self,
        side: Side,
        is_adjoint: bool,
        vectors: Matrix,
        taus: Matrix,
        c: Matrix,
    ) -> Result {
        if taus.is_empty() || !Sink::replacing(c).has_work(self, &[vectors, taus])? {
            return Ok(());
        }
        // c Q is the adjoint of Q* c*.
        let (c, is_adjoint) = match side {
            Side::Left => (c, is_adjoint),
            Side::Right => (c.adjoint(), !is_adjoint),
        };
        let taus = if is_adjoint { taus.conjugated() } else { taus };
        let blocks = blocks_for(c.columns, THREADS / 32).saturating_mul(self.count);
        let kernel = dense_apply_reflectors.of(&[c.kind])?;
        kernel.launch(
            self.stream,
            blocks,
            THREADS,
            &[&vectors, &taus, &c, &i64::from(is_adjoint)],
        )
    }

    /// Sets `q` to the first columns of the Q of these reflectors, which lie elsewhere.
    pub fn form_q(self, vectors: Matrix, taus: Matrix, q: Matrix) -> Result {
        self.copy(q, Matrix::identity(q.kind, q.rows, q.columns))?;
        self.apply_q(Side::Left, false, vectors, taus, q)
    }

    /// Factors `a`, which is no wider than tall, and leaves in the first rows of `b` the solution
    /// with the least squares.
    pub fn solve_least_squares(self, a: Matrix, b: Matrix) -> Result {
        let taus = self.temporary(a.kind, (a.columns, 1))?;
        self.factor_qr(a, *taus)?;
        self.apply_q(Side::Left, true, a, *taus, b)?;
        let triangle = a.some_rows(0..a.columns).triangle(Fill::Upper);
        self.solve(triangle, b.some_rows(0..a.columns))
    }
}
