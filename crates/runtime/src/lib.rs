//! What HIP's calls mean, said once, above the device trait.
//!
//! An [`Address`] is one that the program gave and vouches for. It is checked against the known
//! allocations, and only `raw` touches memory or hands addresses to a back end.
//!
//! Locks are [`hipparcos_system::locks`], whose order debug builds check.

#![deny(unsafe_code)]

mod buffer;
pub mod chipstar;
pub mod cluster;
pub mod context;
mod error;
pub mod event;
mod exit;
pub mod function;
pub mod graph;
pub mod handle;
pub mod interop;
pub mod ipc;
pub mod launch;
mod leaks;
pub mod mapping;
pub mod memory;
pub mod module;
pub mod openmp;
mod operation;
mod owner;
pub mod pool;
pub mod process;
#[allow(unsafe_code)]
mod raw;
pub mod registry;
mod selection;
mod services;
pub mod shared_event;
pub mod stream;
pub mod texture;
mod ticker;
pub mod transfer;
mod variables;
mod visibility;

pub use context::Context;
pub use error::{Code, Error, Result, ensure, tell_user};
pub use hipparcos_backend_opencl::probe::path as opencl_probe;
pub use hipparcos_device::Address;
pub use operation::{HostCall, NamedEvent, Operation};
pub use owner::Owner;
pub use selection::{discover, select_devices, survey};
