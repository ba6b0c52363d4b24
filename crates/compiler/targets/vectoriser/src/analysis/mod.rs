//! What the vectoriser knows of the scalar kernel, and its guesses at what will be fast.

pub mod address;
pub mod awareness;
pub mod groups;
pub mod tree;
pub mod width;

use crate::prepare::private::Arrays;
use hipparcos_ir::KERNEL_ATTRIBUTE;
use hipparcos_llvm::{DataLayout, Position, Value};
use hipparcos_simt::divergence::{Divergence, Group};
use hipparcos_simt::memory::has_effects;
use hipparcos_simt::{Geometry, Structure};
use std::ops::Deref;

pub struct Analysis {
    structure: Structure,
    pub shapes: Divergence,
}

impl Deref for Analysis {
    type Target = Structure;

    fn deref(&self) -> &Structure {
        &self.structure
    }
}

impl Analysis {
    pub fn of(kernel: Value, layout: &DataLayout, geometry: Geometry, arrays: &Arrays) -> Self {
        let structure = Structure::of(kernel);
        // A gang makes each uniform access once, for all its lanes.
        let group = Group {
            gangs: Some(geometry),
            is_steady: &|instruction| !has_effects(instruction),
            private_stride: &|cell| Some(arrays.places.get(&cell)?.stride),
        };
        let varying = match kernel.has_attribute(Position::Function, KERNEL_ATTRIBUTE) {
            true => Vec::new(),
            false => crate::emit::varying_parameters(kernel),
        };
        let shapes = Divergence::given_varying(&structure, layout, &group, &varying);
        Self { structure, shapes }
    }
}
