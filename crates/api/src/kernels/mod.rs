//! Modules, kernels and launches.

pub mod configuration;
pub mod function;
pub mod image;
pub mod launch;
pub mod module;
pub mod occupancy;
pub mod registration;
