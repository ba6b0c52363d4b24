//! Launches the kernels that a library's `kernels` folder exports.

use crate::{Pointer, Result, Status, Stream, Type, supported};
use std::ffi::c_void;

/// The size of a block, unless a kernel says otherwise.
pub const THREADS: i64 = 256;
const MAX_PARAMETERS: usize = 24;

/// What a kernel can take. Every number crosses in 64 bits, and a structure has a twin in C++.
pub trait Argument {}

impl Argument for i64 {}
impl Argument for f64 {}
impl Argument for Pointer {}

/// `kernels/kernel.h` has its twin.
#[repr(C)]
pub struct Kernel {
    function: Pointer,
    /// Each parameter's size, and then zeros.
    sizes: [u16; MAX_PARAMETERS],
}

/// One kernel for each of `float`, `double` and their complex types, and then perhaps one whose
/// operands say which type each has, and which computes in `float`.
#[repr(transparent)]
pub struct Kernels<const N: usize = 4>([Kernel; N]);

#[repr(C)]
struct Dim3(u32, u32, u32);

unsafe extern "C" {
    fn hipLaunchKernel(
        function: Pointer,
        grid: Dim3,
        block: Dim3,
        arguments: *const *const c_void,
        shared_bytes: usize,
        stream: Stream,
    ) -> i32;
}

impl<const N: usize> Kernels<N> {
    /// The kernel for operands of these types.
    pub fn of(&self, kinds: &[Type]) -> Result<&Kernel> {
        let is_narrow = |kind: &Type| matches!(kind, Type::F32 | Type::F16 | Type::BF16 | Type::I8);
        let index = match (kinds[0], kinds.iter().all(|kind| *kind == kinds[0])) {
            (Type::F32, true) => 0,
            (Type::F64, true) => 1,
            (Type::C32, true) => 2,
            (Type::C64, true) => 3,
            _ if kinds.iter().all(is_narrow) => 4,
            _ => N,
        };
        let missing = Status::NotSupported.because("no kernel takes these data types");
        self.0.get(index).ok_or(missing)
    }
}

/// How many blocks hold `items`, at `each` to a block.
pub fn blocks_for(items: i64, each: i64) -> i64 {
    (items + each - 1) / each
}

impl Kernel {
    /// Runs a thread for each of `items`, and up to a block's more.
    pub fn for_each(&self, stream: Stream, items: i64, arguments: &[&dyn Argument]) -> Result {
        self.launch(stream, blocks_for(items, THREADS), THREADS, arguments)
    }

    pub fn launch(
        &self,
        stream: Stream,
        blocks: i64,
        threads: i64,
        arguments: &[&dyn Argument],
    ) -> Result {
        self.launch_sharing(stream, [blocks, threads, 0], arguments)
    }

    /// The last size is that of the block's dynamic shared memory.
    pub fn launch_sharing(
        &self,
        stream: Stream,
        [blocks, threads, shared_bytes]: [i64; 3],
        arguments: &[&dyn Argument],
    ) -> Result {
        let mut sizes = [0; MAX_PARAMETERS];
        let mut addresses = [std::ptr::null(); MAX_PARAMETERS];
        for (index, argument) in arguments.iter().enumerate() {
            sizes[index] = size_of_val(*argument) as u16;
            addresses[index] = std::ptr::from_ref(*argument).cast();
        }
        assert_eq!(sizes, self.sizes, "the arguments are the kernel's");
        if blocks <= 0 {
            return Ok(());
        }
        supported(
            blocks <= i32::MAX.into(),
            "the problem is too large for one launch",
        )?;
        let (grid, block) = (Dim3(blocks as u32, 1, 1), Dim3(threads as u32, 1, 1));
        // SAFETY: there is one address for each parameter, of a value of its size.
        let code = unsafe {
            hipLaunchKernel(
                self.function,
                grid,
                block,
                addresses.as_ptr(),
                shared_bytes as usize,
                stream,
            )
        };
        Status::ExecutionFailed.unless(code == 0, "a launch failed")
    }
}
