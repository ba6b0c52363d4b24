//! Moves the serial code's variables that a region may write to where the whole team sees them:
//! shared memory, or the launch's team memory for those that do not fit.
//!
//! A small one that regions only read is *lent*: each thread has a copy of its own.

use super::is_region_call;
use crate::edit::add_shared;
use crate::kernel::needs::MOST_STATIC_SHARED_BYTES;
use crate::whole::openmp::TEAM_VARIABLE;
use hipparcos_container::openmp::{Region, TEAM_HEADER_BYTES};
use hipparcos_ir::{Error, Primitive, Result, shared, space};
use hipparcos_llvm::{Builder, Module, Opcode, Position, Type, Value};

const LARGEST_LENT: u64 = 64;
/// Shared memory that is kept for padding, and for the arguments of regions.
const RESERVE: u64 = 2048;

pub fn is_team_variable(alloca: Value) -> bool {
    alloca.metadata(TEAM_VARIABLE).is_some()
}

/// Considers the variables that `is_candidate` accepts, and returns whether it moved any.
pub fn share(
    module: &Module,
    kernel: Value,
    region: &mut Region,
    is_candidate: fn(Value) -> bool,
) -> Result<bool> {
    let is_lifetime = |at: &Value| {
        at.called_intrinsic()
            .is_some_and(|name| name.starts_with("llvm.lifetime"))
    };
    kernel
        .instructions()
        .into_iter()
        .filter(is_lifetime)
        .for_each(Value::erase);
    let mut variables = common_variables(module, kernel, is_candidate)?;
    variables.sort_by_key(|(_, bytes)| *bytes);
    let mut taken = u64::from(shared::Layout::of(module).static_bytes) + RESERVE;
    let mut spilled = Vec::new();
    for &(alloca, bytes) in &variables {
        taken += bytes;
        if taken > MOST_STATIC_SHARED_BYTES.into() {
            spilled.push((alloca, region.variable_bytes));
            region.variable_bytes += bytes.next_multiple_of(TEAM_HEADER_BYTES as u64);
            continue;
        }
        let count = alloca.operand(0).as_u64().expect("a constant size");
        let variable = add_shared(
            module,
            alloca.allocated_type().array(count),
            alloca.alignment(),
        );
        alloca.replace(Builder::detached().to_space(variable, space::FLAT));
    }
    for (alloca, offset) in spilled {
        alloca.replace(in_team_memory(
            &Builder::before(alloca),
            kernel,
            region,
            offset,
        ));
    }
    Ok(!variables.is_empty())
}

/// Each with its size.
fn common_variables(
    module: &Module,
    kernel: Value,
    is_candidate: fn(Value) -> bool,
) -> Result<Vec<(Value, u64)>> {
    let (layout, mut variables) = (module.layout(), Vec::new());
    for alloca in kernel.instructions() {
        if !alloca.is(Opcode::Alloca) || !is_candidate(alloca) {
            continue;
        }
        let (each, count) = (
            layout.size(alloca.allocated_type()),
            alloca.operand(0).as_u64(),
        );
        if escapes(alloca, count == Some(1) && each <= LARGEST_LENT) {
            let why = "a variable that a team shares must have a constant size";
            let count = count.ok_or_else(|| Error::unsupported(alloca, why))?;
            variables.push((alloca, each * count));
        }
    }
    Ok(variables)
}

fn in_team_memory(builder: &Builder, kernel: Value, region: &Region, offset: u64) -> Value {
    let times = |primitive: Primitive, bytes| {
        let number = primitive.call(builder, &[Value::i32(0)]);
        builder.mul(builder.zext(number, Type::i64()), Value::i64(bytes))
    };
    let records = times(Primitive::GridSize, region.record_room());
    let earlier_teams = times(Primitive::BlockIndex, region.variable_bytes);
    let fixed = Value::i64(TEAM_HEADER_BYTES as u64 + offset);
    let bytes = builder.add(builder.add(records, earlier_teams), fixed);
    builder.offset(kernel.parameters()[0], bytes)
}

fn escapes(pointer: Value, may_be_lent: bool) -> bool {
    pointer.users().into_iter().any(|user| match user.opcode() {
        Some(Opcode::Load) => false,
        Some(Opcode::Store) => user.operand(0) == pointer,
        Some(Opcode::GetElementPtr) => escapes(user, false),
        _ if is_region_call(user) => !may_be_lent || !only_reads(user, pointer),
        _ => !user
            .called_intrinsic()
            .is_some_and(|name| name.starts_with("llvm.mem")),
    })
}

fn only_reads(call: Value, pointer: Value) -> bool {
    let places = call.arguments().into_iter().enumerate();
    places
        .filter(|(_, argument)| *argument == pointer)
        .all(|(index, _)| {
            let attribute = |name| call.callee().attribute(Position::Parameter(index), name);
            let is_kept = attribute("captures").and_then(|kept| kept.as_number()) != Some(0);
            !is_kept && attribute("readonly").or(attribute("readnone")).is_some()
        })
}
