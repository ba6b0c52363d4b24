//! chipStar's settings that choose a device, so that job scripts keep working.

use hipparcos_device::{Backend, Device, DeviceInfo};
use hipparcos_settings::{
    CHIP_BE, CHIP_DEVICE, CHIP_DEVICE_TYPE, CHIP_PLATFORM, ChipBackend, ChipDeviceType, Entry,
};
use std::sync::Arc;

/// The back end that chipStar calls `name`.
pub fn backend_named(name: &str) -> Option<Backend> {
    let mut both = [Backend::OpenCl, Backend::LevelZero].into_iter();
    both.find(|backend| name_of(*backend).to_bytes() == name.as_bytes())
}

pub fn name_of(backend: Backend) -> &'static std::ffi::CStr {
    match backend {
        Backend::LevelZero => c"level0",
        _ => c"opencl",
    }
}

/// What `CHIP_BE` names.
pub fn backend() -> Option<Backend> {
    Some(match CHIP_BE.get()?.0? {
        ChipBackend::OpenCl => Backend::OpenCl,
        ChipBackend::LevelZero => Backend::LevelZero,
    })
}

fn kind() -> Option<ChipDeviceType> {
    CHIP_DEVICE_TYPE.get()?.0
}

/// The platform's number and the device's.
fn numbers() -> [Option<usize>; 2] {
    [&CHIP_PLATFORM, &CHIP_DEVICE].map(|setting| Some(setting.get()?.0?.0 as usize))
}

/// The settings that are in force, as a user would write them; empty if there are none.
pub fn choice() -> String {
    let [platform, device] = numbers();
    let all = [
        backend().map(|_| &CHIP_BE.entry),
        kind().map(|_| &CHIP_DEVICE_TYPE.entry),
        platform.map(|_| &CHIP_PLATFORM.entry),
        device.map(|_| &CHIP_DEVICE.entry),
    ];
    let write = |entry: &Entry| Some(format!("{}={}", entry.name, entry.raw()?.display()));
    let set: Vec<_> = all.into_iter().flatten().filter_map(write).collect();
    set.join(" ")
}

/// The devices of the most preferred back end that has any that the settings describe.
pub fn devices() -> Result<Vec<Arc<dyn Device>>, String> {
    let kind = kind();
    let position = match numbers().into() {
        (None, None) => None,
        _ if kind.is_some() => {
            return Err("CHIP_DEVICE_TYPE cannot be set with CHIP_PLATFORM or CHIP_DEVICE".into());
        }
        (platform, device) => Some((platform.unwrap_or(0), device.unwrap_or(0))),
    };
    let is_wanted = |info: &DeviceInfo| match kind {
        None => true,
        Some(ChipDeviceType::Gpu) => info.is_gpu,
        Some(ChipDeviceType::Cpu) => !info.is_gpu,
        Some(ChipDeviceType::Pocl) => info.driver.starts_with("PoCL"),
    };
    let is_placed = |platform, device| position.is_none_or(|wanted| wanted == (platform, device));
    for backend in backend().map_or(Backend::ALL.into(), |chosen| vec![chosen]) {
        let mut devices = match backend {
            Backend::LevelZero => hipparcos_backend_level_zero::discover_where(&is_placed).devices,
            Backend::OpenCl => hipparcos_backend_opencl::discover_where(&is_placed).devices,
            // Only chipStar's own back ends have platforms.
            _ if position.is_some() => continue,
            other => crate::selection::discover(other).devices,
        };
        devices.retain(|device| is_wanted(device.info()));
        if devices.iter().any(|device| device.info().is_gpu) {
            devices.retain(|device| device.info().is_gpu);
        }
        if !devices.is_empty() {
            return Ok(devices);
        }
    }
    Ok(Vec::new())
}
