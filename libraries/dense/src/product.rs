//! Chooses the kernel for a product.

use crate::packed::Packing;
use crate::{Batch, Matrix, panels, walk};
use hipparcos_maths::{
    Argument, Device, Kernel, Kernels, Result, Scalar, Status, THREADS, Type, blocks_for, supported,
};

unsafe extern "C" {
    safe static dense_multiply_plainly: Kernels<5>;
    safe static dense_multiply_vector: Kernels<5>;
    safe static dense_multiply_tiles: Kernels<5>;
    safe static dense_multiply_integers: Kernel;
}

/// Where a result goes: d = alpha result + beta c, for the elements that d holds.
/// `kernels/matrix.h` has its twin.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct Sink {
    pub d: Matrix,
    pub c: Matrix,
    pub alpha: Scalar,
    pub beta: Scalar,
}

impl Argument for Sink {}

impl Sink {
    /// In place.
    pub fn new(d: Matrix, alpha: Scalar, beta: Scalar) -> Self {
        Self {
            d,
            c: d,
            alpha,
            beta,
        }
    }

    pub fn subtracting(d: Matrix) -> Self {
        Self::new(d, Scalar::MINUS_ONE, Scalar::ONE)
    }

    pub fn replacing(d: Matrix) -> Self {
        Self::new(d, Scalar::ONE, Scalar::ZERO)
    }

    pub(crate) fn transposed(self) -> Self {
        let (d, c) = (self.d.transposed(), self.c.transposed());
        Self { d, c, ..self }
    }

    /// Kernels give neighbouring threads neighbouring rows.
    pub(crate) fn is_by_rows(&self) -> bool {
        let d = self.d;
        d.columns > 1 && (d.rows == 1 || (d.row_step != 1 && d.column_step == 1))
    }

    /// If there is anything to do, refuses the null pointers that it would follow.
    pub fn has_work(&self, batch: Batch, inputs: &[Matrix]) -> Result<bool> {
        if self.d.is_empty() || batch.count == 0 {
            return Ok(false);
        }
        self.d.required()?;
        self.alpha.required()?;
        self.beta.check_input(self.c.data)?;
        for input in inputs.iter().filter(|input| input.needs_data()) {
            self.alpha.check_input(input.data)?;
        }
        Ok(!(self.alpha.is(0.0) && self.beta.is(1.0) && self.c == self.d))
    }
}

/// A side below this would leave most of a tile empty.
const THIN: i64 = 8;
const TILE: i64 = 64;
const SMALL_MATRIX: i64 = 1 << 19;

impl Batch {
    /// Gives the sink `a` times `b`.
    pub fn multiply(self, sink: Sink, a: Matrix, b: Matrix) -> Result {
        match sink.has_work(self, &[a, b])? {
            false => Ok(()),
            true if sink.is_by_rows() => {
                self.choose(sink.transposed(), b.transposed(), a.transposed())
            }
            true => self.choose(sink, a, b),
        }
    }

    fn choose(self, sink: Sink, a: Matrix, b: Matrix) -> Result {
        let kinds = [sink.d.kind, sink.c.kind, a.kind, b.kind];
        let is_contiguous =
            |it: Matrix| it.is_general() && (it.row_step == 1 || it.column_step == 1);
        if sink.d.kind == Type::I32 {
            supported(
                is_contiguous(a) && is_contiguous(b),
                "integers need plain storage",
            )?;
            return self.by_tiles(&dense_multiply_integers, sink, a, b);
        }
        if self.by_vendor(sink, a, b)? {
            return Ok(());
        }
        let (rows, columns, depth) = (a.rows, b.columns, a.columns);
        let is_plain = sink.d.is_full_storage() && depth >= THIN && !sink.alpha.is(0.0);
        let is_long = depth >= 64 * THIN && self.count == 1;
        if is_plain
            && columns == 1
            && is_contiguous(a)
            && b.is_general()
            && (rows >= THIN || is_long)
        {
            return self.by_vector(dense_multiply_vector.of(&kinds)?, sink, a, b);
        }
        let is_wide = rows.min(columns) >= THIN && rows.max(columns) > 2 * THIN;
        let are_contiguous = is_contiguous(a) && is_contiguous(b);
        if is_plain && are_contiguous && (is_wide || is_long || rows.max(columns) >= 64 * THIN) {
            return self.by_blocks(sink, a, b);
        }
        // A triangular or symmetric factor of a large product is worth writing out.
        let is_stored = |it: Matrix| it.is_full_storage() && !it.data.is_null();
        if is_plain && is_wide && is_stored(a) && is_stored(b) {
            return match is_contiguous(a) {
                true => self.choose(sink, a, *self.duplicate(b)?),
                false => self.choose(sink, *self.duplicate(a)?, b),
            };
        }
        let (blocks, row_bits, column_bits) = walk(sink.d.shape(), self.count);
        let arguments: [&dyn Argument; 6] = [&sink, &a, &b, &self.count, &row_bits, &column_bits];
        (dense_multiply_plainly.of(&kinds)?).launch(self.stream, blocks, THREADS, &arguments)
    }

    fn by_blocks(self, sink: Sink, a: Matrix, b: Matrix) -> Result {
        let (device, kinds) = (
            Device::current()?,
            [sink.d.kind, sink.c.kind, a.kind, b.kind],
        );
        let usual = dense_multiply_tiles.of(&kinds)?;
        if device.is_cpu && panels::suits(&sink, a, b) {
            return self.by_panels(sink, a, b);
        }
        let packing = Packing::choose(device, self.count, &sink, a, b).filter(|_| !device.is_cpu);
        match packing.map(|packing| packing.multiply(self, sink, a, b)) {
            Some(Err(error)) if error.status != Status::AllocationFailed => Err(error),
            Some(Ok(())) => Ok(()),
            _ => self.by_tiles(usual, sink, a, b),
        }
    }

    fn by_vector(self, kernel: &Kernel, sink: Sink, a: Matrix, x: Matrix) -> Result {
        let has_contiguous_rows = a.column_step == 1 && (a.row_step != 1 || a.rows == 1);
        let device = Device::current()?;
        if device.is_cpu && a.kind.is_basic() && [x.kind, sink.c.kind, sink.d.kind] == [a.kind; 3] {
            match has_contiguous_rows {
                true if x.row_step == 1 => return self.by_rows(sink, a, x),
                false if !a.kind.is_complex() => return self.by_columns(device, sink, a, x),
                _ => {}
            }
        }
        // A GPU is then filled by one launch, and its cache makes up for the scattered reads.
        let is_small =
            a.columns >= 64 && (a.rows * a.columns).saturating_mul(self.count) <= SMALL_MATRIX;
        let by_warps = has_contiguous_rows || (is_small && !device.is_cpu);
        let (each, least_slice) = if by_warps {
            (THREADS / 32, 2048)
        } else {
            (THREADS, 64)
        };
        let (blocks, by_warps) = (blocks_for(a.rows, each), i64::from(by_warps));
        self.in_slices(
            sink,
            a.columns,
            blocks,
            least_slice,
            8,
            |sink, slice, blocks| {
                kernel.launch(
                    self.stream,
                    blocks,
                    THREADS,
                    &[&sink, &a, &x, &slice, &by_warps],
                )
            },
        )
    }

    fn by_tiles(self, kernel: &Kernel, sink: Sink, a: Matrix, b: Matrix) -> Result {
        let blocks = blocks_for(a.rows, TILE) * blocks_for(b.columns, TILE);
        let b = b.transposed();
        self.in_slices(sink, a.columns, blocks, 256, 1, |sink, slice, blocks| {
            kernel.launch(self.stream, blocks, THREADS, &[&sink, &a, &b, &slice])
        })
    }

    /// Cuts a sum of `depth` terms into slices if that gives each processor its `load` of blocks.
    /// `launch` takes the sink, the slice's length or zero, and the number of blocks.
    pub(crate) fn in_slices(
        self,
        sink: Sink,
        depth: i64,
        blocks: i64,
        least_slice: i64,
        load: i64,
        launch: impl Fn(Sink, i64, i64) -> Result,
    ) -> Result {
        let device = Device::current()?;
        let load = if device.is_cpu { 1 } else { load };
        let count = (load * device.processors / blocks)
            .min(depth / least_slice)
            .min(64);
        let d = sink.d;
        let can_cut = self.count == 1 && d.is_general() && !d.is_listed() && d.kind != Type::I32;
        if count < 2 || !can_cut {
            return launch(sink, 0, blocks.saturating_mul(self.count));
        }
        let slice = blocks_for(depth, 32 * count) * 32;
        let count = blocks_for(depth, slice);
        let sums = Self { count, ..self }.temporary(d.kind.widened(), d.shape())?;
        launch(
            Sink::new(*sums, sink.alpha, Scalar::ZERO),
            slice,
            blocks * count,
        )?;
        // Each column of the result is the sum of that column of every slice.
        let terms = Matrix::stepped(sums.kind, sums.data, (d.rows, count), (1, sums.batch_step));
        let totals = Sink {
            d: d.by_columns(),
            c: sink.c.by_columns(),
            alpha: Scalar::ONE,
            beta: sink.beta,
        };
        let columns = Self::new(self.stream, d.columns)?;
        columns.choose(
            totals,
            terms.spaced(d.rows)?,
            Matrix::ones(sums.kind, count, 1),
        )
    }
}
