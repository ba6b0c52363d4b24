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
use hipparcos_device::{Error, Kernel, KernelLimits, Launch, Lazy, Result, own};
use hipparcos_jit::block_sizes;
use hipparcos_jit::specialise::Specialiser;
use hipparcos_job::Specialisation;
use hipparcos_job::spirv::MOST_THREADS_ALONG_X;
use std::sync::{Arc, OnceLock};

/// Past this many shapes of block, a kernel's general form serves.
const MOST_SHAPES: usize = 8;

type Chosen<D> = Lazy<Arc<Form<D>>>;

pub struct SpirvKernel<D: Driver> {
    driver: Arc<D>,
    table: Table,
    /// A foreign kernel has none.
    maker: Option<Arc<Maker<D>>>,
    /// Only a GPU's driver compiles quickly enough for them.
    variants: Option<Specialiser<Arc<Form<D>>>>,
    by_block: [OnceLock<([u32; 3], Chosen<D>)>; MOST_SHAPES],
    /// For any block, and for those whose warps each lie in one row.
    general: [Chosen<D>; 2],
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
            let maker = maker.clone();
            Specialiser::new(code, driver.identity(), move |known| maker.special(known))
        });
        Ok(Arc::new(Self {
            driver: driver.clone(),
            table: code.kernel.clone(),
            maker: Some(maker),
            variants,
            by_block: Default::default(),
            general: Default::default(),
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
        }
    }

    /// Whether a kernel that this back end loaded has a loop that waits.
    pub fn may_spin(kernel: &Arc<dyn Kernel>) -> Result<bool> {
        Ok(own::<Self>(kernel.as_ref())?.table.needs.progress)
    }

    /// The built form, for this launch, of a kernel that this back end loaded.
    pub fn ready_of<'a>(kernel: &'a Arc<dyn Kernel>, launch: &Launch) -> Result<&'a Arc<Ready<D>>> {
        let kernel = own::<Self>(kernel.as_ref())?;
        let threads = u64::from(launch.grid[0]) * u64::from(launch.block[0]);
        // A program has sized a cooperative grid by what the general form allows.
        let form = match launch.cooperative || threads > MOST_THREADS_ALONG_X {
            true => kernel.general_form(launch.block)?,
            false => match kernel.variants.as_ref().and_then(|it| it.select(launch)) {
                Some(variant) => variant,
                None => kernel.form_for(launch.block)?,
            },
        };
        kernel.ready(form, launch.block, Some(launch))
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

    fn general_ready(&self, threads: u32) -> Result<&Arc<Ready<D>>> {
        let block = [threads, 1, 1];
        self.ready(self.general_form(block)?, block, None)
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
        Ok(self.general_ready(1)?.limits)
    }

    fn prepare(&self, block: [u32; 3]) -> Result<()> {
        self.ready(self.form_for(block)?, block, None)?
            .prepare(block)
    }

    fn resident_blocks(&self, threads: u32, dynamic_shared_bytes: u32) -> Result<u32> {
        let ready = self.general_ready(threads)?;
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
        let ready = self.general_ready(threads)?;
        ready.concurrent_groups(&ready.shape([threads, 1, 1], shared_bytes)?)
    }
}
