//! The thread's device, and the small questions about one.

use crate::prelude::*;
use std::cell::Cell;

const HIP_VERSION: i32 = 60_400_000;
const CUDA_VERSION: i32 = 12_080;

thread_local! {
    static ORDINAL: Cell<Option<i32>> = const { Cell::new(None) };
}

pub fn ordinal() -> i32 {
    ORDINAL.get().unwrap_or(0)
}

pub fn current() -> Result<&'static Context> {
    process::context(ordinal())
}

pub fn initialise(flags: u32) -> Result<()> {
    require(flags == 0, "the flags must be zero")?;
    process::contexts().map(drop)
}

pub fn initialise_one(device: i32, device_flags: u32, flags: u32) -> Result<()> {
    process::context(device)?;
    match flags {
        0 => Ok(()),
        c::cudaInitDeviceFlagsAreValid => set_flags(device, device_flags),
        _ => Err(Error::invalid("unknown flags")),
    }
}

pub fn version_of(dialect: Dialect) -> i32 {
    if dialect == Dialect::Hip {
        HIP_VERSION
    } else {
        CUDA_VERSION
    }
}

pub fn version(version: Out<i32>, dialect: Dialect) -> Result<()> {
    version.write(version_of(dialect))
}

pub fn count(count: Out<i32>) -> Result<()> {
    count.write(0)?;
    count.write(process::contexts()?.len() as i32)
}

pub fn get(device: Out<i32>) -> Result<()> {
    device.write(current()?.ordinal)
}

pub fn set(device: i32) -> Result<()> {
    ORDINAL.set(Some(process::context(device)?.ordinal));
    Ok(())
}

/// Every device is always available, so the first in the list serves a thread that chose none.
pub fn set_valid(devices: Out<i32>, count: i32) -> Result<()> {
    require(
        (0..=process::contexts()?.len() as i32).contains(&count),
        "the count is out of range",
    )?;
    let devices = devices.input().to_vec(count as usize)?;
    devices
        .iter()
        .try_for_each(|device| process::context(*device).map(drop))?;
    ORDINAL.set(ORDINAL.get().or(devices.first().copied()));
    Ok(())
}

pub fn by_ordinal(device: Out<i32>, ordinal: i32) -> Result<()> {
    device.check()?;
    device.write(process::context(ordinal)?.ordinal)
}

/// The compute capability of every device, as its major and minor number.
pub fn capability_parts() -> [i32; 2] {
    let capability = hipparcos_runtime::registry::capability() as i32;
    [capability / 10, capability % 10]
}

pub fn capability(major: Out<i32>, minor: Out<i32>, device: i32) -> Result<()> {
    process::context(device)?;
    major.write(capability_parts()[0])?;
    minor.write(capability_parts()[1])
}

pub fn name(name: Out<u8>, length: i32, device: i32) -> Result<()> {
    name.write_text(
        &process::context(device)?.info().name,
        length.max(0) as usize,
    )
}

pub fn uuid(uuid: Out<Uuid>, device: i32) -> Result<()> {
    uuid.write(process::context(device)?.info().uuid)
}

pub fn total_memory(bytes: Out<usize>, device: i32) -> Result<()> {
    bytes.write(process::context(device)?.info().memory_bytes as usize)
}

/// Domain, bus and device. One that is on no bus takes its ordinal, so that each is distinct.
pub fn bus_address(context: &Context) -> [u32; 3] {
    context.info().pci.unwrap_or([0, 0, context.ordinal as u32])
}

pub fn bus_name(name: Out<u8>, length: i32, device: i32) -> Result<()> {
    let [domain, bus, device] = bus_address(process::context(device)?);
    let text = format!("{domain:04x}:{bus:02x}:{device:02x}.0");
    name.write_text(&text, length.max(0) as usize)?;
    require(text.len() < length as usize, "the buffer is too small")
}

pub fn by_bus_name(device: Out<i32>, name: In<u8>) -> Result<()> {
    let name = name.text()?;
    let parts = name.split('.').next().unwrap_or(name).split(':');
    let parts: Option<Vec<_>> = parts
        .map(|part| u32::from_str_radix(part, 16).ok())
        .collect();
    let address = match parts.as_deref() {
        Some(&[domain, bus, device]) => [domain, bus, device],
        Some(&[bus, device]) => [0, bus, device],
        _ => return Err(Error::invalid("this is not a PCI address")),
    };
    let found = process::contexts()?
        .iter()
        .find(|context| bus_address(context) == address);
    device.write(
        found
            .ok_or_else(|| Code::InvalidDevice.because("no device has this address"))?
            .ordinal,
    )
}

pub fn synchronise() -> Result<()> {
    current()?.synchronise()
}

pub fn reset(device: i32) -> Result<()> {
    process::context(device)?.reset()
}

pub fn flags(flags: Out<u32>, dialect: Dialect) -> Result<()> {
    let implied = if dialect == Dialect::Cuda {
        c::cudaDeviceMapHost
    } else {
        0
    };
    flags.write(current()?.settings.lock().flags | implied)
}

pub fn set_flags(device: i32, flags: u32) -> Result<()> {
    let context = process::context(device)?;
    let is_valid =
        flags & !c::cudaDeviceMask == 0 && (flags & c::hipDeviceScheduleMask).count_ones() <= 1;
    require(is_valid, "unknown flags, or two ways of scheduling")?;
    context.settings.lock().flags = flags;
    Ok(())
}

fn no_such_limit(limit: i32) -> Error {
    match (0..=c::cudaLimitPersistingL2CacheSize).contains(&limit) {
        true => Code::UnsupportedLimit.because("this limit does not exist here"),
        false => Error::invalid("no limit has this number"),
    }
}

pub fn limit(value: Out<usize>, limit: i32) -> Result<()> {
    let settings = current()?.settings.lock();
    value.write(match limit {
        c::hipLimitStackSize => settings.stack_bytes,
        c::hipLimitPrintfFifoSize => settings.print_bytes,
        c::hipLimitMallocHeapSize => settings.heap_bytes,
        c::cudaLimitMaxL2FetchGranularity => settings.cache_fetch_bytes,
        c::cudaLimitPersistingL2CacheSize => settings.persisting_cache_bytes,
        _ => return Err(no_such_limit(limit)),
    })
}

pub fn set_limit(limit: i32, value: usize) -> Result<()> {
    match limit {
        c::hipLimitStackSize => current()?.set_stack_bytes(value),
        c::hipLimitPrintfFifoSize => current()?.set_print_bytes(value),
        c::hipLimitMallocHeapSize => current()?.set_heap_bytes(value),
        c::cudaLimitMaxL2FetchGranularity => {
            require(value <= 128, "a fetch has at most 128 bytes")?;
            current()?.settings.lock().cache_fetch_bytes = value;
            Ok(())
        }
        c::cudaLimitPersistingL2CacheSize => {
            let most = super::figures::persisting_cache_bytes(current()?.info()) as usize;
            current()?.settings.lock().persisting_cache_bytes = value.min(most);
            Ok(())
        }
        _ => Err(no_such_limit(limit)),
    }
}

pub fn check_cache_config(config: i32) -> Result<i32> {
    require(
        (0..=c::hipFuncCachePreferEqual).contains(&config),
        "unknown preference",
    )
    .map(|()| config)
}

pub fn check_bank_config(config: i32) -> Result<i32> {
    require(
        (0..=c::hipSharedMemBankSizeEightByte).contains(&config),
        "unknown bank size",
    )
    .map(|()| config)
}

pub fn cache_config(config: Out<i32>) -> Result<()> {
    config.write(current()?.settings.lock().cache_config)
}

pub fn set_cache_config(config: i32) -> Result<()> {
    current()?.settings.lock().cache_config = check_cache_config(config)?;
    Ok(())
}

/// Banks have a fixed size, as on all recent GPUs, so the preference has no effect.
pub fn bank_config(config: Out<i32>) -> Result<()> {
    config.write(c::hipSharedMemBankSizeFourByte)
}

pub fn set_bank_config(config: i32) -> Result<()> {
    check_bank_config(config).map(drop)
}
