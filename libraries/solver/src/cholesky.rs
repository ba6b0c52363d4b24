//! Cholesky's factorisation.

use crate::vendor::offer;
use hipparcos_dense::{Batch, Matrix, PANEL, Sink, Symmetry, first_half};
use hipparcos_maths::{Fill, Kernels, Pointer, Result, Scalar, Side};

unsafe extern "C" {
    safe static solver_factor_panel: Kernels;
}

/// The lower triangle L for which the matrix is L L*, however it is stored.
pub fn lower(triangle: Matrix) -> Matrix {
    if triangle.is_lower() {
        triangle
    } else {
        triangle.adjoint()
    }
}

/// `info` gets zero, or `start` plus the place of the first pivot that is not positive.
pub fn factor(batch: Batch, triangle: Matrix, info: Pointer, start: i64) -> Result {
    batch
        .stream
        .fill(info.required_for(batch.count)?, 0, 4 * batch.count)?;
    match batch.count == 0 || triangle.required()?.is_empty() {
        true => Ok(()),
        false if start == 0 && offer(batch, triangle, info, |it| it.factor_cholesky(triangle))? => {
            Ok(())
        }
        false => factor_lower(batch, lower(triangle).general(), info, start),
    }
}

fn factor_lower(batch: Batch, a: Matrix, info: Pointer, start: i64) -> Result {
    if a.rows <= PANEL {
        return solver_factor_panel.of(&[a.kind])?.launch(
            batch.stream,
            batch.count,
            PANEL,
            &[&a, &info, &start],
        );
    }
    let (middle, end) = (first_half(a.rows), a.rows);
    let (top, below, rest) = (
        a.part(0..middle, 0..middle),
        a.part(middle..end, 0..middle),
        a.part(middle..end, middle..end),
    );
    factor_lower(batch, top, info, start)?;
    batch.solve_scaled(
        Side::Right,
        top.triangle(Fill::Lower).adjoint(),
        Scalar::ONE,
        below,
    )?;
    let update = Sink::subtracting(rest.triangle(Fill::Lower).mirrored(Symmetry::Hermitian));
    batch.multiply(update, below, below.adjoint())?;
    factor_lower(batch, rest, info, start + middle)
}

pub fn solve(batch: Batch, triangle: Matrix, b: Matrix) -> Result {
    batch.solve(lower(triangle), b)?;
    batch.solve(lower(triangle).adjoint(), b)
}
