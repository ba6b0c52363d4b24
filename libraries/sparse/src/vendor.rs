//! Gives large products with a vector to NVIDIA's cuSPARSE.

use crate::sparse::Sparse;
use hipparcos_dense::Sink;
use hipparcos_maths::vendor::{Answer, Cuda, Handles, Outcome};
use hipparcos_maths::{Factors, Pointer, Result, Stream, Type, vendor_library};

type P = Pointer;

vendor_library! {
    Cusparse in &["libcusparse.so.12"];
    cusparseCreate(&mut P);
    cusparseSetStream(P, P);
    cusparseSetPointerMode(P, i32);
    cusparseCreateCsr(&mut P, i64, i64, i64, P, P, P, i32, i32, i32, Type);
    cusparseDestroySpMat(P);
    cusparseCreateDnVec(&mut P, i64, P, Type);
    cusparseDestroyDnVec(P);
    cusparseSpMV_bufferSize(P, i32, P, P, P, P, P, Type, i32, &mut i64);
    cusparseSpMV(P, i32, P, P, P, P, P, Type, i32, P);
}

/// With fewer entries than this, our kernels are quicker, and cuSPARSE need not be loaded.
const LEAST_ENTRIES: i64 = 1 << 20;
const NARROW_INDICES: i32 = 2;
const PLAIN: i32 = 0;
const DEFAULT_ALGORITHM: i32 = 0;

static HANDLES: Handles = Handles::new(create);

fn create() -> Outcome<Pointer> {
    let (library, mut handle) = (Cusparse::get().ok_or(-1)?, Pointer::NULL);
    // SAFETY: it writes one handle.
    unsafe { (library.cusparseCreate)(&mut handle) }.checked()?;
    Ok(handle)
}

/// A descriptor, and the function that destroys it.
struct Descriptor(Pointer, unsafe extern "C" fn(Pointer) -> Answer);

impl Drop for Descriptor {
    fn drop(&mut self) {
        // SAFETY: nothing else holds the descriptor, and queued work does not need it.
        let _ = unsafe { self.1(self.0) };
    }
}

/// The matrix, the vector and the result.
fn describe(library: &Cusparse, a: &Sparse, x: Pointer, y: Pointer) -> Outcome<[Descriptor; 3]> {
    let (mut matrix, offsets, columns) = (Pointer::NULL, a.offsets.data, a.column_indices.data);
    // SAFETY: it writes one handle, and follows no pointer.
    unsafe {
        (library.cusparseCreateCsr)(
            &mut matrix,
            a.rows,
            a.columns,
            a.count,
            offsets,
            columns,
            a.values,
            NARROW_INDICES,
            NARROW_INDICES,
            a.base as i32,
            a.kind,
        )
    }
    .checked()?;
    let matrix = Descriptor(matrix, library.cusparseDestroySpMat);
    let vector = |length, data| -> Outcome<_> {
        let mut vector = Pointer::NULL;
        // SAFETY: as above.
        unsafe { (library.cusparseCreateDnVec)(&mut vector, length, data, a.kind) }.checked()?;
        Ok(Descriptor(vector, library.cusparseDestroyDnVec))
    };
    Ok([matrix, vector(a.columns, x)?, vector(a.rows, y)?])
}

/// For a matrix that is stored by rows, with indices of 32 bits. False if the product is still to do.
pub fn times_vector(stream: Stream, sink: &Sink, a: &Sparse, x: Pointer) -> Result<bool> {
    let prepare = || {
        let factors = Factors::new([sink.alpha, sink.beta], a.kind)?;
        let (cuda, library) = (Cuda::of(stream)?, Cusparse::get()?);
        HANDLES.are_usable(cuda).then_some(())?;
        let (operands, mut bytes) = (describe(library, a, x, sink.d.data).ok()?, 0);
        let ([matrix, from, to], [alpha, beta]) =
            (operands.each_ref().map(|it| it.0), factors.addresses());
        // SAFETY: the handles are cuSPARSE's, and it writes one size.
        let measure = |handle| unsafe {
            (library.cusparseSetPointerMode)(handle, factors.mode()).checked()?;
            (library.cusparseSpMV_bufferSize)(
                handle,
                PLAIN,
                alpha,
                matrix,
                from,
                beta,
                to,
                a.kind,
                DEFAULT_ALGORITHM,
                &mut bytes,
            )
            .checked()
        };
        HANDLES.lend(cuda, measure).ok()?;
        Some((cuda, library, operands, factors, bytes))
    };
    let prepared = (a.count >= LEAST_ENTRIES).then(prepare).flatten();
    let Some((cuda, library, operands, factors, bytes)) = prepared else {
        return Ok(false);
    };
    let workspace = stream.scratch(bytes)?;
    let (buffer, kind) = (*workspace, a.kind);
    cuda.run(move |stream| {
        let ([a, x, y], [alpha, beta]) = (operands.each_ref().map(|it| it.0), factors.addresses());
        // SAFETY: the handles are cuSPARSE's, and the program vouches for its arrays.
        HANDLES.lend(cuda, |handle| unsafe {
            (library.cusparseSetStream)(handle, stream).checked()?;
            (library.cusparseSetPointerMode)(handle, factors.mode()).checked()?;
            (library.cusparseSpMV)(
                handle,
                PLAIN,
                alpha,
                a,
                x,
                beta,
                y,
                kind,
                DEFAULT_ALGORITHM,
                buffer,
            )
            .checked()
        })
    })
}
