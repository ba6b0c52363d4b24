//! Modules, kernels and launches.

pub mod configuration;
pub mod extended;
pub mod function;
pub mod image;
pub mod jit_options;
pub mod launch;
pub mod library;
pub mod module;
pub mod occupancy;
pub mod refused;
pub mod registration;
pub mod several_devices;
