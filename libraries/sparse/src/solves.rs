//! Triangular and tridiagonal solves, and incomplete factorisations.

use crate::descriptors::{Properties, SparseMatrix};
use crate::schedule::{NO_ZERO, Schedule};
use crate::sparse::{Operand, Sparse};
use hipparcos_dense::{Batch, Matrix};
use hipparcos_maths::{
    Argument, Context, Diagonal, Fill, Kept, Kernels, Memory, Object, Operation, Pointer,
    PointerMode, Result, Scalar, Status, Stream, THREADS, Type, require, require_sizes,
};
use std::sync::Arc;

unsafe extern "C" {
    safe static sparse_solve: Kernels;
    safe static sparse_factor: Kernels;
    safe static sparse_solve_tridiagonal: Kernels;
}

/// `kernels/solves.hip` has its twin.
#[derive(Clone, Copy)]
enum Factorisation {
    Lu,
    BoostedLu,
    Cholesky,
}

/// Which values a solve is given anew.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Part {
    All,
    Diagonal,
}

/// One triangle of a square matrix.
#[derive(Clone, Copy)]
pub struct Triangle {
    operand: Operand,
    /// After the operation.
    fill: Fill,
    diagonal: Diagonal,
}

impl Triangle {
    fn new(operand: Operand, operation: Operation, fill: Fill, diagonal: Diagonal) -> Self {
        let fill = if operation == Operation::Plain {
            fill
        } else {
            fill.opposite()
        };
        Self {
            operand,
            fill,
            diagonal,
        }
    }

    pub fn of(matrix: &SparseMatrix, operation: Operation) -> Self {
        Self::new(
            matrix.operand(operation),
            operation,
            matrix.fill,
            matrix.diagonal,
        )
    }

    pub fn older(properties: &Properties, matrix: Sparse, operation: Operation) -> Self {
        Self::new(
            Operand::new(matrix, operation),
            operation,
            properties.fill,
            properties.diagonal,
        )
    }

    /// The one whose order a factorisation follows.
    pub fn to_factor(matrix: Sparse) -> Self {
        Self::new(
            Operand::new(matrix, Operation::Plain),
            Operation::Plain,
            Fill::Lower,
            Diagonal::Stored,
        )
    }

    /// What an analysis depends on, as far as the host can tell.
    fn key(&self) -> (i64, i64, bool, Fill) {
        (
            self.operand.stored.rows,
            self.operand.stored.count,
            self.operand.is_transposed,
            self.fill,
        )
    }
}

/// What every kind of solve and factorisation keeps between its calls.
#[derive(Clone, Default)]
pub struct Analysis {
    /// The older calls let one object serve several triangles of a matrix. The last is the newest.
    schedules: Vec<(Triangle, Arc<Schedule>)>,
    /// What replaces the matrix's values, and its diagonal.
    updates: [Option<Arc<Memory>>; 2],
    /// The largest pivot that is replaced, and by what.
    boost: Option<[Scalar; 2]>,
}

impl Kept for Analysis {}

impl Analysis {
    pub fn analyse(object: &Object<Self>, stream: Stream, triangle: Triangle) -> Result {
        let schedule = Schedule::new(stream, triangle.operand, triangle.fill, triangle.diagonal)?;
        object.update(|analysis| {
            analysis
                .schedules
                .retain(|(old, _)| (old.key().2, old.fill) != (triangle.key().2, triangle.fill));
            analysis.schedules.push((triangle, Arc::new(schedule)));
            analysis.updates = [None, None];
        })
    }

    fn schedule(&self, triangle: &Triangle) -> Result<&Schedule> {
        let found = self
            .schedules
            .iter()
            .find(|(known, _)| known.key() == triangle.key());
        found
            .map(|(_, schedule)| &**schedule)
            .ok_or(Self::MISSING.because("this matrix has not been analysed"))
    }

    pub fn update(object: &Object<Self>, stream: Stream, values: Pointer, part: Part) -> Result {
        let (triangle, _) = object
            .schedules
            .last()
            .ok_or(Self::MISSING.because("no matrix has been analysed"))?;
        let matrix = triangle.operand.stored;
        let bytes = if part == Part::All {
            matrix.count
        } else {
            matrix.rows
        } * matrix.kind.bytes();
        let kept = object.updates[part as usize].clone();
        let memory = kept.map_or_else(|| Memory::new(bytes).map(Arc::new), Ok)?;
        stream.copy(**memory, values.required_for(bytes)?, bytes)?;
        object.update(|analysis| {
            analysis.updates[Part::Diagonal as usize] = None;
            analysis.updates[part as usize] = Some(memory);
        })
    }

    /// x = alpha b / triangle.
    pub fn solve(
        &self,
        handle: &Context,
        triangle: Triangle,
        (kind, alpha): (Type, Pointer),
        b: Matrix,
        x: Matrix,
    ) -> Result {
        let (stream, schedule, mut a) = (
            handle.stream,
            self.schedule(&triangle)?,
            triangle.operand.stored,
        );
        require(
            b.shape() == x.shape() && x.rows == a.rows,
            "the operands' shapes do not fit",
        )?;
        let kernel = sparse_solve.of(&[
            a.with_values()?.kind,
            b.required()?.kind,
            x.required()?.kind,
            kind,
        ])?;
        let [values, diagonal] =
            [0, 1].map(|part| self.updates[part].as_ref().map(|memory| ***memory));
        a.values = values.unwrap_or(a.values);
        let (diagonal, is_unit) = (
            diagonal.unwrap_or_default(),
            i64::from(triangle.diagonal == Diagonal::Unit),
        );
        let alpha = handle.scalar(kind, alpha).required()?;
        let overlaps =
            b.data == x.data && (b.row_step, b.column_step) != (x.row_step, x.column_step);
        let copy = overlaps
            .then(|| Batch::one(stream).duplicate(b))
            .transpose()?;
        let b = copy.as_deref().unwrap_or(&b);
        schedule.run(stream, x.columns, |blocks, first, end| {
            let arguments: [&dyn Argument; 9] = [
                &schedule.levels,
                &first,
                &end,
                &a,
                &diagonal,
                &is_unit,
                &alpha,
                b,
                &x,
            ];
            kernel.launch(stream, blocks, THREADS, &arguments)
        })
    }

    pub fn set_boost(
        object: &Object<Self>,
        handle: &Context,
        kind: Type,
        is_on: bool,
        [least, value]: [Pointer; 2],
    ) -> Result {
        let boost = || {
            let least = match handle.pointer_mode {
                PointerMode::Host => least.read()?,
                PointerMode::Device => handle.stream.download(least.required()?, 1)?[0],
            };
            Ok([
                Scalar::of(least, 0.0),
                handle.scalar(kind, value).required()?,
            ])
        };
        let boost = is_on.then(boost).transpose()?;
        object.update(|analysis| analysis.boost = boost)
    }

    pub fn factor(&self, stream: Stream, matrix: Sparse, is_cholesky: bool) -> Result {
        let schedule = self.schedule(&Triangle::to_factor(matrix.with_values()?))?;
        let what = match self.boost {
            _ if is_cholesky => Factorisation::Cholesky,
            Some(_) => Factorisation::BoostedLu,
            None => Factorisation::Lu,
        };
        let (kernel, [least, boost]) = (
            sparse_factor.of(&[matrix.kind])?,
            self.boost.unwrap_or([Scalar::ZERO; 2]),
        );
        schedule.run(stream, 1, |blocks, first, end| {
            let arguments: [&dyn Argument; 7] = [
                &schedule.levels,
                &first,
                &end,
                &matrix,
                &(what as i64),
                &least,
                &boost,
            ];
            kernel.launch(stream, blocks, THREADS, &arguments)
        })
    }

    /// Waits for the stream.
    pub fn tell_zero_pivot(&self, handle: &Context, position: Pointer) -> Result {
        let mut first = NO_ZERO;
        for (triangle, schedule) in &self.schedules {
            let row: i32 = handle.stream.download(schedule.levels.first_zero, 1)?[0];
            first = first.min(row.saturating_add(triangle.operand.stored.base as i32));
        }
        let told = if first == NO_ZERO { -1 } else { first };
        match handle.pointer_mode {
            PointerMode::Host => position.write(told)?,
            PointerMode::Device => handle.stream.upload(position.required()?, &[told])?,
        }
        Status::ZeroPivot.unless(first == NO_ZERO, "a pivot is zero")
    }
}

/// The diagonals are below, on and above the main one. Each side has the steps between its
/// elements and between its systems.
pub fn tridiagonal(
    stream: Stream,
    kind: Type,
    shape: (i64, i64),
    diagonals: ([Pointer; 3], (i64, i64)),
    x: (Pointer, (i64, i64)),
) -> Result {
    require_sizes(&[shape.0, shape.1, x.1.0, x.1.1])?;
    require(
        x.1.0 != 1 || x.1.1 >= shape.0 || shape.1 <= 1,
        "the systems overlap",
    )?;
    let [below, middle, above] = diagonals
        .0
        .map(|data| Matrix::stepped(kind, data, shape, diagonals.1).required());
    let x = Matrix::stepped(kind, x.0, shape, x.1).required()?;
    if x.is_empty() {
        return Ok(());
    }
    let upper = Batch::new(stream, 3)?.temporary(kind, shape)?;
    let arguments: [&dyn Argument; 5] = [&below?, &middle?, &above?, &x, &upper.data];
    sparse_solve_tridiagonal
        .of(&[kind])?
        .for_each(stream, x.columns, &arguments)
}
