//! Devices, their properties, and contexts.

pub mod attributes;
pub mod context;
pub mod device;
pub mod figures;
pub mod peer;
pub mod properties;
