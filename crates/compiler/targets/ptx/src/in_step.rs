//! Keeps the driver's compiler from reordering the accesses by which a warp's lanes pass values.
//!
//! The lanes run together, so nothing is needed at run time. But PTX has no counterpart of a pin, so
//! the shared accesses that no barrier separates from one become volatile.

use hipparcos_ir::{Flow, Result, reachable, space};
use hipparcos_llvm::{Module, Value};
use hipparcos_simt::memory::{Access, is_transfer};
use hipparcos_simt::transforms::steps;
use std::collections::HashSet;

pub fn replace_pins(module: &Module) -> Result<()> {
    let pins: HashSet<_> = steps::pins(module).into_iter().collect();
    let functions: HashSet<_> = pins.iter().map(|pin| pin.function()).collect();
    for function in functions {
        let stretches = Stretches::of(function);
        let pinned = (0..stretches.all.len())
            .filter(|index| stretches.all[*index].iter().any(|it| pins.contains(it)));
        let pinned: Vec<_> = pinned.collect();
        let near = [&stretches.next, &stretches.previous]
            .map(|edges| reachable(pinned.clone(), edges, None));
        let instructions = near
            .into_iter()
            .flatten()
            .flat_map(|index| &stretches.all[index]);
        instructions.copied().for_each(make_volatile);
    }
    steps::unpin(module);
    Ok(())
}

/// A function's blocks, cut at barriers, with no edge across one.
struct Stretches {
    all: Vec<Vec<Value>>,
    next: Vec<Vec<usize>>,
    previous: Vec<Vec<usize>>,
}

impl Stretches {
    fn of(function: Value) -> Self {
        let (flow, mut all, mut spans) = (Flow::of(function), Vec::new(), Vec::new());
        for block in &flow.blocks {
            let first = all.len();
            all.extend(
                block
                    .instructions()
                    .split(|it| is_barrier(*it))
                    .map(<[_]>::to_vec),
            );
            spans.push((first, all.len() - 1));
        }
        let (mut next, mut previous) = (vec![Vec::new(); all.len()], vec![Vec::new(); all.len()]);
        for (from, targets) in flow.successors.iter().enumerate() {
            for to in targets {
                next[spans[from].1].push(spans[*to].0);
                previous[spans[*to].0].push(spans[from].1);
            }
        }
        Self {
            all,
            next,
            previous,
        }
    }
}

pub fn is_barrier(instruction: Value) -> bool {
    (instruction.called_intrinsic()).is_some_and(|name| name.contains("nvvm.barrier"))
}

fn make_volatile(instruction: Value) {
    let may_be_shared = |access: &Access| {
        matches!(
            access.pointer.ty().address_space(),
            Some(space::SHARED | space::FLAT)
        )
    };
    if !Access::all_of(instruction).iter().any(may_be_shared) || instruction.is_atomic() {
        return;
    }
    match is_transfer(instruction) {
        true => instruction.set_operand(3, Value::bool(true)),
        false => instruction.set_volatile(true),
    }
}
