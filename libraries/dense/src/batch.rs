//! The stream and the number of matrices that an operation works on.

use crate::{Matrix, Sink};
use hipparcos_maths::{
    Kernels, Result, Scalar, Scratch, Stream, THREADS, Type, blocks_for, require_sizes,
};
use std::ops::Deref;

unsafe extern "C" {
    safe static dense_combine: Kernels<5>;
}

#[derive(Clone, Copy)]
pub struct Batch {
    pub stream: Stream,
    pub count: i64,
    /// The program lets a product round its floats to 11 significant bits.
    pub may_round_to_tf32: bool,
}

/// Matrices that are freed in the stream's order when this is dropped.
pub struct Temporary {
    matrix: Matrix,
    _memory: Scratch,
}

impl Deref for Temporary {
    type Target = Matrix;

    fn deref(&self) -> &Matrix {
        &self.matrix
    }
}

/// The blocks, row bits and column bits that give `Place` a thread for each element.
pub fn walk((rows, columns): (i64, i64), count: i64) -> (i64, i64, i64) {
    let bits = |size: i64, most: u32| (size as u64).next_power_of_two().ilog2().min(most);
    let row_bits = bits(rows, THREADS.ilog2());
    let column_bits = bits(columns, THREADS.ilog2() - row_bits);
    let tiles =
        blocks_for(rows, 1 << row_bits).saturating_mul(blocks_for(columns, 1 << column_bits));
    let blocks = tiles.saturating_mul(blocks_for(count, THREADS >> (row_bits + column_bits)));
    (blocks, row_bits.into(), column_bits.into())
}

impl Batch {
    pub fn new(stream: Stream, count: i64) -> Result<Self> {
        require_sizes(&[count]).map(|()| Self {
            count,
            ..Self::one(stream)
        })
    }

    pub fn one(stream: Stream) -> Self {
        Self {
            stream,
            count: 1,
            may_round_to_tf32: false,
        }
    }

    pub fn temporary(self, kind: Type, (rows, columns): (i64, i64)) -> Result<Temporary> {
        let size = rows.saturating_mul(columns);
        let bytes = size.saturating_mul(self.count).saturating_mul(kind.bytes());
        let memory = self.stream.scratch(bytes)?;
        Ok(Temporary {
            matrix: Matrix::stepped(kind, *memory, (rows, columns), (1, rows)).spaced(size)?,
            _memory: memory,
        })
    }

    /// A copy that has every element stored.
    pub fn duplicate(self, matrix: Matrix) -> Result<Temporary> {
        let copy = self.temporary(matrix.kind, matrix.shape())?;
        self.copy(*copy, matrix).map(|()| copy)
    }

    /// Sets the elements that `to` holds.
    pub fn copy(self, to: Matrix, from: Matrix) -> Result {
        self.scale(to, Scalar::ONE, from)
    }

    pub fn scale(self, to: Matrix, alpha: Scalar, from: Matrix) -> Result {
        self.add(Sink::new(to, alpha, Scalar::ZERO), from)
    }

    pub fn clear(self, matrix: Matrix) -> Result {
        self.scale(matrix, Scalar::ZERO, matrix)
    }

    /// Gives the sink `a`.
    pub fn add(self, sink: Sink, a: Matrix) -> Result {
        if !sink.has_work(self, &[a])? {
            return Ok(());
        }
        let (sink, a) = match sink.is_by_rows() {
            true => (sink.transposed(), a.transposed()),
            false => (sink, a),
        };
        let (blocks, row_bits, column_bits) = walk(sink.d.shape(), self.count);
        let kernel = dense_combine.of(&[sink.d.kind, sink.c.kind, a.kind])?;
        kernel.launch(
            self.stream,
            blocks,
            THREADS,
            &[&sink, &a, &self.count, &row_bits, &column_bits],
        )
    }

    /// The size of a block that works on one matrix by itself.
    pub fn threads_for(rows: i64) -> i64 {
        if rows <= 64 { 32 } else { THREADS }
    }
}
