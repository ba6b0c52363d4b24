//! The singular value decomposition: QR, and then Jacobi's one-sided method on the triangle.

use crate::eigen::{Job, arrange};
use crate::vendor::offer;
use hipparcos_dense::{Batch, Matrix};
use hipparcos_maths::{Fill, Kernels, Pointer, Result, Side, Status, require};

unsafe extern "C" {
    safe static solver_orthogonalise: Kernels;
    safe static solver_follow_signs: Kernels;
}

/// The matrices for the left and the right singular vectors. One that is not wanted has no columns.
pub struct Vectors([Matrix; 2]);

impl Vectors {
    /// As `gesvd` asks for them, by a letter for each side. It stores the right ones' adjoint.
    pub fn by_letters(a: Matrix, letters: [i64; 2], [u, v]: [(Pointer, i64); 2]) -> Result<Self> {
        let overwrites = letters.map(|letter| (letter as u8).eq_ignore_ascii_case(&b'O'));
        require(
            overwrites != [true; 2],
            "only one side can replace the matrix",
        )?;
        let side = |letter: i64, order: i64, given: (Pointer, i64)| match (letter as u8)
            .to_ascii_uppercase()
        {
            b'A' => Ok((order, given)),
            b'S' => Ok((a.rows.min(a.columns), given)),
            b'O' => Ok((a.rows.min(a.columns), (a.data, a.column_step))),
            b'N' => Ok((0, (Pointer::NULL, order.max(1)))),
            _ => Err(Status::InvalidValue.because("a job is none of A, S, O and N")),
        };
        let ((left, u), (right, v)) = (
            side(letters[0], a.rows, u)?,
            side(letters[1], a.columns, v)?,
        );
        let u = Matrix::new(a.kind, u.0, a.rows, left, u.1)?;
        Ok(Self([
            u,
            Matrix::new(a.kind, v.0, right, a.columns, v.1)?.adjoint(),
        ]))
    }

    /// As `gesvdj` asks for them. The members of a batch lie end to end.
    pub fn by_job(
        a: Matrix,
        job: Job,
        is_economic: bool,
        [u, v]: [(Pointer, i64); 2],
    ) -> Result<Self> {
        let side = |order: i64, (data, pitch): (Pointer, i64)| match job {
            Job::Values => Matrix::new(a.kind, data, order, 0, order.max(1)),
            Job::Vectors if is_economic => {
                Matrix::new(a.kind, data, order, a.rows.min(a.columns), pitch)
            }
            Job::Vectors => Matrix::new(a.kind, data, order, order, pitch)?.spaced(pitch * order),
        };
        Ok(Self([side(a.rows, u)?, side(a.columns, v)?]))
    }
}

pub fn decompose(
    batch: Batch,
    a: Matrix,
    values: Pointer,
    Vectors([u, v]): Vectors,
    info: Pointer,
) -> Result {
    let (a, u, v) = (
        a.spaced(a.column_step * a.columns)?,
        u.required()?,
        v.required()?,
    );
    batch
        .stream
        .fill(info.required_for(batch.count)?, 0, 4 * batch.count)?;
    match a.rows >= a.columns {
        _ if a.is_empty() || batch.count == 0 => Ok(()),
        true => decompose_tall(batch, a, values, [u, v], info),
        false => decompose_tall(batch, a.adjoint(), values, [v, u], info),
    }
}

/// With A = Q R and R* J = V S, the left vectors are Q J.
fn decompose_tall(
    batch: Batch,
    a: Matrix,
    values: Pointer,
    [u, v]: [Matrix; 2],
    info: Pointer,
) -> Result {
    let (kind, n) = (a.kind, a.columns);
    let values = Matrix::vector(kind.real(), values, n, 1)?
        .spaced(n)?
        .required()?;
    if offer(batch, a, info, |vendor| {
        vendor.find_singular_values(a, values.data, [u, v])
    })? {
        return Ok(());
    }
    let (factors, taus) = (batch.duplicate(a)?, batch.temporary(kind, (n, 1))?);
    batch.factor_qr(*factors, *taus)?;
    let columns = batch.duplicate(factors.some_rows(0..n).triangle(Fill::Upper).adjoint())?;
    let turns = batch.duplicate(Matrix::identity(kind, u.columns.min(n), n))?;
    let lengths = batch.temporary(kind.real(), (n, 1))?;
    let kernel = solver_orthogonalise.of(&[kind])?;
    kernel.launch(
        batch.stream,
        batch.count,
        Batch::threads_for(n),
        &[&*columns, &*turns, &*lengths, &info],
    )?;
    batch.copy(u, Matrix::identity(kind, u.rows, u.columns))?;
    arrange(batch, [values, *lengths], [u, *turns], true)?;
    batch.apply_q(Side::Left, false, *factors, *taus, u)?;
    if v.is_empty() {
        return Ok(());
    }
    // QR makes the columns unit vectors, also those that are zero.
    let sorted = batch.temporary(kind, (n, n))?;
    arrange(batch, [values, *lengths], [*sorted, *columns], true)?;
    batch.factor_qr(*sorted, *taus)?;
    batch.form_q(*sorted, *taus, v)?;
    solver_follow_signs
        .of(&[kind])?
        .launch(batch.stream, n * batch.count, 32, &[&v, &*sorted])
}
