//! The built-in CPU device.
//!
//! A [`queue`] turns each command into a task of numbered parts, such as a launch's blocks, which
//! the [`pool`] spreads over the processors. A block runs on one thread, in that thread's
//! [`workspace`]: as vectorised code, or else on the [`scalar`] executor.

mod allocator;
mod checker;
mod clocks;
mod cluster;
mod code;
mod device;
mod fault;
mod kernel;
mod launch;
mod patience;
mod pool;
mod queue;
mod repeats;
mod rounding;
mod scalar;
mod sharing;
mod task;
#[cfg(test)]
mod tests;
mod transfer;
mod virtual_memory;
mod workspace;

pub use checker::report_leak;

use hipparcos_device::Discovery;
use std::sync::Arc;

pub fn discover() -> Discovery {
    Discovery {
        devices: vec![Arc::new(device::CpuDevice::new())],
        problems: Vec::new(),
    }
}
