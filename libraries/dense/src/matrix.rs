//! One description for all of BLAS's storage schemes.
//!
//! Transposing, taking a part or a triangle and the like only change the description, so each
//! kernel is written for one case.

use hipparcos_maths::{
    Argument, Diagonal, Fill, Operation, Pointer, Result, Status, Type, require_sizes,
};

/// A batch of matrices of one shape. `kernels/matrix.h` has its twin.
///
/// Element (i, j) of member b lies at `offset + i row_step + j column_step + b batch_step`. In packed
/// storage, `row_bend i (i + 1) / 2` or `column_bend j (j + 1) / 2` is added.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Matrix {
    pub data: Pointer,
    offset: i64,
    pub rows: i64,
    pub columns: i64,
    pub row_step: i64,
    pub column_step: i64,
    pub batch_step: i64,
    /// How many diagonals are stored below the main one, and above it.
    below: i64,
    above: i64,
    pub kind: Type,
    flags: i32,
    row_bend: i32,
    column_bend: i32,
}

impl Argument for Matrix {}

/// `data` is an array of pointers, one for each member.
const LISTED: i32 = 1;
const CONJUGATED: i32 = 2;
/// What is not stored is the mirror image of what is.
const MIRRORED: i32 = 4;
const HERMITIAN: i32 = 8;
const UNIT_DIAGONAL: i32 = 16;
/// Every element is one, and none is stored.
const ONES: i32 = 32;
const EVERY_DIAGONAL: i64 = 1 << 60;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Symmetry {
    Symmetric,
    Hermitian,
}

impl Matrix {
    /// With no checks, for memory of our own.
    pub fn stepped(
        kind: Type,
        data: Pointer,
        (rows, columns): (i64, i64),
        steps: (i64, i64),
    ) -> Self {
        Self {
            data,
            offset: 0,
            rows,
            columns,
            row_step: steps.0,
            column_step: steps.1,
            batch_step: 0,
            below: EVERY_DIAGONAL,
            above: EVERY_DIAGONAL,
            kind,
            flags: 0,
            row_bend: 0,
            column_bend: 0,
        }
    }

    /// Stored by columns that are `pitch` apart.
    pub fn new(kind: Type, data: Pointer, rows: i64, columns: i64, pitch: i64) -> Result<Self> {
        require_sizes(&[rows, columns, pitch, columns.saturating_mul(pitch)])?;
        require_pitch(pitch, rows.max(1))?;
        Ok(Self::stepped(kind, data, (rows, columns), (1, pitch)))
    }

    /// A matrix that has this shape after `operation`.
    pub fn operand(
        kind: Type,
        data: Pointer,
        operation: Operation,
        (rows, columns): (i64, i64),
        pitch: i64,
    ) -> Result<Self> {
        let (rows, columns) = operation.shape(rows, columns);
        Ok(Self::new(kind, data, rows, columns, pitch)?.after(operation))
    }

    /// One column. With a negative step it starts from its far end.
    pub fn vector(kind: Type, data: Pointer, length: i64, step: i64) -> Result<Self> {
        Status::InvalidSize.unless(step != 0, "a vector's step is zero")?;
        Self::repeating_vector(kind, data, length, step)
    }

    /// As [`Self::vector`], but the step may be zero.
    pub fn repeating_vector(kind: Type, data: Pointer, length: i64, step: i64) -> Result<Self> {
        let size = step.saturating_abs();
        require_sizes(&[length, size, length.saturating_mul(size)])?;
        Ok(Self {
            offset: (step * (1 - length)).max(0),
            ..Self::stepped(kind, data, (length, 1), (step, 0))
        })
    }

    /// In band storage, which has each diagonal in a row.
    pub fn banded(
        kind: Type,
        data: Pointer,
        shape: (i64, i64),
        (below, above): (i64, i64),
        pitch: i64,
    ) -> Result<Self> {
        require_sizes(&[
            shape.0,
            shape.1,
            below,
            above,
            pitch,
            shape.1.saturating_mul(pitch),
        ])?;
        require_pitch(pitch, below + above + 1)?;
        Ok(Self {
            offset: above,
            below,
            above,
            ..Self::stepped(kind, data, shape, (1, pitch - 1))
        })
    }

    /// One triangle of a square matrix, in band storage.
    pub fn half_banded(
        kind: Type,
        data: Pointer,
        fill: Fill,
        order: i64,
        width: i64,
        pitch: i64,
    ) -> Result<Self> {
        let band = match fill {
            Fill::Lower => (width, 0),
            Fill::Upper => (0, width),
        };
        Self::banded(kind, data, (order, order), band, pitch)
    }

    /// One triangle of a square matrix, in full storage.
    pub fn half(kind: Type, data: Pointer, fill: Fill, order: i64, pitch: i64) -> Result<Self> {
        Ok(Self::new(kind, data, order, order, pitch)?.triangle(fill))
    }

    /// One triangle of a square matrix, with no gaps between its columns.
    pub fn packed(kind: Type, data: Pointer, fill: Fill, order: i64) -> Result<Self> {
        require_sizes(&[order, order.saturating_mul(order)])?;
        let (column_step, column_bend) = match fill {
            Fill::Lower => (order, -1),
            Fill::Upper => (0, 1),
        };
        Ok(Self {
            column_bend,
            ..Self::stepped(kind, data, (order, order), (1, column_step)).triangle(fill)
        })
    }

    pub fn ones(kind: Type, rows: i64, columns: i64) -> Self {
        Self::stepped(kind, Pointer::NULL, (rows, columns), (0, 0)).with_flag(ONES)
    }

    pub fn identity(kind: Type, rows: i64, columns: i64) -> Self {
        let nothing = Self::stepped(kind, Pointer::NULL, (rows, columns), (0, 0));
        (nothing.triangle(Fill::Lower).triangle(Fill::Upper)).with_diagonal(Diagonal::Unit)
    }

    /// The square matrix that has this vector on its diagonal.
    pub fn as_diagonal(self) -> Self {
        let columns = self.rows;
        Self { columns, ..self }
            .triangle(Fill::Lower)
            .triangle(Fill::Upper)
    }

    /// The vector of this matrix's diagonal.
    pub fn diagonal(self) -> Self {
        Self {
            rows: self.rows.min(self.columns),
            columns: 1,
            row_step: self.row_step + self.column_step,
            column_step: 0,
            ..self.general()
        }
    }

    pub fn listed(self) -> Self {
        self.with_flag(LISTED)
    }

    /// With members that are `batch_step` elements apart.
    pub fn spaced(self, batch_step: i64) -> Result<Self> {
        require_sizes(&[batch_step.saturating_abs()])?;
        Ok(Self { batch_step, ..self })
    }

    pub fn triangle(self, fill: Fill) -> Self {
        match fill {
            Fill::Lower => Self { above: 0, ..self },
            Fill::Upper => Self { below: 0, ..self },
        }
    }

    pub fn with_diagonal(self, diagonal: Diagonal) -> Self {
        self.with_flag(if diagonal == Diagonal::Unit {
            UNIT_DIAGONAL
        } else {
            0
        })
    }

    /// The whole matrix of which this is one triangle.
    pub fn mirrored(self, symmetry: Symmetry) -> Self {
        let is_hermitian = symmetry == Symmetry::Hermitian;
        self.with_flag(MIRRORED | if is_hermitian { HERMITIAN } else { 0 })
    }

    /// All that is stored, with no structure.
    pub fn general(self) -> Self {
        Self {
            below: EVERY_DIAGONAL,
            above: EVERY_DIAGONAL,
            flags: self.flags & (LISTED | CONJUGATED),
            ..self
        }
    }

    pub fn transposed(self) -> Self {
        Self {
            rows: self.columns,
            columns: self.rows,
            row_step: self.column_step,
            column_step: self.row_step,
            below: self.above,
            above: self.below,
            row_bend: self.column_bend,
            column_bend: self.row_bend,
            ..self
        }
    }

    pub fn conjugated(self) -> Self {
        let flags = self.flags ^ CONJUGATED;
        Self { flags, ..self }
    }

    pub fn adjoint(self) -> Self {
        self.transposed().conjugated()
    }

    /// The transpose, or for a Hermitian routine the adjoint.
    pub fn flipped(self, symmetry: Symmetry) -> Self {
        match symmetry {
            Symmetry::Symmetric => self.transposed(),
            Symmetry::Hermitian => self.adjoint(),
        }
    }

    pub fn after(self, operation: Operation) -> Self {
        match operation {
            Operation::Plain => self,
            Operation::Transposed => self.transposed(),
            Operation::Adjoint => self.adjoint(),
        }
    }

    /// A part of a matrix that is not packed. Only a part on the diagonal keeps the structure.
    pub fn part(self, rows: std::ops::Range<i64>, columns: std::ops::Range<i64>) -> Self {
        Self {
            offset: self.offset + rows.start * self.row_step + columns.start * self.column_step,
            rows: rows.end - rows.start,
            columns: columns.end - columns.start,
            ..if rows.start == columns.start {
                self
            } else {
                self.general()
            }
        }
    }

    pub fn some_rows(self, rows: std::ops::Range<i64>) -> Self {
        self.part(rows, 0..self.columns)
    }

    pub fn some_columns(self, columns: std::ops::Range<i64>) -> Self {
        self.part(0..self.rows, columns)
    }

    /// The batch of this one matrix's columns.
    pub fn by_columns(self) -> Self {
        Self {
            columns: 1,
            batch_step: self.column_step,
            ..self
        }
    }

    /// The members from this one on, of a batch that is not listed.
    pub fn member(self, number: i64) -> Self {
        let offset = self.offset + number * self.batch_step;
        Self { offset, ..self }
    }

    pub fn shape(self) -> (i64, i64) {
        (self.rows, self.columns)
    }

    pub fn is_empty(self) -> bool {
        self.rows == 0 || self.columns == 0
    }

    pub fn is_lower(self) -> bool {
        self.above == 0
    }

    pub fn is_listed(self) -> bool {
        self.flags & LISTED != 0
    }

    pub fn is_conjugated(self) -> bool {
        self.flags & CONJUGATED != 0
    }

    /// The address of its first element, or of its list if the members start where that says.
    pub fn start(self) -> Option<Pointer> {
        (!self.is_listed() || self.offset == 0)
            .then(|| self.data.offset(self.offset * self.kind.bytes()))
    }

    pub fn is_packed(self) -> bool {
        self.row_bend != 0 || self.column_bend != 0
    }

    /// Every element is stored, at even distances.
    pub fn is_general(self) -> bool {
        self == self.general() && !self.is_packed()
    }

    /// Each stored diagonal has room for all of its elements, as it has not in band storage.
    pub fn is_full_storage(self) -> bool {
        self.below.max(self.above) == EVERY_DIAGONAL && !self.is_packed()
    }

    /// False if all its elements are implied, or it has none.
    pub fn needs_data(self) -> bool {
        let is_identity = self.flags & UNIT_DIAGONAL != 0 && self.below == 0 && self.above == 0;
        !self.is_empty() && self.flags & ONES == 0 && !is_identity
    }

    pub fn required(self) -> Result<Self> {
        self.data.required_for(self.needs_data().into())?;
        Ok(self)
    }

    fn with_flag(self, flag: i32) -> Self {
        let flags = self.flags | flag;
        Self { flags, ..self }
    }
}

fn require_pitch(pitch: i64, least: i64) -> Result {
    Status::InvalidSize.unless(pitch >= least, "a leading dimension is too small")
}
