//! The kernels of a library whose device code is not ours, such as one that NVIDIA's nvcc built.
//!
//! Such a library may ignore a launch's status and copy back what was never written. So the first
//! use of one of its kernels fails the device, as a kernel's fault does.

use crate::prelude::*;
use hipparcos_runtime::tell_user;
use hipparcos_system::locks::{Mutex, rank};
use std::collections::BTreeMap;

/// Each kernel's name, by the address of its stub.
static KERNELS: Mutex<BTreeMap<Address, String>, rank::Collection> = Mutex::new(BTreeMap::new());

pub fn add(stub: Address, name: &str) {
    KERNELS.lock().insert(stub, name.to_owned());
}

/// What to return for a stub that no loaded code has, in place of `otherwise`.
pub fn explain(stub: Address, otherwise: Error) -> Error {
    let Some(name) = KERNELS.lock().get(&stub).cloned() else {
        return otherwise;
    };
    let error = Code::NoBinaryForDevice.because(format!(
        "cannot run {name}: its code could not be loaded; build it from source with the nvcc of Hipparcos"
    ));
    if let Some(context) = device::current().ok().filter(|it| it.check().is_ok()) {
        tell_user(&error);
        context.fail(error.clone());
    }
    error
}
