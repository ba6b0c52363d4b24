//! Finds the devices, and says why a loader that is installed gives none.

use crate::description::Description;
use crate::device::VulkanDevice;
use crate::error::Checked;
use crate::offer::Offer;
use ash::{Entry, Instance, khr, vk};
use hipparcos_backend_spirv::library;
use hipparcos_device::{Discovery, Error, Identity, Result};
use std::sync::{Arc, OnceLock};

const LOADER: &str = match cfg!(target_os = "macos") {
    true => "libvulkan.1.dylib",
    false => "libvulkan.so.1",
};
const NVIDIA: u32 = 0x10de;

/// The process's one instance, which is never destroyed; `None` where no loader is installed.
fn instance() -> Result<Option<&'static (Entry, Instance)>> {
    static INSTANCE: OnceLock<Result<Option<(Entry, Instance)>>> = OnceLock::new();
    let instance = INSTANCE.get_or_init(|| {
        // SAFETY: the one function is declared as in Vulkan's headers, and its library stays loaded.
        let entry = library::loader(LOADER, |find| unsafe {
            let get_instance_proc_addr = library::function(&find, "vkGetInstanceProcAddr")?;
            Ok(Entry::from_static_fn(ash::StaticFn {
                get_instance_proc_addr,
            }))
        })?;
        let with_instance = |entry| create_instance(&entry).map(|instance| (entry, instance));
        entry.map(with_instance).transpose()
    });
    instance.as_ref().map(Option::as_ref).map_err(Error::clone)
}

fn create_instance(entry: &Entry) -> Result<Instance> {
    let application = (vk::ApplicationInfo::default())
        .engine_name(c"Hipparcos")
        .api_version(vk::API_VERSION_1_2);
    let mut info = vk::InstanceCreateInfo::default().application_info(&application);
    // SAFETY: the call has no precondition.
    let offered = unsafe { entry.enumerate_instance_extension_properties(None) };
    // Without this, the loader hides MoltenVK.
    let portability = khr::portability_enumeration::NAME;
    let names = [portability.as_ptr()];
    if (offered.iter().flatten()).any(|it| it.extension_name_as_c_str() == Ok(portability)) {
        info = (info.enabled_extension_names(&names))
            .flags(vk::InstanceCreateFlags::ENUMERATE_PORTABILITY_KHR);
    }
    // SAFETY: the structure is complete.
    match unsafe { entry.create_instance(&info, None) } {
        Err(vk::Result::ERROR_INCOMPATIBLE_DRIVER) => Err(no_driver()),
        result => result.of("vkCreateInstance"),
    }
}

fn no_driver() -> Error {
    Error::unsupported(
        "Vulkan's loader finds no device. If there is a GPU, install its Vulkan driver, and check \
         that this user may open /dev/dri/renderD*",
    )
}

pub fn discover() -> Discovery {
    discover_where(|_| true)
}

/// The devices for a program that has chosen none. Drivers are slow to start and cannot be
/// unloaded, so none is loaded unless the system has a GPU that `is_new`.
pub fn discover_unclaimed(is_new: impl Fn(&Identity) -> bool) -> Discovery {
    // NVIDIA's own back end has left out the GPUs that this hides.
    let is_hidden = |vendor| vendor == NVIDIA && std::env::var_os("CUDA_VISIBLE_DEVICES").is_some();
    let is_unclaimed = |(place, vendor): &(Option<[u32; 3]>, u32)| {
        !is_hidden(*vendor) && (place.is_none() || is_new(&(*place, [0xff; 16], String::new())))
    };
    match hipparcos_system::graphics_processors()
        .iter()
        .any(is_unclaimed)
    {
        true => discover_where(|offer| !is_hidden(offer.limits.vendor)),
        false => Discovery::default(),
    }
}

fn discover_where(is_wanted: impl Fn(&Offer) -> bool) -> Discovery {
    let mut found = Discovery::default();
    let described = hipparcos_system::starting_driver(|_| describe_all());
    for description in described.unwrap_or_else(|error| vec![Err(error)]) {
        match description {
            Ok(description) if !is_wanted(&description.offer) => {}
            Ok(description) => found.devices.push(Arc::new(VulkanDevice::new(description))),
            Err(error) => found.problems.push(error.message),
        }
    }
    found
}

fn describe_all() -> Result<Vec<Result<Description>>> {
    let Some((entry, instance)) = instance()? else {
        return Ok(Vec::new());
    };
    // SAFETY: the instance is live.
    let devices = match unsafe { instance.enumerate_physical_devices() } {
        Err(vk::Result::ERROR_INITIALIZATION_FAILED) => Vec::new(),
        result => result.of("vkEnumeratePhysicalDevices")?,
    };
    if devices.is_empty() {
        return Err(no_driver());
    }
    let describe = |device| Description::read(entry, instance, device);
    Ok(devices.into_iter().map(describe).collect())
}
