//! What the vectoriser knows of the scalar kernel.

pub mod address;
pub mod groups;
pub mod meetings;
pub mod shape;
mod shapes;
pub mod tree;
pub mod waits;
pub mod width;

pub use shapes::Shapes;

use crate::geometry::Geometry;
use crate::prepare::private::Arrays;
use hipparcos_ir::{Flow, Loops};
use hipparcos_llvm::{DataLayout, Value};

pub struct Analysis {
    pub flow: Flow,
    pub loops: Loops,
    pub shapes: Shapes,
}

impl Analysis {
    pub fn of(kernel: Value, layout: &DataLayout, geometry: Geometry, arrays: &Arrays) -> Self {
        let flow = Flow::of(kernel);
        let loops = Loops::of(&flow);
        let shapes = Shapes::find(&flow, &loops, layout, geometry, arrays);
        Self {
            flow,
            loops,
            shapes,
        }
    }

    /// Whether the lanes of a gang may leave this block by different edges.
    pub fn parts_lanes(&self, block: usize) -> bool {
        let condition = self.flow.blocks[block].terminator().condition();
        condition.is_some_and(|condition| !self.shapes.of(condition).is_uniform())
    }

    pub fn varying_branches(&self) -> impl Iterator<Item = usize> {
        (0..self.flow.blocks.len()).filter(|block| self.parts_lanes(*block))
    }
}
