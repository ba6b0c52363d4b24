//! Writes the function that runs one gang, from the analysed scalar kernel.

mod addresses;
mod arithmetic;
mod atomics;
mod conditions;
mod control;
mod lanes;
mod memory;
mod patterns;
mod primitives;
mod records;
mod recursion;
mod values;
mod windows;

pub use memory::SCRATCH_MARGIN;
pub use recursion::{fill_recursive, varying_parameters};

use crate::analysis::{Analysis, tree};
use crate::gang::Gang;
use crate::prepare::private::Arrays;
use crate::processor::Processor;
use hipparcos_llvm::{Block, Builder, DataLayout, Module, Type, Value};
use hipparcos_simt::Geometry;
use std::collections::HashMap;

/// Past this many instructions, the code overflows the processor's cache of decoded ones.
const LONG_KERNEL: usize = 2500;

pub struct Input<'a> {
    pub module: &'a Module,
    /// Or a recursive function.
    pub kernel: Value,
    pub recursive: &'a [Value],
    pub analysis: &'a Analysis,
    pub layout: &'a DataLayout,
    pub geometry: Geometry,
    pub arrays: &'a Arrays,
    pub processor: &'a Processor,
    /// For each block, whether a barrier or `__syncwarp` may follow.
    pub synchronises: Vec<bool>,
}

struct Emitter<'a> {
    input: &'a Input<'a>,
    gang: &'a Gang,
    builder: Builder,
    tree: &'a [tree::Node],
    /// The latest version of each scalar value. A subtree that is emitted twice overwrites its
    /// own, which nothing outside it reads.
    values: HashMap<Value, values::Wide>,
    /// The masks of varying conditions, and the blocks that compute them.
    conditions: HashMap<Value, (Value, Block)>,
    flow: control::State,
    /// The lanes that run the code being emitted: never none.
    mask: values::Mask,
    spills: Vec<Value>,
    /// The stack cell that says whether any lane has parked.
    parked: Value,
    /// The stack cell for what a recursive function returns.
    result: Option<Value>,
    /// The code being emitted seldom runs or is very long, so it should be small rather than fast.
    is_thrifty: bool,
}

impl<'a> Emitter<'a> {
    fn new(gang: &'a Gang, input: &'a Input, tree: &'a [tree::Node], builder: Builder) -> Self {
        let parked = builder.alloca(Type::i32());
        builder.store(Value::i32(0), parked);
        Self {
            input,
            gang,
            builder,
            parked,
            result: None,
            flow: control::State::new(tree[0].size),
            tree,
            values: HashMap::new(),
            conditions: HashMap::new(),
            mask: values::Mask::whole(input.geometry),
            spills: Vec::new(),
            is_thrifty: tree[0].size > LONG_KERNEL,
        }
    }
}

pub fn fill(gang: &Gang, input: &Input) {
    let tree = tree::build(input.analysis);
    let builder = Builder::at_end(gang.function.add_block("start"));
    let mut emitter = Emitter::new(gang, input, &tree, builder);
    for (parameter, slot) in input.kernel.parameters().into_iter().zip(&gang.slots) {
        emitter
            .values
            .insert(parameter, values::Wide::Bases(vec![*slot]));
    }
    emitter.run_kernel();
    emitter.builder.ret(Some(Value::i32(crate::gang::FINISHED)));
}
