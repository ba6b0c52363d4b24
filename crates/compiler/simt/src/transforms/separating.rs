//! Lets the optimiser know that a kernel's arrays do not overlap, where a test can prove it.
//!
//! ```text
//! for (int z = 1; z < 23; ++z)             // the launch's sizes bound each index, so
//!   out[z * n + i] = in[(z + 1) * n + i];  // the kernel can compare the two spans of memory
//! ```
//!
//! The kernel starts with that test. If it holds, a second copy runs, in which loads may pass
//! stores. Knowing the pointers' allocations would prove nothing, as programs offset pointers.

use crate::Structure;
use crate::addresses::{Address, Reading};
use crate::intervals::{Interval, Intervals};
use crate::memory::{self, Access, Action, Places};
use hipparcos_container::Kernel;
use hipparcos_ir::{
    Error, Result, copy_blocks, kernel_function, normalise_loops, reachable, space,
};
use hipparcos_job::{Merge, Specialisation, Tactic};
use hipparcos_llvm::{
    Block, Builder, DataLayout, IntPredicate, Metadata, Module, Opcode, Type, Value,
};

/// A longer kernel would take too long to compile twice.
const MOST_INSTRUCTIONS: usize = 1500;
/// No span this long lies in any memory, and shorter ones cannot wrap round its end.
const FARTHEST_BYTES: i128 = 1 << 46;

/// What a kernel reaches through one pointer parameter.
struct Array {
    parameter: Value,
    /// The first and the last byte, from the pointer.
    span: Interval,
    is_written: bool,
    accesses: Vec<Value>,
}

/// Does so if `known` asks for it. The launch's sizes must have been compiled in.
pub fn run(module: &Module, table: &Kernel, known: &Specialisation) -> Result<()> {
    if known.tactic != Some(Tactic::SeparateArrays) {
        return Ok(());
    }
    let kernel = kernel_function(module)?;
    let instructions = kernel.instructions();
    let is_suited = Merge::may_suit(table)
        && instructions.len() <= MOST_INSTRUCTIONS
        && !instructions.into_iter().any(may_hear_from_others);
    let (Some(block), Some(grid), true) = (known.block, known.grid, is_suited) else {
        return Err(Error::Declined(
            "it is long, or its memory may change under it",
        ));
    };
    module.run(super::FOLD_CONSTANTS)?;
    normalise_loops(module)?;
    let structure = Structure::of(kernel);
    let intervals = Intervals::of(&structure, block, grid);
    let arrays = find_arrays(kernel, &intervals, &module.layout());
    let arrays = arrays.ok_or(Error::Declined("its writes cannot be bounded"))?;
    if !arrays
        .iter()
        .any(|it| holds_up_loads(it, &arrays, &structure))
    {
        return Err(Error::Declined("no load of it waits for a store"));
    }
    add_second_copy(kernel, &arrays);
    Ok(())
}

/// Memory could then change under the kernel, or in ways that it does not show.
fn may_hear_from_others(instruction: Value) -> bool {
    let reads = instruction.is_used() || memory::is_transfer(instruction);
    instruction.is(Opcode::Fence)
        || memory::is_racing(instruction) && reads && !is_within_block(instruction)
        || memory::has_body(instruction) && memory::touches_memory(instruction.callee())
}

fn is_within_block(instruction: Value) -> bool {
    (Access::all_of(instruction).iter()).all(|it| Places::of(it.pointer).is_within_block())
}

/// `None` if a write cannot be bounded. A read that cannot is in no array.
fn find_arrays(kernel: Value, intervals: &Intervals, layout: &DataLayout) -> Option<Vec<Array>> {
    let mut arrays: Vec<Array> = Vec::new();
    for instruction in kernel.instructions() {
        let mut accesses = Access::all_of(instruction);
        accesses.retain(|access| !Places::of(access.pointer).is_within_block());
        for access in accesses {
            let is_written = access.action != Action::Read;
            let found = span_of(instruction, access.pointer, intervals, layout);
            let Some((parameter, span)) = found.filter(|it| kernel.parameters().contains(&it.0))
            else {
                (!is_written).then_some(())?;
                continue;
            };
            let place = arrays.iter().position(|array| array.parameter == parameter);
            let place = place.unwrap_or_else(|| {
                arrays.push(Array {
                    parameter,
                    span,
                    is_written,
                    accesses: Vec::new(),
                });
                arrays.len() - 1
            });
            let array = &mut arrays[place];
            array.span = array.span.join(span);
            array.is_written |= is_written;
            array
                .accesses
                .extend(instruction.address().map(|_| instruction));
        }
    }
    // The bytes of a structure that is passed by value are no array, and nothing writes them.
    arrays.retain(|it| it.is_written || it.parameter.ty().address_space() == Some(space::GLOBAL));
    Some(arrays)
}

/// The pointer's root, and the bytes from there that the instruction may touch.
fn span_of(
    instruction: Value,
    pointer: Value,
    intervals: &Intervals,
    layout: &DataLayout,
) -> Option<(Value, Interval)> {
    let reading = Reading {
        layout,
        exact_bits: 64,
        opens: &|value| !value.ty().is_int(),
    };
    let address = Address::of(pointer, &reading);
    let (first, bytes) = (
        i128::from(address.offset),
        memory::accessed_bytes(instruction, layout)?,
    );
    let mut span = Interval::new(first, first + i128::from(bytes.max(1)) - 1);
    for term in address.terms {
        // An unknown `int` is bounded too, but so loosely that the test would always fail.
        let index = (intervals.proved(term.value)).filter(|it| it.least > i32::MIN.into())?;
        let scale = i128::from(term.scale);
        span = span.combine(index, |bytes, index| bytes + index * scale);
        (span.least.abs().max(span.greatest.abs()) < FARTHEST_BYTES).then_some(())?;
    }
    Some((address.root, span))
}

/// Whether a load from another array may come after a write to this one.
fn holds_up_loads(written: &Array, arrays: &[Array], structure: &Structure) -> bool {
    let others = arrays
        .iter()
        .filter(|other| other.parameter != written.parameter);
    let mut loads: Vec<_> = others.flat_map(|other| other.accesses.clone()).collect();
    loads.retain(|access| access.is(Opcode::Load));
    let precedes_load = |write: &Value| {
        let successors = &structure.flow.successors;
        let next = structure.home(*write).map(|home| successors[home].clone());
        let later = reachable(next.unwrap_or_default(), successors, None);
        let is_later = |load: &Value| structure.home(*load).is_some_and(|it| later.contains(&it));
        let mut rest = std::iter::successors(write.next(), |it| it.next());
        loads.iter().any(is_later) || rest.any(|it| loads.contains(&it))
    };
    (written.accesses.iter().filter(|it| !it.is(Opcode::Load))).any(precedes_load)
}

fn add_second_copy(kernel: Value, arrays: &[Array]) {
    let entry = kernel.entry();
    let cells: Vec<_> = (entry
        .instructions()
        .into_iter()
        .filter(|it| it.is(Opcode::Alloca)))
    .collect();
    let plain = Block::split_before(entry.first_after_phis(), "plain");
    let copies = copy_blocks(&kernel.blocks()[1..]);
    entry.terminator().erase();
    let builder = Builder::at_end(entry);
    cells.into_iter().for_each(|cell| builder.move_here(cell));
    let domain = Metadata::self_referring(&[]);
    let scopes: Vec<_> = arrays
        .iter()
        .map(|_| Metadata::self_referring(&[domain]))
        .collect();
    let mut are_apart = Value::bool(true);
    for (number, array) in arrays.iter().enumerate() {
        let matters =
            |other: &usize| *other != number && (array.is_written || arrays[*other].is_written);
        for earlier in (0..number).filter(matters) {
            are_apart = builder.and(are_apart, lie_apart(&builder, array, &arrays[earlier]));
        }
        let others: Vec<_> = (0..arrays.len())
            .filter(matters)
            .map(|it| scopes[it])
            .collect();
        for access in array.accesses.iter().map(|access| copies.values[access]) {
            access.set_metadata("alias.scope", Some(Metadata::node(&[scopes[number]])));
            access.set_metadata("noalias", Some(Metadata::node(&others)));
            if !array.is_written {
                access.set_metadata("invariant.load", Some(Metadata::node(&[])));
            }
        }
    }
    builder.cond_br(are_apart, copies.blocks[&plain], plain);
    // The optimiser would otherwise fold the equal copies together again, from both ends.
    let ends = copies.blocks.keys().map(|block| block.terminator());
    for place in ends.filter(|it| it.is(Opcode::Ret)).chain(plain.first()) {
        Builder::before(place).intrinsic("llvm.sideeffect", &[], &[]);
    }
}

fn lie_apart(builder: &Builder, one: &Array, other: &Array) -> Value {
    let ends_before = |first: &Array, second: &Array| {
        let [start, next] = [first, second].map(|it| builder.ptr_to_int(it.parameter, Type::i64()));
        let least = Value::signed(
            Type::i64(),
            (first.span.greatest - second.span.least) as i64,
        );
        builder.icmp(IntPredicate::Sgt, builder.sub(next, start), least)
    };
    builder.or(ends_before(one, other), ends_before(other, one))
}
