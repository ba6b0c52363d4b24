//! Sums, sorts and permutations of indices on the device.

use crate::sparse::Sparse;
use hipparcos_maths::{Indices, Kernel, Pointer, Result, Scratch, Stream, Type, blocks_for};
use std::ops::Deref;

unsafe extern "C" {
    safe static sparse_shift: Kernel;
    safe static sparse_find_rows: Kernel;
    safe static sparse_find_offsets: Kernel;
    safe static sparse_permute: Kernel;
    safe static sparse_sum_chunks: Kernel;
    safe static sparse_sort_digit: Kernel;
}

/// `kernels/indices.hip` has the twins of these two.
const CHUNK: i64 = 256;
const DIGITS: i64 = 256;
const SUMMED_TOGETHER: i64 = 32;

/// Indices that are freed in the stream's order when this is dropped.
pub struct Array {
    indices: Indices,
    _memory: Scratch,
}

impl Array {
    /// For `count` numbers up to `largest`.
    pub fn new(stream: Stream, count: i64, largest: i64) -> Result<Self> {
        let kind = if largest > i32::MAX.into() {
            Type::I64
        } else {
            Type::I32
        };
        let memory = stream.scratch(count.saturating_mul(kind.bytes()))?;
        Ok(Self {
            indices: Indices::new(*memory, kind),
            _memory: memory,
        })
    }
}

impl Deref for Array {
    type Target = Indices;

    fn deref(&self) -> &Indices {
        &self.indices
    }
}

/// Waits for the stream.
pub fn download(stream: Stream, indices: Indices, count: i64) -> Result<Vec<i64>> {
    let data = indices.data.required_for(count)?;
    match indices.kind() {
        Type::I64 => stream.download(data, count),
        _ => Ok(stream
            .download::<i32>(data, count)?
            .into_iter()
            .map(i64::from)
            .collect()),
    }
}

/// Waits for the stream.
pub fn read(stream: Stream, indices: Indices, place: i64) -> Result<i64> {
    Ok(download(stream, indices.skip(place), 1)?[0])
}

/// to = from + shift, where a null `from` counts up from zero.
pub fn shift(stream: Stream, to: Indices, from: Indices, shift: i64, count: i64) -> Result {
    to.data.required_for(count)?;
    sparse_shift.for_each(stream, count, &[&to, &from, &shift, &count])
}

pub fn find_rows(stream: Stream, to: Indices, matrix: Sparse) -> Result {
    to.data.required_for(matrix.count)?;
    matrix.offsets.data.required_for(matrix.count)?;
    sparse_find_rows.for_each(stream, matrix.count, &[&to, &matrix])
}

/// For a matrix whose row indices rise in its order.
pub fn find_offsets(stream: Stream, to: Indices, matrix: Sparse) -> Result {
    to.data.required()?;
    matrix.row_indices.data.required_for(matrix.count)?;
    sparse_find_offsets.for_each(stream, matrix.rows + 1, &[&to, &matrix])
}

/// Places that start from a base, and how many there are.
#[derive(Clone, Copy)]
pub struct Places(pub Indices, pub i64, pub i64);

impl Places {
    pub fn gather(self, stream: Stream, kind: Type, to: Pointer, from: Pointer) -> Result {
        self.permute(stream, kind, [to, from], 0)
    }

    pub fn scatter(self, stream: Stream, kind: Type, to: Pointer, from: Pointer) -> Result {
        self.permute(stream, kind, [to, from], 1)
    }

    pub fn gather_in_place(self, stream: Stream, kind: Type, data: Pointer) -> Result {
        self.permute_in_place(stream, kind, data, 0)
    }

    pub fn scatter_in_place(self, stream: Stream, kind: Type, data: Pointer) -> Result {
        self.permute_in_place(stream, kind, data, 1)
    }

    fn permute_in_place(self, stream: Stream, kind: Type, data: Pointer, scatters: i64) -> Result {
        let bytes = self.2 * kind.bytes();
        let copy = stream.scratch(bytes)?;
        stream.copy(*copy, data, bytes)?;
        self.permute(stream, kind, [data, *copy], scatters)
    }

    fn permute(
        self,
        stream: Stream,
        kind: Type,
        [to, from]: [Pointer; 2],
        scatters: i64,
    ) -> Result {
        let Self(places, base, count) = self;
        for pointer in [to, from, places.data] {
            pointer.required_for(count)?;
        }
        sparse_permute.for_each(
            stream,
            count,
            &[&to, &from, &kind.bytes(), &places, &base, &scatters, &count],
        )
    }
}

/// Makes each number the sum of those before it, plus `base`.
pub fn accumulate(stream: Stream, numbers: Indices, count: i64, base: i64) -> Result {
    let chunks = blocks_for(count, SUMMED_TOGETHER);
    let launch = |totals: Pointer, is_second: i64| {
        sparse_sum_chunks.for_each(
            stream,
            chunks,
            &[
                &numbers,
                &count,
                &SUMMED_TOGETHER,
                &totals,
                &is_second,
                &base,
            ],
        )
    };
    if chunks <= 1 {
        return launch(Pointer::NULL, 1);
    }
    let totals = Array::new(stream, chunks, i64::MAX)?;
    launch(totals.data, 0)?;
    accumulate(stream, *totals, chunks, 0)?;
    launch(totals.data, 1)
}

/// Turns the counts of `rows` rows into their offsets, of which there is one more.
pub fn counts_to_offsets(stream: Stream, counts: Indices, rows: i64, base: i64) -> Result {
    stream.fill(counts.skip(rows).data, 0, counts.kind().bytes())?;
    accumulate(stream, counts, rows + 1, base)
}

/// The order that sorts `count` entries, and keeps equal ones as they are. Each key has its number
/// of values, and the last key matters most.
pub fn sort(stream: Stream, count: i64, base: i64, keys: &[(Indices, i64)]) -> Result<Array> {
    let (chunks, none) = (blocks_for(count, CHUNK), Indices::default());
    let counts = Array::new(stream, chunks * DIGITS, count)?;
    let (mut order, mut next) = (
        Array::new(stream, count, count)?,
        Array::new(stream, count, count)?,
    );
    let mut from = none;
    for (key, values) in keys {
        let bits = i64::from(values.max(&2).saturating_sub(1).ilog2()) + 1;
        for shift in (0..bits).step_by(DIGITS.ilog2() as usize) {
            let launch = |to: Indices| {
                sparse_sort_digit.for_each(
                    stream,
                    chunks,
                    &[&to, &from, key, &base, &shift, &*counts, &count],
                )
            };
            stream.fill(counts.data, 0, chunks * DIGITS * counts.kind().bytes())?;
            launch(none)?;
            accumulate(stream, *counts, chunks * DIGITS, 0)?;
            launch(*next)?;
            std::mem::swap(&mut order, &mut next);
            from = *order;
        }
    }
    Ok(order)
}
