//! What HIP's calls mean, said once, above the device trait.
//!
//! An [`Address`] is one that the program gave and vouches for. It is checked against the known
//! allocations, and only `raw` touches memory or hands addresses to a back end.
//!
//! Locks are taken in this order, and none is held while waiting for a device or while running
//! the program's own functions: a function, a module, a pool, a stream, a capture, a graph, and
//! last the lists of a context, the allocations and the handle tables.

#![deny(unsafe_code)]

mod buffer;
pub mod chipstar;
pub mod context;
mod error;
pub mod event;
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
pub mod transfer;
mod visibility;

pub use context::Context;
pub use error::{Code, Error, Result, ensure, tell_user};
pub use hipparcos_device::Address;
pub use operation::{HostCall, NamedEvent, Operation};
pub use selection::{select_devices, survey};
