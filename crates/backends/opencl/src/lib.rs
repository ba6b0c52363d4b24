//! The OpenCL back end. It takes any device that reads SPIR-V and has unified or shared virtual
//! memory, through the system's ICD loader.

mod api;
mod buffers;
mod context;
mod description;
mod device;
mod discovery;
mod event;
mod intel_cpu;
mod llvmpipe;
mod memory;
mod orderings;
mod pocl;
pub mod probe;
mod program;
mod queue;
mod zink;

pub use discovery::{adopt, discover, discover_where};
