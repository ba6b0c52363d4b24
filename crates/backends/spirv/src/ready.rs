//! A kernel that the driver has built, and the checks before each launch.

use crate::arguments::{Argument, Bound};
use crate::kernel::{about, refusal};
use crate::{ArgumentBlocks, Driver, reach};
use hipparcos_container::Kernel as Table;
use hipparcos_container::spirv_abi::{SpirvForm, SpirvParameter};
use hipparcos_device::{Address, Error, ErrorKind, KernelLimits, Launch, Queue, Result};
use hipparcos_system::locks::{Mutex, rank};
use std::sync::Arc;

/// A driver's kernel object. Neither API lets two threads change or launch one at once, so the
/// unsafe methods need the lock of the [`Ready`] that owns it.
pub trait Function: Send + Sync {
    fn limits(&self) -> Result<KernelLimits>;

    /// Compiles what depends on a launch's shape, before any lock is taken.
    fn prepare(&self, _shape: &Shape) -> Result<()> {
        Ok(())
    }

    /// # Safety
    /// No other thread uses the function.
    unsafe fn set_argument(&self, index: u32, argument: Argument) -> Result<()>;

    /// How many groups of this shape the whole device runs at once, where the driver says.
    ///
    /// # Safety
    /// No other thread uses the function.
    unsafe fn concurrent_groups(&self, shape: &Shape) -> Result<Option<u32>>;
}

/// One work-group of a launch.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shape {
    pub group: [u32; 3],
    pub local_bytes: usize,
    /// Those lie in global memory, and so do this many bytes for each thread's private memory.
    pub spilled: Option<u32>,
}

pub struct Ready<D: Driver> {
    driver: Arc<D>,
    name: String,
    form: SpirvForm,
    function: D::Function,
    pub(crate) limits: KernelLimits,
    takes_argument_block: bool,
    bound: Mutex<Bound, rank::Arguments>,
}

impl<D: Driver> Ready<D> {
    pub(crate) fn new(
        driver: &Arc<D>,
        program: &Arc<D::Program>,
        table: &Table,
        form: &SpirvForm,
    ) -> Result<Arc<Self>> {
        let function = driver.function(program, &form.entry)?;
        let mut limits = function.limits()?;
        let private_bytes = table.private_bytes.saturating_add(form.stack_bytes);
        let fitting = driver.private_bytes_per_group() / private_bytes.max(1);
        limits.max_threads_per_block = (limits.max_threads_per_block)
            .min(fitting)
            .min(driver.features().max_group_threads)
            .min(table.max_threads.unwrap_or(u32::MAX));
        Ok(Arc::new(Self {
            driver: driver.clone(),
            name: table.name.clone(),
            form: form.clone(),
            function,
            limits,
            takes_argument_block: form.parameters.contains(&SpirvParameter::ArgumentBlock),
            bound: Mutex::default(),
        }))
    }

    /// Checks the launch against the device, sets its arguments, and lets `submit` queue it.
    pub fn launch(
        &self,
        queue: &dyn Queue,
        blocks: &ArgumentBlocks,
        launch: &Launch,
        submit: impl FnOnce(&D::Function, &Shape) -> Result<()>,
    ) -> Result<()> {
        let place = || (blocks.place(queue, launch.arguments)).map(|block| (block.address, block));
        self.launch_with(place, launch, submit)
    }

    /// `place` gives the address of a copy of the arguments, and what keeps that valid.
    pub fn launch_with<Guard>(
        &self,
        place: impl FnOnce() -> Result<(Address, Guard)>,
        launch: &Launch,
        submit: impl FnOnce(&D::Function, &Shape) -> Result<()>,
    ) -> Result<()> {
        let features = self.driver.features();
        if launch.cooperative && !features.cooperative && launch.grid != [1, 1, 1] {
            let lack = "a driver that runs all blocks of a cooperative launch at once";
            return Err(refusal(features, &self.name, lack));
        }
        let attempt = || {
            within("blocks", launch.grid, features.max_grid)?;
            let shape = self.shape(launch.block, launch.dynamic_shared_bytes)?;
            self.function.prepare(&shape)?;
            let block = self.takes_argument_block.then(place).transpose()?;
            let argument_block = block.as_ref().map_or(0, |(address, _)| *address);
            let mut bound = self.bound.lock();
            bound.forget_unless(self.driver.memory_epoch());
            bound.update(&self.function, &self.form, launch, &shape, argument_block)?;
            submit(&self.function, &shape)
        };
        attempt().map_err(|error| about(&self.name, error))
    }

    /// Pointers into all the allocations that this launch can touch, if that is proved.
    pub fn memory_reached(&self, launch: &Launch) -> Option<Vec<Address>> {
        let stated = self.form.reach.as_ref().filter(|it| it.is_complete)?;
        reach::stays_within(stated, launch, |it| self.driver.allocation_around(it))
            .then(|| reach::pointers(stated, launch))
    }

    /// For a launch with no dynamic shared memory. One that does not fit reports that itself.
    pub(crate) fn prepare(&self, block: [u32; 3]) -> Result<()> {
        let shape = self.shape(block, 0);
        shape.map_or(Ok(()), |shape| self.function.prepare(&shape))
    }

    /// Whether the driver can run a block of this many threads.
    pub(crate) fn takes(&self, block: [u32; 3]) -> bool {
        block.iter().product::<u32>() <= self.limits.max_threads_per_block
    }

    pub(crate) fn concurrent_groups(&self, shape: &Shape) -> Result<Option<u32>> {
        let mut bound = self.bound.lock();
        let mut parameters = self.form.parameters.iter();
        if let Some(index) = parameters.position(|it| *it == SpirvParameter::Shared) {
            *bound = Bound::default();
            let local = Argument::Local(shape.local_bytes);
            // SAFETY: the lock is held.
            unsafe { self.function.set_argument(index as u32, local) }?;
        }
        // SAFETY: the lock is held.
        unsafe { self.function.concurrent_groups(shape) }
    }

    pub(crate) fn shape(&self, group: [u32; 3], dynamic_shared_bytes: u32) -> Result<Shape> {
        let features = self.driver.features();
        let threads = group.iter().product();
        let local_bytes = self.form.local_bytes(threads, dynamic_shared_bytes);
        within("threads", [threads], [self.limits.max_threads_per_block])?;
        within("threads", group, features.max_group)?;
        let private_bytes = self
            .form
            .spilled_private_bytes
            .saturating_add(self.form.stack_bytes);
        let spilled = self.form.spills.then_some(private_bytes);
        if spilled.is_none() {
            within(
                "bytes of shared memory",
                [local_bytes],
                [features.local_bytes],
            )?;
        }
        Ok(Shape {
            group,
            local_bytes,
            spilled,
        })
    }
}

fn within<T, const N: usize>(what: &str, wanted: [T; N], limits: [T; N]) -> Result<()>
where
    T: PartialOrd + std::fmt::Display,
{
    match wanted.iter().zip(&limits).find(|(one, limit)| one > limit) {
        None => Ok(()),
        Some((one, limit)) => Err(Error::new(
            ErrorKind::OutOfResources,
            format!("the launch needs {one} {what}, and the device allows {limit}"),
        )),
    }
}
