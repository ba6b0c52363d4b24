//! Modules that the program loads itself, and the variables of all modules.

use super::image;
use super::jit_options::JitOptions;
use crate::prelude::*;
use hipparcos_runtime::module::{MODULES, Module};
use hipparcos_runtime::registry;

pub type ModuleHandle = Handle<Module>;

fn load_bytes(module: Out<ModuleHandle>, bytes: Vec<u8>) -> Result<()> {
    module.write(Module::load(device::current()?, bytes)?.handle())
}

pub fn read_file(path: In<u8>) -> Result<Vec<u8>> {
    let path = path.path()?;
    require(!path.as_os_str().is_empty(), "the path is empty")?;
    std::fs::read(path)
        .map_err(|error| Code::FileNotFound.because(format!("{}: {error}", path.display())))
}

pub fn load_file(module: Out<ModuleHandle>, path: In<u8>) -> Result<()> {
    module.check()?;
    load_bytes(module, image::of_file(read_file(path)?)?)
}

/// Copies the image, which the program may free at once.
pub fn load(module: Out<ModuleHandle>, image: Untyped) -> Result<()> {
    module.check()?;
    load_bytes(module, image::copy(image)?)
}

pub fn load_with_options(
    module: Out<ModuleHandle>,
    image: Untyped,
    count: u32,
    options: Out<i32>,
    values: Out<Address>,
) -> Result<()> {
    JitOptions::read(count, options.input(), values.input())?.report_on(|| load(module, image))
}

pub fn unload(module: ModuleHandle) -> Result<()> {
    hipparcos_runtime::stream::ensure_may_wait()?;
    ensure(
        MODULES.get(module)?.is_of_context(),
        Code::NotPermitted,
        "the module is a library's, or the program's own",
    )?;
    MODULES.remove(module)?.unload()
}

pub fn name_in(name: &In<u8>) -> Result<&str> {
    let name = name.text()?;
    require(!name.is_empty(), "the name is empty").map(|()| name)
}

pub fn function(function: Out<Address>, module: ModuleHandle, name: In<u8>) -> Result<()> {
    function.check()?;
    function.write(MODULES.get(module)?.function(name_in(&name)?)?.bits())
}

pub fn function_count(count: Out<u32>, module: ModuleHandle) -> Result<()> {
    count.write(MODULES.get(module)?.kernel_names()?.len() as u32)
}

/// Gives at most `count` of them.
pub fn functions(functions: Out<Address>, count: u32, module: ModuleHandle) -> Result<()> {
    let module = MODULES.get(module)?;
    let names = module.kernel_names()?.take(count as usize);
    let handles = names.map(|name| Ok(module.function(name)?.bits()));
    functions.write_all(&handles.collect::<Result<Vec<_>>>()?)
}

pub fn of_function(module: Out<ModuleHandle>, function: Address) -> Result<()> {
    module.write(super::function::find(function)?.module.handle())
}

pub fn global(
    pointer: Out<Address>,
    bytes: Out<usize>,
    module: ModuleHandle,
    name: In<u8>,
) -> Result<()> {
    require(
        !(pointer.is_null() && bytes.is_null()),
        "both results are null",
    )?;
    let (address, size) = MODULES
        .get(module)?
        .variable(device::current()?, name_in(&name)?)?;
    pointer.offer(address);
    bytes.offer(size);
    Ok(())
}

/// The address and size of a variable on the thread's device.
pub fn symbol(symbol: Address) -> Result<(Address, usize)> {
    registry::variable(device::current()?, symbol)
}

pub fn symbol_address(pointer: Out<Address>, variable: Address) -> Result<()> {
    pointer.check()?;
    pointer.write(symbol(variable)?.0)
}

pub fn symbol_size(bytes: Out<usize>, variable: Address) -> Result<()> {
    bytes.check()?;
    bytes.write(symbol(variable)?.1)
}
