//! The work that a stream runs at once, or that a graph keeps for later.

use crate::launch::KernelCall;
use crate::transfer::{Fill, Transfer};
use crate::{Address, Result};
use std::sync::Arc;

#[derive(Clone)]
pub enum Operation {
    Empty,
    Kernel(KernelCall),
    Copy(Transfer),
    Fill(Fill),
    Host(HostCall),
}

/// A function of the program's, to be run in stream order.
#[derive(Clone)]
pub struct HostCall {
    /// Takes the state of the device at that time.
    pub run: Arc<dyn Fn(Result<()>) + Send + Sync>,
    /// The function and its argument as the program gave them, to be reported back.
    pub given: [Address; 2],
}
