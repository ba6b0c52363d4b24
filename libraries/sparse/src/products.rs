//! Products of a sparse matrix and dense ones.

use crate::descriptors::{DenseMatrix, Format, SparseMatrix};
use crate::sparse::{Operand, Sparse};
use hipparcos_dense::{Batch, Matrix, Sink, walk};
use hipparcos_maths::{
    Argument, Context, Device, Kernels, Operation, Pointer, Result, Stream, THREADS, Type,
    blocks_for, require, supported,
};

unsafe extern "C" {
    safe static sparse_multiply_rows: Kernels;
    safe static sparse_multiply_vector: Kernels;
    safe static sparse_scatter_vector: Kernels;
    safe static sparse_multiply: Kernels<5>;
    safe static sparse_sample: Kernels<5>;
}

/// By rows or by columns: how the elements of a block lie, or which are counted.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Direction {
    Rows,
    Columns,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum VectorAlgorithm {
    Any,
    /// Its results repeat.
    Ordered,
}

/// The type of a call's two factors, and where they are.
pub type Factors = (Type, [Pointer; 2]);

pub fn sink(handle: &Context, (kind, factors): Factors, c: Matrix) -> Result<Sink> {
    supported(
        kind.widened() == c.kind.widened() && c.kind != Type::I8,
        "no product has these data types",
    )?;
    let [alpha, beta] = factors.map(|it| handle.scalar(kind, it).required());
    Ok(Sink::new(c.required()?, alpha?, beta?))
}

fn require_shapes(a: (i64, i64), b: (i64, i64), c: (i64, i64)) -> Result {
    require(
        a.1 == b.0 && (a.0, b.1) == c,
        "the operands' shapes do not fit",
    )
}

/// The logarithm of how many threads share a row. Each gets about six entries, unless that would
/// leave the GPU idle.
fn lane_bits(device: Device, a: &Sparse) -> i64 {
    let usual_length = a.count / a.rows.max(1);
    let fill_device = 2 * THREADS * device.processors / a.rows.max(1);
    let lanes = (usual_length / 6).max(fill_device.min(usual_length));
    lanes.clamp(1, 32).ilog2().into()
}

/// For a matrix that is stored by rows, with indices of 32 bits and the vectors' type.
fn by_rows(stream: Stream, sink: &Sink, a: &Sparse, x: Pointer) -> Result {
    const ENTRIES_IN_CPU_BLOCK: i64 = 4096;
    let device = Device::current()?;
    let (kernels, share, blocks, threads) = if device.is_cpu {
        let each = (ENTRIES_IN_CPU_BLOCK / (1 + a.count / a.rows.max(1))).max(1);
        (&sparse_multiply_rows, each, blocks_for(a.rows, each), 1)
    } else {
        let bits = lane_bits(device, a);
        (
            &sparse_multiply_vector,
            bits,
            blocks_for(a.rows << bits, THREADS),
            THREADS,
        )
    };
    let arguments: [&dyn Argument; 10] = [
        &sink.d.data,
        &sink.alpha,
        &sink.beta,
        &a.offsets.data,
        &a.column_indices.data,
        &a.values,
        &x,
        &a.rows,
        &a.base,
        &share,
    ];
    (kernels.of(&[a.kind])?).launch(stream, blocks, threads, &arguments)
}

pub fn times_vector(
    handle: &Context,
    factors: Factors,
    a: Operand,
    x: Matrix,
    y: Matrix,
    algorithm: VectorAlgorithm,
) -> Result {
    require_shapes(a.shape(), x.shape(), y.shape())?;
    let (sink, stored, x) = (
        sink(handle, factors, y)?,
        a.stored.with_values()?,
        x.required()?,
    );
    let (batch, is_basic) = (
        Batch::one(handle.stream),
        [x.kind, y.kind] == [stored.kind; 2] && y.kind.is_basic(),
    );
    let is_narrow = [stored.offsets, stored.column_indices]
        .iter()
        .all(|it| it.kind() == Type::I32);
    if is_basic && a.has_rows() && is_narrow && stored.is_conjugated == 0 {
        let may_vary = algorithm == VectorAlgorithm::Any;
        if may_vary && crate::vendor::times_vector(handle.stream, &sink, &stored, x.data)? {
            return Ok(());
        }
        return by_rows(handle.stream, &sink, &stored, x.data);
    }
    if is_basic && !a.has_rows() && algorithm == VectorAlgorithm::Any {
        batch.scale(y, sink.beta, y)?;
        let arguments: [&dyn Argument; 5] = [
            &y.data,
            &sink.alpha,
            &stored,
            &x.data,
            &i64::from(a.is_transposed),
        ];
        return sparse_scatter_vector.of(&[y.kind])?.for_each(
            handle.stream,
            stored.count,
            &arguments,
        );
    }
    multiply(batch, sink, a, (1, Direction::Rows), x)
}

/// Each entry of `a` is a square block of this side, whose elements lie in this direction.
pub fn multiply(
    batch: Batch,
    sink: Sink,
    a: Operand,
    (side, direction): (i64, Direction),
    b: Matrix,
) -> Result {
    require(
        side > 0 && side < 1 << 15,
        "a block's side is not positive, or is absurdly large",
    )?;
    supported(
        side == 1 || !a.is_transposed,
        "a matrix of blocks cannot be transposed",
    )?;
    require_shapes(
        (a.shape().0 * side, a.shape().1 * side),
        b.shape(),
        sink.d.shape(),
    )?;
    let kernel = sparse_multiply.of(&[
        a.stored.with_values()?.kind,
        b.required()?.kind,
        sink.d.kind,
    ])?;
    if sink.d.is_empty() {
        return Ok(());
    }
    let rows = a.rows(batch.stream)?;
    // Threads that share a row of `a` read it together.
    let is_flipped = b.columns > 1 && (b.column_step == 1 || sink.d.column_step == 1);
    let (blocks, row_bits, column_bits) = walk(
        if is_flipped {
            sink.d.transposed()
        } else {
            sink.d
        }
        .shape(),
        batch.count,
    );
    let steps = if direction == Direction::Rows {
        [side, 1]
    } else {
        [1, side]
    };
    let is_flipped = i64::from(is_flipped);
    let arguments: [&dyn Argument; 10] = [
        &sink,
        &rows.matrix,
        &b,
        &side,
        &steps[0],
        &steps[1],
        &is_flipped,
        &batch.count,
        &row_bits,
        &column_bits,
    ];
    kernel.launch(batch.stream, blocks, THREADS, &arguments)
}

fn require_counts(inputs: [i64; 2], output: i64) -> Result {
    require(
        inputs.iter().all(|count| [1, output].contains(count)),
        "the batches' sizes do not fit",
    )
}

pub fn times_matrix(
    handle: &Context,
    factors: Factors,
    operations: [Operation; 2],
    a: &SparseMatrix,
    b: &DenseMatrix,
    c: &DenseMatrix,
) -> Result {
    require_counts([a.count, b.count], c.count)?;
    let batch = Batch::new(handle.stream, c.count / a.count)?;
    (0..a.count).try_for_each(|number| {
        let (sink, b) = (
            sink(handle, factors, c.matrix.member(number))?,
            b.matrix.member(number),
        );
        multiply(
            batch,
            sink,
            a.member(number, operations[0]),
            (1, Direction::Rows),
            b.after(operations[1]),
        )
    })
}

/// SDDMM.
pub fn sample(
    handle: &Context,
    (kind, factors): Factors,
    operations: [Operation; 2],
    a: &DenseMatrix,
    b: &DenseMatrix,
    c: &SparseMatrix,
) -> Result {
    require_counts([a.count, b.count], c.count)?;
    let (a, b) = (
        a.matrix.after(operations[0]).required()?,
        b.matrix.after(operations[1]).required()?,
    );
    require_shapes(a.shape(), b.shape(), c.operand(Operation::Plain).shape())?;
    let (a, b) = if c.format == Format::Csc {
        (b.transposed(), a.transposed())
    } else {
        (a, b)
    };
    let output = c.stored.with_values()?.kind;
    supported(
        kind.widened() == output.widened() && output != Type::I8,
        "no product has these data types",
    )?;
    let kernel = sparse_sample.of(&[a.kind, b.kind, output])?;
    let [alpha, beta] = factors.map(|it| handle.scalar(kind, it).required());
    (0..c.count).try_for_each(|number| {
        let member = c.member(number, Operation::Plain).stored;
        kernel.for_each(
            handle.stream,
            member.count,
            &[&member, &alpha?, &a, &b, &beta?, &number],
        )
    })
}

/// The older calls' products, whose dense operands are each an address and a pitch, or a vector.
pub fn older(
    handle: &Context,
    factors: [Pointer; 2],
    a: Operand,
    block: (i64, Direction),
    (operation, width): (Operation, i64),
    [b, c]: [(Pointer, Option<i64>); 2],
) -> Result {
    let (kind, (rows, depth)) = (a.stored.kind, a.shape());
    let (rows, depth) = (rows.saturating_mul(block.0), depth.saturating_mul(block.0));
    let right = Matrix::operand(
        kind,
        b.0,
        operation,
        (depth, width),
        b.1.unwrap_or(depth.max(1)),
    )?;
    let result = Matrix::new(kind, c.0, rows, width, c.1.unwrap_or(rows.max(1)))?;
    if b.1.is_none() && block.0 == 1 {
        return times_vector(
            handle,
            (kind, factors),
            a,
            right,
            result,
            VectorAlgorithm::Any,
        );
    }
    multiply(
        Batch::one(handle.stream),
        sink(handle, (kind, factors), result)?,
        a,
        block,
        right,
    )
}
