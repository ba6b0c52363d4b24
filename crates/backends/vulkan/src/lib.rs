//! The Vulkan back end, through the system's loader. `docs/vulkan.md` describes it.

mod block;
mod commands;
mod context;
mod description;
mod device;
mod discovery;
mod engines;
mod error;
mod fence;
mod graph;
mod launch;
mod logical;
mod memory;
mod offer;
mod pipeline;
mod probe;
mod program;
mod queue;
mod refresh;
mod semaphore;
mod timeline;
mod transfer;

pub use discovery::{discover, discover_unclaimed};
