//! Kernels round to nearest and keep subnormal numbers, whatever the program has set for itself.
//! A program linked with `-ffast-math` flushes them, and its threads inherit that.

use std::arch::asm;

/// Puts the thread's own mode back when dropped.
pub struct Nearest(Mode);

impl Nearest {
    pub fn set() -> Self {
        let own = read();
        if own & !FLAGS != DEFAULT {
            write(DEFAULT);
        }
        Self(own)
    }
}

impl Drop for Nearest {
    fn drop(&mut self) {
        if read() != self.0 {
            write(self.0);
        }
    }
}

#[cfg(target_arch = "aarch64")]
use aarch64::*;
#[cfg(target_arch = "x86_64")]
use x86_64::*;

#[cfg(target_arch = "x86_64")]
mod x86_64 {
    use super::asm;

    pub type Mode = u32;
    pub const DEFAULT: Mode = 0x1f80;
    /// The bits that record exceptions, and control nothing.
    pub const FLAGS: Mode = 0x3f;

    pub fn read() -> Mode {
        let mut mode = 0;
        // SAFETY: this writes four bytes to `mode`.
        unsafe { asm!("stmxcsr [{}]", in(reg) &raw mut mode, options(nostack)) };
        mode
    }

    pub fn write(mode: Mode) {
        // SAFETY: the mode is the default that Rust assumes, or the one that the thread came with.
        unsafe { asm!("ldmxcsr [{}]", in(reg) &raw const mode, options(nostack)) };
    }
}

#[cfg(target_arch = "aarch64")]
mod aarch64 {
    use super::asm;

    pub type Mode = u64;
    pub const DEFAULT: Mode = 0;
    pub const FLAGS: Mode = 0;

    pub fn read() -> Mode {
        let mode;
        // SAFETY: this only reads a register.
        unsafe { asm!("mrs {}, fpcr", out(reg) mode, options(nostack)) };
        mode
    }

    pub fn write(mode: Mode) {
        // SAFETY: the mode is the default that Rust assumes, or the one that the thread came with.
        unsafe { asm!("msr fpcr, {}", in(reg) mode, options(nostack)) };
    }
}
