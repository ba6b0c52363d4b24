//! Level 1.

use hipparcos_dense::Matrix;
use hipparcos_maths::{
    Argument, Context, Device, Kernels, Pointer, PointerMode, Result, Scalar, THREADS, Type,
    blocks_for, supported,
};

unsafe extern "C" {
    safe static blas_update: Kernels<5>;
    safe static blas_reduce: Kernels<5>;
    safe static blas_find_rotation: Kernels;
    /// Its pointers carry the promise that `Pointer` describes.
    safe fn blas_find_rotation_on_host(
        kind: Type,
        a: Pointer,
        b: Pointer,
        c: Pointer,
        s: Pointer,
        parameters: Pointer,
    );
}

/// `kernels/vectors.hip` has the twins of these two.
#[derive(Clone, Copy)]
pub enum Update {
    Add,
    Scale,
    Copy,
    Swap,
    Rotate,
    Transform,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Reduction {
    Dot,
    Sizes,
    Norm,
    Largest,
    Smallest,
}

#[repr(C)]
struct Factors([Scalar; 5]);

impl Argument for Factors {}

/// No `Tally` of the kernels' is larger.
const TALLY_BYTES: i64 = 40;

/// A vector as a call gives it: its type, its address and its step.
pub type Given = (Type, Pointer, i64);

/// A negative length is an empty vector.
fn vector(length: i64, (kind, data, step): Given) -> Result<Matrix> {
    Matrix::repeating_vector(kind, data, length.max(0), step)?.required()
}

/// The routines of one vector do nothing when its step is not positive.
fn single(length: i64, x: Given) -> Result<Matrix> {
    vector(if x.2 > 0 { length } else { 0 }, x)
}

pub fn update(
    handle: &Context,
    what: Update,
    length: i64,
    x: Given,
    y: Given,
    factors: &[Scalar],
) -> Result {
    apply(
        handle,
        what,
        vector(length, x)?,
        vector(length, y)?,
        factors,
    )
}

pub fn scale(handle: &Context, length: i64, alpha: Scalar, x: Given) -> Result {
    let x = single(length, x)?;
    apply(handle, Update::Scale, x, x, &[alpha])
}

pub fn transform(
    handle: &Context,
    length: i64,
    x: Given,
    y: Given,
    kind: Type,
    parameters: Pointer,
) -> Result {
    let factor = |number| handle.scalar(kind, parameters.offset(number * kind.bytes()));
    update(
        handle,
        Update::Transform,
        length,
        x,
        y,
        &[0, 1, 2, 3, 4].map(factor),
    )
}

fn apply(handle: &Context, what: Update, x: Matrix, y: Matrix, factors: &[Scalar]) -> Result {
    if x.is_empty() {
        return Ok(());
    }
    let mut all = Factors([Scalar::ZERO; 5]);
    for (place, factor) in all.0.iter_mut().zip(factors) {
        *place = factor.required()?;
    }
    let kernel = kernel_for(&blas_update, x, y)?;
    kernel.for_each(handle.stream, x.rows, &[&(what as i64), &x, &y, &all])
}

fn kernel_for(kernels: &Kernels<5>, x: Matrix, y: Matrix) -> Result<&hipparcos_maths::Kernel> {
    supported(
        x.kind == y.kind && x.kind != Type::I8,
        "no kernel takes these data types",
    )?;
    kernels.of(&[x.kind])
}

/// Refuses a scalar that the kernel for `elements` could not read or write.
pub fn scalar_type(elements: Type, scalar: Type) -> Result<Type> {
    let fits = scalar.widened() == elements.widened() || scalar == elements.real();
    supported(fits, "a scalar's type does not suit the vector's").map(|()| scalar)
}

pub fn dot(
    handle: &Context,
    conjugates: bool,
    length: i64,
    x: Given,
    y: Given,
    result: (Type, Pointer),
) -> Result {
    let (x, y) = (vector(length, x)?, vector(length, y)?);
    supported(result.0 == x.kind, "the result's type is not the vectors'")?;
    let x = if conjugates { x.conjugated() } else { x };
    run_reduction(handle, Reduction::Dot, x, y, result)
}

pub fn reduce(
    handle: &Context,
    what: Reduction,
    length: i64,
    x: Given,
    result: (Type, Pointer),
) -> Result {
    let is_index = matches!(what, Reduction::Largest | Reduction::Smallest);
    supported(
        is_index || result.0 == x.0.real(),
        "the result's type is not the vector's",
    )?;
    let x = single(length, x)?;
    run_reduction(handle, what, x, x, result)
}

fn run_reduction(
    handle: &Context,
    what: Reduction,
    x: Matrix,
    y: Matrix,
    (kind, result): (Type, Pointer),
) -> Result {
    let kernel = kernel_for(&blas_reduce, x, y)?;
    // A CPU pays much more for a block's total than for a term.
    let (threads, terms) = if Device::current()?.is_cpu {
        (32, 1024)
    } else {
        (THREADS, 16)
    };
    let blocks = blocks_for(x.rows, terms * threads).clamp(1, 1024);
    handle.deliver(result, kind, |result| {
        let launch = |blocks, tallies: Pointer, count: i64| {
            let (what, kind) = (what as i64, kind as i64);
            let arguments: [&dyn Argument; 7] = [&what, &x, &y, &tallies, &count, &result, &kind];
            kernel.launch(handle.stream, blocks, threads, &arguments)
        };
        if blocks == 1 {
            return launch(1, Pointer::NULL, 0);
        }
        let tallies = handle.stream.scratch(blocks * TALLY_BYTES)?;
        launch(blocks, *tallies, 0)?;
        launch(1, *tallies, blocks)
    })
}

/// `rotg`, or with `parameters` `rotmg`. It runs where the pointer mode says that its numbers are.
pub fn find_rotation(
    handle: &Context,
    kind: Type,
    numbers: [Pointer; 4],
    parameters: Option<Pointer>,
) -> Result {
    let mut all = numbers.iter().chain(&parameters);
    all.try_for_each(|pointer| pointer.required().map(drop))?;
    let ([a, b, c, s], parameters) = (numbers, parameters.unwrap_or_default());
    if handle.pointer_mode == PointerMode::Host {
        blas_find_rotation_on_host(kind, a, b, c, s, parameters);
        return Ok(());
    }
    let kernel = blas_find_rotation.of(&[kind])?;
    kernel.launch(handle.stream, 1, 1, &[&a, &b, &c, &s, &parameters])
}
