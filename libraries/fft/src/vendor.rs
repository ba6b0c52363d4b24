//! Gives large transforms to NVIDIA's cuFFT.

use crate::plan::{Description, Transform};
use hipparcos_maths::vendor::{Cuda, Outcome};
use hipparcos_maths::{Pointer, Result, Stream, vendor_library};
use hipparcos_system::locks::Mutex;
use std::sync::Arc;

type P = Pointer;

vendor_library! {
    Cufft in &["libcufft.so.12", "libcufft.so.11"];
    cufftCreate(&mut i32);
    cufftDestroy(i32);
    cufftSetAutoAllocation(i32, i32);
    cufftMakePlanMany64(i32, i32, P, P, i64, i64, P, i64, i64, i32, i64, &mut i64);
    cufftSetStream(i32, P);
    cufftSetWorkArea(i32, P);
    cufftXtExec(i32, P, P, i32);
}

/// With fewer points than this, our kernels are as quick, and cuFFT need not be loaded.
const LEAST_POINTS: i64 = 1 << 16;

pub struct Twin {
    library: &'static Cufft,
    /// The plan holds a stream and a work area from one call to the next.
    plan: Mutex<i32>,
    workspace_bytes: i64,
}

impl Drop for Twin {
    fn drop(&mut self) {
        // SAFETY: nothing else holds the plan.
        let _ = unsafe { (self.library.cufftDestroy)(*self.plan.lock()) };
    }
}

fn code(transform: Transform) -> i32 {
    match transform {
        Transform::C2C => 0x29,
        Transform::R2C => 0x2a,
        Transform::C2R => 0x2c,
        Transform::Z2Z => 0x69,
        Transform::D2Z => 0x6a,
        Transform::Z2D => 0x6c,
    }
}

impl Twin {
    /// cuFFT's plan for the same transform on the current device, if it is worth having.
    pub fn new(description: &Description) -> Option<Arc<Self>> {
        // cuFFT has rules of its own for the gaps in real arrays.
        let is_complex = description
            .transform
            .types()
            .iter()
            .all(|it| it.is_complex());
        let is_large = description.shape.iter().product::<i64>() >= LEAST_POINTS;
        if !is_large || !(is_complex || description.steps.is_none()) {
            return None;
        }
        Cuda::of(Stream::default())?;
        Self::make(Cufft::get()?, description).ok().map(Arc::new)
    }

    fn make(library: &'static Cufft, description: &Description) -> Outcome<Self> {
        let Description {
            rank, shape, steps, ..
        } = *description;
        let mut plan = 0;
        // SAFETY: it writes one handle.
        unsafe { (library.cufftCreate)(&mut plan) }.checked()?;
        let mut twin = Self {
            library,
            plan: Mutex::new(plan),
            workspace_bytes: 0,
        };
        let sizes: Vec<_> = shape[..rank].iter().rev().copied().collect();
        let enclosing = |steps: [i64; 4]| {
            let inner = (1..rank).rev().map(|axis| steps[axis] / steps[axis - 1]);
            [sizes[0]].into_iter().chain(inner).collect::<Vec<_>>()
        };
        let enclosing = steps.map(|steps| steps.map(enclosing));
        let [from, to] = [0, 1].map(|side| match (&enclosing, steps) {
            (Some(enclosing), Some(steps)) => {
                let distance = if shape[3] > 1 { steps[side][3] } else { 1 };
                (
                    Pointer::lend(&raw const enclosing[side][..]),
                    steps[side][0],
                    distance,
                )
            }
            _ => (Pointer::NULL, 1, 1),
        });
        let (sizes, kind) = (
            Pointer::lend(&raw const sizes[..]),
            code(description.transform),
        );
        // SAFETY: each array has a number for each axis, and outlives the call.
        unsafe {
            (library.cufftSetAutoAllocation)(plan, 0).checked()?;
            (library.cufftMakePlanMany64)(
                plan,
                rank as i32,
                sizes,
                from.0,
                from.1,
                from.2,
                to.0,
                to.1,
                to.2,
                kind,
                shape[3],
                &mut twin.workspace_bytes,
            )
            .checked()?;
        }
        Ok(twin)
    }

    /// False if the transform is still to do.
    pub fn run(
        self: &Arc<Self>,
        stream: Stream,
        is_inverse: bool,
        data: [Pointer; 2],
    ) -> Result<bool> {
        let Some(cuda) = Cuda::of(stream) else {
            return Ok(false);
        };
        let workspace = (self.workspace_bytes > 0).then(|| stream.scratch(self.workspace_bytes));
        let workspace = workspace.transpose()?;
        let (twin, area) = (self.clone(), workspace.as_deref().copied());
        cuda.run(move |stream| {
            let (library, plan) = (twin.library, twin.plan.lock());
            // SAFETY: the plan is made, and the program vouches for its arrays.
            unsafe {
                (library.cufftSetStream)(*plan, stream).checked()?;
                area.map_or(Ok(()), |area| {
                    (library.cufftSetWorkArea)(*plan, area).checked()
                })?;
                (library.cufftXtExec)(*plan, data[0], data[1], if is_inverse { 1 } else { -1 })
                    .checked()
            }
        })
    }
}
