//! Bulk copies and asynchronous stores. Each is done at once, and then counted at its barrier.

use super::machine::Machine;
use super::memory::{access, address, take_space};
use super::parse::Instruction;
use super::types::Ty;
use super::{Outcome, library, mbarrier};
use hipparcos_ir::space;
use hipparcos_llvm::{Type, Value};

const COUNTED: &str = "mbarrier::complete_tx::bytes";

/// `cp.async.bulk`
pub fn copy(m: &Machine, at: &mut Instruction) -> Outcome {
    if at.take("tensor") {
        return Err("tensor maps are not supported".into());
    }
    if at
        .take_any(&["commit_group", "wait_group", "prefetch"])
        .is_some()
    {
        at.take_any(&["read", "global"]);
        return Ok(());
    }
    let is_counted = at.require(&[COUNTED, "bulk_group"])? == COUNTED;
    // The mask can name only this block.
    let has_mask = at.take("multicast::cluster");
    at.expect_operands(3 + usize::from(is_counted) + usize::from(has_mask))?;
    let mut pointer = |index: usize| {
        let space = take_space(at);
        address(m, &at.operands[index], space).map(|it| m.to_space(it, space::FLAT))
    };
    let (to, from) = (pointer(0)?, pointer(1)?);
    let bytes = m.read(&at.operands[2], Ty::WORD)?;
    library(m, "ptx_copy_bulk", Type::void(), &[to, from, bytes]);
    if is_counted {
        mbarrier::complete(m, address(m, &at.operands[3], space::SHARED)?, bytes);
    }
    Ok(())
}

/// `st.async`
pub fn store(m: &Machine, at: &mut Instruction) -> Outcome {
    at.require(&[COUNTED])?;
    at.expect_operands(3)?;
    let mut peek = at.clone();
    let bytes = peek.take_type()?.bits / 8 * at.operands[1].members().len() as u32;
    let barrier = address(m, &at.operands.remove(2), take_space(&mut peek))?;
    access(m, at)?;
    mbarrier::complete(m, barrier, Value::i32(bytes));
    Ok(())
}
