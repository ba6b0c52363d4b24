//! The Level Zero back end, through the system's loader.

pub mod api;
mod context;
mod description;
mod device;
mod discovery;
mod engines;
mod event;
mod list;
mod memory;
mod module;
mod queue;

pub use discovery::{adopt, discover, discover_where};
