//! A kernel of an OpenCL or Level Zero device, and the choice of its form for each launch.
//!
//! A form is compiled from the portable module, for the device and the block's shape. Where that
//! fails, as on a machine with no compiler, the form that the container keeps serves.

use crate::features::EXTRAS;
use crate::form::{Form, Source};
use crate::ready::Ready;
use crate::{Driver, Features};
use hipparcos_container::spirv_abi::SpirvForm;
use hipparcos_container::{Container, Kernel as Table, KernelCode};
use hipparcos_device::{Error, ErrorKind, Kernel, KernelLimits, Launch, Lazy, Result, own};
use hipparcos_jit::{block_sizes, compiler};
use hipparcos_job::spirv::{self, Ability, SpirvTarget};
use hipparcos_job::{Job, Specialisation, Target};
use std::sync::{Arc, OnceLock};

/// Past this many shapes of block, a kernel's general form serves.
const MOST_SHAPES: usize = 8;

type Chosen<D> = Lazy<Arc<Form<D>>>;

pub struct SpirvKernel<D: Driver> {
    driver: Arc<D>,
    table: Table,
    /// A foreign kernel has none.
    code: Option<(Arc<Container>, KernelCode)>,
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
    ) -> Result<Arc<dyn Kernel>> {
        if let Some(lack) = driver.features().lack_for_kernel(&code.kernel) {
            return Err(refusal(driver.features(), &code.kernel.name, &lack));
        }
        Ok(Arc::new(Self {
            driver: driver.clone(),
            table: code.kernel.clone(),
            code: Some((container.clone(), code.clone())),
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
            code: None,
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
        let form = match launch.cooperative {
            // The program has sized its grid by what the general form allows.
            true => kernel.general_form(launch.block)?,
            false => kernel.form_for(launch.block)?,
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
        match (places.find(|(shape, _)| *shape == block), &self.code) {
            (Some((_, chosen)), Some((_, code))) => chosen.get_or_make(|| {
                block_sizes::remember(code, block);
                let own = self.compiled(block, true).ok();
                let own = own.filter(|form| {
                    self.ready(form, block, None)
                        .is_ok_and(|it| it.takes(block))
                });
                own.map_or_else(|| self.general_form(block).cloned(), Ok)
            }),
            _ => self.general_form(block),
        }
    }

    fn general_form(&self, block: [u32; 3]) -> Result<&Arc<Form<D>>> {
        let has_native_warps = self.target_for(block).has(Ability::NativeWarps);
        self.general[usize::from(has_native_warps)].get_or_make(|| {
            self.compiled(block, false)
                .or_else(|error| match error.kind {
                    ErrorKind::Compile | ErrorKind::CompilerLost => {
                        self.stored(block).unwrap_or(Err(error))
                    }
                    _ => Err(error),
                })
        })
    }

    fn target_for(&self, block: [u32; 3]) -> SpirvTarget {
        let target = self.driver.features().target();
        match SpirvForm::keeps_warps_in_rows(block) {
            true => target,
            false => target.without(&[Ability::NativeWarps]),
        }
    }

    /// A form that the driver builds: with all that the device can do, or else with none of it.
    fn compiled(&self, block: [u32; 3], is_for_block: bool) -> Result<Arc<Form<D>>> {
        let (container, code) = self
            .code
            .as_ref()
            .expect("a foreign kernel's forms are made");
        let compile = |target| {
            let job = Job {
                kernel: self.table.clone(),
                target: Target::Spirv(target),
                specialisation: Specialisation {
                    block: is_for_block.then_some(block),
                    ..Specialisation::default()
                },
            };
            let output = compiler::compile(container, &code.portable, &job)?;
            let malformed = || Error::new(ErrorKind::Compile, "the compiler's output is malformed");
            let (description, module) = spirv::split(&output.bytes).ok_or_else(malformed)?;
            self.built(description, module, block)
        };
        let best = match is_for_block {
            true => self.driver.features().target(),
            false => self.target_for(block),
        };
        let plain = best.without(EXTRAS);
        let form = compile(best).or_else(|error| {
            if best == plain {
                Err(error)
            } else {
                compile(plain)
            }
        });
        form.inspect_err(|error| {
            log::info!(
                "a form of kernel {} does not build: {error}",
                self.table.name
            )
        })
    }

    /// The container's last form runs on every device but Vulkan's. One built with `--no-spirv` has none.
    fn stored(&self, block: [u32; 3]) -> Option<Result<Arc<Form<D>>>> {
        let (container, code) = self.code.as_ref()?;
        let takes_kernels = !self.driver.features().target().has(Ability::Shaders);
        let (description, blob) = code.spirv.last().filter(|_| takes_kernels)?;
        let module = container.read(blob).map_err(Error::from);
        Some(module.and_then(|module| self.built(description.clone(), module, block)))
    }

    fn built(
        &self,
        description: SpirvForm,
        module: &[u8],
        block: [u32; 3],
    ) -> Result<Arc<Form<D>>> {
        let features = self.driver.features();
        if let Some(lack) = features.lack_for_form(&description, module) {
            return Err(refusal(features, &self.table.name, &lack));
        }
        let form = Arc::new(Form::new(description, Source::Spirv(module.to_vec())));
        self.ready(&form, block, None)?;
        Ok(form)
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
