//! Modules from other producers of SPIR-V, such as an OpenCL C compiler.

use crate::{Driver, SpirvKernel, program};
use hipparcos_container::Kernel as Table;
use hipparcos_container::spirv_abi::SpirvForm;
use hipparcos_device::{Error, ErrorKind, ForeignModule, Kernel, Result};
use hipparcos_spirv_editor::{self as spirv, EntryPoint, Module, SpirvError};
use std::collections::HashMap;
use std::sync::Arc;

/// All kernels share one program, and so its variables.
struct Foreign<D: Driver> {
    driver: Arc<D>,
    program: Arc<D::Program>,
    kernels: HashMap<String, EntryPoint>,
}

pub fn load_foreign<D: Driver>(driver: &Arc<D>, image: &[u8]) -> Result<Arc<dyn ForeignModule>> {
    let module = Module::parse(image).map_err(|error| invalid(&error))?;
    let features = driver.features();
    if let Some(lack) = features.lack_for_form(&SpirvForm::default(), image) {
        let device = &features.device_name;
        let message = format!("the module needs {lack}, which {device} does not have");
        return Err(Error::unsupported(message));
    }
    Ok(Arc::new(Foreign {
        driver: driver.clone(),
        program: Arc::new(program::load(
            driver,
            "a SPIR-V module",
            image,
            false,
            &[driver.option_for_wide_offsets()],
        )?),
        kernels: spirv::entry_points(&module),
    }))
}

fn invalid(error: &SpirvError) -> Error {
    Error::new(ErrorKind::InvalidImage, error.to_string())
}

impl<D: Driver> ForeignModule for Foreign<D> {
    fn kernel(&self, name: &str) -> Result<(Arc<dyn Kernel>, Table)> {
        let missing = || Error::new(ErrorKind::NotFound, format!("no kernel is named {name}"));
        let entry = self.kernels.get(name).ok_or_else(missing)?;
        let (table, form) = entry.as_ref().map_err(invalid)?;
        let kernel = SpirvKernel::of_program(&self.driver, &self.program, table, form);
        Ok((Arc::new(kernel), table.clone()))
    }
}
