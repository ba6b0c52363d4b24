//! The figures that a device reports, with a plausible one for each that its driver does not know.
//! Programs divide by them, so none is zero.

use hipparcos_device::{DeviceInfo, Figures, KernelLimits};

fn known_or(figure: u32, otherwise: u32) -> u32 {
    if figure == 0 { otherwise } else { figure }
}

pub fn clock_khz(info: &DeviceInfo) -> u32 {
    known_or(info.clock_khz, 1_000_000)
}

pub fn cache_bytes(info: &DeviceInfo) -> u32 {
    known_or(info.cache_bytes.min(i32::MAX as u64) as u32, 1 << 20)
}

/// How much of the cache a program may ask to set aside.
pub fn persisting_cache_bytes(info: &DeviceInfo) -> u32 {
    cache_bytes(info) / 2
}

pub fn of(info: &DeviceInfo) -> Figures {
    let known = info.figures;
    let registers_for = |threads: u32| (threads * KernelLimits::NOMINAL_REGISTERS).max(65536);
    Figures {
        memory_clock_khz: known_or(known.memory_clock_khz, clock_khz(info)),
        memory_bus_bits: known_or(known.memory_bus_bits, 128),
        shared_bytes_per_processor: known_or(
            known.shared_bytes_per_processor,
            info.max_shared_bytes,
        ),
        registers_per_block: known_or(
            known.registers_per_block,
            registers_for(info.max_threads_per_block),
        ),
        registers_per_processor: known_or(
            known.registers_per_processor,
            registers_for(info.max_threads_per_processor),
        ),
        blocks_per_processor: known_or(known.blocks_per_processor, 32),
        double_slowdown: known_or(known.double_slowdown, 2),
        copy_engines: known_or(known.copy_engines, 1),
        ..known
    }
}

/// A block that is too large for a kernel's usual code gets code with fewer registers.
pub fn registers(info: &DeviceInfo, limits: &KernelLimits) -> u32 {
    let most = of(info).registers_per_block / limits.max_threads_per_block.max(1);
    limits.registers.min(most).max(1)
}

/// Keeps a driver's count of resident blocks within the limits that we report.
pub fn resident_blocks(info: &DeviceInfo, blocks: u32, threads: u32) -> u32 {
    let by_threads = (info.max_threads_per_processor / threads).max(1);
    blocks.min(by_threads).min(of(info).blocks_per_processor)
}
