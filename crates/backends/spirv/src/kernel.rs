//! A kernel of an OpenCL or Level Zero device: the choice of its form, its build on first use,
//! and the checks before each launch.

use crate::arguments::{Argument, Bound, pointers};
use crate::{ArgumentBlocks, Driver, Features, program};
use hipparcos_container::spirv_abi::{SpirvForm, SpirvParameter, compact};
use hipparcos_container::{Blob, Container, Digest, Kernel as Table, KernelCode};
use hipparcos_device::{Error, ErrorKind, Kernel, KernelLimits, Launch, Lazy, Queue, Result, own};
use hipparcos_settings as settings;
use hipparcos_spirv_editor::{with_constant, with_longer_arrays};
use hipparcos_system::locks::{Mutex, rank};
use std::borrow::Cow;
use std::sync::Arc;

/// A driver's kernel object. Neither API lets two threads change or launch one at once, so the
/// unsafe methods need the lock of the [`Ready`] that owns it.
pub trait Function: Send + Sync {
    fn limits(&self) -> Result<KernelLimits>;

    /// # Safety
    /// No other thread uses the function.
    unsafe fn set_argument(&self, index: u32, argument: Argument) -> Result<()>;

    /// How many groups of this shape the whole device runs at once, where the driver says.
    ///
    /// # Safety
    /// No other thread uses the function.
    unsafe fn concurrent_groups(&self, shape: &Shape) -> Result<Option<u32>>;
}

/// A stack for recursion comes in this many sizes, each twice the last: from 4 kB to 512 kB.
const STACK_SIZES: usize = 8;
/// A larger stack may take this much for a whole group. CPU drivers crash at about 8 MB.
const GROUP_STACK_BYTES: u64 = 6 << 20;

/// One work-group of a launch.
#[derive(Clone, Copy, Debug)]
pub struct Shape {
    pub group: [u32; 3],
    pub local_bytes: usize,
}

pub struct SpirvKernel<D: Driver> {
    driver: Arc<D>,
    table: Table,
    /// The forms that the device can run, the most preferred first.
    candidates: Vec<Candidate<D>>,
}

struct Candidate<D: Driver> {
    form: SpirvForm,
    source: Source<D>,
    /// For each size of stack: for any launch, and for compact ones.
    ready: [[Built<D>; 2]; STACK_SIZES],
}

type Built<D> = Lazy<Arc<Ready<D>>>;

enum Source<D: Driver> {
    Stored(Arc<Container>, Blob),
    Built(Arc<D::Program>),
}

impl<D: Driver> Candidate<D> {
    fn new(form: &SpirvForm, source: Source<D>) -> Self {
        Self {
            form: form.clone(),
            source,
            ready: Default::default(),
        }
    }
}

/// A kernel that the driver has built.
pub struct Ready<D: Driver> {
    driver: Arc<D>,
    name: String,
    form: SpirvForm,
    function: D::Function,
    limits: KernelLimits,
    takes_argument_block: bool,
    bound: Mutex<Bound, rank::Arguments>,
}

fn refusal(features: &Features, kernel: &str, lack: &str) -> Error {
    let device = &features.device_name;
    Error::unsupported(format!(
        "kernel {kernel} needs {lack}, which {device} does not have"
    ))
}

/// The forms that `HIPPARCOS_SPIRV_FORM` leaves to choose from.
fn permitted<T>(forms: &[T]) -> &[T] {
    match settings::SPIRV_FORM.get() {
        Some(settings::SpirvForm::Portable) => &forms[forms.len().saturating_sub(1)..],
        _ => forms,
    }
}

impl<D: Driver> SpirvKernel<D> {
    /// Refuses a kernel that the device cannot run. Building waits until the kernel is used.
    pub fn load(
        driver: &Arc<D>,
        container: &Arc<Container>,
        code: &KernelCode,
    ) -> Result<Arc<dyn Kernel>> {
        let (features, name) = (driver.features(), &code.kernel.name);
        if let Some(lack) = features.lack_for_kernel(&code.kernel) {
            return Err(refusal(features, name, &lack));
        }
        let mut candidates = Vec::new();
        let mut last_lack = None;
        for (form, blob) in permitted(&code.spirv) {
            match features.lack_for_form(form, container.read(blob)?) {
                None => candidates.push(Candidate::new(
                    form,
                    Source::Stored(container.clone(), *blob),
                )),
                lack => last_lack = lack,
            }
        }
        if candidates.is_empty() {
            return Err(match last_lack {
                Some(lack) => refusal(features, name, &lack),
                None => Error::unsupported(format!("kernel {name} was built without SPIR-V")),
            });
        }
        Ok(Arc::new(Self {
            driver: driver.clone(),
            table: code.kernel.clone(),
            candidates,
        }))
    }

    /// A kernel of a program that is built already.
    pub(crate) fn of_program(
        driver: &Arc<D>,
        program: &Arc<D::Program>,
        table: &Table,
        form: &SpirvForm,
    ) -> Self {
        Self {
            driver: driver.clone(),
            table: table.clone(),
            candidates: vec![Candidate::new(form, Source::Built(program.clone()))],
        }
    }

    /// The built form, for this launch, of a kernel that this back end loaded.
    pub fn ready_of<'a>(kernel: &'a Arc<dyn Kernel>, launch: &Launch) -> Result<&'a Arc<Ready<D>>> {
        own::<Self>(kernel.as_ref())?.ready(launch.block, Some(launch))
    }

    /// The first form that serves the shape and that the driver builds. All give equal results.
    fn ready(&self, block: [u32; 3], launch: Option<&Launch>) -> Result<&Arc<Ready<D>>> {
        let mut failure = None;
        for candidate in self.candidates.iter().filter(|it| it.form.serves(block)) {
            let doublings = self.stack_doublings(&candidate.form, block);
            let is_compact = self.is_compact(candidate, launch);
            let built = &candidate.ready[doublings][usize::from(is_compact)];
            match built.get_or_make(|| self.build(candidate, doublings, is_compact)) {
                Ok(ready) => return Ok(ready),
                Err(error) => failure = Some(error),
            }
        }
        let no_form = || Error::unsupported(format!("no form serves blocks of {block:?}"));
        Err(about(&self.table.name, failure.unwrap_or_else(no_form)))
    }

    /// A question about no launch gets the build that most launches will want.
    fn is_compact(&self, candidate: &Candidate<D>, launch: Option<&Launch>) -> bool {
        let threads = launch.map_or(0, |it| u64::from(it.grid[0]) * u64::from(it.block[0]));
        let pointers = launch
            .into_iter()
            .flat_map(|it| pointers(&candidate.form, it));
        matches!(candidate.source, Source::Stored(..))
            && threads <= compact::MOST_THREADS
            && self.driver.is_compact(pointers)
    }

    /// How often the stack must double to reach the program's limit, as far as the block has room.
    fn stack_doublings(&self, form: &SpirvForm, block: [u32; 3]) -> usize {
        if form.stack_bytes == 0 {
            return 0;
        }
        let threads: u64 = block.into_iter().map(u64::from).product();
        let size = |doublings: usize| u64::from(form.stack_bytes) << doublings;
        let grows = |doublings: &usize| {
            let private = size(doublings + 1) + u64::from(self.table.private_bytes);
            size(*doublings) < self.driver.stack_limit().into()
                && private.saturating_mul(threads) <= GROUP_STACK_BYTES
        };
        (0..STACK_SIZES - 1).take_while(grows).count()
    }

    fn build(
        &self,
        candidate: &Candidate<D>,
        doublings: usize,
        is_compact: bool,
    ) -> Result<Arc<Ready<D>>> {
        let (name, mut form) = (&self.table.name, candidate.form.clone());
        let warps = if form.native_warps {
            "native"
        } else {
            "portable"
        };
        log::info!("building kernel {name} with {warps} warps");
        let program = match &candidate.source {
            Source::Built(program) => Ok(program.clone()),
            Source::Stored(container, blob) => {
                let spirv = grow_stack(container.read(blob)?, &mut form, doublings);
                let told = is_compact.then(|| with_constant(&spirv, compact::CONSTANT, 1));
                let spirv = told.flatten().map_or(spirv, Cow::Owned);
                let debug = self.table.debug;
                let load = || program::load(&self.driver, name, &spirv, debug).map(Arc::new);
                match self.driver.recent_programs() {
                    Some(recent) => {
                        recent.get_or_load(Digest::of(&[&spirv, &[debug.into()]]), load)
                    }
                    None => load(),
                }
            }
        };
        program
            .and_then(|program| Ready::new(&self.driver, &program, &self.table, &form))
            .inspect_err(|error| log::warn!("a form of kernel {name} does not build: {error}"))
    }
}

/// A stack that the optimiser has done away with stays as it is.
fn grow_stack<'a>(spirv: &'a [u8], form: &mut SpirvForm, doublings: usize) -> Cow<'a, [u8]> {
    let words = form.stack_bytes / 8;
    let grown = (doublings > 0).then(|| with_longer_arrays(spirv, words, words << doublings));
    let Some(grown) = grown.flatten() else {
        return Cow::Borrowed(spirv);
    };
    form.stack_bytes <<= doublings;
    Cow::Owned(grown)
}

fn about(kernel: &str, error: Error) -> Error {
    Error::new(error.kind, format!("kernel {kernel}: {error}"))
}

impl<D: Driver> Kernel for SpirvKernel<D> {
    fn limits(&self) -> Result<KernelLimits> {
        Ok(self.ready([1, 1, 1], None)?.limits)
    }

    fn prepare(&self, block: [u32; 3]) -> Result<()> {
        self.ready(block, None).map(drop)
    }

    fn resident_blocks(&self, threads: u32, dynamic_shared_bytes: u32) -> Result<u32> {
        let ready = self.ready([threads, 1, 1], None)?;
        let Ok(shape) = ready.shape([threads, 1, 1], dynamic_shared_bytes) else {
            return Ok(0);
        };
        // A driver may keep processors back, and programs size their grids by this number.
        let all = self.cooperative_blocks(threads, dynamic_shared_bytes)?;
        let features = self.driver.features();
        Ok(match all.unwrap_or(0) / features.processors {
            0 => features.surely_resident(&shape, ready.limits.max_threads_per_block),
            each => each,
        })
    }

    fn cooperative_blocks(&self, threads: u32, shared_bytes: u32) -> Result<Option<u32>> {
        let ready = self.ready([threads, 1, 1], None)?;
        let shape = ready.shape([threads, 1, 1], shared_bytes)?;
        let mut bound = ready.bound.lock();
        let mut parameters = ready.form.parameters.iter();
        if let Some(index) = parameters.position(|it| *it == SpirvParameter::Shared) {
            *bound = Bound::default();
            let local = Argument::Local(shape.local_bytes);
            // SAFETY: the lock is held.
            unsafe { ready.function.set_argument(index as u32, local) }?;
        }
        // SAFETY: the lock is held.
        unsafe { ready.function.concurrent_groups(&shape) }
    }
}

impl<D: Driver> Ready<D> {
    fn new(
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
        let features = self.driver.features();
        if launch.cooperative && !features.cooperative && launch.grid != [1, 1, 1] {
            let lack = "a driver that runs all blocks of a cooperative launch at once";
            return Err(refusal(features, &self.name, lack));
        }
        let attempt = || {
            within("blocks", launch.grid, features.max_grid)?;
            let shape = self.shape(launch.block, launch.dynamic_shared_bytes)?;
            let block = (self.takes_argument_block)
                .then(|| blocks.place(queue, launch.arguments))
                .transpose()?;
            let argument_block = block.as_ref().map_or(0, |block| block.address);
            let mut bound = self.bound.lock();
            bound.forget_unless(self.driver.memory_epoch());
            bound.update(&self.function, &self.form, launch, &shape, argument_block)?;
            submit(&self.function, &shape)
        };
        attempt().map_err(|error| about(&self.name, error))
    }

    fn shape(&self, group: [u32; 3], dynamic_shared_bytes: u32) -> Result<Shape> {
        let features = self.driver.features();
        let threads = group.iter().product();
        let local_bytes = self.form.local_bytes(threads, dynamic_shared_bytes);
        within("threads", [threads], [self.limits.max_threads_per_block])?;
        within("threads", group, features.max_group)?;
        within(
            "bytes of shared memory",
            [local_bytes],
            [features.local_bytes],
        )?;
        Ok(Shape { group, local_bytes })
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
