//! The time that kernels are told.

use crate::monotonic_nanoseconds;
use std::sync::LazyLock;
use std::time::UNIX_EPOCH;

/// As NVIDIA's `%globaltimer`. It never goes back, even if the system's date is set.
pub fn nanoseconds_since_1970() -> u64 {
    static AT_BOOT: LazyLock<u64> = LazyLock::new(|| {
        let date = UNIX_EPOCH.elapsed().unwrap_or_default().as_nanos() as u64;
        date.saturating_sub(monotonic_nanoseconds())
    });
    *AT_BOOT + monotonic_nanoseconds()
}

/// What a counter of this rate shows now.
pub fn cycles_at(kilohertz: u32) -> u64 {
    const NANOSECONDS_A_MILLISECOND: u128 = 1_000_000;
    let cycles = u128::from(monotonic_nanoseconds()) * u128::from(kilohertz);
    (cycles / NANOSECONDS_A_MILLISECOND) as u64
}
