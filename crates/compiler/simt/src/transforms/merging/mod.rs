//! Lets one block do the work of several neighbouring ones, its *members*.
//!
//! ```text
//! a[i] = b[i] + s * c[i];    // as written
//!
//! b0 = b[i0]; b1 = b[i1];    // two members: their loads are in flight together,
//! c0 = c[i0]; c1 = c[i1];    // and what they have in common is done once
//! a[i0] = b0 + s * c0; a[i1] = b1 + s * c1;
//! ```
//!
//! Each thread runs every instruction for all members before the next instruction. That is one of
//! the orders in which the blocks could have run anyway, so it needs no proof about aliasing.
//! Where the members disagree at a branch, they run one after another until its ways rejoin.

mod copies;
mod plan;

use super::{FOLD_CONSTANTS, steps};
use crate::memory::{instructions_under, touches_memory};
use hipparcos_container::Kernel;
use hipparcos_ir::{
    Error, NATIVE_PREFIX, PTX_ATTRIBUTE, Primitive, Result, expand_constant_users, inline_all_but,
    kernel_function, normalise_flow, recursive_functions, shared, specialise,
};
use hipparcos_job::{Merge, Specialisation};
use hipparcos_llvm::{Module, Position, Value};
use plan::Plan;

/// What every GPU lets a kernel declare.
const MOST_SHARED_BYTES: u32 = 48 << 10;

/// Merges the blocks that `known` asks for, if any, and gives what is known of the new launch.
/// The module's meanings must have been fixed.
pub fn run(module: &Module, kernel: &Kernel, known: &Specialisation) -> Result<Specialisation> {
    let mut known = known.clone();
    let Some(merge) = known.merge.take() else {
        return Ok(known);
    };
    // A target may replace such functions, but only all of them together.
    let stands_for_instruction = |it: &Value| it.has_attribute(Position::Function, PTX_ATTRIBUTE);
    if !Merge::may_suit(kernel) || module.functions().iter().any(stands_for_instruction) {
        return Err(Error::Declined("its blocks depend on more than memory"));
    }
    module.strip_debug_information();
    inline_what_differs_by_block(module)?;
    for axis in (0..3).filter(|axis| merge.0[*axis] > 1) {
        let (grid, block) =
            (known.grid.zip(known.block)).ok_or(Error::Declined("its sizes are unknown"))?;
        specialise(module, kernel_function(module)?, &known);
        merge_along(module, axis, merge.0[axis], grid[axis], block)?;
        let mut along = Merge::NONE;
        along.0[axis] = merge.0[axis];
        known.grid = Some(along.grid(grid));
    }
    match shared::Layout::of(module).static_bytes <= MOST_SHARED_BYTES {
        true => Ok(known),
        false => Err(Error::Declined("its shared memory would be too large")),
    }
}

fn merge_along(
    module: &Module,
    axis: usize,
    members: u32,
    blocks: u32,
    block: [u32; 3],
) -> Result<()> {
    module.run(FOLD_CONSTANTS)?;
    normalise_flow(module)?;
    let kernel = kernel_function(module)?;
    steps::insert(module, kernel, Some(block))?;
    let variables = shared_variables(module)?;
    let plan = Plan::of(kernel, &module.layout(), axis, &variables)?;
    plan.check_warp_calls(&module.layout(), block)?;
    copies::replace_body(module, &plan, members, blocks)?;
    (Primitive::Step.calls(module).into_iter()).for_each(Value::erase);
    Ok(module.run("function(mem2reg,instsimplify,adce)")?)
}

/// Leaves only such callees as run the same code on the same memory for every member.
fn inline_what_differs_by_block(module: &Module) -> Result<()> {
    let is_self_contained = |function: &Value| {
        let mut called =
            (instructions_under(*function).into_iter()).filter_map(Primitive::called_by);
        let takes_pointer = function.parameters().iter().any(|it| it.ty().is_pointer());
        function.name().starts_with(NATIVE_PREFIX) && !takes_pointer
            || !touches_memory(*function) && called.next().is_none()
    };
    let mut kept = module.defined_functions();
    kept.retain(is_self_contained);
    let is_kept = |function| kept.contains(function);
    if !recursive_functions(module).iter().all(is_kept) {
        return Err(Error::Declined("it is recursive"));
    }
    inline_all_but(module, &kept)?;
    match Primitive::Exit.calls(module).is_empty() {
        true => Ok(()),
        false => Err(Error::Declined("a thread may end early for all members")),
    }
}

/// Only instructions of the kernel use them afterwards.
fn shared_variables(module: &Module) -> Result<Vec<Value>> {
    let kernel = kernel_function(module)?;
    let all = shared::Layout::of(module).variables.into_iter();
    let variables: Vec<_> = all.map(|(it, _)| it).filter(|it| it.is_used()).collect();
    for variable in &variables {
        expand_constant_users(*variable);
        let is_elsewhere = |user: Value| user.is_instruction() && user.function() != kernel;
        if variable.is_declaration() || variable.users().into_iter().any(is_elsewhere) {
            return Err(Error::Declined("its shared memory cannot be copied"));
        }
    }
    Ok(variables)
}
