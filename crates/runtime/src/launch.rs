//! A checked launch of a kernel.

use crate::function::Kernel;
use crate::{Address, Code, Result, ensure};
use hipparcos_device::Launch;
use std::sync::Arc;

/// The limits of compute capability 8.0, which every device has.
pub const MAX_BLOCK: [u32; 3] = [1024, 1024, 64];
pub const MAX_GRID: [u32; 3] = [i32::MAX as u32, 65535, 65535];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shape {
    pub grid: [u32; 3],
    pub block: [u32; 3],
    pub dynamic_shared_bytes: usize,
    pub cooperative: bool,
    /// The sizes of a cluster, if the launch or its kernel gives any.
    pub cluster: Option<[u32; 3]>,
}

#[derive(Clone)]
pub struct KernelCall {
    pub kernel: Arc<Kernel>,
    pub shape: Shape,
    /// The argument block. A graph's copies of the call share it.
    pub arguments: Arc<[u8]>,
    /// How the program named the kernel, to be reported back.
    pub given: Address,
}

impl Shape {
    #[inline]
    pub(crate) fn without_arguments(&self) -> Launch<'static> {
        Launch {
            grid: self.grid,
            block: self.block,
            dynamic_shared_bytes: self.dynamic_shared_bytes as u32,
            arguments: &[],
            data: 0,
            services: 0,
            cooperative: self.cooperative,
            cluster: self.cluster.unwrap_or(hipparcos_device::ONE_BLOCK),
        }
    }

    /// A block may use `shared_allowance` bytes of shared memory, unless the program opted in.
    pub fn check(&self, kernel: &Kernel, shared_allowance: u32) -> Result<()> {
        let within = |[x, y, z]: [u32; 3], most: [u32; 3]| {
            x.wrapping_sub(1) < most[0]
                && y.wrapping_sub(1) < most[1]
                && z.wrapping_sub(1) < most[2]
        };
        let wrong = Code::InvalidConfiguration;
        ensure(
            within(self.grid, MAX_GRID),
            wrong,
            "the grid is empty or too large",
        )?;
        ensure(
            within(self.block, MAX_BLOCK),
            wrong,
            "the block is empty or too large",
        )?;
        let threads = self.block[0] * self.block[1] * self.block[2];
        let info = kernel.context.info();
        ensure(
            threads <= info.max_threads_per_block,
            wrong,
            "the block has too many threads",
        )?;
        let is_bounded = threads <= kernel.max_threads();
        ensure(
            is_bounded,
            Code::InvalidValue,
            "the block exceeds the kernel's launch bounds",
        )?;
        if self.dynamic_shared_bytes > 0 {
            let chosen = kernel.function.settings.lock().max_dynamic_shared_bytes;
            let most = chosen.unwrap_or_else(|| kernel.max_dynamic_shared_bytes(shared_allowance));
            let fits = self.dynamic_shared_bytes
                <= most.min(kernel.max_dynamic_shared_bytes(u32::MAX)) as usize;
            ensure(
                fits,
                Code::InvalidValue,
                "the launch asks for too much shared memory",
            )?;
        }
        if let Some(sizes) = self.cluster {
            crate::cluster::check(kernel, sizes, self.grid)?;
        }
        if self.cooperative {
            ensure(
                info.cooperative_launch,
                Code::NotSupported,
                "this device has no cooperative launch",
            )?;

            let blocks: u64 = self.grid.iter().map(|size| u64::from(*size)).product();
            let fits = blocks
                <= kernel
                    .cooperative_blocks(threads, self.dynamic_shared_bytes)?
                    .into();
            ensure(
                fits,
                Code::CooperativeLaunchTooLarge,
                "the blocks cannot all run at once",
            )?;
        }
        Ok(())
    }
}

impl KernelCall {
    pub(crate) fn for_queue(&self, services: Address) -> Launch<'_> {
        Launch {
            arguments: &self.arguments,
            data: self.kernel.data,
            services,
            ..self.shape.without_arguments()
        }
    }
}
