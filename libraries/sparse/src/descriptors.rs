//! The objects that describe matrices and vectors.

use crate::exports::Coded;
use crate::sparse::{Operand, Sparse};
use hipparcos_dense::Matrix;
use hipparcos_maths::{
    Diagonal, Dialect, Fill, Indices, Kept, Object, Operation, Pointer, Result, Status, Type,
    require, require_sizes,
};

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Base {
    #[default]
    Zero,
    One,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Structure {
    #[default]
    General,
    Symmetric,
    Hermitian,
    Triangular,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Format {
    Csr,
    Csc,
    Coo,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Width {
    Narrow,
    Wide,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Order {
    ByColumns,
    ByRows,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Attribute {
    Fill,
    Diagonal,
}

impl Width {
    pub fn of(self, data: Pointer) -> Indices {
        Indices::new(
            data,
            if self == Self::Wide {
                Type::I64
            } else {
                Type::I32
            },
        )
    }

    fn tell(dialect: Dialect, indices: Indices, to: Pointer) {
        to.offer(
            if indices.kind() == Type::I64 {
                Self::Wide
            } else {
                Self::Narrow
            }
            .encode(dialect),
        );
    }
}

/// What the older calls are told about a matrix, beside its arrays.
#[derive(Clone, Copy, Default)]
pub struct Properties {
    pub structure: Structure,
    pub fill: Fill,
    pub diagonal: Diagonal,
    pub base: Base,
}

impl Kept for Properties {}

impl Properties {
    /// The sizes are rows, columns and entries, and the arrays values, offsets and column indices.
    pub fn any(&self, kind: Type, sizes: [i64; 3], arrays: [Pointer; 3]) -> Result<Sparse> {
        Sparse::by_rows(kind, sizes, self.base as i64, arrays)
    }

    pub fn general(&self, kind: Type, sizes: [i64; 3], arrays: [Pointer; 3]) -> Result<Sparse> {
        let is_whole = matches!(self.structure, Structure::General | Structure::Triangular);
        Status::MatrixTypeNotSupported.unless(is_whole, "the matrix must be stored whole")?;
        self.any(kind, sizes, arrays)
    }
}

#[derive(Clone, Copy)]
pub struct SparseMatrix {
    pub format: Format,
    /// For CSC, the transpose.
    pub stored: Sparse,
    pub fill: Fill,
    pub diagonal: Diagonal,
    pub count: i64,
    /// Between the members' offsets, and between their entries.
    steps: [i64; 2],
}

impl Kept for SparseMatrix {}

impl SparseMatrix {
    /// The arrays are the offsets or the row indices, and the other indices.
    pub fn create(
        name: Pointer,
        format: Format,
        sizes: [i64; 3],
        arrays: [Indices; 2],
        (values, kind): (Pointer, Type),
        base: Base,
    ) -> Result {
        let [rows, columns, count] = sizes;
        let sizes = if format == Format::Csc {
            [columns, rows, count]
        } else {
            sizes
        };
        let mut stored = Sparse::sized(kind, sizes, base as i64)?;
        (stored.column_indices, stored.values) = (arrays[1], values);
        *if format == Format::Coo {
            &mut stored.row_indices
        } else {
            &mut stored.offsets
        } = arrays[0];
        let (fill, diagonal) = Default::default();
        Object::create(
            name,
            Self {
                format,
                stored,
                fill,
                diagonal,
                count: 1,
                steps: [0; 2],
            },
        )
    }

    fn first_array(&mut self) -> &mut Indices {
        if self.format == Format::Coo {
            &mut self.stored.row_indices
        } else {
            &mut self.stored.offsets
        }
    }

    fn require_format(&self, format: Format) -> Result {
        require(self.format == format, "the matrix has another format")
    }

    pub fn operand(&self, operation: Operation) -> Operand {
        self.member(0, operation)
    }

    pub fn member(&self, number: i64, operation: Operation) -> Operand {
        let [offsets, entries] = self.steps.map(|step| step * number);
        let stored = Sparse {
            offsets: self.stored.offsets.skip(offsets),
            row_indices: self.stored.row_indices.skip(entries),
            column_indices: self.stored.column_indices.skip(entries),
            values: self
                .stored
                .values
                .offset(entries * self.stored.kind.bytes()),
            ..self.stored
        };
        Operand {
            stored,
            is_transposed: self.format == Format::Csc,
        }
        .after(operation)
    }

    pub fn set_pointers(object: &Object<Self>, format: Format, arrays: [Pointer; 3]) -> Result {
        object.require_format(format)?;
        object.update(|matrix| {
            matrix.first_array().data = arrays[0];
            (matrix.stored.column_indices.data, matrix.stored.values) = (arrays[1], arrays[2]);
        })
    }

    pub fn set_batch(object: &Object<Self>, format: Format, count: i64, steps: [i64; 2]) -> Result {
        object.require_format(format)?;
        require_sizes(&[
            count - 1,
            steps[0].saturating_mul(count),
            steps[1].saturating_mul(count),
        ])?;
        object.update(|matrix| (matrix.count, matrix.steps) = (count, steps))
    }

    pub fn tell_sizes(&self, to: [Pointer; 3]) -> Result {
        let (rows, columns) = self.operand(Operation::Plain).shape();
        (to.into_iter().zip([rows, columns, self.stored.count]))
            .for_each(|(to, size)| to.offer(size));
        Ok(())
    }

    /// `kinds` are the places for the two arrays' widths, the base and the values' type.
    pub fn tell_all(
        mut self,
        dialect: Dialect,
        format: Format,
        sizes: [Pointer; 3],
        arrays: [Pointer; 3],
        kinds: [Pointer; 4],
    ) -> Result {
        self.require_format(format)?;
        let first = *self.first_array();
        for (number, indices) in [first, self.stored.column_indices].into_iter().enumerate() {
            arrays[number].offer(indices.data);
            Width::tell(dialect, indices, kinds[number]);
        }
        arrays[2].offer(self.stored.values);
        kinds[2].offer(self.stored.base as i32);
        kinds[3].offer(self.stored.kind as i32);
        self.tell_sizes(sizes)
    }

    pub fn set_attribute(
        object: &Object<Self>,
        dialect: Dialect,
        attribute: Attribute,
        value: Pointer,
        bytes: i64,
    ) -> Result {
        require(bytes == 4, "the attribute has another size")?;
        let (mut changed, value) = (**object, value.read::<i32>()?.into());
        match attribute {
            Attribute::Fill => changed.fill = Fill::decode(dialect, value)?,
            Attribute::Diagonal => changed.diagonal = Diagonal::decode(dialect, value)?,
        }
        object.update(|matrix| *matrix = changed)
    }

    pub fn tell_attribute(
        &self,
        dialect: Dialect,
        attribute: Attribute,
        value: Pointer,
        bytes: i64,
    ) -> Result {
        require(bytes == 4, "the attribute has another size")?;
        value.write(match attribute {
            Attribute::Fill => self.fill.encode(dialect),
            Attribute::Diagonal => self.diagonal.encode(dialect),
        })
    }
}

/// One row.
#[derive(Clone, Copy)]
pub struct SparseVector(pub Sparse);

impl Kept for SparseVector {}

impl SparseVector {
    pub fn new(
        kind: Type,
        [size, count]: [i64; 2],
        base: Base,
        column_indices: Indices,
        values: Pointer,
    ) -> Result<Self> {
        Ok(Self(Sparse {
            column_indices,
            values,
            ..Sparse::sized(kind, [1, size, count], base as i64)?
        }))
    }

    /// The places are for the size, the count, the indices, the values, the width, the base and the type.
    pub fn tell_all(&self, dialect: Dialect, to: [Pointer; 7]) -> Result {
        to[0].offer(self.0.columns);
        to[1].offer(self.0.count);
        to[2].offer(self.0.column_indices.data);
        to[3].offer(self.0.values);
        Width::tell(dialect, self.0.column_indices, to[4]);
        to[5].offer(self.0.base as i32);
        to[6].offer(self.0.kind as i32);
        Ok(())
    }
}

#[derive(Clone, Copy)]
pub struct DenseVector(pub Matrix);

impl Kept for DenseVector {}

impl DenseVector {
    pub fn tell_all(&self, size: Pointer, values: Pointer, kind: Pointer) -> Result {
        size.offer(self.0.rows);
        values.offer(self.0.data);
        kind.offer(self.0.kind as i32);
        Ok(())
    }
}

#[derive(Clone, Copy)]
pub struct DenseMatrix {
    pub matrix: Matrix,
    order: Order,
    pub count: i64,
}

impl Kept for DenseMatrix {}

impl DenseMatrix {
    pub fn create(
        name: Pointer,
        rows: i64,
        columns: i64,
        pitch: i64,
        values: Pointer,
        kind: Type,
        order: Order,
    ) -> Result {
        let operation = if order == Order::ByRows {
            Operation::Transposed
        } else {
            Operation::Plain
        };
        // An empty matrix may have no pitch.
        let pitch = if pitch == 0 && rows.min(columns) == 0 {
            rows.max(columns).max(1)
        } else {
            pitch
        };
        let matrix = Matrix::operand(kind, values, operation, (rows, columns), pitch)?;
        Object::create(
            name,
            Self {
                matrix,
                order,
                count: 1,
            },
        )
    }

    pub fn set_batch(object: &Object<Self>, count: i64, step: i64) -> Result {
        require_sizes(&[count - 1, step.saturating_mul(count)])?;
        let matrix = object.matrix.spaced(if count > 1 { step } else { 0 })?;
        object.update(|dense| (dense.matrix, dense.count) = (matrix, count))
    }

    /// The places are for the rows, the columns, the pitch, the values, the type and the order.
    pub fn tell_all(&self, dialect: Dialect, to: [Pointer; 6]) -> Result {
        let matrix = self.matrix;
        to[0].offer(matrix.rows);
        to[1].offer(matrix.columns);
        to[2].offer(matrix.row_step.max(matrix.column_step));
        to[3].offer(matrix.data);
        to[4].offer(matrix.kind as i32);
        to[5].offer(self.order.encode(dialect));
        Ok(())
    }
}
