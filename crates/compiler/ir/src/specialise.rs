//! Compiles in what a launch makes known.

use crate::Primitive;
use hipparcos_job::Specialisation;
use hipparcos_llvm::{Attribute, Module, Position, Value};

/// CUDA's limits, which every device reports.
const LARGEST_BLOCK: [u32; 3] = [1024, 1024, 64];
pub const LARGEST_GRID: [u32; 3] = [i32::MAX as u32, 65535, 65535];

/// Also gives indices and sizes their ranges. The caller optimises afterwards.
pub fn specialise(module: &Module, kernel: Value, known: &Specialisation) {
    bound(
        module,
        Primitive::ThreadIndex,
        Primitive::BlockSize,
        known.block,
        LARGEST_BLOCK,
    );
    bound(
        module,
        Primitive::BlockIndex,
        Primitive::GridSize,
        known.grid,
        LARGEST_GRID,
    );
    for call in Primitive::Lane.calls(module) {
        set_range(call, 0, hipparcos_container::WARP_SIZE);
    }
    let parameters = kernel.parameters();
    for (slot, words) in &known.textures {
        crate::textures::compile_in(parameters[*slot as usize], words, &module.layout());
    }
    for (slot, number) in &known.integers {
        let parameter = parameters[*slot as usize];
        parameter.replace_uses(Value::int(parameter.ty(), *number));
    }
    for slot in &known.aligned {
        kernel.add_attribute(
            Position::Parameter(*slot as usize),
            Attribute::number("align", 16),
        );
    }
}

fn bound(
    module: &Module,
    index: Primitive,
    size: Primitive,
    known: Option<[u32; 3]>,
    largest: [u32; 3],
) {
    for call in index.calls(module) {
        match known.unwrap_or(largest)[Primitive::axis(call)] {
            1 => call.replace(Value::i32(0)),
            count => set_range(call, 0, count),
        }
    }
    for call in size.calls(module) {
        let axis = Primitive::axis(call);
        match known {
            Some(sizes) => call.replace(Value::i32(sizes[axis])),
            None => set_range(call, 1, largest[axis] + 1),
        }
    }
}

fn set_range(call: Value, low: u32, high: u32) {
    call.add_attribute(
        Position::Result,
        Attribute::range(32, low.into(), high.into()),
    );
}
