//! From SPIR-V to a driver's program, through the disk cache.

use crate::{Features, Function, Recent};
use hipparcos_device::{Address, Result};
use hipparcos_jit::cache;
use hipparcos_settings as settings;
use hipparcos_spirv_editor::strip_debug;
use hipparcos_trace::{self as trace, Category};
use std::borrow::Cow;
use std::ops::Range;
use std::sync::Arc;

#[derive(Clone, Copy)]
pub enum Image<'a> {
    Spirv(&'a [u8]),
    /// What [`Driver::native_binary`] gave, perhaps in an earlier process.
    Native(&'a [u8]),
}

/// One device's compiler and loader.
pub trait Driver: Send + Sync + 'static {
    type Program: Send + Sync;
    type Function: Function;

    /// Whether [`Self::native_binary`] gives anything to cache.
    const HAS_BINARIES: bool = true;

    fn features(&self) -> &Features;

    /// Differs wherever a native binary could.
    fn identity(&self) -> &str;

    /// The options that every build needs.
    fn options(&self, debug: bool) -> String;

    /// Options that may lower the most threads of a block, and so suit only a form for one shape.
    fn options_for_one_block(&self) -> &'static str {
        ""
    }

    /// The option without which the driver may cut an offset from a pointer to 32 bits.
    fn option_for_wide_offsets(&self) -> &'static str {
        ""
    }

    /// The driver's allocation that holds an address. Without it, nothing is proved of a launch's reach.
    fn allocation_around(&self, _address: Address) -> Option<Range<Address>> {
        None
    }

    /// The module as this driver must have it, if that differs.
    fn adapt(&self, _spirv: &[u8]) -> Option<Vec<u8>> {
        None
    }

    /// Whether the driver gains from knowing that a launch is compact, and its memory and these
    /// pointer parameters allow that.
    fn is_compact(&self, _pointers: impl Iterator<Item = Address>) -> bool {
        false
    }

    /// The room for all of a group's private variables, if the driver does not check it itself.
    fn private_bytes_per_group(&self) -> u32 {
        u32::MAX
    }

    /// The most private memory that a shader's thread may have. More is spilled to global memory.
    fn most_private_bytes(&self) -> u64 {
        u64::MAX
    }

    /// The program's limit for one thread's stack, or zero if it has set none.
    fn stack_limit(&self) -> u32;

    /// For a driver that keeps memory for each thread that has ever built a program.
    fn recent_programs(&self) -> Option<&Recent<Self::Program>> {
        None
    }

    /// A failure's message holds the driver's log.
    fn build(self: &Arc<Self>, image: Image, options: &str) -> Result<Self::Program>;

    fn native_binary(&self, program: &Self::Program) -> Result<Vec<u8>>;

    fn function(&self, program: &Arc<Self::Program>, entry: &str) -> Result<Self::Function>;

    /// Changes whenever memory is freed. Drivers tie an argument to its allocation, so an equal
    /// address must then be set again.
    fn memory_epoch(&self) -> u64;
}

/// Builds `spirv`, or loads what an earlier build of it gave.
pub(crate) fn load<D: Driver>(
    driver: &Arc<D>,
    name: &str,
    spirv: &[u8],
    debug: bool,
    more_options: &[&str],
) -> Result<D::Program> {
    hipparcos_system::locks::about_to_wait();
    let extra = settings::CHIP_JIT_FLAGS.get().unwrap_or_default();
    let debug = debug || extra.split_whitespace().any(|flag| flag == "-g");
    let spirv = match debug || debugger_is_enabled() {
        true => Cow::Borrowed(spirv),
        false => strip_debug(spirv),
    };
    let spirv = driver.adapt(&spirv).map_or(spirv, Cow::Owned);
    let usual = driver.options(debug);
    let options = [&[&usual[..]], more_options, &[extra.trim()]].concat();
    let options = &Vec::from_iter(options.into_iter().filter(|it| !it.is_empty())).join(" ");
    log::debug!("loading {} bytes of SPIR-V with `{options}`", spirv.len());
    if !D::HAS_BINARIES {
        return driver.build(Image::Spirv(&spirv), options);
    }

    let mut fresh = None;
    let key = [driver.identity().as_bytes(), options.as_bytes(), &spirv];
    let binary = cache::get_or_build(&key, || {
        let _span = trace::span(Category::Compile, name);
        let program = driver.build(Image::Spirv(&spirv), options)?;
        driver.native_binary(fresh.insert(program))
    });
    if let Some(program) = fresh {
        return Ok(program);
    }
    driver
        .build(Image::Native(&binary?), options)
        .or_else(|error| {
            log::warn!("the driver refuses a cached binary, so it is built again: {error}");
            let program = driver.build(Image::Spirv(&spirv), options)?;
            if let Ok(binary) = driver.native_binary(&program) {
                cache::put(&key, &binary);
            }
            Ok(program)
        })
}

/// Intel's GPU debugger requires this setting, under both APIs.
fn debugger_is_enabled() -> bool {
    std::env::var_os("ZET_ENABLE_PROGRAM_DEBUGGING").is_some_and(|value| value != "0")
}
