//! Makes each long wait give way to the other lanes of its warp.
//!
//! The driver's compiler sees to that in most loops that poll, but not in one whose iterations it
//! can count, such as a wait with a limit on its tries. A short wait keeps its warp together.

use hipparcos_ir::{Flow, Loops, Primitive, Result, normalise_loops};
use hipparcos_llvm::{Block, Module, Value};
use hipparcos_simt::transforms::yields::{count_iterations, yield_every};

const PERIOD: u32 = 128;

/// PTX has no instruction for a yield, but the driver puts one into this loop. A grid is never
/// empty, so the loop runs once and reads nothing.
pub const YIELD: &str = "{
    .reg .pred %empty;
    .reg .b32 %blocks;
    mov.u32 %blocks, %nctaid.x;
    setp.eq.u32 %empty, %blocks, 0;
    GIVE_WAY:
    @%empty ld.volatile.shared.u32 %blocks, [%blocks];
    setp.eq.u32 %empty, %blocks, 0;
    @%empty bra GIVE_WAY;
}";

pub fn space_out_yields(module: &Module) -> Result<()> {
    if Primitive::Yield.calls(module).is_empty() {
        return Ok(());
    }
    normalise_loops(module)?;
    let mut waits = Vec::new();
    for call in Primitive::Yield.calls(module) {
        if let Some(wait) = loop_around(call) {
            call.erase();
            if !waits.contains(&wait) {
                waits.push(wait);
            }
        }
    }
    for (header, back_edge) in waits {
        let iteration = count_iterations(header, back_edge.block());
        yield_every(PERIOD, iteration, back_edge);
    }
    Ok(())
}

/// The header of the innermost loop, and the branch back to it.
fn loop_around(instruction: Value) -> Option<(Block, Value)> {
    let flow = Flow::of(instruction.function());
    let loops = Loops::of(&flow);
    let around = &loops.all[loops.innermost(flow.find(instruction.block())?)?];
    let latch = flow.blocks[around.latches[0]];
    Some((flow.blocks[around.header], latch.terminator()))
}
