//! The NVIDIA back end. It needs only the driver, `libcuda.so.1`, and no CUDA toolkit.

mod attributes;
mod clusters;
mod code;
mod context;
mod device;
mod driver;
mod graph;
mod kernel;
mod locate;
mod module;
mod preload;
mod queue;
mod spinners;
mod tensors;
mod transfer;

use hipparcos_device::Discovery;
use std::sync::Arc;

pub fn discover() -> Discovery {
    let mut found = Discovery::default();
    let driver = match driver::Driver::open() {
        Ok(Some(driver)) => driver,
        Ok(None) => return found,
        Err(error) => {
            found.problems.push(format!("NVIDIA's driver: {error}"));
            return found;
        }
    };
    for device in device::enumerate(driver) {
        match device {
            Ok(device) => found.devices.push(Arc::new(device)),
            Err(error) => found.problems.push(format!("NVIDIA's driver: {error}")),
        }
    }
    found
}
