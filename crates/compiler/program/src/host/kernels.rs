//! Checks that the device side has each kernel that the host side can launch.

use super::calls_of;
use hipparcos_ir::{Error, Result};
use hipparcos_llvm::{Module, Value};
use std::collections::HashSet;

/// Where a call that registers a kernel has the kernel's name.
const NAME_ARGUMENT: usize = 2;

pub fn check(module: &Module, present: &HashSet<String>) -> Result<()> {
    let calls = ["__cudaRegisterFunction", "__hipRegisterFunction"].map(|it| calls_of(module, it));
    let mut names = (calls.iter().flatten()).filter_map(|call| text(call.operand(NAME_ARGUMENT)));
    let Some(missing) = names.find(|name| !present.contains(name)) else {
        return Ok(());
    };
    Err(Error::refusal(format!(
        "{}: the host side launches the kernel {}, which the device side does not have. \
         The sides must see the same kernels, lambdas and template arguments: look for code \
         that depends on __CUDA_ARCH__ or __HIP_DEVICE_COMPILE__",
        module.source_name(),
        readable(&missing)
    )))
}

fn text(variable: Value) -> Option<String> {
    let bytes = variable.initializer()?.as_bytes()?;
    Some(String::from_utf8_lossy(bytes.strip_suffix(&[0])?).into_owned())
}

pub fn readable(name: &str) -> String {
    let symbol = cpp_demangle::Symbol::new(name)
        .ok()
        .filter(|_| name.starts_with("_Z"));
    let text = symbol.and_then(|symbol| symbol.demangle(&Default::default()).ok());
    text.unwrap_or_else(|| name.to_owned())
}
