//! Streams and events.

pub mod event;
pub mod stream;
pub mod stream_attribute;
