//! Commands that a driver takes once, and can then run many times at the cost of one.

use crate::{Extent, Kernel, Launch, Region, Result};
use std::any::Any;
use std::sync::Arc;

pub trait Recorder: Send + Sync {
    /// Fails for commands that the driver cannot record, which are then queued one by one.
    fn record(&self, nodes: &[Node]) -> Result<Arc<dyn Recording>>;
}

/// It keeps its kernels alive, and may be dropped while it runs.
pub trait Recording: Any + Send + Sync {
    /// Notes that its launches have been queued. Returns whether a new recording would have
    /// better code for one of them.
    fn note_replay(&self) -> bool;

    /// Whether it may name memory that has been freed, though another allocation now has that address.
    fn is_stale(&self) -> bool {
        false
    }
}

pub struct Node<'a> {
    /// Distinct earlier nodes.
    pub after: Vec<usize>,
    pub action: Action<'a>,
}

/// As the calls of a [`Queue`](crate::Queue). No launch is cooperative, has clusters, waits for other threads or
/// needs services, and the device has allocated all the memory.
pub enum Action<'a> {
    Nothing,
    Launch(&'a Arc<dyn Kernel>, Launch<'a>),
    Move(&'a Move),
}

/// A recorded launch, which owns its arguments.
pub struct NotedLaunch {
    pub kernel: Arc<dyn Kernel>,
    without_arguments: Launch<'static>,
    arguments: Vec<u8>,
}

impl NotedLaunch {
    pub fn new(kernel: &Arc<dyn Kernel>, launch: &Launch) -> Self {
        Self {
            kernel: kernel.clone(),
            without_arguments: Launch {
                arguments: &[],
                ..*launch
            },
            arguments: launch.arguments.to_vec(),
        }
    }

    pub fn launch(&self) -> Launch<'_> {
        Launch {
            arguments: &self.arguments,
            ..self.without_arguments
        }
    }
}

#[derive(Clone, PartialEq)]
pub enum Move {
    Copy {
        to: Region,
        from: Region,
        extent: Extent,
    },
    Fill {
        to: Region,
        pattern: Vec<u8>,
        extent: Extent,
    },
}
