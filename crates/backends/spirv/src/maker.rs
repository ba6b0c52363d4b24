//! Makes the forms of one kernel for one device.

use crate::Driver;
use crate::features::EXTRAS;
use crate::form::{Form, Source};
use crate::kernel::{about, refusal};
use hipparcos_container::spirv_abi::SpirvForm;
use hipparcos_container::{Container, KernelCode};
use hipparcos_device::{Error, ErrorKind, Result};
use hipparcos_jit::compiler;
use hipparcos_job::spirv::{self, Ability, SpirvTarget};
use hipparcos_job::{Job, Specialisation, Target};
use std::sync::Arc;

pub struct Maker<D: Driver> {
    pub driver: Arc<D>,
    pub container: Arc<Container>,
    pub code: KernelCode,
    pub target: SpirvTarget,
}

impl<D: Driver> Maker<D> {
    /// What a form may count on that serves blocks like this one, of any size.
    pub fn general_target(&self, block: [u32; 3]) -> SpirvTarget {
        match SpirvForm::keeps_warps_in_rows(block) {
            true => self.target,
            false => self.target.without(&[Ability::NativeWarps]),
        }
    }

    /// The form for any block like this one: a compiled one, or else the stored one.
    pub fn general(&self, block: [u32; 3]) -> Result<Arc<Form<D>>> {
        let compiled = self.compiled(
            self.general_target(block),
            &Specialisation::default(),
            block,
        );
        compiled.or_else(|error| match error.kind {
            ErrorKind::Compile | ErrorKind::CompilerLost => {
                self.stored(block).unwrap_or(Err(error))
            }
            _ => Err(error),
        })
    }

    /// As [`Self::general`], for a shader that keeps its shared and private memory in global memory.
    pub fn spilling(&self, block: [u32; 3]) -> Result<Arc<Form<D>>> {
        log::warn!(
            "kernel {} needs more shared or private memory than the device has, and runs slowly",
            self.code.kernel.name
        );
        let target = self.general_target(block).with(&[Ability::Spills]);
        self.compiled(target, &Specialisation::default(), block)
    }

    /// The form for launches of which this much is known, the block at least.
    pub fn special(&self, known: &Specialisation) -> Result<Arc<Form<D>>> {
        let block = known.block.expect("a block");
        if known.merge.is_some() && !self.target.has(Ability::Shaders) {
            return Err(Error::unsupported("only a shader's blocks are merged"));
        }
        let form = self.compiled(self.target, known, block)?;
        match form
            .ready(&self.driver, &self.code.kernel, block, None)?
            .takes(block)
        {
            true => Ok(form),
            false => Err(Error::new(
                ErrorKind::OutOfResources,
                "the form allows too few threads",
            )),
        }
    }

    /// A form that the driver builds: with all that the device can do, or else with no extras.
    fn compiled(
        &self,
        best: SpirvTarget,
        known: &Specialisation,
        block: [u32; 3],
    ) -> Result<Arc<Form<D>>> {
        let compile = |target| {
            let job = Job {
                kernel: self.code.kernel.clone(),
                target: Target::Spirv(target),
                specialisation: known.clone(),
            };
            let output = compiler::compile(&self.container, &self.code.portable, &job)?;
            let malformed = || Error::new(ErrorKind::Compile, "the compiler's output is malformed");
            let (description, module) = spirv::split(&output.bytes).ok_or_else(malformed)?;
            self.built(description, module, block, known.block.is_some())
        };
        let plain = best.without(EXTRAS);
        let form = compile(best).or_else(|error| match best == plain {
            true => Err(error),
            false => compile(plain),
        });
        // A shader's device may have an atomic operation in global memory only.
        let form = form.or_else(|error| match error.kind {
            ErrorKind::Unsupported if best.has(Ability::Shaders) && known.merge.is_none() => {
                compile(best.with(&[Ability::Spills])).map_err(|_| error)
            }
            _ => Err(error),
        });
        let name = &self.code.kernel.name;
        form.inspect_err(|error| log::info!("a form of kernel {name} does not build: {error}"))
    }

    /// The container's last form runs on every device but Vulkan's. One built with `--no-spirv` has none.
    fn stored(&self, block: [u32; 3]) -> Option<Result<Arc<Form<D>>>> {
        let takes_kernels = !self.target.has(Ability::Shaders);
        let (description, blob) = self.code.spirv.last().filter(|_| takes_kernels)?;
        let module = self.container.read(blob).map_err(Error::from);
        Some(module.and_then(|module| self.built(description.clone(), module, block, false)))
    }

    fn built(
        &self,
        description: SpirvForm,
        module: &[u8],
        block: [u32; 3],
        is_for_block: bool,
    ) -> Result<Arc<Form<D>>> {
        let (features, table) = (self.driver.features(), &self.code.kernel);
        if let Some(lack) = features.lack_for_form(&description, module) {
            return Err(refusal(features, &table.name, &lack));
        }
        let module = module.to_vec();
        let form = Arc::new(Form::new(
            description,
            Source::Spirv {
                module,
                is_for_block,
            },
        ));
        (form.ready(&self.driver, table, block, None))
            .map_err(|error| about(&table.name, error))?;
        Ok(form)
    }
}
