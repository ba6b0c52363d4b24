//! `gesv` and `gels`. They work in the precision of the matrix, and so need no refinement.

use crate::factors::{factor_lu, pivots};
use hipparcos_dense::{Batch, Matrix};
use hipparcos_maths::{Operation, Pointer, Result, Stream, Type, supported};

/// What the count of refinements is when a lower precision has not been tried.
const NOT_REFINED: i32 = -1;

/// The matrices are a, b and the solution. `a` is replaced by its factors.
pub fn solve(stream: Stream, [a, b, x]: [Matrix; 3], rows: Pointer, told: [Pointer; 2]) -> Result {
    let (batch, [refinements, info]) = (Batch::one(stream), told);
    let rows = pivots(rows.required_for(a.rows)?, Type::I32);
    batch.copy(x, b)?;
    factor_lu(batch, a, rows, info)?;
    refinements.offer(NOT_REFINED);
    batch.solve_lu(Operation::Plain, a, rows, x)
}

pub fn least_squares(stream: Stream, [a, b, x]: [Matrix; 3], told: [Pointer; 2]) -> Result {
    let (batch, [refinements, info]) = (Batch::one(stream), told);
    supported(a.rows >= a.columns, "the system must be no wider than tall")?;
    let sides = batch.duplicate(b)?;
    batch.solve_least_squares(a, *sides)?;
    refinements.offer(NOT_REFINED);
    batch.find_zero(a, info)?;
    batch.copy(x, sides.some_rows(0..a.columns))
}
