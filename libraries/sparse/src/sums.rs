//! Sums and products of two sparse matrices: first the result's pattern, and then its values.

use crate::descriptors::{Format, SparseMatrix};
use crate::indices::{self, Array};
use crate::products::Factors;
use crate::sparse::{Operand, Rows, Sparse, narrow};
use hipparcos_maths::{
    Argument, Context, Indices, Kept, Kernel, Kernels, Memory, Object, Operation, Pointer, Result,
    Scalar, Stream, Type, require, supported,
};
use std::sync::Arc;

unsafe extern "C" {
    safe static sparse_find_pattern: Kernel;
    safe static sparse_find_values: Kernels;
}

/// `kernels/sums.hip` has the twins of these two.
#[repr(C)]
struct Operands {
    a: Sparse,
    b: Sparse,
    is_product: i64,
}

#[derive(Clone, Copy)]
enum Step {
    Measure,
    Gather,
    Copy,
}

impl Argument for Operands {}

pub struct Terms {
    stream: Stream,
    operands: Operands,
    _memory: [Rows; 2],
}

/// Each row's sorted columns, from its start on.
struct Gathered {
    starts: Array,
    columns: Array,
}

/// The sizes of a matrix that has this shape after `operation`.
pub fn stored_sizes(operation: Operation, rows: i64, columns: i64, count: i64) -> [i64; 3] {
    let (rows, columns) = operation.shape(rows, columns);
    [rows, columns, count]
}

impl Terms {
    fn new(stream: Stream, a: Operand, b: Operand, is_product: bool) -> Result<Self> {
        let rows = [a.rows(stream)?, b.rows(stream)?];
        let operands = Operands {
            a: rows[0].matrix,
            b: rows[1].matrix,
            is_product: is_product.into(),
        };
        Ok(Self {
            stream,
            operands,
            _memory: rows,
        })
    }

    pub fn product(stream: Stream, a: Operand, b: Operand) -> Result<Self> {
        require(
            a.shape().1 == b.shape().0,
            "the operands' shapes do not fit",
        )?;
        Self::new(stream, a, b, true)
    }

    pub fn sum(stream: Stream, a: Sparse, b: Sparse) -> Result<Self> {
        Self::new(
            stream,
            Operand::new(a, Operation::Plain),
            Operand::new(b, Operation::Plain),
            false,
        )
    }

    /// Sets the offsets of `c`.
    fn gather(&self, c: Sparse) -> Result<Gathered> {
        let (stream, Operands { a, b, is_product }) = (self.stream, &self.operands);
        require(
            (a.rows, b.columns) == (c.rows, c.columns),
            "the result's shape does not fit",
        )?;
        c.offsets.data.required()?;
        let starts = Array::new(stream, c.rows + 1, i64::MAX)?;
        self.launch(Step::Measure, starts.data, Indices::default(), c)?;
        indices::counts_to_offsets(stream, *starts, c.rows, 0)?;
        let room = if *is_product == 0 {
            2 * (a.count + b.count)
        } else {
            indices::read(stream, *starts, c.rows)?
        };
        let columns = Array::new(stream, room, c.columns)?;
        stream.fill(columns.data, 0xff, room * columns.kind().bytes())?;
        self.launch(Step::Gather, starts.data, *columns, c)?;
        indices::counts_to_offsets(stream, c.offsets, c.rows, c.base)?;
        Ok(Gathered { starts, columns })
    }

    fn launch(&self, step: Step, starts: Pointer, columns: Indices, c: Sparse) -> Result {
        sparse_find_pattern.for_each(
            self.stream,
            c.rows,
            &[&(step as i64), &self.operands, &starts, &columns, &c],
        )
    }

    fn copy_columns(&self, gathered: &Gathered, c: Sparse) -> Result {
        self.launch(Step::Copy, gathered.starts.data, *gathered.columns, c)
    }

    fn find_values(&self, [alpha, beta]: [Scalar; 2], c: Sparse) -> Result {
        let kinds = [
            self.operands.a.with_values()?.kind,
            self.operands.b.with_values()?.kind,
            c.kind,
        ];
        let arguments: [&dyn Argument; 4] =
            [&self.operands, &alpha.required()?, &beta.required()?, &c];
        sparse_find_values
            .of(&kinds)?
            .for_each(self.stream, c.rows, &arguments)
    }

    /// The first of the older calls' two steps.
    pub fn count(&self, handle: &Context, c: Sparse, total: Pointer) -> Result {
        handle.deliver(total, Type::I32, |total| {
            self.gather(c)?;
            indices::shift(
                self.stream,
                narrow(total),
                c.offsets.skip(c.rows),
                -c.base,
                1,
            )
        })
    }

    /// The second. Nothing is kept between the two, so the pattern is found again.
    pub fn fill(&self, factors: [Scalar; 2], c: Sparse) -> Result {
        let gathered = self.gather(c)?;
        if c.values.is_null() || c.column_indices.data.is_null() {
            return c.counted(self.stream)?.with_values().map(drop);
        }
        self.copy_columns(&gathered, c)?;
        self.find_values(factors, c)
    }
}

/// The pattern of a product, which the generic calls find in one step and use in later ones.
#[derive(Clone, Default)]
pub struct Pattern(Option<Arc<Found>>);

struct Found {
    matrix: Sparse,
    /// Whether the result had entries before, which beta then scales.
    had_entries: bool,
    _arrays: [Memory; 2],
}

impl Kept for Pattern {}

/// The operands of a generic call.
pub type Given<'a> = [(&'a SparseMatrix, Operation); 2];

fn terms_of(stream: Stream, [a, b]: Given) -> Result<Terms> {
    Terms::product(stream, a.0.operand(a.1), b.0.operand(b.1))
}

impl Pattern {
    /// With no buffer, the call only asks for its size.
    pub fn find(
        object: &Object<Self>,
        stream: Stream,
        given: Given,
        c: &Object<SparseMatrix>,
        (bytes, buffer): (Pointer, Pointer),
    ) -> Result {
        supported(c.format == Format::Csr, "a product is stored by rows")?;
        if buffer.is_null() {
            return crate::tell_size(bytes);
        }
        let (terms, mut matrix) = (terms_of(stream, given)?, c.stored);
        let offsets = Memory::new(8 * (matrix.rows + 1))?;
        matrix.offsets = Indices::new(*offsets, Type::I64);
        let gathered = terms.gather(matrix)?;
        matrix = matrix.counted(stream)?;
        let fits = matrix.count < i32::MAX.into() || c.stored.offsets.kind() == Type::I64;
        supported(fits, "the product has too many entries for its offsets")?;
        let columns = Memory::new(matrix.count * matrix.column_indices.kind().bytes())?;
        matrix.column_indices.data = *columns;
        terms.copy_columns(&gathered, matrix)?;
        if !c.stored.offsets.data.is_null() {
            indices::shift(stream, c.stored.offsets, matrix.offsets, 0, matrix.rows + 1)?;
        }
        c.update(|c| c.stored.count = matrix.count)?;
        let had_entries = c.stored.count == matrix.count && !c.stored.values.is_null();
        let found = Arc::new(Found {
            matrix,
            had_entries,
            _arrays: [offsets, columns],
        });
        object.update(|pattern| pattern.0 = Some(found))
    }

    fn found_for(&self, c: &SparseMatrix) -> Result<&Found> {
        let fits = |found: &&Found| {
            (found.matrix.rows, found.matrix.count) == (c.stored.rows, c.stored.count)
        };
        (self.0.as_deref().filter(fits))
            .ok_or(Self::MISSING.because("this product's pattern has not been found"))
    }

    pub fn copy(&self, stream: Stream, c: &SparseMatrix) -> Result {
        let (from, to) = (self.found_for(c)?.matrix, c.stored);
        indices::shift(stream, to.offsets, from.offsets, 0, to.rows + 1)?;
        indices::shift(stream, to.column_indices, from.column_indices, 0, to.count)
    }

    /// With `is_new`, `c` may not have had this pattern before.
    pub fn compute(
        &self,
        handle: &Context,
        (kind, factors): Factors,
        given: Given,
        c: &SparseMatrix,
        is_new: bool,
    ) -> Result {
        supported(kind == c.stored.kind, "no product has these data types")?;
        let [alpha, beta] = factors.map(|it| handle.scalar(kind, it));
        let beta = if self.found_for(c)?.had_entries || !is_new {
            beta
        } else {
            Scalar::ZERO
        };
        c.stored.offsets.data.required()?;
        terms_of(handle.stream, given)?.find_values([alpha, beta], c.stored.with_values()?)
    }
}
