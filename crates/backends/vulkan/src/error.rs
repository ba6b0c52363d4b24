//! Turns Vulkan's results, and the system's, into the contract's errors.

use ash::prelude::VkResult;
use ash::vk;
use hipparcos_device::{Error, ErrorKind, Result};

pub trait Checked<T> {
    /// Names the call in its error.
    fn of(self, call: &str) -> Result<T>;
}

impl<T> Checked<T> for VkResult<T> {
    fn of(self, call: &str) -> Result<T> {
        self.map_err(|result| Error::new(kind(result), format!("{call} fails with {result:?}")))
    }
}

pub fn start_thread(name: &str, work: impl FnOnce() + Send + 'static) -> Result<()> {
    let explain = |why| {
        Error::new(
            ErrorKind::OutOfMemory,
            format!("cannot start a thread: {why}"),
        )
    };
    hipparcos_system::spawn_thread(name, work)
        .map(drop)
        .map_err(explain)
}

fn kind(result: vk::Result) -> ErrorKind {
    match result {
        vk::Result::ERROR_OUT_OF_HOST_MEMORY
        | vk::Result::ERROR_OUT_OF_DEVICE_MEMORY
        | vk::Result::ERROR_TOO_MANY_OBJECTS
        | vk::Result::ERROR_MEMORY_MAP_FAILED => ErrorKind::OutOfMemory,
        vk::Result::ERROR_DEVICE_LOST => ErrorKind::DeviceLost,
        _ => ErrorKind::Unsupported,
    }
}
