//! Finds the devices, and says why a loader that is installed gives none.

use crate::api::{self, Functions, Handle, NewerFunctions, Owned, check, constants as ze};
use crate::context::Platform;
use crate::description::Description;
use crate::device::LevelZeroDevice;
use hipparcos_backend_spirv::{Wanted, library};
use hipparcos_device::{Device, Discovery, Error, NativeHandles, Result};
use std::sync::{Arc, OnceLock};

const LOADER: &str = "libze_loader.so.1";

/// The loader's functions, once it has found a driver; `None` where it is not installed.
fn loader() -> Result<Option<&'static Functions>> {
    static FUNCTIONS: OnceLock<Result<Option<Functions>>> = OnceLock::new();
    let functions = FUNCTIONS.get_or_init(|| {
        // SAFETY: the table has the signatures of Level Zero's headers.
        let functions = library::loader(LOADER, |find| unsafe { Functions::load(find) })?;
        if let Some(functions) = &functions {
            // SAFETY: any thread may initialise the loader, any number of times.
            match unsafe { (functions.zeInit)(ze::INIT_FLAG_GPU_ONLY) } {
                ze::RESULT_ERROR_UNINITIALIZED => return Err(no_driver()),
                result => check("zeInit", result)?,
            }
        }
        Ok(functions)
    });
    functions.as_ref().map(Option::as_ref).map_err(Error::clone)
}

/// `None` for an older loader.
pub(crate) fn newer_functions() -> Option<NewerFunctions> {
    // SAFETY: the table has the signatures of Level Zero's headers.
    library::loader(LOADER, |find| unsafe { NewerFunctions::load(find) }).ok()?
}

fn no_driver() -> Error {
    Error::unsupported(
        "Level Zero's loader finds no driver with a GPU. If there is an Intel GPU, install its \
         driver (libze_intel_gpu), and check that this user may open /dev/dri/renderD*",
    )
}

pub fn discover() -> Discovery {
    discover_where(&|_, _| true)
}

pub fn discover_where(wanted: Wanted) -> Discovery {
    let mut found = Discovery::default();
    let added = hipparcos_system::starting_driver(|handlers| {
        handlers.leave_page_faults();
        add_drivers(wanted, &mut found)
    });
    if let Err(error) = added {
        found.problems.push(error.message);
    }
    found
}

fn add_drivers(wanted: Wanted, found: &mut Discovery) -> Result<()> {
    let Some(functions) = loader()? else {
        return Ok(());
    };
    // SAFETY: `list` passes a buffer of the length that it states.
    let drivers = api::list("zeDriverGet", Handle::default(), |count, drivers| unsafe {
        (functions.zeDriverGet)(count, drivers)
    })?;
    if drivers.is_empty() {
        return Err(no_driver());
    }
    for (number, driver) in drivers.into_iter().enumerate() {
        if let Err(error) = add_devices(functions, driver, |device| wanted(number, device), found) {
            found
                .problems
                .push(format!("a Level Zero driver fails: {error}"));
        }
    }
    Ok(())
}

fn add_devices(
    functions: &'static Functions,
    driver: Handle,
    wanted: impl Fn(usize) -> bool,
    found: &mut Discovery,
) -> Result<()> {
    let platform = Arc::new(Platform::read(functions, driver, None)?);
    // SAFETY: the loader gave the driver, and `list` a buffer of the length that it states.
    let roots = api::list("zeDeviceGet", Handle::default(), |count, devices| unsafe {
        (functions.zeDeviceGet)(driver, count, devices)
    })?;
    let devices: Result<Vec<_>> = roots.iter().map(|root| tiles(functions, *root)).collect();
    let devices = devices?.into_iter().flatten().enumerate();
    for (_, device) in devices.filter(|(number, _)| wanted(*number)) {
        match Description::read(&platform, device) {
            Ok(description) => found
                .devices
                .push(Arc::new(LevelZeroDevice::new(description))),
            Err(error) => found.problems.push(format!("{}: {error}", platform.name)),
        }
    }
    Ok(())
}

/// Each tile of a GPU is a device, as under newer drivers' default, unless the user asks for
/// whole cards.
fn tiles(functions: &Functions, root: Handle) -> Result<Vec<Handle>> {
    // SAFETY: the device is live, and `list` passes a buffer of the length that it states.
    let tiles = api::list(
        "zeDeviceGetSubDevices",
        Handle::default(),
        |count, tiles| unsafe { (functions.zeDeviceGetSubDevices)(root, count, tiles) },
    )?;
    let whole = std::env::var("ZE_FLAT_DEVICE_HIERARCHY").is_ok_and(|value| value == "COMPOSITE");
    Ok(if whole || tiles.len() < 2 {
        vec![root]
    } else {
        tiles
    })
}

/// A device that works in the caller's context.
///
/// # Safety
/// The driver, the device and the context belong together, and outlive the device returned.
pub unsafe fn adopt(handles: NativeHandles) -> Result<Arc<dyn Device>> {
    let absent = || Error::unsupported(format!("{LOADER} is not installed"));
    let context = Some(Owned::borrowed(Handle(handles.context)));
    let platform = Platform::read(
        loader()?.ok_or_else(absent)?,
        Handle(handles.platform),
        context,
    )?;
    let description = Description::read(&Arc::new(platform), Handle(handles.device))?;
    Ok(Arc::new(LevelZeroDevice::new(description)))
}
