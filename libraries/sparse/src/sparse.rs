//! A sparse matrix as kernels see it, and the way from any format to one that has rows.

use crate::indices::{self, Array};
use hipparcos_maths::{Argument, Indices, Operation, Pointer, Result, Stream, Type, require_sizes};

/// It has `offsets`, `row_indices` or both. `kernels/sparse.h` has its twin.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct Sparse {
    /// Where each row starts among the places.
    pub offsets: Indices,
    pub row_indices: Indices,
    pub column_indices: Indices,
    /// If not null, the entry at each place. The other arrays are in the order of the entries.
    pub order: Indices,
    pub values: Pointer,
    pub rows: i64,
    pub columns: i64,
    pub count: i64,
    /// The first index, and the first offset.
    pub base: i64,
    pub kind: Type,
    pub is_conjugated: i32,
}

impl Argument for Sparse {}

pub fn narrow(data: Pointer) -> Indices {
    Indices::new(data, Type::I32)
}

impl Sparse {
    /// With no arrays yet. The sizes are its rows, columns and entries.
    pub fn sized(kind: Type, sizes: [i64; 3], base: i64) -> Result<Self> {
        require_sizes(&sizes)?;
        let ([rows, columns, count], none) = (sizes, Indices::default());
        Ok(Self {
            offsets: none,
            row_indices: none,
            column_indices: none,
            order: none,
            values: Pointer::NULL,
            rows,
            columns,
            count,
            base,
            kind,
            is_conjugated: 0,
        })
    }

    /// By rows, as the older calls give it: the values, the offsets and the column indices.
    pub fn by_rows(kind: Type, sizes: [i64; 3], base: i64, arrays: [Pointer; 3]) -> Result<Self> {
        let (values, offsets, column_indices) = (arrays[0], narrow(arrays[1]), narrow(arrays[2]));
        Ok(Self {
            values,
            offsets,
            column_indices,
            ..Self::sized(kind, sizes, base)?
        })
    }

    /// Refuses the null arrays that a kernel would read.
    pub fn with_pattern(self) -> Result<Self> {
        self.column_indices.data.required_for(self.count)?;
        if self.row_indices.data.is_null() {
            self.offsets.data.required_for(self.count)?;
        }
        Ok(self)
    }

    pub fn with_values(self) -> Result<Self> {
        self.values.required_for(self.count)?;
        self.with_pattern()
    }

    /// For the calls that are not told how many entries there are. It waits for the stream.
    pub fn counted(self, stream: Stream) -> Result<Self> {
        let count = match self.rows {
            0 => 0,
            rows => indices::read(stream, self.offsets, rows)? - self.base,
        };
        require_sizes(&[count]).map(|()| Self { count, ..self })
    }

    /// The matrix with row indices, and the memory that holds them.
    pub fn with_row_indices(self, stream: Stream) -> Result<(Self, Option<Array>)> {
        if !self.row_indices.data.is_null() {
            return Ok((self, None));
        }
        let rows = Array::new(stream, self.count, self.rows + 1)?;
        indices::find_rows(stream, *rows, self)?;
        Ok((
            Self {
                row_indices: *rows,
                ..self
            },
            Some(rows),
        ))
    }

    /// Of a matrix with row indices.
    pub fn transposed(self) -> Self {
        Self {
            offsets: Indices::default(),
            row_indices: self.column_indices,
            column_indices: self.row_indices,
            rows: self.columns,
            columns: self.rows,
            ..self
        }
    }
}

/// A stored matrix, or its transpose.
#[derive(Clone, Copy)]
pub struct Operand {
    pub stored: Sparse,
    pub is_transposed: bool,
}

/// A matrix with offsets, and the memory that it needs.
pub struct Rows {
    pub matrix: Sparse,
    _arrays: [Option<Array>; 3],
}

impl Operand {
    pub fn new(stored: Sparse, operation: Operation) -> Self {
        Self {
            stored,
            is_transposed: false,
        }
        .after(operation)
    }

    pub fn after(mut self, operation: Operation) -> Self {
        self.is_transposed ^= operation != Operation::Plain;
        self.stored.is_conjugated ^=
            i32::from(operation == Operation::Adjoint && self.stored.kind.is_complex());
        self
    }

    pub fn shape(self) -> (i64, i64) {
        let Sparse { rows, columns, .. } = self.stored;
        if self.is_transposed {
            (columns, rows)
        } else {
            (rows, columns)
        }
    }

    pub fn has_rows(self) -> bool {
        !self.is_transposed && !self.stored.offsets.data.is_null()
    }

    /// Sorts the entries by rows if it must. Those of one row keep their order.
    pub fn rows(self, stream: Stream) -> Result<Rows> {
        let stored = self.stored.with_pattern()?;
        if self.has_rows() {
            return Ok(Rows {
                matrix: stored,
                _arrays: [None, None, None],
            });
        }
        let (listed, row_indices) = stored.with_row_indices(stream)?;
        let mut matrix = if self.is_transposed {
            listed.transposed()
        } else {
            listed
        };
        let order = indices::sort(
            stream,
            matrix.count,
            matrix.base,
            &[(matrix.row_indices, matrix.rows)],
        )?;
        let offsets = Array::new(stream, matrix.rows + 1, matrix.count + 1)?;
        matrix.order = *order;
        indices::find_offsets(stream, *offsets, matrix)?;
        matrix.offsets = *offsets;
        Ok(Rows {
            matrix,
            _arrays: [row_indices, Some(order), Some(offsets)],
        })
    }
}
