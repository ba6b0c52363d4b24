//! Finds out by running small shaders what Vulkan leaves to each driver: whether `fma` rounds once,
//! whether subnormal numbers are kept, how good its approximations are, and how tiles lie in lanes.

mod numbers;
mod shader;
mod tiles;

pub use numbers::{approximate, arithmetic};
pub use tiles::tiles;

use hipparcos_backend_spirv::Ability;
use hipparcos_settings::{VULKAN_PLAYS, VulkanPlays};

pub const USUAL_APPROXIMATIONS: [Ability; 5] = [
    Ability::FastExponentials,
    Ability::FastLogarithms,
    Ability::FastSines,
    Ability::FastRoots,
    Ability::FastQuotients,
];

/// A driver with no GPU behind it only compiles, and gets the code for one that passes every trial.
pub fn is_idle() -> bool {
    VULKAN_PLAYS.get() == Some(VulkanPlays::Idle)
}
