//! Hermitian eigenproblems: reflections to a tridiagonal matrix, and then the QL algorithm.

use crate::cholesky;
use crate::vendor::offer;
use hipparcos_dense::{Batch, Matrix, Sink, Symmetry};
use hipparcos_maths::{Kernels, Pointer, Result, Scalar, Side, Type, require};

unsafe extern "C" {
    safe static solver_tridiagonalise: Kernels;
    safe static solver_diagonalise: Kernels;
    safe static solver_arrange: Kernels;
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Job {
    Values,
    Vectors,
}

/// Which problem two matrices pose.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Pencil {
    /// A x = λ B x
    Quotient,
    /// A B x = λ x
    Product,
    /// B A x = λ x
    ReversedProduct,
}

/// Which eigenvalues are wanted.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Range {
    All,
    /// From one place to another, counted from one.
    Places,
    /// Above one bound, and up to another.
    Values,
}

/// Sorts `keys` into `sorted`, and the columns of `from`, which may have no rows, alike into `to`.
pub fn arrange(
    batch: Batch,
    [sorted, keys]: [Matrix; 2],
    [to, from]: [Matrix; 2],
    falls: bool,
) -> Result {
    let kernel = solver_arrange.of(&[to.kind])?;
    kernel.launch(
        batch.stream,
        keys.rows * batch.count,
        32,
        &[&sorted, &keys, &to, &from, &i64::from(falls)],
    )
}

/// The members of a batch lie end to end. Eigenvectors replace the whole matrix.
pub fn solve(batch: Batch, job: Job, triangle: Matrix, values: Pointer, info: Pointer) -> Result {
    let a = triangle.spaced(triangle.column_step * triangle.columns)?;
    batch
        .stream
        .fill(info.required_for(batch.count)?, 0, 4 * batch.count)?;
    if offer(batch, a, info, |vendor| {
        vendor.find_eigenvalues(job, a, values.required()?)
    })? {
        return Ok(());
    }
    decompose(
        batch,
        job,
        a.mirrored(Symmetry::Hermitian),
        values,
        a.general(),
        info,
    )
}

/// Finds all, and moves those that are wanted to the front. A range of values waits for the stream.
pub fn solve_some(
    batch: Batch,
    job: Job,
    (range, bounds, [first, last]): (Range, [f64; 2], [i64; 2]),
    triangle: Matrix,
    [count, values, info]: [Pointer; 3],
) -> Result {
    let (n, real) = (triangle.rows, triangle.kind.real());
    let is_valid = match range {
        Range::All => true,
        Range::Places => (1..=n.max(1)).contains(&first) && (first.min(n)..=n).contains(&last),
        Range::Values => bounds[0] < bounds[1],
    };
    require(
        is_valid && !count.is_null(),
        "the range is empty or lies outside the matrix",
    )?;
    solve(batch, job, triangle, values, info)?;
    let [start, end] = match range {
        Range::All => [0, n],
        Range::Places => [first - 1, last],
        Range::Values => {
            let all: Vec<f64> = match real {
                Type::F64 => batch.stream.download(values, n)?,
                _ => (batch
                    .stream
                    .download::<f32>(values, n)?
                    .into_iter()
                    .map(f64::from))
                .collect(),
            };
            bounds.map(|bound| all.partition_point(|value| *value <= bound) as i64)
        }
    };
    let to_front = |all: Matrix| {
        batch.copy(
            all.some_columns(0..end - start),
            *batch.duplicate(all.some_columns(start..end))?,
        )
    };
    to_front(Matrix::new(real, values, 1, n, 1)?)?;
    if job == Job::Vectors {
        to_front(triangle.general())?;
    }
    count.write((end - start) as i32)
}

fn decompose(
    batch: Batch,
    job: Job,
    a: Matrix,
    values: Pointer,
    vectors: Matrix,
    info: Pointer,
) -> Result {
    let (kind, n) = (a.kind, a.rows);
    if n == 0 || batch.count == 0 {
        return Ok(());
    }
    let values = Matrix::vector(kind.real(), values, n, 1)?
        .spaced(n)?
        .required()?;
    let (whole, bands, work) = (
        batch.duplicate(a)?,
        batch.temporary(kind.real(), (n, 4))?,
        batch.temporary(kind, (n, 2))?,
    );
    let (reflectors, threads) = (whole.some_rows(1..n), Batch::threads_for(n));
    solver_tridiagonalise.of(&[kind])?.launch(
        batch.stream,
        batch.count,
        threads,
        &[&*whole, &reflectors, &*bands, &*work],
    )?;
    let z = batch.duplicate(Matrix::identity(
        kind,
        if job == Job::Vectors { n } else { 0 },
        n,
    ))?;
    if job == Job::Vectors {
        batch.apply_q(
            Side::Left,
            false,
            reflectors,
            work.part(0..n - 1, 0..1),
            z.some_rows(1..n),
        )?;
    }
    solver_diagonalise.of(&[kind])?.launch(
        batch.stream,
        batch.count,
        threads,
        &[&*bands, &*z, &info],
    )?;
    arrange(batch, [values, *bands], [vectors, *z], false)
}

/// `b` is replaced by its Cholesky factor.
pub fn solve_pencil(
    batch: Batch,
    pencil: Pencil,
    job: Job,
    [a, b]: [Matrix; 2],
    values: Pointer,
    info: Pointer,
) -> Result {
    values.required_for(a.required()?.rows)?;
    cholesky::factor(batch, b, info, a.rows)?;
    let (factor, vectors) = (cholesky::lower(b), a.general());
    let (whole, between) = (
        batch.duplicate(a.mirrored(Symmetry::Hermitian))?,
        batch.temporary(a.kind, a.shape())?,
    );
    if pencil == Pencil::Quotient {
        batch.solve(factor, *whole)?;
        batch.solve_scaled(Side::Right, factor.adjoint(), Scalar::ONE, *whole)?;
    } else {
        batch.multiply(Sink::replacing(*between), *whole, factor)?;
        batch.multiply(Sink::replacing(*whole), factor.adjoint(), *between)?;
    }
    let reduced = whole
        .triangle(hipparcos_maths::Fill::Lower)
        .mirrored(Symmetry::Hermitian);
    decompose(batch, job, reduced, values, *between, info)?;
    match (job, pencil) {
        (Job::Values, _) => Ok(()),
        (_, Pencil::ReversedProduct) => batch.multiply(Sink::replacing(vectors), factor, *between),
        _ => batch
            .copy(vectors, *between)
            .and_then(|()| batch.solve(factor.adjoint(), vectors)),
    }
}
