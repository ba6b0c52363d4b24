//! What the calls for LU and QR add to `hipparcos-dense`.

use crate::vendor::offer;
use hipparcos_dense::{Batch, Matrix, Pivots};
use hipparcos_maths::{
    Context, Diagonal, Indices, Kept, Operation, Pointer, Result, Side, Type, require, supported,
};

/// Any of the objects that tune an algorithm. Ours always work to full precision, and sort.
#[derive(Clone)]
pub struct Options;

impl Kept for Options {}

pub fn pivots(rows: Pointer, kind: Type) -> Pivots {
    Pivots {
        rows: Indices::new(rows, kind),
        batch_step: 0,
    }
}

/// Does work that cannot fail on the device, and tells `info` so.
pub fn done(handle: &Context, info: Pointer, work: impl FnOnce(Batch) -> Result) -> Result {
    work(Batch::one(handle.stream))?;
    handle
        .stream
        .fill(info, 0, if info.is_null() { 0 } else { 4 })
}

pub fn factor_lu(batch: Batch, a: Matrix, pivots: Pivots, info: Pointer) -> Result {
    match !pivots.rows.data.is_null()
        && offer(batch, a, info, |vendor| vendor.factor_lu(a, pivots))?
    {
        true => Ok(()),
        false => batch.factor_lu(a, pivots, info),
    }
}

pub fn factor_qr(handle: &Context, a: Matrix, factors: Pointer, info: Pointer) -> Result {
    let taus = taus(a, factors)?.required()?;
    done(handle, info, |batch| {
        match offer(batch, a, info, |vendor| vendor.factor_qr(a, factors))? {
            true => Ok(()),
            false => batch.factor_qr(a, taus),
        }
    })
}

/// The one type of a call that names several, of which the `real` ones must be its real type.
pub fn one_type(kinds: &[Type], real: &[Type]) -> Result<Type> {
    let kind = kinds[0];
    let agree = kinds.iter().all(|it| *it == kind) && real.iter().all(|it| *it == kind.real());
    supported(agree && kind.is_basic(), "no solver has these data types").map(|()| kind)
}

pub fn taus(a: Matrix, data: Pointer) -> Result<Matrix> {
    Matrix::vector(a.kind, data, a.rows.min(a.columns), 1)
}

/// Replaces `a`, whose first columns hold `count` reflectors, by the first columns of their Q.
pub fn form_q(batch: Batch, a: Matrix, count: i64, factors: Pointer) -> Result {
    require(
        (0..=a.columns).contains(&count) && a.columns <= a.rows,
        "there are too many reflectors or columns",
    )?;
    let vectors = a.some_columns(0..count);
    let taus = taus(vectors, factors)?.required()?;
    batch.form_q(*batch.duplicate(vectors)?, taus, a)
}

/// `vectors` is the address and pitch of `count` reflectors.
pub fn apply_q(
    batch: Batch,
    side: Side,
    operation: Operation,
    count: i64,
    vectors: (Pointer, i64),
    factors: Pointer,
    c: Matrix,
) -> Result {
    require(
        !c.kind.is_complex() || operation != Operation::Transposed,
        "a complex Q is plain or adjoint",
    )?;
    let order = if side == Side::Left {
        c.rows
    } else {
        c.columns
    };
    require(count <= order, "there are too many reflectors")?;
    let vectors = Matrix::new(c.kind, vectors.0, order, count, vectors.1)?;
    batch.apply_q(
        side,
        operation != Operation::Plain,
        vectors,
        taus(vectors, factors)?,
        c,
    )
}

/// Replaces a triangle by the same triangle of what `solve` makes of the identity.
pub fn invert(
    batch: Batch,
    triangle: Matrix,
    info: Pointer,
    solve: impl FnOnce(Matrix) -> Result,
) -> Result {
    let whole = triangle.required()?.general();
    batch.find_zero(whole, info)?;
    let inverse = batch.duplicate(Matrix::identity(whole.kind, whole.rows, whole.rows))?;
    solve(*inverse)?;
    batch.copy(triangle, *inverse)
}

/// What is stored on a unit diagonal stays, and does not make the matrix singular.
pub fn invert_triangle(
    batch: Batch,
    triangle: Matrix,
    diagonal: Diagonal,
    info: Pointer,
) -> Result {
    let solve = |x| batch.solve(triangle.with_diagonal(diagonal), x);
    if diagonal == Diagonal::Stored {
        return invert(batch, triangle, info, solve);
    }
    let kept = batch.duplicate(triangle.diagonal())?;
    invert(batch, triangle, info, solve)?;
    batch.copy(triangle.diagonal(), *kept)?;
    batch.stream.fill(info, 0, 4)
}
