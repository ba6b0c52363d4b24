//! Kernels round to nearest and keep subnormal numbers, whatever the program has set for itself.
//! A program linked with `-ffast-math` flushes them, and its threads inherit that.
//! Only a kernel that asks for it has them flushed.

use std::arch::asm;

/// Puts the thread's own mode back when dropped.
pub struct Nearest(Mode);

impl Nearest {
    pub fn set(flushes: bool) -> Self {
        let (own, wanted) = (read(), if flushes { FLUSHING } else { DEFAULT });
        if own & !FLAGS != wanted {
            write(wanted);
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
    /// With "flush to zero" and "denormals are zero".
    pub const FLUSHING: Mode = DEFAULT | 0x8040;
    /// The bits that record exceptions, and control nothing.
    pub const FLAGS: Mode = 0x3f;

    pub fn read() -> Mode {
        let mut mode = 0;
        // SAFETY: this writes four bytes to `mode`.
        unsafe { asm!("stmxcsr [{}]", in(reg) &raw mut mode, options(nostack)) };
        mode
    }

    pub fn write(mode: Mode) {
        // SAFETY: the mode is the default that Rust assumes, the one that the thread came with, or
        // one that lasts while a kernel runs, when no Rust code computes with floats.
        unsafe { asm!("ldmxcsr [{}]", in(reg) &raw const mode, options(nostack)) };
    }
}

#[cfg(target_arch = "aarch64")]
mod aarch64 {
    use super::asm;

    pub type Mode = u64;
    pub const DEFAULT: Mode = 0;
    pub const FLUSHING: Mode = 1 << 24;
    pub const FLAGS: Mode = 0;

    pub fn read() -> Mode {
        let mode;
        // SAFETY: this only reads a register.
        unsafe { asm!("mrs {}, fpcr", out(reg) mode, options(nostack)) };
        mode
    }

    pub fn write(mode: Mode) {
        // SAFETY: the mode is the default that Rust assumes, the one that the thread came with, or
        // one that lasts while a kernel runs, when no Rust code computes with floats.
        unsafe { asm!("msr fpcr, {}", in(reg) mode, options(nostack)) };
    }
}
