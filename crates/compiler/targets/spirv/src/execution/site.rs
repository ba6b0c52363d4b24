//! Meeting points: the calls at which a thread may have to wait for others.

use crate::edit::in_flow_order;
use hipparcos_ir::Primitive;
use hipparcos_llvm::{Opcode, Value};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Barrier = 1,
    Count,
    Yield,
    Step,
    ActiveMask,
    ConvergedMask,
    SyncWarp,
    Ballot,
    Shuffle,
}

impl Kind {
    pub fn of(call: Value) -> Option<Self> {
        if !call.is(Opcode::Call) {
            return None;
        }
        match Primitive::called_by(call) {
            Some(Primitive::Barrier) => Some(Self::Barrier),
            Some(Primitive::BarrierCount) => Some(Self::Count),
            Some(Primitive::Yield) => Some(Self::Yield),
            Some(Primitive::ActiveMask) => Some(Self::ActiveMask),
            Some(Primitive::ConvergedMask) => Some(Self::ConvergedMask),
            Some(Primitive::SyncWarp) => Some(Self::SyncWarp),
            Some(Primitive::Ballot) => Some(Self::Ballot),
            Some(Primitive::Shuffle) => Some(Self::Shuffle),
            Some(Primitive::Step) => Some(Self::Step),
            _ => None,
        }
    }

    pub fn is_barrier(self) -> bool {
        matches!(self, Self::Barrier | Self::Count)
    }

    /// Waits for the lanes that its first operand names.
    pub fn has_mask(self) -> bool {
        matches!(self, Self::SyncWarp | Self::Ballot | Self::Shuffle)
    }

    /// Waits for the lanes that are further back in the program.
    pub fn is_in_step(self) -> bool {
        matches!(self, Self::Step | Self::ActiveMask | Self::ConvergedMask)
    }
}

#[derive(Clone, Copy)]
pub struct Site {
    pub call: Value,
    pub kind: Kind,
}

/// In program order, with each loop's sites before those that follow the loop.
pub fn sites(kernel: Value) -> Vec<Site> {
    let site = |call| Kind::of(call).map(|kind| Site { call, kind });
    let mut all: Vec<_> = in_flow_order(kernel).into_iter().filter_map(site).collect();
    all.sort_by_cached_key(|site| super::depth::rank(site.call));
    all
}
