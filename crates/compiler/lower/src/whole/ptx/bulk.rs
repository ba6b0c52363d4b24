//! Bulk copies, copies by tensor maps, and asynchronous stores. Their portable forms, in
//! `devlib/bulk.cpp`, are done at once, and then counted at their barriers.

use super::machine::Machine;
use super::memory::{CLUSTER, take_space};
use super::parse::{Instruction, Operand};
use super::replaceable::{Replaceable, without_effect};
use super::types::Ty;
use super::{Outcome, library, mbarrier};
use hipparcos_container::tensor_map::MOST_DIMENSIONS;
use hipparcos_ir::space;
use hipparcos_llvm::{Builder, Type, Value};

const COUNTED: &str = "mbarrier::complete_tx::bytes";
const RANKS: [&str; MOST_DIMENSIONS] = ["1d", "2d", "3d", "4d", "5d"];
/// In the order of the device library's `Reduction`.
const REDUCTIONS: [&str; 8] = ["add", "min", "max", "inc", "dec", "and", "or", "xor"];
/// With their numbers in `CUtensorMapDataType`.
const ELEMENTS: [(&str, u32); 10] = [
    ("b32", 2),
    ("u32", 2),
    ("s32", 3),
    ("b64", 4),
    ("u64", 4),
    ("s64", 5),
    ("f16", 6),
    ("f32", 7),
    ("f64", 8),
    ("bf16", 9),
];
/// The mask of a copy that goes to one block, which its address names.
const NO_MULTICAST: u32 = u32::MAX;

/// How a copy ends, and what it does at its destination.
struct Form {
    is_counted: bool,
    is_multicast: bool,
    reduction: Option<Value>,
    to: u32,
    from: u32,
}

impl Form {
    fn take(at: &mut Instruction) -> Outcome<Self> {
        let is_counted = at.require(&[COUNTED, "bulk_group"])? == COUNTED;
        let reduction = at.take("reduce").then(|| take_reduction(at)).transpose()?;
        let form = Self {
            is_counted,
            is_multicast: at.take("multicast::cluster"),
            reduction,
            to: take_space(at),
            from: take_space(at),
        };
        let is_possible = is_counted == matches!(form.to, space::SHARED | CLUSTER)
            && (!form.is_multicast || is_counted && reduction.is_none());
        match is_possible {
            true => Ok(form),
            false => Err("its modifiers do not go together".into()),
        }
    }

    /// The barrier and the mask, which follow `before` other operands.
    fn pass_last(
        &self,
        m: &Machine,
        at: &Instruction,
        before: usize,
        copy: &mut Replaceable,
    ) -> Outcome {
        at.expect_operands(before + usize::from(self.is_counted) + usize::from(self.is_multicast))?;
        if self.is_counted {
            copy.address(&at.operands[before], self.to)?;
        }
        if self.is_multicast {
            copy.values(&[m.read(&at.operands[before + 1], Ty::unsigned(16))?]);
        }
        Ok(())
    }
}

/// What the device library takes for the barrier and the mask, if there is one.
fn barrier_and_mask(body: &Builder, given: &[Value]) -> [Value; 2] {
    let mask = given.get(1).map(|mask| body.zext(*mask, Type::i32()));
    [given[0], mask.unwrap_or(Value::i32(NO_MULTICAST))]
}

fn take_reduction(at: &mut Instruction) -> Outcome<Value> {
    let name = at.require(&REDUCTIONS)?;
    let number = REDUCTIONS.iter().position(|other| *other == name);
    Ok(Value::i32(number.unwrap_or_default() as u32))
}

fn take_element(at: &mut Instruction) -> Outcome<Value> {
    at.take("noftz");
    let element = ELEMENTS.iter().find(|(name, _)| at.take(name));
    Ok(Value::i32(
        element.ok_or("a type is missing or not supported")?.1,
    ))
}

fn run(body: &Builder, name: &str, arguments: &[&[Value]]) -> Option<Value> {
    Some(library(body, name, Type::void(), &arguments.concat()))
}

/// `cp.async.bulk` and `cp.reduce.async.bulk`.
pub fn copy(m: &Machine, at: &mut Instruction) -> Outcome {
    if at.take("prefetch") {
        at.modifiers.clear();
        Ok(())
    } else if at.take("commit_group") {
        without_effect(m, at, &[]);
        at.expect_operands(0)
    } else if at.take("wait_group") {
        at.take("read");
        wait_for_groups(m, at, m.read(at.operand(0)?, Ty::WORD)?);
        at.expect_operands(1)
    } else if at.take("tensor") {
        copy_box(m, at)
    } else {
        copy_range(m, at)
    }
}

/// PTX takes only a literal for how many groups may be left, and libcu++'s number is not yet one.
fn wait_for_groups(m: &Machine, at: &Instruction, left: Value) {
    /// Waiting for more groups than asked is safe.
    const MOST_LEFT: u32 = 7;
    if let Some(left) = left.as_u64() {
        return without_effect(m, at, &[&left.to_string()]);
    }
    let case = |count| format!("setp.eq.u32 %is, %left, {count}; @%is {} {count};", at.text);
    let cases: String = (0..=MOST_LEFT).map(case).collect();
    let start = format!(".reg .pred %is; .reg .u32 %left; min.u32 %left, $0, {MOST_LEFT};");
    let mut wait = Replaceable::new(m, Type::void());
    wait.values(&[left]);
    wait.call_as(&format!("{{ {start} {cases} }}"), |_, _| None);
}

fn copy_range(m: &Machine, at: &mut Instruction) -> Outcome {
    let form = Form::take(at)?;
    let element = form.reduction.map(|_| take_element(at)).transpose()?;
    let mut copy = Replaceable::new(m, Type::void());
    copy.address(at.operand(0)?, form.to)?;
    copy.address(at.operand(1)?, form.from)?;
    copy.values(&[m.read(at.operand(2)?, Ty::WORD)?]);
    form.pass_last(m, at, 3, &mut copy)?;
    copy.call(at, |body, given| {
        let (range, last) = given.split_at(3);
        match form.reduction.zip(element) {
            Some((reduction, element)) => {
                run(body, "bulk_reduce", &[range, &[reduction, element]]);
                (last.first()).map(|barrier| mbarrier::complete(body, *barrier, range[2]))
            }
            None if last.is_empty() => run(body, "bulk_store", &[range]),
            None => run(body, "bulk_load", &[range, &barrier_and_mask(body, last)]),
        }
    });
    Ok(())
}

fn copy_box(m: &Machine, at: &mut Instruction) -> Outcome {
    if at.modifiers.iter().any(|name| name.starts_with("im2col")) {
        return Err("only tiled tensor maps are supported".into());
    }
    at.take("tile");
    let (rank, form) = (at.require(&RANKS)?, Form::take(at)?);
    let Operand::Tensor(map, coordinates) = at.operand(usize::from(form.is_counted))? else {
        return Err("it needs a tensor map with coordinates".into());
    };
    if RANKS.get(coordinates.len() - 1) != Some(&rank) {
        return Err("it needs a coordinate for each dimension".into());
    } else if form.is_counted && form.reduction.is_some() {
        return Err("only a tensor can be reduced into".into());
    }
    let coordinates = coordinates.iter().map(|it| m.read(it, Ty::WORD));
    let coordinates = coordinates.collect::<Outcome<Vec<_>>>()?;
    let mut copy = Replaceable::new(m, Type::void());
    if form.is_counted {
        copy.address(&at.operands[0], form.to)?;
        copy.tensor(map, &coordinates)?;
    } else {
        copy.tensor(map, &coordinates)?;
        copy.address(at.operand(1)?, form.from)?;
    }
    form.pass_last(m, at, 2, &mut copy)?;
    let padding = &[Value::i32(0); MOST_DIMENSIONS][coordinates.len()..];
    copy.call(at, |body, given| {
        let (corner, last) = given.split_at(coordinates.len() + 1 + usize::from(form.is_counted));
        match form.reduction {
            Some(reduction) => run(
                body,
                "tensor_reduce",
                &[last, corner, padding, &[reduction]],
            ),
            None if form.is_counted => {
                let last = barrier_and_mask(body, last);
                run(body, "tensor_load", &[corner, padding, &last])
            }
            None => run(body, "tensor_store", &[last, corner, padding]),
        }
    });
    Ok(())
}

/// `st.async` and `red.async`.
pub fn store(m: &Machine, at: &mut Instruction) -> Outcome {
    at.require(&[COUNTED])?;
    at.expect_operands(3)?;
    while at
        .take_any(&["weak", "relaxed", "cluster", "v2", "v4"])
        .is_some()
    {}
    let reduction = match at.opcode == "red" {
        true => Some([take_reduction(at)?, take_element(&mut at.clone())?]),
        false => None,
    };
    let (ty, space) = (at.take_type()?, take_space(at));
    let read = |member| Ok(m.bitcast(m.read(member, ty)?, ty.storage().llvm()));
    let values = at.operands[1].members().iter().map(read);
    let values = values.collect::<Outcome<Vec<_>>>()?;
    let (mut store, bytes) = (Replaceable::new(m, Type::void()), ty.bits / 8);
    store.address(&at.operands[0], space)?;
    store.values(&values);
    store.address(&at.operands[2], space)?;
    store.call(at, |body, given| {
        for (index, value) in (0..).zip(&given[1..=values.len()]) {
            let to = body.offset(given[0], Value::i32(index * bytes));
            match reduction {
                Some(how) => run(
                    body,
                    "reduce_element",
                    &[&[to, body.zext(*value, Type::i64())], &how],
                ),
                None => Some(body.store(*value, to)),
            };
        }
        let all = Value::i32(bytes * values.len() as u32);
        Some(mbarrier::complete(body, given[values.len() + 1], all))
    });
    Ok(())
}

/// `fence.proxy` and `fence.mbarrier_init`, which order the hardware's copies with other accesses.
pub fn fence(m: &Machine, at: &mut Instruction) -> Outcome {
    let mut fence = Replaceable::new(m, Type::void());
    if at.take("tensormap::generic") && at.take("acquire") {
        fence.address(at.operand(0)?, space::FLAT)?;
        fence.literal("128");
    }
    take_space(at);
    let others = ["async", "alias", "release", "cta", "cluster", "gpu", "sys"];
    while at.take_any(&others).is_some() {}
    fence.call(at, |_, _| None);
    Ok(())
}
