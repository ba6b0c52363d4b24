//! What the constructors and destructors that clang adds to each object call.

use super::image;
use crate::prelude::*;
use hipparcos_runtime::{registry, tell_user};

/// Returns the container's address, which names it in the later calls.
pub fn binary(wrapper: Untyped) -> Out<Address> {
    match process::check().and_then(|()| image::bytes(wrapper)) {
        Ok(container) => {
            registry::add_binary(container);
            Untyped::lend(container).output()
        }
        Err(error) => {
            if error.code == Code::InvalidImage {
                tell_user(&error);
            }
            Out::NULL
        }
    }
}

pub fn unregister(binary: Untyped) {
    // This fails only where the process is ending, and frees everything anyway.
    let _ = process::check().and_then(|()| registry::remove_binary(binary.address()));
}

pub fn function(binary: Untyped, stub: Address, name: In<u8>) {
    if let Ok(name) = process::check().and_then(|()| name.text()) {
        match binary.address() {
            0 => super::refused::add(stub, name),
            binary => registry::add_function(binary, stub, name),
        }
    }
}

pub fn variable(binary: Untyped, symbol: Address, name: In<u8>) {
    if let Ok(name) = process::check().and_then(|()| name.text()) {
        registry::add_variable(binary.address(), symbol, name);
    }
}

/// The host's code may use the variable before any other call, so this opens the device.
pub fn managed_variable(binary: Untyped, pointer: Out<Address>, initial: Address, name: In<u8>) {
    variable(binary, initial, name);
    let found = process::check().and_then(|()| registry::variable(device::current()?, initial));
    let address = match found {
        Ok((address, _)) => address,
        Err(error) => {
            // No kernel of this module will run either, and the host's code still needs storage.
            if error.code != Code::NoDevice {
                tell_user(&format_args!("cannot allocate a managed variable: {error}"));
            }
            initial
        }
    };
    variable(binary, address, name);
    pointer.offer(address);
}
