//! The instructions in which threads meet: barriers, shuffles and votes.

use super::machine::Machine;
use super::parse::Instruction;
use super::types::Ty;
use super::{Outcome, cluster, library};
use hipparcos_ir::{Primitive, space};
use hipparcos_llvm::{IntPredicate, Type, Value};

const WORD: Ty = Ty::WORD;

pub fn translate(m: &Machine, at: &mut Instruction) -> Outcome {
    at.take("aligned");
    match at.opcode.as_str() {
        "shfl" => shuffle(m, at),
        "vote" => vote(m, at),
        "match" => matching(m, at),
        "redux" => reduce(m, at),
        "activemask" => at
            .take_type()
            .and_then(|_| m.give(at, Primitive::ActiveMask.call(m, &[]))),
        "elect" => elect(m, at),
        _ => barrier(m, at),
    }
}

/// The mask that ends a `.sync` instruction. The older forms mean the lanes that run together.
fn take_mask(m: &Machine, at: &mut Instruction) -> Outcome<Value> {
    if !at.take("sync") {
        return Ok(Primitive::ActiveMask.call(m, &[]));
    }
    m.read(&at.operands.pop().ok_or("the mask is missing")?, WORD)
}

fn shuffle(m: &Machine, at: &mut Instruction) -> Outcome {
    let (mask, mode) = (
        take_mask(m, at)?,
        at.require(&["up", "down", "bfly", "idx"])?,
    );
    at.require(&["b32"])?;
    let [value, step, control] = m.sources(at, [WORD; 3])?;
    let five_bits = |word| m.and(word, Value::i32(31));
    let (lane, step) = (Primitive::Lane.call(m, &[]), five_bits(step));
    let segment_bits = five_bits(m.lshr(control, Value::i32(8)));
    let in_segment = |place| m.or(m.and(lane, segment_bits), m.and(place, m.not(segment_bits)));
    let (source, within) = match mode {
        "up" => (m.sub(lane, step), IntPredicate::Sge),
        "down" => (m.add(lane, step), IntPredicate::Sle),
        "bfly" => (m.xor(lane, step), IntPredicate::Sle),
        _ => (in_segment(step), IntPredicate::Sle),
    };
    let is_valid = m.icmp(within, source, in_segment(five_bits(control)));
    let result = Primitive::Shuffle.call(m, &[mask, value, m.select(is_valid, source, lane)]);
    m.give_both(at, result, is_valid)
}

fn vote(m: &Machine, at: &mut Instruction) -> Outcome {
    let (mask, mode) = (
        take_mask(m, at)?,
        at.require(&["all", "any", "uni", "ballot"])?,
    );
    at.take_type()?;
    let [truth] = m.sources(at, [Ty::PREDICATE])?;
    let ballot = |truth| Primitive::Ballot.call(m, &[mask, m.zext(truth, Type::i32())]);
    let result = match mode {
        "ballot" => ballot(truth),
        "any" => m.is_not_zero(ballot(truth)),
        "all" => m.is_zero(ballot(m.not(truth))),
        _ => m.or(m.is_zero(ballot(truth)), m.is_zero(ballot(m.not(truth)))),
    };
    m.give(at, result)
}

/// The lowest lane leads.
fn elect(m: &Machine, at: &mut Instruction) -> Outcome {
    let present = Primitive::Ballot.call(m, &[take_mask(m, at)?, Value::i32(1)]);
    let below = m.and(m.not(present), m.sub(present, Value::i32(1)));
    let leader = m.llvm("ctpop", &[below]);
    let leads = m.icmp(IntPredicate::Eq, leader, Primitive::Lane.call(m, &[]));
    m.give_both(at, leader, leads)
}

fn matching(m: &Machine, at: &mut Instruction) -> Outcome {
    let (mask, ty) = (take_mask(m, at)?, at.take_type()?.storage());
    let [value] = m.sources(at, [ty])?;
    let peers_in = |bits| {
        library(
            m,
            "native_match_any",
            Type::i32(),
            &[mask, m.resize(bits, Type::i32(), false)],
        )
    };
    let mut peers = peers_in(value);
    if ty.bits == 64 {
        peers = m.and(peers, peers_in(m.lshr(value, Value::i64(32))));
    }
    if at.require(&["any", "all"])? == "any" {
        return m.give(at, peers);
    }
    let present = Primitive::Ballot.call(m, &[mask, Value::i32(1)]);
    let all_agree = m.icmp(IntPredicate::Eq, peers, present);
    m.give_both(at, m.select(all_agree, peers, Value::i32(0)), all_agree)
}

fn reduce(m: &Machine, at: &mut Instruction) -> Outcome {
    let (mask, ty) = (take_mask(m, at)?, at.require(&["s32", "u32", "b32"])?);
    let name = at.require(&["add", "min", "max", "and", "or", "xor"])?;
    let sign = if name.starts_with('m') && ty != "s32" {
        "u"
    } else {
        ""
    };
    let [value] = m.sources(at, [WORD])?;
    m.give(
        at,
        library(
            m,
            &format!("native_reduce_{sign}{name}"),
            Type::i32(),
            &[mask, value],
        ),
    )
}

fn barrier(m: &Machine, at: &mut Instruction) -> Outcome {
    if at.take("warp") {
        Primitive::SyncWarp.call(m, &[take_mask(m, at)?]);
        return at.expect_operands(0);
    }
    if at.take("cluster") {
        return cluster::barrier(m, at);
    }
    at.take("cta");
    match (at.take_any(&["sync", "arrive", "red"]), at.operands.len()) {
        (Some("sync"), 1) => {
            Primitive::Barrier.call(m, &[]);
            Ok(())
        }
        (Some(kind @ ("sync" | "arrive")), 2) => {
            let [number, threads] = [
                m.read(&at.operands[0], WORD)?,
                m.read(&at.operands[1], WORD)?,
            ];
            let barriers = m.to_space(m.named_barriers(), space::FLAT);
            let arguments = [
                barriers,
                number,
                threads,
                Value::i32((kind == "sync").into()),
            ];
            library(m, "ptx_named_barrier", Type::void(), &arguments);
            Ok(())
        }
        (Some("red"), 3) => {
            at.take_type()?;
            let truth = m.read(&at.operands[2], Ty::PREDICATE)?;
            let count = |truth| Primitive::BarrierCount.call(m, &[m.zext(truth, Type::i32())]);
            let result = match at.require(&["popc", "and", "or"])? {
                "popc" => count(truth),
                "or" => m.is_not_zero(count(truth)),
                _ => m.is_zero(count(m.not(truth))),
            };
            m.give(at, result)
        }
        _ => Err("only a barrier for the whole block can reduce".into()),
    }
}
