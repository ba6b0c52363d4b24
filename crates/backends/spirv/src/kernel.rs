//! A kernel of an OpenCL or Level Zero device, and the choice of its form for each launch.
//!
//! A form is compiled from the portable module, for the device, the block's shape and, on a GPU, a hot
//! kernel's arguments. Where that fails, as on a machine with no compiler, the form that the container keeps serves.

use crate::form::{Form, Source};
use crate::maker::Maker;
use crate::ready::Ready;
use crate::{Ability, Driver, DriverKind, Features};
use hipparcos_container::spirv_abi::SpirvForm;
use hipparcos_container::{Container, Kernel as Table, KernelCode};
use hipparcos_device::{Error, Kernel, KernelLimits, Launch, Lazy, Queue, Result, own};
use hipparcos_jit::block_sizes;
use hipparcos_jit::specialise::Specialiser;
use hipparcos_jit::tuning::{self, Tuned, Tuner};
use hipparcos_job::spirv::MOST_THREADS_ALONG_X;
use hipparcos_job::{Merge, Specialisation};
use std::sync::{Arc, OnceLock};

/// Past this many shapes of block, a kernel's general form serves.
const MOST_SHAPES: usize = 8;

/// The merges of blocks that are timed for a shader. One that includes another follows it.
const MERGES: [Merge; 4] = [
    Merge([2, 1, 1]),
    Merge([4, 1, 1]),
    Merge([1, 2, 1]),
    Merge([1, 4, 1]),
];

type Variant<D> = tuning::Form<Arc<Form<D>>>;
/// A built form, and the grid for it.
type Choice<'a, D> = (&'a Arc<Ready<D>>, [u32; 3]);
type Chosen<D> = Lazy<Arc<Form<D>>>;

pub struct SpirvKernel<D: Driver> {
    driver: Arc<D>,
    table: Table,
    /// A foreign kernel has none.
    maker: Option<Arc<Maker<D>>>,
    /// Only a GPU's driver compiles quickly enough for them.
    variants: Option<Specialiser<Tuned<Arc<Form<D>>>>>,
    by_block: [OnceLock<([u32; 3], Chosen<D>)>; MOST_SHAPES],
    /// For any block, and for those whose warps each lie in one row.
    general: [Chosen<D>; 2],
    /// The same, with shared and private memory in global memory.
    spilling: [Chosen<D>; 2],
}

pub(crate) fn refusal(features: &Features, kernel: &str, lack: &str) -> Error {
    let device = &features.device_name;
    Error::unsupported(format!(
        "kernel {kernel} needs {lack}, which {device} does not have"
    ))
}

pub(crate) fn about(kernel: &str, error: Error) -> Error {
    Error::new(error.kind, format!("kernel {kernel}: {error}"))
}

/// A program has sized a cooperative grid by what the general form allows.
fn needs_general_form(launch: &Launch) -> bool {
    launch.cooperative
        || u64::from(launch.grid[0]) * u64::from(launch.block[0]) > MOST_THREADS_ALONG_X
}

impl<D: Driver> SpirvKernel<D> {
    /// Refuses a kernel that the device cannot run. Compiling waits until the kernel is used.
    pub fn load(
        driver: &Arc<D>,
        container: &Arc<Container>,
        code: &KernelCode,
        approximations: &[Ability],
    ) -> Result<Arc<dyn Kernel>> {
        if let Some(lack) = driver.features().lack_for_kernel(&code.kernel) {
            return Err(refusal(driver.features(), &code.kernel.name, &lack));
        }
        let maker = Arc::new(Maker {
            driver: driver.clone(),
            container: container.clone(),
            code: code.clone(),
            target: driver.features().target().with(approximations),
        });
        let variants = (maker.target.driver == DriverKind::Gpu).then(|| {
            let (maker, processors) = (maker.clone(), driver.features().processors.into());
            let merges = if maker.target.has(Ability::Shaders) {
                &MERGES[..]
            } else {
                &[]
            };
            let build = move |known: &_| maker.special(known);
            let tuner = Tuner::new(code, driver.identity(), merges, processors, build);
            Specialiser::new(code, driver.identity(), move |known| tuner.variant(known))
        });
        Ok(Arc::new(Self {
            driver: driver.clone(),
            table: code.kernel.clone(),
            maker: Some(maker),
            variants,
            by_block: Default::default(),
            general: Default::default(),
            spilling: Default::default(),
        }))
    }

    /// A kernel of a program that is built already.
    pub(crate) fn of_program(
        driver: &Arc<D>,
        program: &Arc<D::Program>,
        table: &Table,
        form: &SpirvForm,
    ) -> Self {
        let form = Arc::new(Form::new(form.clone(), Source::Built(program.clone())));
        Self {
            driver: driver.clone(),
            table: table.clone(),
            maker: None,
            variants: None,
            by_block: Default::default(),
            general: [form.clone().into(), form.into()],
            spilling: Default::default(),
        }
    }

    /// Whether a kernel that this back end loaded has a loop that waits.
    pub fn may_spin(kernel: &Arc<dyn Kernel>) -> Result<bool> {
        Ok(own::<Self>(kernel.as_ref())?.table.needs.progress)
    }

    /// Whether it may look at memory that the host writes meanwhile.
    pub fn may_watch_host(kernel: &Arc<dyn Kernel>) -> Result<bool> {
        let needs = own::<Self>(kernel.as_ref())?.table.needs;
        Ok(needs.progress || needs.time)
    }

    /// The built form, for this launch, of a kernel that this back end loaded. It is not a shader.
    pub fn ready_of<'a>(kernel: &'a Arc<dyn Kernel>, launch: &Launch) -> Result<&'a Arc<Ready<D>>> {
        Self::best_of(kernel, launch).map(|(ready, _)| ready)
    }

    /// The same for a shader, whose blocks may be merged, with the grid to run.
    pub fn best_of<'a>(kernel: &'a Arc<dyn Kernel>, launch: &Launch) -> Result<Choice<'a, D>> {
        let kernel = own::<Self>(kernel.as_ref())?;
        kernel.choose(kernel.variant(launch).map(Tuned::best), launch)
    }

    /// Has `submit` queue a form with its grid, and times that while a hot kernel's merges are on trial.
    pub fn launch_tuned(
        kernel: &Arc<dyn Kernel>,
        queue: &dyn Queue,
        launch: &Launch,
        submit: impl FnOnce(&Ready<D>, [u32; 3]) -> Result<()>,
    ) -> Result<()> {
        let kernel = own::<Self>(kernel.as_ref())?;
        let run = |variant| {
            (kernel.choose(variant, launch)).and_then(|(ready, grid)| submit(ready, grid))
        };
        match kernel.variant(launch) {
            Some(tuned) => {
                tuned.launch(launch, |variant| run(Some(variant)), || queue.signal(true))
            }
            None => run(None),
        }
    }

    fn variant(&self, launch: &Launch) -> Option<&Tuned<Arc<Form<D>>>> {
        let variants = self
            .variants
            .as_ref()
            .filter(|_| !needs_general_form(launch))?;
        variants.select(launch)
    }

    fn choose<'a>(
        &'a self,
        variant: Option<&'a Variant<D>>,
        launch: &Launch,
    ) -> Result<Choice<'a, D>> {
        let (block, dynamic_bytes) = (launch.block, launch.dynamic_shared_bytes);
        let (form, grid) = match variant.filter(|it| self.fits(&it.code, block, dynamic_bytes)) {
            Some(variant) => (&variant.code, variant.merge.grid(launch.grid)),
            None => {
                let form = match needs_general_form(launch) {
                    true => self.general_form(block)?,
                    false => self.form_for(block)?,
                };
                (self.with_room(form, block, dynamic_bytes)?, launch.grid)
            }
        };
        Ok((self.ready(form, block, Some(launch))?, grid))
    }

    fn fits(&self, form: &Form<D>, block: [u32; 3], dynamic_bytes: u32) -> bool {
        let bytes = (form.description).local_bytes(block.iter().product(), dynamic_bytes);
        let private_bytes = form.private_bytes(&self.driver, &self.table, block);
        form.description.spills
            || bytes <= self.driver.features().local_bytes
                && private_bytes <= self.driver.most_private_bytes()
    }

    /// The form, or a shader that spills its shared and private memory if the device has too little.
    fn with_room<'a>(
        &'a self,
        form: &'a Arc<Form<D>>,
        block: [u32; 3],
        dynamic_bytes: u32,
    ) -> Result<&'a Arc<Form<D>>> {
        let can_spill = |maker: &&Arc<Maker<D>>| maker.target.has(Ability::Shaders);
        match self.maker.as_ref().filter(can_spill) {
            Some(maker) if !self.fits(form, block, dynamic_bytes) => {
                let in_rows = SpirvForm::keeps_warps_in_rows(block);
                self.spilling[usize::from(in_rows)].get_or_make(|| maker.spilling(block))
            }
            _ => Ok(form),
        }
    }

    fn ready<'a>(
        &self,
        form: &'a Form<D>,
        block: [u32; 3],
        launch: Option<&Launch>,
    ) -> Result<&'a Arc<Ready<D>>> {
        (form.ready(&self.driver, &self.table, block, launch))
            .map_err(|error| about(&self.table.name, error))
    }

    fn general_ready(&self, threads: u32, dynamic_bytes: u32) -> Result<&Arc<Ready<D>>> {
        let block = [threads, 1, 1];
        let form = self.with_room(self.general_form(block)?, block, dynamic_bytes)?;
        self.ready(form, block, None)
    }

    fn form_for(&self, block: [u32; 3]) -> Result<&Arc<Form<D>>> {
        let mut places =
            (self.by_block.iter()).map(|place| place.get_or_init(|| (block, Lazy::default())));
        match (places.find(|(shape, _)| *shape == block), &self.maker) {
            (Some((_, chosen)), Some(maker)) => chosen.get_or_make(|| {
                block_sizes::remember(&maker.code, block);
                let known = Specialisation {
                    block: Some(block),
                    ..Specialisation::default()
                };
                (maker.special(&known)).or_else(|_| self.general_form(block).cloned())
            }),
            _ => self.general_form(block),
        }
    }

    fn general_form(&self, block: [u32; 3]) -> Result<&Arc<Form<D>>> {
        let has_native_warps = (self.maker.as_ref())
            .is_some_and(|maker| maker.general_target(block).has(Ability::NativeWarps));
        self.general[usize::from(has_native_warps)].get_or_make(|| {
            let maker = self
                .maker
                .as_ref()
                .expect("a foreign kernel's forms are made");
            maker.general(block)
        })
    }
}

impl<D: Driver> Kernel for SpirvKernel<D> {
    fn limits(&self) -> Result<KernelLimits> {
        Ok(self.general_ready(1, 0)?.limits)
    }

    fn prepare(&self, block: [u32; 3]) -> Result<()> {
        self.ready(
            self.with_room(self.form_for(block)?, block, 0)?,
            block,
            None,
        )?
        .prepare(block)
    }

    fn resident_blocks(&self, threads: u32, dynamic_shared_bytes: u32) -> Result<u32> {
        let ready = self.general_ready(threads, dynamic_shared_bytes)?;
        let Ok(shape) = ready.shape([threads, 1, 1], dynamic_shared_bytes) else {
            return Ok(0);
        };
        // A driver may keep processors back, and programs size their grids by this number.
        let features = self.driver.features();
        Ok(
            match ready.concurrent_groups(&shape)?.unwrap_or(0) / features.processors {
                0 => features.surely_resident(&shape, ready.limits.max_threads_per_block),
                each => each,
            },
        )
    }

    fn cooperative_blocks(&self, threads: u32, shared_bytes: u32) -> Result<Option<u32>> {
        let ready = self.general_ready(threads, shared_bytes)?;
        ready.concurrent_groups(&ready.shape([threads, 1, 1], shared_bytes)?)
    }
}
