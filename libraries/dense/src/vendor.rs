//! Gives large products to NVIDIA's cuBLAS.

use crate::{Batch, Matrix, Sink};
use hipparcos_maths::vendor::{Answer, Cuda, Handles, Outcome};
use hipparcos_maths::{Factors, Pointer, Result, Scalar, Type, vendor_library};

type P = Pointer;

vendor_library! {
    Cublas in &["libcublas.so.13", "libcublas.so.12"];
    cublasCreate_v2(&mut P);
    cublasSetStream_v2(P, P);
    cublasSetPointerMode_v2(P, i32);
    cublasSetMathMode(P, i32);
    cublasGemmEx(P, i32, i32, i32, i32, i32, P, P, Type, i32, P, Type, i32, P, P, Type, i32, i32, i32);
    cublasGemmStridedBatchedEx(
        P, i32, i32, i32, i32, i32, P, P, Type, i32, i64, P, Type, i32, i64, P, P, Type, i32, i64, i32, i32, i32
    );
    cublasSgemmBatched(P, i32, i32, i32, i32, i32, P, P, i32, P, i32, P, P, i32, i32);
    cublasDgemmBatched(P, i32, i32, i32, i32, i32, P, P, i32, P, i32, P, P, i32, i32);
    cublasCgemmBatched(P, i32, i32, i32, i32, i32, P, P, i32, P, i32, P, P, i32, i32);
    cublasZgemmBatched(P, i32, i32, i32, i32, i32, P, P, i32, P, i32, P, P, i32, i32);
    cublasSgemv_v2(P, i32, i32, i32, P, P, i32, P, i32, P, P, i32);
    cublasDgemv_v2(P, i32, i32, i32, P, P, i32, P, i32, P, P, i32);
    cublasCgemv_v2(P, i32, i32, i32, P, P, i32, P, i32, P, P, i32);
    cublasZgemv_v2(P, i32, i32, i32, P, P, i32, P, i32, P, P, i32);
}

/// With fewer multiplications than this, our kernels are as quick, and cuBLAS need not be loaded.
const LEAST_WORK: i64 = 1 << 21;
const SUMS_IN_FULL_PRECISION: i32 = 16;
const DEFAULT_ALGORITHM: i32 = -1;

static HANDLES: Handles = Handles::new(create);

fn create() -> Outcome<Pointer> {
    let (library, mut handle) = (Cublas::get().ok_or(-1)?, Pointer::NULL);
    // SAFETY: the first writes one handle, which the second is given.
    unsafe {
        (library.cublasCreate_v2)(&mut handle).checked()?;
        (library.cublasSetMathMode)(handle, SUMS_IN_FULL_PRECISION).checked()?;
    }
    Ok(handle)
}

/// A matrix as cuBLAS describes it.
#[derive(Clone, Copy)]
struct Operand {
    data: Pointer,
    kind: Type,
    /// Plain, transposed or adjoint.
    operation: i32,
    pitch: i32,
    batch_step: i64,
}

impl Operand {
    fn new(matrix: Matrix) -> Option<Self> {
        let Matrix { rows, columns, .. } = matrix;
        let is_conjugated = matrix.is_conjugated() && matrix.kind.is_complex();
        let (operation, pitch, least) = match (matrix.row_step, matrix.column_step) {
            (1, _) if columns == 1 && !is_conjugated => (0, rows, rows),
            (1, pitch) if !is_conjugated => (0, pitch, rows),
            (pitch, step) if step == 1 || columns == 1 => {
                (1 + i32::from(is_conjugated), pitch, columns)
            }
            _ => return None,
        };
        let suits = matrix.is_general() && pitch >= least && matrix.batch_step >= 0;
        Some(Self {
            data: matrix.start().filter(|data| suits && !data.is_null())?,
            kind: matrix.kind,
            operation,
            pitch: pitch.try_into().ok()?,
            batch_step: matrix.batch_step,
        })
    }
}

struct Product {
    /// The rows, the columns, the terms and the members.
    sizes: [i32; 4],
    operands: [Operand; 3],
    factors: Factors,
    is_listed: bool,
    /// A `cublasComputeType_t`.
    compute: i32,
}

impl Product {
    fn new(batch: Batch, sink: &Sink, a: Matrix, b: Matrix) -> Option<Self> {
        let (d, is_listed) = (sink.d, sink.d.is_listed());
        let kind = d.kind.widened();
        let has_types = a.kind == b.kind && (a.kind == d.kind || a.kind.widened() == d.kind);
        // For lists of narrow types, cuBLAS needs an alignment that the host cannot check.
        let has_lists = [a, b].iter().all(|it| it.is_listed() == is_listed)
            && (!is_listed || a.kind.is_basic());
        let operands = [Operand::new(a)?, Operand::new(b)?, Operand::new(d)?];
        let size = |size: i64| i32::try_from(size).ok();
        let product = Self {
            sizes: [
                size(d.rows)?,
                size(d.columns)?,
                size(a.columns)?,
                size(batch.count)?,
            ],
            operands,
            factors: Factors::new([sink.alpha, sink.beta], kind)?,
            is_listed,
            compute: match kind.real() {
                Type::F64 => 70,
                _ if batch.may_round_to_tf32 && a.kind.is_basic() => 77,
                _ => 68,
            },
        };
        (has_types && has_lists && operands[2].operation == 0).then_some(product)
    }

    /// # Safety
    /// The handle is cuBLAS's, and the operands lie as they are described.
    unsafe fn call(&self, library: &Cublas, handle: Pointer) -> Answer {
        let ([m, n, k, count], [a, b, c]) = (self.sizes, self.operands);
        let [alpha, beta] = self.factors.addresses();
        let basic = [Type::F32, Type::F64, Type::C32, Type::C64];
        let basic = basic.iter().position(|kind| *kind == a.kind);
        let (l, compute) = (library, self.compute);
        // SAFETY: the caller's promise.
        unsafe {
            match basic {
                Some(which) if self.is_listed => {
                    let calls = [
                        l.cublasSgemmBatched,
                        l.cublasDgemmBatched,
                        l.cublasCgemmBatched,
                        l.cublasZgemmBatched,
                    ];
                    calls[which](
                        handle,
                        a.operation,
                        b.operation,
                        m,
                        n,
                        k,
                        alpha,
                        a.data,
                        a.pitch,
                        b.data,
                        b.pitch,
                        beta,
                        c.data,
                        c.pitch,
                        count,
                    )
                }
                Some(which) if (n, count) == (1, 1) && b.operation < 2 => {
                    let calls = [
                        l.cublasSgemv_v2,
                        l.cublasDgemv_v2,
                        l.cublasCgemv_v2,
                        l.cublasZgemv_v2,
                    ];
                    let (rows, columns) = if a.operation == 0 { (m, k) } else { (k, m) };
                    let step = if b.operation == 0 { 1 } else { b.pitch };
                    calls[which](
                        handle,
                        a.operation,
                        rows,
                        columns,
                        alpha,
                        a.data,
                        a.pitch,
                        b.data,
                        step,
                        beta,
                        c.data,
                        1,
                    )
                }
                _ if count == 1 => (l.cublasGemmEx)(
                    handle,
                    a.operation,
                    b.operation,
                    m,
                    n,
                    k,
                    alpha,
                    a.data,
                    a.kind,
                    a.pitch,
                    b.data,
                    b.kind,
                    b.pitch,
                    beta,
                    c.data,
                    c.kind,
                    c.pitch,
                    compute,
                    DEFAULT_ALGORITHM,
                ),
                _ => (l.cublasGemmStridedBatchedEx)(
                    handle,
                    a.operation,
                    b.operation,
                    m,
                    n,
                    k,
                    alpha,
                    a.data,
                    a.kind,
                    a.pitch,
                    a.batch_step,
                    b.data,
                    b.kind,
                    b.pitch,
                    b.batch_step,
                    beta,
                    c.data,
                    c.kind,
                    c.pitch,
                    c.batch_step,
                    count,
                    compute,
                    DEFAULT_ALGORITHM,
                ),
            }
        }
    }
}

impl Batch {
    /// False if the product is still to do.
    pub(crate) fn by_vendor(self, sink: Sink, a: Matrix, b: Matrix) -> Result<bool> {
        let work = [a.rows, a.columns, b.columns]
            .into_iter()
            .fold(self.count, i64::saturating_mul);
        let product = (work >= LEAST_WORK).then(|| Product::new(self, &sink, a, b));
        let usable = |product| {
            let cuda = Cuda::of(self.stream)?;
            Some((product, cuda, Cublas::get()?)).filter(|_| HANDLES.are_usable(cuda))
        };
        let Some((product, cuda, library)) = product.flatten().and_then(usable) else {
            return Ok(false);
        };
        if sink.c != sink.d && !sink.beta.is(0.0) {
            // cuBLAS adds in place. If it refuses, our kernels start from c again.
            if sink.c.data == sink.d.data || sink.c.data.is_null() {
                return Ok(false);
            }
            self.scale(sink.d, Scalar::ONE, sink.c)?;
        }
        cuda.run(move |stream| {
            // SAFETY: the handle is cuBLAS's, and the program vouches for its matrices.
            HANDLES.lend(cuda, |handle| unsafe {
                (library.cublasSetStream_v2)(handle, stream).checked()?;
                (library.cublasSetPointerMode_v2)(handle, product.factors.mode()).checked()?;
                product.call(library, handle).checked()
            })
        })
    }
}
