//! Special registers, and the instructions that stop or pause a thread.

use super::machine::Machine;
use super::parse::Instruction;
use super::types::Ty;
use super::{Outcome, cluster, library};
use hipparcos_container::WARP_SIZE;
use hipparcos_container::services::Failure;
use hipparcos_ir::Primitive;
use hipparcos_llvm::{Type, Value};

/// The value of a name that is no declared register.
pub fn register(m: &Machine, name: &str) -> Outcome<Value> {
    let ask = |primitive: Primitive| primitive.call(m, &[]);
    let bit = |number| m.shl(Value::i32(number), ask(Primitive::Lane));
    let below = |number| m.sub(bit(number), Value::i32(1));
    Ok(match name.trim_start_matches('%') {
        "WARP_SZ" => Value::i32(WARP_SIZE),
        "laneid" => ask(Primitive::Lane),
        "lanemask_eq" => bit(1),
        "lanemask_lt" => below(1),
        "lanemask_le" => below(2),
        "lanemask_ge" => m.not(below(1)),
        "lanemask_gt" => m.not(below(2)),
        "warpid" => m.udiv(thread_in_block(m), Value::i32(WARP_SIZE)),
        "nwarpid" => Value::i32(64),
        "clock" | "clock64" => ask(Primitive::Clock),
        "clock_hi" => m.lshr(ask(Primitive::Clock), Value::i64(32)),
        "globaltimer" | "globaltimer_lo" => ask(Primitive::Nanoseconds),
        "globaltimer_hi" => m.lshr(ask(Primitive::Nanoseconds), Value::i64(32)),
        "dynamic_smem_size" => ask(Primitive::DynamicSharedBytes),
        other => index(m, other)
            .or_else(|| cluster::register(m, other))
            .ok_or_else(|| format!("there is no register '{name}'"))?,
    })
}

pub fn index(m: &Machine, name: &str) -> Option<Value> {
    let (register, axis) = name.split_once('.')?;
    let primitive = match register {
        "tid" => Primitive::ThreadIndex,
        "ntid" => Primitive::BlockSize,
        "ctaid" => Primitive::BlockIndex,
        "nctaid" => Primitive::GridSize,
        _ => return None,
    };
    let axis = ["x", "y", "z"].iter().position(|other| *other == axis)?;
    Some(primitive.call(m, &[Value::i32(axis as u32)]))
}

fn thread_in_block(m: &Machine) -> Value {
    (0..3)
        .rev()
        .map(Value::i32)
        .fold(Value::i32(0), |outer, axis| {
            let rows = m.mul(outer, Primitive::BlockSize.call(m, &[axis]));
            m.add(rows, Primitive::ThreadIndex.call(m, &[axis]))
        })
}

pub fn control(m: &Machine, at: &mut Instruction) -> Outcome {
    match at.opcode.as_str() {
        "exit" => drop(Primitive::Exit.call(m, &[])),
        "trap" | "brkpt" => drop(library(
            m,
            "fail",
            Type::void(),
            &[Value::i32(Failure::Trap as u32)],
        )),
        "nanosleep" => {
            at.take("u32");
            let duration = m.read(at.operand(0)?, Ty::WORD)?;
            library(m, "native_sleep", Type::void(), &[duration]);
        }
        // A launch starts when the one before it has ended, and registers are not shared out.
        _ => at.modifiers.clear(),
    }
    Ok(())
}
