//! Sorting, and changes of format.

use crate::descriptors::{Format, SparseMatrix};
use crate::indices::{self, Array, Places};
use crate::products::Direction;
use crate::sparse::{Operand, Sparse, narrow};
use hipparcos_dense::{Batch, Matrix};
use hipparcos_maths::{
    Context, Indices, Kept, Kernels, Memory, Object, Operation, Pointer, Result, Stream, Type,
    require, supported,
};
use std::sync::Arc;

unsafe extern "C" {
    safe static sparse_convert: Kernels<5>;
}

/// `kernels/products.hip` has its twin.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Conversion {
    Count,
    Collect,
    Spread,
}

fn convert(stream: Stream, what: Conversion, sparse: Sparse, dense: Matrix) -> Result {
    require(
        (sparse.rows, sparse.columns) == dense.required()?.shape(),
        "the matrices' shapes differ",
    )?;
    supported(
        sparse.kind == dense.kind && dense.kind != Type::I8,
        "no conversion has these data types",
    )?;
    let threads = if what == Conversion::Spread {
        sparse.count
    } else {
        sparse.rows
    };
    sparse_convert
        .of(&[dense.kind])?
        .for_each(stream, threads, &[&(what as i64), &sparse, &dense])
}

/// The dense matrix whose rows are those that `sparse` stores.
pub fn oriented(sparse: &SparseMatrix, dense: Matrix) -> Matrix {
    if sparse.format == Format::Csc {
        dense.transposed()
    } else {
        dense
    }
}

pub fn to_dense(stream: Stream, sparse: Sparse, dense: Matrix) -> Result {
    require(
        (sparse.rows, sparse.columns) == dense.shape(),
        "the matrices' shapes differ",
    )?;
    let sparse = sparse.with_values()?;
    Batch::one(stream).clear(dense)?;
    convert(stream, Conversion::Spread, sparse, dense)
}

/// Finds the offsets, in new memory if the matrix has none.
fn find_offsets(
    stream: Stream,
    mut sparse: Sparse,
    dense: Matrix,
) -> Result<(Sparse, Option<Array>)> {
    let own =
        (sparse.offsets.data.is_null()).then(|| Array::new(stream, sparse.rows + 1, i64::MAX));
    let own = own.transpose()?;
    sparse.offsets = own.as_deref().copied().unwrap_or(sparse.offsets);
    convert(stream, Conversion::Count, sparse, dense)?;
    indices::counts_to_offsets(stream, sparse.offsets, sparse.rows, sparse.base)?;
    Ok((sparse, own))
}

/// Tells `sparse` how many entries it will have.
pub fn analyse_dense(stream: Stream, sparse: &Object<SparseMatrix>, dense: Matrix) -> Result {
    let (found, _memory) = find_offsets(stream, sparse.stored, oriented(sparse, dense))?;
    let count = found.counted(stream)?.count;
    sparse.update(|matrix| matrix.stored.count = count)
}

pub fn from_dense(stream: Stream, sparse: Sparse, dense: Matrix) -> Result {
    let (sparse, _memory) = find_offsets(stream, sparse.with_values()?, dense)?;
    convert(stream, Conversion::Collect, sparse, dense)
}

/// The older call, whose arrays have room for every entry.
pub fn from_dense_older(stream: Stream, sparse: Sparse, dense: Matrix) -> Result {
    let (sparse, _memory) = find_offsets(stream, sparse, dense)?;
    convert(
        stream,
        Conversion::Collect,
        sparse.counted(stream)?.with_values()?,
        dense,
    )
}

/// Counts what is not zero in each row or column, and in all.
pub fn count_entries(
    handle: &Context,
    direction: Direction,
    dense: Matrix,
    counts: Pointer,
    total: Pointer,
) -> Result {
    let (stream, dense) = (
        handle.stream,
        if direction == Direction::Rows {
            dense
        } else {
            dense.transposed()
        },
    );
    let sparse = Sparse::sized(dense.kind, [dense.rows, dense.columns, 0], 0)?;
    let offsets = narrow(counts.required_for(dense.rows)?);
    handle.deliver(total, Type::I32, |total| {
        convert(
            stream,
            Conversion::Count,
            Sparse { offsets, ..sparse },
            dense,
        )?;
        let (found, _memory) = find_offsets(stream, sparse, dense)?;
        indices::shift(stream, narrow(total), found.offsets.skip(dense.rows), 0, 1)
    })
}

/// Writes the transpose's values, offsets and indices. Without a place for values, it writes only the pattern.
pub fn transpose(
    stream: Stream,
    from: Sparse,
    values: Option<Pointer>,
    [offsets, others]: [Pointer; 2],
) -> Result {
    for pointer in values
        .into_iter()
        .flat_map(|values| [values, from.values])
        .chain([others])
    {
        pointer.required_for(from.count)?;
    }
    if offsets.required_for(from.columns)?.is_null() {
        return Ok(());
    }
    let rows = Operand::new(from, Operation::Transposed).rows(stream)?;
    let (matrix, order) = (rows.matrix, Places(rows.matrix.order, 0, from.count));
    indices::shift(stream, narrow(offsets), matrix.offsets, 0, matrix.rows + 1)?;
    order.gather(stream, Type::I32, others, matrix.column_indices.data)?;
    values.map_or(Ok(()), |values| {
        order.gather(stream, from.kind, values, from.values)
    })
}

/// Sorts the entries by rows and then by columns, and rearranges `permutation`, if there is one, alike.
pub fn sort(stream: Stream, matrix: Sparse, permutation: Pointer) -> Result {
    let (listed, _memory) = matrix.with_pattern()?.with_row_indices(stream)?;
    // Coordinates do not tell their base, so they are sorted as if both were there.
    let keys = [
        (listed.column_indices, listed.columns + 1),
        (listed.row_indices, listed.rows + 1),
    ];
    let order = indices::sort(stream, matrix.count, 0, &keys)?;
    let arrays = [
        matrix.row_indices.data,
        matrix.column_indices.data,
        permutation,
    ];
    let mut arrays = arrays.into_iter().filter(|array| !array.is_null());
    arrays.try_for_each(|array| {
        Places(*order, 0, matrix.count).gather_in_place(stream, Type::I32, array)
    })
}

/// The order that has sorted a matrix's rows, with its length, so that it can be undone.
#[derive(Clone, Default)]
pub struct Sorting(Option<Arc<(Memory, i64)>>);

impl Kept for Sorting {}

impl Sorting {
    pub fn sort(object: &Object<Self>, stream: Stream, matrix: Sparse) -> Result {
        let count = matrix.with_values()?.count;
        let order = Memory::new(4 * count)?;
        indices::shift(stream, narrow(*order), Indices::default(), 0, count)?;
        sort(stream, matrix, *order)?;
        Places(narrow(*order), 0, count).gather_in_place(stream, matrix.kind, matrix.values)?;
        object.update(|sorting| sorting.0 = Some(Arc::new((order, count))))
    }

    pub fn undo(&self, stream: Stream, matrix: Sparse) -> Result {
        let kept = self.0.as_deref().filter(|kept| kept.1 == matrix.count);
        let (order, count) =
            kept.ok_or(Self::MISSING.because("this matrix has not been sorted"))?;
        let places = Places(narrow(**order), 0, *count);
        places.scatter_in_place(stream, matrix.kind, matrix.with_values()?.values)?;
        places.scatter_in_place(stream, Type::I32, matrix.column_indices.data)
    }
}

pub fn coordinates(sizes: [i64; 3], base: i64, rows: Pointer, columns: Pointer) -> Result<Sparse> {
    let (row_indices, column_indices) = (narrow(rows), narrow(columns));
    Ok(Sparse {
        row_indices,
        column_indices,
        ..Sparse::sized(Type::F32, sizes, base)?
    })
}

/// hipSPARSE's hybrid format is opaque, and here it is a copy by rows.
#[derive(Clone, Default)]
pub struct Hybrid(Option<Arc<(Sparse, [Memory; 3])>>);

impl Kept for Hybrid {}

impl Hybrid {
    pub fn set(object: &Object<Self>, stream: Stream, from: Sparse) -> Result {
        let from = from.counted(stream)?.with_values()?;
        let copy = |data: Pointer, bytes: i64| {
            let memory = Memory::new(bytes)?;
            stream
                .copy(*memory, data, if data.is_null() { 0 } else { bytes })
                .map(|()| memory)
        };
        let arrays = [
            copy(from.values, from.count * from.kind.bytes())?,
            copy(from.offsets.data, 4 * (from.rows + 1))?,
            copy(from.column_indices.data, 4 * from.count)?,
        ];
        let (offsets, column_indices) = (narrow(*arrays[1]), narrow(*arrays[2]));
        let made = Arc::new((
            Sparse {
                values: *arrays[0],
                offsets,
                column_indices,
                ..from
            },
            arrays,
        ));
        object.update(|hybrid| hybrid.0 = Some(made))
    }

    /// The arrays are the values, the offsets and the column indices.
    pub fn copy_out(&self, stream: Stream, kind: Type, base: i64, arrays: [Pointer; 3]) -> Result {
        let from = self.matrix(kind)?;
        let (values, shift) = (arrays[0].required_for(from.count)?, base - from.base);
        stream.copy(values, from.values, from.count * kind.bytes())?;
        indices::shift(
            stream,
            narrow(arrays[2]),
            from.column_indices,
            shift,
            from.count,
        )?;
        indices::shift(
            stream,
            narrow(arrays[1]),
            from.offsets,
            shift,
            if from.rows > 0 { from.rows + 1 } else { 0 },
        )
    }

    pub fn matrix(&self, kind: Type) -> Result<Sparse> {
        let matrix = self
            .0
            .as_ref()
            .map(|made| made.0)
            .filter(|matrix| matrix.kind == kind);
        matrix.ok_or(Self::MISSING.because("the matrix is empty, or has another type"))
    }
}
