//! Which devices a process is offered.

use crate::{chipstar, visibility};
use hipparcos_device::{Backend, Device, DeviceInfo, Discovery, Identity};
use hipparcos_settings as settings;
use std::sync::Arc;

type Devices = Vec<Arc<dyn Device>>;

/// Every device of one back end, whatever the settings pick.
pub fn discover(backend: Backend) -> Discovery {
    match backend {
        Backend::Cpu => hipparcos_backend_cpu::discover(),
        Backend::OpenCl => hipparcos_backend_opencl::discover(),
        Backend::LevelZero => hipparcos_backend_level_zero::discover(),
        Backend::Nvidia => hipparcos_backend_nvidia::discover(),
        Backend::Vulkan => hipparcos_backend_vulkan::discover(),
    }
}

/// Every device of every back end, and why a driver that was found gave none.
pub fn survey() -> Discovery {
    let mut all = Discovery::default();
    for found in Backend::ALL.map(discover) {
        all.devices.extend(found.devices);
        all.problems.extend(found.problems);
    }
    all
}

/// The devices that the settings pick, in the order of their numbers.
pub fn select_devices() -> Result<Devices, String> {
    settings::check(&settings::Topic::ALL)?;
    visibility::narrow(candidates()?, |name| std::env::var(name).ok())
}

fn candidates() -> Result<Devices, String> {
    let setting = settings::DEVICE.get().unwrap_or_default();
    if setting.trim().is_empty() {
        let choice = chipstar::choice();
        if choice.is_empty() {
            return Ok(best_devices());
        }
        let devices = Some(chipstar::devices()?).filter(|devices| !devices.is_empty());
        return devices.ok_or_else(|| no_match("the environment", &choice));
    }
    let mut chosen = Vec::new();
    for choice in setting.split(',').map(str::trim) {
        let found = named_devices(choice);
        if found.is_empty() {
            return Err(no_match(settings::DEVICE.entry.name, choice));
        }
        chosen.extend(found);
    }
    Ok(chosen)
}

/// The back end that `HIPPARCOS_DEVICE` names first.
pub(crate) fn chosen_backend() -> Option<Backend> {
    let setting = settings::DEVICE.get()?.to_lowercase();
    let name = setting.split([',', ':']).next()?.trim();
    Backend::ALL.into_iter().find(|one| one.name() == name)
}

/// All GPUs, each through the most preferred back end that has it; else the CPU device.
fn best_devices() -> Devices {
    let mut chosen: Devices = Vec::new();
    for backend in Backend::ALL {
        if backend == Backend::Cpu && !chosen.is_empty() {
            break;
        }
        let is_new = |identity: &Identity| {
            !(chosen.iter()).any(|other| other.info().is_same_hardware(identity))
        };
        if backend == Backend::OpenCl && !hipparcos_backend_opencl::probe::may_add_gpu(is_new) {
            continue;
        }
        let mut found = match backend {
            Backend::Vulkan => hipparcos_backend_vulkan::discover_unclaimed(is_new),
            _ => discover(backend),
        };
        for problem in &found.problems {
            log::info!("{problem}");
        }
        let is_new_gpu = |info: &DeviceInfo| info.is_gpu && is_new(&info.identity());
        (found.devices).retain(|device| backend == Backend::Cpu || is_new_gpu(device.info()));
        chosen.extend(found.devices);
    }
    chosen
}

/// Opens only the driver of the back end that `choice` names.
fn named_devices(choice: &str) -> Devices {
    let choice = choice.to_lowercase();
    let (name, part) = choice.split_once(':').unwrap_or((&choice, ""));
    let backend = Backend::ALL.into_iter().find(|one| one.name() == name);
    let mut devices = backend.map(discover).unwrap_or_default().devices;
    devices.retain(|device| {
        let info = device.info();
        [&info.name, &info.driver]
            .iter()
            .any(|text| text.to_lowercase().contains(part))
    });
    devices
}

fn no_match(setting: &str, choice: &str) -> String {
    let all = survey();
    let mut text = format!("{setting} names `{choice}`, which matches no device. These exist:");
    for info in all.devices.iter().map(|device| device.info()) {
        text += &format!(
            "\n  {}:{} ({})",
            info.backend.name(),
            info.name,
            info.driver
        );
    }
    for problem in all.problems {
        text += &format!("\n  not usable: {problem}");
    }
    text
}
