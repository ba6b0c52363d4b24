//! Lets a barrier join the lanes of a warp again.
//!
//! Lanes may part for good at a loop that polls. Only PTX's `aligned` barrier then joins them, and
//! it is right only where all of them come to the same one. Where that cannot be proved, the lanes
//! find it out as they run.

use crate::primitives::{assembly, nvvm};
use hipparcos_ir::{Primitive, Result, kernel_function, normalise_loops, reachable};
use hipparcos_llvm::{Builder, Module, Opcode, Value};
use hipparcos_simt::divergence::{Divergence, Group, blocks_apart};
use hipparcos_simt::transforms::steps;
use hipparcos_simt::{Structure, memory, progress};

const UNALIGNED: &str = "llvm.nvvm.barrier.cta.sync.all";

/// Returns whether barriers remain that need [`align_at_run_time`].
pub fn align(module: &Module) -> Result<bool> {
    let instructions = module.instructions();
    let polls = instructions.iter().copied().any(progress::may_poll);
    if !polls || Primitive::Barrier.calls(module).is_empty() {
        return Ok(false);
    }
    let counts_on_steps = instructions.iter().any(|it| it.is_volatile())
        || !steps::pins(module).is_empty()
        || !Primitive::Yield.calls(module).is_empty();
    normalise_loops(module)?;
    let kernel = kernel_function(module)?;
    if may_wait_at_different_barriers(module, kernel) {
        return Ok(counts_on_steps);
    }
    for call in Primitive::Barrier.calls(module) {
        if call.function() == kernel {
            let name = "barrier.cta.sync.aligned.all";
            nvvm(&Builder::before(call), name, call.ty(), &[Value::i32(0)]);
            call.erase();
        }
    }
    Ok(counts_on_steps)
}

/// Each lane tells the others which barrier it is at. This comes after all passes that copy code.
pub fn align_at_run_time(module: &Module) {
    let calls = module.function(UNALIGNED).map(Value::calls);
    for (site, call) in calls.into_iter().flatten().enumerate() {
        let code = format!(
            "{{ .reg .pred same; .reg .b32 lanes; match.all.sync.b32 lanes|same, {site}, -1; \
             @same bar.sync $0; @!same barrier.sync $0; }}"
        );
        assembly(&Builder::before(call), &code, "n,~{memory}", call);
        call.erase();
    }
}

fn may_wait_at_different_barriers(module: &Module, kernel: Value) -> bool {
    let is_barrier = |it: &Value| Primitive::called_by(*it).is_some_and(Primitive::is_barrier);
    let mut barriers = module.instructions().into_iter().filter(is_barrier);
    let calls_may_meet = barriers.any(|barrier| barrier.function() != kernel);
    let may_meet = |it: Value| {
        let is_own_call = it
            .called_function()
            .is_some_and(|callee| !callee.is_declaration());
        is_barrier(&it) || calls_may_meet && is_own_call
    };
    let structure = Structure::of(kernel);
    let flow = &structure.flow;
    let meets = |block: &usize| flow.blocks[*block].instructions().into_iter().any(may_meet);
    let all = 0..flow.blocks.len();
    // A thread that meets no barrier again, such as one that traps, holds up none.
    let before = reachable(
        all.clone().filter(meets).collect(),
        &flow.predecessors,
        None,
    );
    let matter: Vec<_> = all.map(|block| before.contains(&block)).collect();
    let group = Group {
        gangs: None,
        is_steady: &|it| it.is(Opcode::Load) && !memory::is_racing(it),
        private_stride: &|_| None,
    };
    let divergence = Divergence::of(&structure, &module.layout(), &group);
    let mut branches = divergence.divergent_branches();
    branches.any(|branch| blocks_apart(&structure, branch, &matter).iter().any(meets))
}
