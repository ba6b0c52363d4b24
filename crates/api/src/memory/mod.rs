//! Memory: allocating it, asking about it, copying it and filling it.

pub mod allocation;
pub mod batch;
pub mod copy;
pub mod driver_copy;
pub mod fill;
pub mod ipc;
pub mod managed;
pub mod mapping;
pub mod pointer;
pub mod pool;
pub mod tensor_map;
