//! Factorisations and solves on lists of matrices.

use hipparcos_dense::{Batch, Matrix, Pivots};
use hipparcos_maths::{Context, Indices, Operation, Pointer, Result, Status, Type, supported};

/// Pointers to matrices, and their pitch.
type List = (Pointer, i64);

fn list(kind: Type, (pointers, pitch): List, rows: i64, columns: i64) -> Result<Matrix> {
    Ok(Matrix::new(kind, pointers, rows, columns, pitch)?.listed())
}

/// For work of several steps, which must be refused before the first.
fn checked_batch(handle: &Context, count: i64, lists: &[Matrix]) -> Result<Batch> {
    for list in lists.iter().filter(|_| count > 0) {
        list.required()?;
    }
    Batch::new(handle.stream, count)
}

fn pivots(rows: Pointer, batch_step: i64) -> Pivots {
    let rows = Indices::new(rows, Type::I32);
    Pivots { rows, batch_step }
}

/// Tells the host's `info` the first argument that is bad, counting from one after the handle.
fn check_arguments(info: Pointer, checks: &[(i32, bool)]) -> Result {
    let bad = checks.iter().find(|(_, holds)| !holds);
    info.write(bad.map_or(0, |(place, _)| -place))?;
    Status::InvalidSize.unless(bad.is_none(), "a size or a leading dimension is wrong")
}

pub fn factor_lu(
    handle: &Context,
    kind: Type,
    n: i64,
    a: List,
    rows: Pointer,
    info: Pointer,
    count: i64,
) -> Result {
    Batch::new(handle.stream, count)?.factor_lu(list(kind, a, n, n)?, pivots(rows, n), info)
}

pub fn solve_lu(
    handle: &Context,
    (kind, operation): (Type, Operation),
    [n, columns, count]: [i64; 3],
    [a, b]: [List; 2],
    rows: Pointer,
    info: Pointer,
) -> Result {
    let least = n.max(1);
    check_arguments(
        info,
        &[
            (2, n >= 0),
            (3, columns >= 0),
            (5, a.1 >= least),
            (8, b.1 >= least),
            (10, count >= 0),
        ],
    )?;
    let (a, b) = (list(kind, a, n, n)?, list(kind, b, n, columns)?);
    Batch::new(handle.stream, count)?.solve_lu(operation, a, pivots(rows, n), b)
}

pub fn invert_lu(
    handle: &Context,
    kind: Type,
    [n, count]: [i64; 2],
    [a, c]: [List; 2],
    rows: Pointer,
    info: Pointer,
) -> Result {
    let (a, c) = (list(kind, a, n, n)?, list(kind, c, n, n)?);
    let batch = checked_batch(handle, count, &[a, c])?;
    info.required_for(count)?;
    batch.invert_lu(a, pivots(rows, n), c)?;
    batch.find_zero(a, info)
}

pub fn invert(
    handle: &Context,
    kind: Type,
    [n, count]: [i64; 2],
    [a, c]: [List; 2],
    info: Pointer,
) -> Result {
    let (a, c) = (list(kind, a, n, n)?, list(kind, c, n, n)?);
    let batch = checked_batch(handle, count, &[a, c])?;
    info.required_for(count)?;
    let (factors, rows) = (batch.duplicate(a)?, batch.temporary(Type::I32, (n, 1))?);
    batch.factor_lu(*factors, pivots(rows.data, n), info)?;
    batch.invert_lu(*factors, pivots(rows.data, n), c)
}

pub fn factor_qr(
    handle: &Context,
    kind: Type,
    [m, n, count]: [i64; 3],
    a: List,
    taus: Pointer,
    info: Pointer,
) -> Result {
    check_arguments(
        info,
        &[
            (1, m >= 0),
            (2, n >= 0),
            (4, a.1 >= m.max(1)),
            (7, count >= 0),
        ],
    )?;
    let taus = Matrix::vector(kind, taus, m.min(n), 1)?.listed();
    Batch::new(handle.stream, count)?.factor_qr(list(kind, a, m, n)?, taus)
}

pub fn least_squares(
    handle: &Context,
    (kind, operation): (Type, Operation),
    [m, n, columns, count]: [i64; 4],
    [a, c]: [List; 2],
    info: Pointer,
    singular: Pointer,
) -> Result {
    let least = m.max(1);
    let checks = [
        (2, m >= 0),
        (3, n >= 0),
        (4, columns >= 0),
        (6, a.1 >= least),
        (8, c.1 >= least),
        (11, count >= 0),
    ];
    check_arguments(info, &checks)?;
    supported(
        operation == Operation::Plain && m >= n,
        "the system must be plain, and no wider than tall",
    )?;
    let (a, c) = (list(kind, a, m, n)?, list(kind, c, m, columns)?);
    let batch = checked_batch(handle, count, &[a, c])?;
    batch.solve_least_squares(a, c)?;
    match singular.is_null() {
        true => Ok(()),
        false => batch.find_zero(a, singular),
    }
}
