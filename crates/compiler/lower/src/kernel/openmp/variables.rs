//! Moves to shared memory the serial code's variables that a region may write.
//!
//! A small one that regions only read is *lent*: each thread has a copy of its own.

use super::is_region_call;
use crate::whole::openmp::TEAM_VARIABLE;
use hipparcos_ir::{Error, Result, space};
use hipparcos_llvm::{Builder, Linkage, Module, Opcode, Position, Type, Value};

const LARGEST_LENT: u64 = 64;

pub fn is_team_variable(alloca: Value) -> bool {
    alloca.metadata(TEAM_VARIABLE).is_some()
}

/// Considers the variables that `is_candidate` accepts, and returns whether it moved any.
pub fn share(module: &Module, kernel: Value, is_candidate: fn(Value) -> bool) -> Result<bool> {
    let (layout, mut moved) = (module.layout(), false);
    let is_lifetime = |at: &Value| {
        at.called_intrinsic()
            .is_some_and(|name| name.starts_with("llvm.lifetime"))
    };
    kernel
        .instructions()
        .into_iter()
        .filter(is_lifetime)
        .for_each(Value::erase);
    for alloca in kernel.instructions() {
        if !alloca.is(Opcode::Alloca) || !is_candidate(alloca) {
            continue;
        }
        let (ty, count) = (alloca.allocated_type(), alloca.operand(0).as_u64());
        let may_be_lent = count == Some(1) && layout.size(ty) <= LARGEST_LENT;
        if !escapes(alloca, may_be_lent) {
            continue;
        }
        let why = "a variable that a team shares must have a constant size";
        let count = count.ok_or_else(|| Error::unsupported(alloca, why))?;
        let variable = add_shared(module, ty.array(count), alloca.alignment());
        alloca.replace(Builder::detached().to_space(variable, space::FLAT));
        moved = true;
    }
    Ok(moved)
}

pub fn add_shared(module: &Module, ty: Type, alignment: u32) -> Value {
    let variable = module.add_variable("team", ty, space::SHARED);
    variable.set_initializer(Value::undef(ty));
    variable.set_linkage(Linkage::Internal);
    variable.set_alignment(alignment);
    variable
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
