//! Lets a barrier join the lanes of a warp again.
//!
//! Lanes may part for good at a loop that polls. Only PTX's `aligned` barrier then joins them, and
//! it is right only where all of them come to the same one.

use crate::primitives::nvvm;
use hipparcos_ir::{Primitive, Result, kernel_function, normalise_loops};
use hipparcos_llvm::{Builder, Module, Opcode, Value};
use hipparcos_simt::divergence::{Divergence, Group, blocks_until_rejoined};
use hipparcos_simt::{Structure, memory, progress};
use std::collections::HashSet;

pub fn align(module: &Module) -> Result<()> {
    let polls = module.instructions().into_iter().any(progress::may_poll);
    if !polls || Primitive::Barrier.calls(module).is_empty() {
        return Ok(());
    }
    normalise_loops(module)?;
    let kernel = kernel_function(module)?;
    let structure = Structure::of(kernel);
    let group = Group {
        gangs: None,
        is_steady: &|it| it.is(Opcode::Load) && !memory::is_racing(it),
        private_stride: &|_| None,
    };
    let divergence = Divergence::of(&structure, &module.layout(), &group);
    let parted: HashSet<_> = (divergence.divergent_branches())
        .flat_map(|branch| blocks_until_rejoined(&structure, branch))
        .collect();
    for call in Primitive::Barrier.calls(module) {
        let block = structure.flow.find(call.block());
        if block.is_some_and(|block| !parted.contains(&block)) {
            let name = "barrier.cta.sync.aligned.all";
            nvvm(&Builder::before(call), name, call.ty(), &[Value::i32(0)]);
            call.erase();
        }
    }
    Ok(())
}
