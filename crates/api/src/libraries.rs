//! What our maths libraries ask of the runtime beyond HIP. No header declares these calls.

use crate::native::status;
use crate::prelude::*;
use hipparcos_runtime::interop;
use hipparcos_runtime::pool::Pool;

#[unsafe(no_mangle)]
extern "C" fn hipparcosHasMatrixUnits(answer: Out<i32>, device: i32) -> i32 {
    status("hipparcosHasMatrixUnits", &[&answer, &device], &|| {
        let abilities = &process::context(device)?.info().abilities;
        answer.write(abilities.has_matrix_units.into())
    })
}

/// As `hipMallocAsync`, from a pool that the program's settings and figures leave out.
#[unsafe(no_mangle)]
extern "C" fn hipparcosMallocWorkspace(
    pointer: Out<Address>,
    bytes: usize,
    stream: StreamHandle,
) -> i32 {
    status("hipparcosMallocWorkspace", &[&bytes, &stream], &|| {
        let stream = stream.get()?;
        pointer.write(Pool::workspace_of(stream.context).allocate(&stream, bytes)?)
    })
}

/// Gives zero where NVIDIA's libraries cannot work for the stream.
#[unsafe(no_mangle)]
extern "C" fn hipparcosEnterCuda(context: Out<usize>, stream: StreamHandle) -> i32 {
    status("hipparcosEnterCuda", &[&context, &stream], &|| {
        context.write(interop::enter_cuda(&*stream.get()?).unwrap_or(0))
    })
}

/// Takes its argument and a `CUstream`, and tells whether it has succeeded.
type CudaWork = extern "C" fn(Address, usize) -> bool;

/// Work that is dropped is called with no stream, so that it can free its argument.
struct Pending(CudaWork, Address);

impl Drop for Pending {
    fn drop(&mut self) {
        self.0(self.1, 0);
    }
}

/// Calls `work` exactly once, even if this fails.
#[unsafe(no_mangle)]
extern "C" fn hipparcosEnqueueCuda(stream: StreamHandle, work: CudaWork, argument: Address) -> i32 {
    let pending = std::cell::Cell::new(Some(Pending(work, argument)));
    status("hipparcosEnqueueCuda", &[&stream], &|| {
        let pending = pending.take();
        interop::enqueue_cuda(&stream.get()?, move |native| {
            std::mem::forget(pending);
            let why = "one of NVIDIA's libraries has refused a call";
            ensure(work(argument, native), Code::Unknown, why)
        })
    })
}
