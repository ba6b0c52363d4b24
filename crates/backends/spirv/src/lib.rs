//! What the OpenCL, Level Zero and Vulkan back ends share: everything between a container and
//! a driver's calls. A back end implements [`Driver`] and [`Function`], and gets its kernels.

mod approximations;
mod arguments;
mod box_kernels;
mod boxes;
mod clock;
mod features;
mod foreign;
mod form;
mod kernel;
pub mod library;
mod maker;
mod program;
mod reach;
mod ready;
mod recent;
mod staging;

pub use approximations::{Approximations, has_replaceable};
pub use arguments::Argument;
pub use box_kernels::{BoxKernels, BoxMover, BoxQueue};
pub use boxes::{are_disjoint, is_contiguous, runs, span};
pub use clock::Clock;
pub use features::{Capability, Features};
pub use foreign::load_foreign;
pub use hipparcos_job::spirv::{Ability, Driver as DriverKind};
pub use kernel::SpirvKernel;
pub use program::{Driver, Image};
pub use ready::{Function, Ready, Shape};
pub use recent::Recent;
pub use staging::ArgumentBlocks;

use hipparcos_device::{Address, DeviceInfo, Error, ErrorKind, Result};
use std::ffi::CString;

/// Any object of either API.
#[repr(transparent)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Handle(pub usize);

/// Says whether to take a device, from the driver's number and the device's within the driver.
pub type Wanted<'a> = &'a dyn Fn(usize, usize) -> bool;

/// Intel's number on the PCI bus, which both APIs give as the vendor.
pub const INTEL: u32 = 0x8086;

/// The text of a C string that a driver wrote into `bytes`.
pub fn text(bytes: &[u8]) -> String {
    let text = bytes.split(|byte| *byte == 0).next().unwrap_or_default();
    String::from_utf8_lossy(text).trim().to_owned()
}

pub fn c_string(text: &str) -> Result<CString> {
    let invalid = |_| Error::new(ErrorKind::InvalidValue, format!("{text:?} holds a null"));
    CString::new(text).map_err(invalid)
}

/// Where kernels find ordinary host memory. Neither API can map it for a device that does not
/// reach it by itself.
pub fn reach_host_memory(info: &DeviceInfo, address: Address) -> Result<Address> {
    let name = &info.name;
    let refusal =
        || Error::unsupported(format!("kernels on {name} cannot reach registered memory"));
    (info.device_reaches_host_memory.then_some(address)).ok_or_else(refusal)
}

/// What a bug report should say of a driver that reads SPIR-V.
pub fn details(features: &Features) -> Vec<(&'static str, String)> {
    fn listed<T: std::fmt::Debug>(all: &[T]) -> String {
        let each: Vec<_> = all.iter().map(|it| format!("{it:?}")).collect();
        each.join(", ")
    }
    let (major, minor) = features.spirv_version;
    vec![
        ("SPIR-V", format!("{major}.{minor}")),
        ("capabilities", listed(&features.capabilities)),
        ("promises", listed(&features.promises)),
        ("sub-group sizes", listed(&features.sub_group_sizes)),
    ]
}
