//! Finds the devices, and says why a driver that is installed gives none.

use crate::api::{Core, Handle, check, constants as cl};
use crate::description::{Description, platform_name};
use crate::device::OpenClDevice;
use crate::{intel_cpu, llvmpipe};
use hipparcos_backend_spirv::Wanted;
use hipparcos_backend_spirv::library::{self, Loaded, OpenError};
use hipparcos_device::{Device, Discovery, Error, NativeHandles, Result};
use std::path::{Path, PathBuf};
use std::ptr::null_mut;
use std::sync::{Arc, OnceLock};

pub const LOADER: &str = "libOpenCL.so.1";

/// The ICD loader's functions; `None` where none is installed.
fn loader() -> Result<Option<&'static Core>> {
    static CORE: OnceLock<Result<Option<Core>>> = OnceLock::new();
    // SAFETY: the table has the signatures of OpenCL's headers.
    let core = CORE.get_or_init(|| library::loader(LOADER, |find| unsafe { Core::load(find) }));
    core.as_ref().map(Option::as_ref).map_err(Error::clone)
}

pub fn discover() -> Discovery {
    discover_where(&|_, _| true)
}

pub fn discover_where(wanted: Wanted) -> Discovery {
    hipparcos_system::starting_driver(|handlers| {
        let found = load_drivers(wanted);
        if found.devices.iter().any(|device| device.info().is_gpu) {
            handlers.leave_page_faults();
        }
        found
    })
}

fn load_drivers(wanted: Wanted) -> Discovery {
    let mut found = Discovery::default();
    let is_first_user = !library::is_loaded(LOADER);
    let core = match loader() {
        Ok(Some(core)) => core,
        Ok(None) if installed_drivers().is_empty() => return found,
        Ok(None) => {
            let problem =
                format!("an OpenCL driver is installed, but its loader, {LOADER}, is not");
            found.problems.push(problem);
            return found;
        }
        Err(error) => {
            found.problems.push(error.message);
            return found;
        }
    };
    llvmpipe::repair(&installed_drivers());
    // SAFETY: `handles` passes a buffer of the length that it states.
    let platforms = handles("clGetPlatformIDs", |room, list, count| unsafe {
        (core.clGetPlatformIDs)(room, list, count)
    });
    let platforms = platforms.unwrap_or_else(|error| {
        found.problems.push(error.message);
        Vec::new()
    });
    for (number, platform) in platforms.iter().enumerate() {
        let wanted = |device| wanted(number, device);
        for description in describe_devices(core, *platform, wanted, &mut found.problems) {
            if is_first_user {
                intel_cpu::repair(&description);
            }
            found.devices.push(Arc::new(OpenClDevice::new(description)));
        }
    }
    let drivers = installed_drivers();
    if drivers.len() > platforms.len() {
        let problems = drivers.iter().filter_map(|name| load_problem(name));
        found.problems.extend(problems);
        if platforms.is_empty() && found.problems.is_empty() {
            let drivers = drivers.join(", ");
            let problem = format!("no hardware was found by these OpenCL drivers: {drivers}");
            found.problems.push(problem);
        }
    }
    found
}

fn describe_devices(
    core: &'static Core,
    platform: Handle,
    wanted: impl Fn(usize) -> bool,
    problems: &mut Vec<String>,
) -> Vec<Description> {
    // SAFETY: the loader gave the platform, and `handles` a buffer of the length that it states.
    let devices = handles("clGetDeviceIDs", |room, list, count| unsafe {
        (core.clGetDeviceIDs)(platform, cl::DEVICE_TYPE_ALL, room, list, count)
    });
    let devices = devices.and_then(|devices| match devices.is_empty() {
        true => Err(Error::unsupported("it finds no hardware")),
        false => Ok(devices),
    });
    let mut report = |error: Error| {
        let name = platform_name(core, platform);
        problems.push(format!("OpenCL driver {name}: {error}"));
    };
    let devices = devices.map_err(&mut report).unwrap_or_default().into_iter();
    let chosen = devices.enumerate().filter(|(number, _)| wanted(*number));
    chosen
        .filter_map(|(_, device)| {
            Description::read(core, platform, device)
                .map_err(&mut report)
                .ok()
        })
        .collect()
}

fn handles(call: &str, get: impl Fn(u32, *mut Handle, *mut u32) -> i32) -> Result<Vec<Handle>> {
    let mut count = 0;
    match get(0, null_mut(), &mut count) {
        cl::PLATFORM_NOT_FOUND_KHR | cl::DEVICE_NOT_FOUND => return Ok(Vec::new()),
        status => check(call, status)?,
    }
    let mut handles = vec![Handle::default(); count as usize];
    if count > 0 {
        check(call, get(count, handles.as_mut_ptr(), null_mut()))?;
    }
    Ok(handles)
}

/// The libraries that the loader was told of. It skips in silence those that do not load.
pub fn installed_drivers() -> Vec<String> {
    let setting = |name| std::env::var(name).ok().filter(|value| !value.is_empty());
    let default = setting("OPENCL_VENDOR_PATH").unwrap_or("/etc/OpenCL/vendors".into());
    let chosen = setting("OCL_ICD_VENDORS").unwrap_or(default.clone());
    let files: Vec<PathBuf> = match std::fs::read_dir(&chosen) {
        Ok(entries) => entries.flatten().map(|entry| entry.path()).collect(),
        Err(_) if chosen.ends_with(".icd") => vec![Path::new(&default).join(&chosen)],
        Err(_) if chosen.contains(".so") => return vec![chosen],
        Err(_) => Vec::new(),
    };
    let descriptions = files
        .iter()
        .filter(|file| file.extension().is_some_and(|ending| ending == "icd"))
        .filter_map(|file| std::fs::read_to_string(file).ok());
    let mut drivers: Vec<String> = descriptions.map(|text| text.trim().to_owned()).collect();
    let named = setting("OCL_ICD_FILENAMES").unwrap_or_default();
    drivers.extend(named.split_terminator(':').map(str::to_owned));
    drivers.sort();
    drivers.dedup();
    drivers
}

fn load_problem(driver: &str) -> Option<String> {
    match Loaded::open(driver).err()? {
        OpenError::Absent => Some(format!("OpenCL driver {driver} is registered, but missing")),
        OpenError::Broken(why) => Some(format!("OpenCL driver {why}")),
    }
}

/// A device that works in the caller's context.
///
/// # Safety
/// The platform, the device and the context are live and belong together.
pub unsafe fn adopt(handles: NativeHandles) -> Result<Arc<dyn Device>> {
    let core = loader()?;
    let core = core.ok_or_else(|| Error::unsupported(format!("{LOADER} is not installed")))?;
    let (platform, device) = (Handle(handles.platform), Handle(handles.device));
    let description = Description::read(core, platform, device)?;
    // SAFETY: the caller vouches for the context.
    let device = unsafe { OpenClDevice::in_context(description, Handle(handles.context)) }?;
    Ok(Arc::new(device))
}
