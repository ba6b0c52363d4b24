//! Whether a kernel can tell which threads run in step.

use hipparcos_ir::{Flow, Primitive};

/// What a kernel could notice of the threads that share its vector.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Awareness {
    None,
    /// It may count on a warp's threads running in step.
    Step,
    /// It names lanes.
    Lanes,
}

pub fn awareness(flow: &Flow) -> Awareness {
    let instructions = flow.blocks.iter().flat_map(|block| block.instructions());
    let primitives: Vec<_> = instructions.filter_map(Primitive::called_by).collect();
    if (primitives.iter())
        .any(|primitive| primitive.is_warp_call() || *primitive == Primitive::Lane)
    {
        Awareness::Lanes
    } else if primitives.contains(&Primitive::Step) {
        Awareness::Step
    } else {
        Awareness::None
    }
}
