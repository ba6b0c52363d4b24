//! The clocks that kernels read.

use hipparcos_job::cpu_abi::Clocks;
use hipparcos_system as system;
use std::sync::LazyLock;

/// The rate that the device reports. The processor's own changes from one moment to the next.
pub static KILOHERTZ: LazyLock<u32> = LazyLock::new(system::clock_khz);

pub const CLOCKS: Clocks = Clocks {
    cycles,
    nanoseconds,
};

extern "C" fn cycles() -> u64 {
    system::cycles_at(*KILOHERTZ)
}

extern "C" fn nanoseconds() -> u64 {
    system::nanoseconds_since_1970()
}
