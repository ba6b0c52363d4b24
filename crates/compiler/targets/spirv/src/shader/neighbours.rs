//! Joins loads, or stores, of neighbouring scalars into one of a vector. The kernel's passes leave
//! that to the driver, but Vulkan's drivers do not all know how well an address is aligned.

use crate::builtin::{self, Builtin, PRIVATE};
use crate::emit::{Emit, scalar_bits};
use crate::pipeline::State;
use hipparcos_ir::Result;
use hipparcos_llvm::{Block, Module, Opcode, Type, Value};

const WIDEST_BYTES: i64 = 16;
/// Only this many accesses are looked at together.
const LONGEST_RUN: usize = 64;

/// A plain load or store at a constant distance from a pointer.
#[derive(Clone, Copy)]
struct Member {
    access: Value,
    base: Value,
    offset: i64,
    bytes: i64,
}

pub fn run(module: &Module, _: &mut State) -> Result<()> {
    module.run("function(early-cse)")?;
    let blocks = module
        .defined_functions()
        .into_iter()
        .flat_map(Value::blocks);
    for run in Vec::from_iter(blocks.flat_map(runs)) {
        let mut left = run;
        for count in [4, 2] {
            while let Some(group) = take_group(&mut left, count) {
                join(&group);
            }
        }
    }
    Ok(())
}

impl Member {
    fn of(access: Value) -> Option<Self> {
        let (mut base, mut offset, ty) = (access.address()?, 0, access.accessed_type());
        if access.is_volatile() || !ty.is_scalar() || base.ty() == Type::pointer(PRIVATE) {
            return None;
        }
        while base.is(Opcode::GetElementPtr)
            && let Some(bytes) = base.operand(1).as_i64()
        {
            (base, offset) = (base.operand(0), bytes.wrapping_add(offset));
        }
        Some(Self {
            access,
            base,
            offset,
            bytes: (scalar_bits(ty) / 8).into(),
        })
    }

    /// Whether the two may be made in either order.
    fn commutes_with(&self, other: &Self) -> bool {
        let are_apart =
            self.offset + self.bytes <= other.offset || other.offset + other.bytes <= self.offset;
        self.access.opcode() == other.access.opcode()
            && (self.access.is(Opcode::Load) || self.base == other.base && are_apart)
    }
}

/// Groups of accesses whose order is free, each in program order.
fn runs(block: Block) -> Vec<Vec<Member>> {
    let mut runs = vec![Vec::new()];
    for instruction in block.instructions() {
        let orders = matches!(
            builtin::called_by(instruction),
            Some(Builtin::Instruction(_))
        );
        if !orders && instruction.address().is_none() {
            continue;
        }
        let (member, run) = (Member::of(instruction), runs.last_mut().expect("a run"));
        match member.filter(|new| run.iter().all(|old| new.commutes_with(old))) {
            Some(member) if run.len() < LONGEST_RUN => run.push(member),
            _ => runs.push(Vec::from_iter(member)),
        }
    }
    runs
}

/// Removes `count` members that fill an aligned vector, and gives them in program order.
fn take_group(run: &mut Vec<Member>, count: i64) -> Option<Vec<Member>> {
    let group_from = |first: &Member| {
        let is_aligned = count * first.bytes <= WIDEST_BYTES.min(first.access.alignment().into());
        let lane = |lane| {
            let wanted = (first.base, first.offset + lane * first.bytes, first.bytes);
            run.iter()
                .position(|it| (it.base, it.offset, it.bytes) == wanted)
        };
        is_aligned.then(|| (0..count).map(lane).collect::<Option<Vec<_>>>())?
    };
    let mut places = run.iter().find_map(group_from)?;
    places.sort_unstable();
    let mut group = Vec::from_iter(places.into_iter().rev().map(|place| run.remove(place)));
    group.reverse();
    Some(group)
}

/// A load takes the place of the first, and a store that of the last.
fn join(group: &[Member]) {
    let lowest = group
        .iter()
        .min_by_key(|member| member.offset)
        .expect("a member");
    let (is_load, element) = (
        lowest.access.is(Opcode::Load),
        lowest.access.accessed_type(),
    );
    let (ty, alignment) = (
        element.vector(group.len() as u32),
        lowest.bytes as u32 * group.len() as u32,
    );
    let emit = Emit::before(group[if is_load { 0 } else { group.len() - 1 }].access);
    let address = emit.offset(lowest.base, Value::i64(lowest.offset as u64));
    let lane =
        |member: &Member| Value::i32(((member.offset - lowest.offset) / lowest.bytes) as u32);
    if is_load {
        let whole = emit.load_aligned(ty, address, alignment);
        if group
            .iter()
            .all(|member| member.access.metadata("invariant.load").is_some())
        {
            whole.set_metadata("invariant.load", lowest.access.metadata("invariant.load"));
        }
        for member in group {
            let scalar = emit.extract_element(whole, lane(member));
            member
                .access
                .replace_uses(emit.bitcast(scalar, member.access.ty()));
        }
    } else {
        let whole = group.iter().fold(Value::zero(ty), |whole, member| {
            emit.insert_element(
                whole,
                emit.bitcast(member.access.operand(0), element),
                lane(member),
            )
        });
        emit.store_aligned(whole, address, alignment);
    }
    group.iter().for_each(|member| member.access.erase());
}
