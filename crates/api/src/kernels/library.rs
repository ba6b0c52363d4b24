//! CUDA 12's libraries: modules that serve every device, and outlive a context.

use super::jit_options::JitOptions;
use super::module::{self, ModuleHandle};
use crate::prelude::*;
use hipparcos_device::MemoryKind;
use hipparcos_runtime::memory;
use hipparcos_runtime::module::{MODULES, Module};

pub fn load(
    library: Out<ModuleHandle>,
    read: impl FnOnce() -> Result<Vec<u8>>,
    (count, options, values): (u32, Out<i32>, Out<Address>),
    library_options: Vec<i32>,
) -> Result<()> {
    library.check()?;
    // The image is copied, so it does not matter whether the program keeps it.
    let is_hint = |option: &i32| *option == c::CU_LIBRARY_BINARY_IS_PRESERVED;
    let why = "tables of unified functions are not built";
    ensure(library_options.iter().all(is_hint), Code::NotSupported, why)?;
    JitOptions::read(count, options.input(), values.input())?
        .report_on(|| library.write(Module::load_library(device::current()?, read()?)?.handle()))
}

pub fn unload(library: ModuleHandle) -> Result<()> {
    hipparcos_runtime::stream::ensure_may_wait()?;
    let is_library = MODULES.get(library)?.is_library();
    require(is_library, "the program did not load this as a library")?;
    MODULES.remove(library)?.unload()
}

pub fn module(module: Out<ModuleHandle>, library: ModuleHandle) -> Result<()> {
    MODULES.get(library)?;
    module.write(library)
}

pub fn managed(
    pointer: Out<Address>,
    bytes: Out<usize>,
    library: ModuleHandle,
    name: In<u8>,
) -> Result<()> {
    let found = MODULES.get(library)?;
    let (address, _) = found.variable(device::current()?, module::name_in(&name)?)?;
    let is_managed = memory::find_range(address, 1).is_ok_and(|it| it.kind == MemoryKind::Managed);
    ensure(is_managed, Code::NotFound, "the variable is not managed")?;
    module::global(pointer, bytes, library, name)
}
