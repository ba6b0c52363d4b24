//! The work that a stream runs at once, or that a graph keeps for later.

use crate::event::Event;
use crate::graph::Child;
use crate::graph::conditional::Conditional;
use crate::graph::memory::{Claim, Storage};
use crate::handle::Handle;
use crate::launch::KernelCall;
use crate::transfer::{Fill, Transfer};
use crate::{Address, Code, Result, ensure, memory};
use std::sync::Arc;

#[derive(Clone)]
pub enum Operation {
    Empty,
    Kernel(KernelCall),
    Copy(Transfer),
    Fill(Fill),
    Host(HostCall),
    Record(NamedEvent),
    Wait(NamedEvent),
    Child(Arc<Child>),
    Conditional(Arc<Conditional>),
    Allocate(Arc<Claim>),
    /// Frees what an [`Operation::Allocate`] gave.
    Free(Address),
}

/// A function of the program's, to be run in stream order.
#[derive(Clone)]
pub struct HostCall {
    /// Takes the state of the device at that time.
    pub run: Arc<dyn Fn(Result<()>) + Send + Sync>,
    /// The function and its argument as the program gave them, to be reported back.
    pub given: [Address; 2],
}

#[derive(Clone)]
pub struct NamedEvent(pub Handle<Event>, pub Arc<Event>);

impl Operation {
    /// Checks what running it would, for a node that runs later.
    pub(crate) fn check(&self) -> Result<()> {
        ensure(
            !self.moves_nothing(),
            Code::InvalidValue,
            "a node cannot copy or fill nothing",
        )?;
        match self {
            Self::Copy(transfer) => transfer.check(),
            Self::Fill(fill) => fill.check(),
            Self::Free(address) => Storage::find(*address).map(drop),
            _ => Ok(()),
        }
    }

    /// Compiles and loads its kernel. A failure is left for the launch to report.
    pub(crate) fn prepare(&self) {
        if let Self::Kernel(call) = self {
            let _ = call.kernel.prepare(call.shape.block);
        }
    }

    pub(crate) fn moves_nothing(&self) -> bool {
        matches!(self, Self::Copy(Transfer { size, .. }) | Self::Fill(Fill { size, .. }) if size.contains(&0))
    }

    pub(crate) fn fills_ordinary_memory(&self) -> bool {
        matches!(self, Self::Copy(transfer) if memory::find(transfer.to.base).is_none())
    }

    pub(crate) fn is_memory_node(&self) -> bool {
        matches!(self, Self::Allocate(_) | Self::Free(_))
    }

    pub(crate) fn is_same_kind(&self, other: &Self) -> bool {
        std::mem::discriminant(self) == std::mem::discriminant(other)
    }

    /// Whether an executable graph's node may change to `new`, which is of the same kind.
    pub(crate) fn may_become(&self, new: &Self) -> bool {
        match (self, new) {
            (Self::Kernel(old), Self::Kernel(new)) => old.kernel.context == new.kernel.context,
            (Self::Copy(old), Self::Copy(new)) => old.homes() == new.homes(),
            _ => true,
        }
    }
}
