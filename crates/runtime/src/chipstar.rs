//! chipStar's settings that choose a device, so that job scripts keep working.

use hipparcos_device::{Backend, Device, DeviceInfo};
use std::sync::Arc;

const SETTINGS: [&str; 4] = [
    "CHIP_BE",
    "CHIP_DEVICE_TYPE",
    "CHIP_PLATFORM",
    "CHIP_DEVICE",
];

fn setting(name: &str) -> Option<String> {
    let value = std::env::var(name).ok()?.trim().to_lowercase();
    (!value.is_empty() && value != "default").then_some(value)
}

fn number(name: &str) -> Result<Option<usize>, String> {
    let parse = |value: String| {
        value
            .parse()
            .map_err(|_| format!("{name} is `{value}`, which is no number"))
    };
    setting(name).map(parse).transpose()
}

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
pub fn backend() -> Result<Option<Backend>, String> {
    let read = |name: String| {
        backend_named(&name).ok_or(format!(
            "CHIP_BE is `{name}`, and must be `opencl` or `level0`"
        ))
    };
    setting("CHIP_BE").map(read).transpose()
}

/// The settings that are in force, as a user would write them; empty if there are none.
pub fn choice() -> String {
    let set = SETTINGS
        .iter()
        .filter_map(|name| Some(format!("{name}={}", setting(name)?)));
    set.collect::<Vec<_>>().join(" ")
}

/// The devices of the most preferred back end that has any that the settings describe.
pub fn devices() -> Result<Vec<Arc<dyn Device>>, String> {
    let kind = setting("CHIP_DEVICE_TYPE");
    let position = match (number("CHIP_PLATFORM")?, number("CHIP_DEVICE")?) {
        (None, None) => None,
        _ if kind.is_some() => {
            return Err("CHIP_DEVICE_TYPE cannot be set with CHIP_PLATFORM or CHIP_DEVICE".into());
        }
        (platform, device) => Some((platform.unwrap_or(0), device.unwrap_or(0))),
    };
    let is_wanted = |info: &DeviceInfo| match kind.as_deref() {
        None => true,
        Some("gpu") => info.is_gpu,
        Some("cpu") => !info.is_gpu,
        Some("pocl") => info.driver.starts_with("PoCL"),
        Some(_) => false,
    };
    let is_placed = |platform, device| position.is_none_or(|wanted| wanted == (platform, device));
    for backend in backend()?.map_or(Backend::ALL.into(), |chosen| vec![chosen]) {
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
