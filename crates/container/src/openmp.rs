//! What the runtime needs to know to launch an OpenMP `target` region.
//!
//! The region's kernel keeps the name of its offload entry, as do `declare target` variables. Its
//! first parameter points to the launch's [team memory](TEAM_HEADER_BYTES). Each other parameter
//! is eight bytes: a device address, or a scalar that the host has widened.

use serde::{Deserialize, Serialize};

/// A launch's team memory starts with this many bytes that are zero before and after the kernel,
/// for a counter. One [`Region::record_room`] for each team follows, then one
/// [`Region::variable_bytes`] for each. A region that needs neither gets null.
pub const TEAM_HEADER_BYTES: usize = 128;

/// In a team, where the program does not say.
pub const USUAL_THREADS: u32 = 256;

/// A variable of two words, if the program has indirect calls. The runtime stores the address
/// and the length of a table in which each row is a function's host address and the value of its
/// offload entry's variable, sorted by the former.
pub const INDIRECT_TABLE: &str = "__hipparcos_omp_indirect_table";

/// A variable of 32-bit words, if the program asks for any. The runtime stores as many of these as
/// fit: the device's number, the number of devices, and the clock's rate in kHz.
pub const DEVICE_FACTS: &str = "__hipparcos_omp_device_numbers";

/// Regions with no variables, if the program needs them, that construct and destroy its
/// `declare target` variables.
pub const CONSTRUCTORS: &str = "__omp_offloading_constructors";
pub const DESTRUCTORS: &str = "__omp_offloading_destructors";

/// A team is a block of one row, and the teams are a grid of one row. The kernel's `max_threads`
/// bounds the team, and is one for a region with no parallel part.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Region {
    pub mode: Mode,
    pub reduction_bytes: u32,
    /// Of the variables that a team shares, and that do not fit in shared memory.
    pub variable_bytes: u64,
}

impl Region {
    /// The teams' records lie side by side; this much for each keeps what follows them aligned.
    pub fn record_room(&self) -> u64 {
        u64::from(self.reduction_bytes).next_multiple_of(TEAM_HEADER_BYTES as u64)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Mode {
    /// All threads run the region, and a loop's iterations are spread over all of them.
    #[default]
    Spmd,
    /// One thread of each team runs the serial parts, and iterations are spread over teams.
    Generic,
    /// `ompx_bare`: the program gives the exact shape, on three axes.
    Bare,
}

/// One dimension of a section in `target update`. clang passes an array of these, the outermost
/// first, and ends it with one that stands for the element.
///
/// `compiler sections` completes that last one. Its `first` becomes the address of the section's
/// first element, and its `count` may become [`Dimension::ON_HEAP`].
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct Dimension {
    /// In indices.
    pub first: u64,
    pub count: u64,
    /// In bytes, with the section's step multiplied in.
    pub stride: u64,
}

impl Dimension {
    /// The array comes from `malloc`, and the runtime frees it.
    pub const ON_HEAP: u64 = u64::MAX;
}

/// The driver wraps a section's lower bounds in calls of this function, whose second argument is the
/// dimension's stride in bytes. `compiler sections` takes them out again.
pub const STRIDE_MARK: &str = "__hipparcos_with_stride";
