//! Finds out by running small shaders what Vulkan leaves to each driver: whether `fma` rounds once,
//! whether subnormal numbers are kept, how good its approximations are, and how tiles lie in lanes.

mod numbers;
mod shader;
mod tiles;

pub use numbers::{approximate, arithmetic};
pub use tiles::tiles;
