//! Gives large single problems to NVIDIA's cuSOLVER. Each function is false if its problem is still to do.

use crate::eigen::Job;
use hipparcos_dense::{Batch, Matrix, Pivots};
use hipparcos_maths::vendor::{Answer, Cuda, Handles, Outcome};
use hipparcos_maths::{Pointer, Result, Type, vendor_library};
use std::sync::Arc;

type P = Pointer;
type T = Type;

vendor_library! {
    Cusolver in &["libcusolver.so.12", "libcusolver.so.11"];
    cusolverDnCreate(&mut P);
    cusolverDnSetStream(P, P);
    cusolverDnCreateParams(&mut P);
    cusolverDnDestroyParams(P);
    cusolverDnXgetrf_bufferSize(P, P, i64, i64, T, P, i64, T, &mut i64, &mut i64);
    cusolverDnXgetrf(P, P, i64, i64, T, P, i64, P, T, P, i64, P, i64, P);
    cusolverDnXpotrf_bufferSize(P, P, i32, i64, T, P, i64, T, &mut i64, &mut i64);
    cusolverDnXpotrf(P, P, i32, i64, T, P, i64, T, P, i64, P, i64, P);
    cusolverDnXgeqrf_bufferSize(P, P, i64, i64, T, P, i64, T, P, T, &mut i64, &mut i64);
    cusolverDnXgeqrf(P, P, i64, i64, T, P, i64, T, P, T, P, i64, P, i64, P);
    cusolverDnXsyevd_bufferSize(P, P, i32, i32, i64, T, P, i64, T, P, T, &mut i64, &mut i64);
    cusolverDnXsyevd(P, P, i32, i32, i64, T, P, i64, T, P, T, P, i64, P, i64, P);
    cusolverDnXgesvd_bufferSize(P, P, u8, u8, i64, i64, T, P, i64, T, P, T, P, i64, T, P, i64, T, &mut i64, &mut i64);
    cusolverDnXgesvd(P, P, u8, u8, i64, i64, T, P, i64, T, P, T, P, i64, T, P, i64, T, P, i64, P, i64, P);
}

/// With fewer rows or columns than this, cuSOLVER is not worth loading.
const LEAST_SIDE: i64 = 128;

static HANDLES: Handles = Handles::new(create);

fn create() -> Outcome<Pointer> {
    let (library, mut handle) = (Cusolver::get().ok_or(-1)?, Pointer::NULL);
    // SAFETY: it writes one handle.
    unsafe { (library.cusolverDnCreate)(&mut handle) }.checked()?;
    Ok(handle)
}

/// The arguments with which each routine ends: its two workspaces, with their sizes, and `info`.
type Ending = (Pointer, i64, Pointer, i64, Pointer);

/// cuSOLVER, for one problem.
#[derive(Clone, Copy)]
pub struct Vendor {
    library: &'static Cusolver,
    batch: Batch,
    cuda: Cuda,
    info: Pointer,
}

impl Vendor {
    fn for_problem(batch: Batch, a: Matrix, info: Pointer) -> Option<Self> {
        let is_single = batch.count == 1 && !a.is_listed() && !a.data.is_null() && !info.is_null();
        let cuda = (is_single && a.rows.min(a.columns) >= LEAST_SIDE)
            .then(|| Cuda::of(batch.stream))??;
        let library = Cusolver::get().filter(|_| HANDLES.are_usable(cuda))?;
        Some(Self {
            library,
            batch,
            cuda,
            info,
        })
    }

    /// Calls `work` with a handle and the default parameters.
    fn with_handle(self, work: impl FnOnce(Pointer, Pointer) -> Outcome) -> Outcome {
        let mut parameters = Pointer::NULL;
        // SAFETY: it writes one handle.
        unsafe { (self.library.cusolverDnCreateParams)(&mut parameters) }.checked()?;
        let outcome = HANDLES.lend(self.cuda, |handle| work(handle, parameters));
        // SAFETY: nothing else holds them.
        let _ = unsafe { (self.library.cusolverDnDestroyParams)(parameters) };
        outcome
    }

    /// A routine that works in the host's memory too is waited for.
    fn run(
        self,
        measure: impl FnOnce(Pointer, Pointer, &mut i64, &mut i64) -> Answer,
        routine: impl FnOnce(Pointer, Pointer, Ending) -> Answer + Send + 'static,
    ) -> Result<bool> {
        let (mut device_bytes, mut host_bytes) = (0, 0);
        let measure = |handle, parameters| {
            measure(handle, parameters, &mut device_bytes, &mut host_bytes).checked()
        };
        if self.with_handle(measure).is_err() {
            return Ok(false);
        }
        let on_device = self.batch.stream.scratch(device_bytes)?;
        let mut on_host = vec![0u128; (host_bytes as usize).div_ceil(16)];
        let ending = (
            *on_device,
            device_bytes,
            Pointer::lend(&raw mut on_host[..]),
            host_bytes,
            self.info,
        );
        let on_host = Arc::new(on_host);
        let kept = on_host.clone();
        let is_taken = self.cuda.run(move |stream| {
            let _kept = kept;
            self.with_handle(|handle, parameters| {
                // SAFETY: the handle is cuSOLVER's.
                unsafe { (self.library.cusolverDnSetStream)(handle, stream) }.checked()?;
                routine(handle, parameters, ending).checked()
            })
        })?;
        if !on_host.is_empty() {
            self.batch.stream.wait()?;
        }
        Ok(is_taken)
    }

    /// Here and below, the matrices are whole ones of the program's, or our own copies.
    pub fn factor_lu(self, a: Matrix, pivots: Pivots) -> Result<bool> {
        let (library, (m, n), (kind, data, pitch)) = (self.library, a.shape(), storage(a));
        let wide = self.batch.stream.scratch(8 * m.min(n))?;
        let rows = *wide;
        // SAFETY: the program vouches for its matrix, and there is room for the pivots.
        let is_taken = self.run(
            |h, p, device, host| unsafe {
                (library.cusolverDnXgetrf_bufferSize)(
                    h, p, m, n, kind, data, pitch, kind, device, host,
                )
            },
            move |h, p, end| unsafe {
                (library.cusolverDnXgetrf)(
                    h, p, m, n, kind, data, pitch, rows, kind, end.0, end.1, end.2, end.3, end.4,
                )
            },
        )?;
        // A narrow pivot is the first half of a wide one.
        let bytes = pivots.rows.kind().bytes();
        let count = if is_taken { m.min(n) } else { 0 };
        self.batch
            .stream
            .copy_rows((pivots.rows.data, bytes), (rows, 8), bytes, count)?;
        Ok(is_taken)
    }

    pub fn factor_cholesky(self, triangle: Matrix) -> Result<bool> {
        let (library, (n, _), (kind, data, pitch)) =
            (self.library, triangle.shape(), storage(triangle));
        let fill = i32::from(!triangle.is_lower());
        // SAFETY: the program vouches for its matrix.
        self.run(
            |h, p, device, host| unsafe {
                (library.cusolverDnXpotrf_bufferSize)(
                    h, p, fill, n, kind, data, pitch, kind, device, host,
                )
            },
            move |h, p, end| unsafe {
                (library.cusolverDnXpotrf)(
                    h, p, fill, n, kind, data, pitch, kind, end.0, end.1, end.2, end.3, end.4,
                )
            },
        )
    }

    pub fn factor_qr(self, a: Matrix, taus: Pointer) -> Result<bool> {
        let (library, (m, n), (kind, data, pitch)) = (self.library, a.shape(), storage(a));
        // SAFETY: the program vouches for its arrays.
        self.run(
            |h, p, device, host| unsafe {
                (library.cusolverDnXgeqrf_bufferSize)(
                    h, p, m, n, kind, data, pitch, kind, taus, kind, device, host,
                )
            },
            move |h, p, end| unsafe {
                (library.cusolverDnXgeqrf)(
                    h, p, m, n, kind, data, pitch, kind, taus, kind, end.0, end.1, end.2, end.3,
                    end.4,
                )
            },
        )
    }

    pub fn find_eigenvalues(self, job: Job, triangle: Matrix, values: Pointer) -> Result<bool> {
        let (library, (n, _), (kind, data, pitch)) =
            (self.library, triangle.shape(), storage(triangle));
        let (job, fill, real) = (
            i32::from(job == Job::Vectors),
            i32::from(!triangle.is_lower()),
            kind.real(),
        );
        // SAFETY: the program vouches for its arrays.
        self.run(
            |h, p, device, host| unsafe {
                (library.cusolverDnXsyevd_bufferSize)(
                    h, p, job, fill, n, kind, data, pitch, real, values, kind, device, host,
                )
            },
            move |h, p, end| unsafe {
                (library.cusolverDnXsyevd)(
                    h, p, job, fill, n, kind, data, pitch, real, values, kind, end.0, end.1, end.2,
                    end.3, end.4,
                )
            },
        )
    }

    /// For a matrix that is no wider than tall. It works on copies, so any layout will do.
    pub fn find_singular_values(
        self,
        a: Matrix,
        values: Pointer,
        [u, v]: [Matrix; 2],
    ) -> Result<bool> {
        let (library, batch, (m, n), kind, real) =
            (self.library, self.batch, a.shape(), a.kind, a.kind.real());
        let copies = [
            batch.duplicate(a)?,
            batch.temporary(kind, u.shape())?,
            batch.temporary(kind, (n, n))?,
        ];
        let [data, left, right] = copies.each_ref().map(|copy| copy.data);
        let jobs = [u, v].map(|it| match it.columns {
            0 => b'N',
            columns if columns == n => b'S',
            _ => b'A',
        });
        // SAFETY: the copies have these shapes, and the program vouches for the values' room.
        let is_taken = self.run(
            |h, p, device, host| unsafe {
                (library.cusolverDnXgesvd_bufferSize)(
                    h, p, jobs[0], jobs[1], m, n, kind, data, m, real, values, kind, left, m, kind,
                    right, n, kind, device, host,
                )
            },
            move |h, p, end| unsafe {
                (library.cusolverDnXgesvd)(
                    h, p, jobs[0], jobs[1], m, n, kind, data, m, real, values, kind, left, m, kind,
                    right, n, kind, end.0, end.1, end.2, end.3, end.4,
                )
            },
        )?;
        if is_taken {
            batch.copy(u, *copies[1])?;
            batch.copy(v, copies[2].adjoint())?;
        }
        Ok(is_taken)
    }
}

/// The type, address and leading dimension by which cuSOLVER takes a matrix.
fn storage(matrix: Matrix) -> (Type, Pointer, i64) {
    (matrix.kind, matrix.data, matrix.column_step)
}

/// Whether cuSOLVER has taken the problem.
pub fn offer(
    batch: Batch,
    a: Matrix,
    info: Pointer,
    work: impl FnOnce(Vendor) -> Result<bool>,
) -> Result<bool> {
    Vendor::for_problem(batch, a, info).map_or(Ok(false), work)
}
