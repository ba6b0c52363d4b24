//! Gives one meaning, nvcc's where it has one, to what LLVM leaves undefined.
//!
//! LLVM takes an undefined operation for one that never happens, and it finds more of them with
//! each constant that it learns. With `seed` compiled in, it would drop the test here, since a sum
//! of positive numbers is positive unless it overflows:
//!
//! ```text
//! int bucket = (threadIdx.x * 1103515245 + seed) % 1000;
//! if (bucket < 0) bucket += 1000;
//! ```
//!
//! Once every operation has a result, whatever LLVM infers is true, and all variants of a kernel
//! compute the same. The lowering takes these steps before it optimises, and marks its modules.
//! Each target starts with [`fix`], which takes them for a stored module that has no mark.
//! `docs/portable-module.md` has the table of meanings.

mod arithmetic;
mod ends;
mod indices;
mod promises;
mod subnormals;
mod unset;

use hipparcos_llvm::{Attribute, Metadata, Module, Position, Value};

pub use subnormals::{
    FLUSH_ATTRIBUTE, Flushing, flush, flush_subnormals, flushes_subnormals, settle_flushing,
};
pub use unset::define_unset_values;

/// Named metadata that says that all steps were taken.
const MARK: &str = "hipparcos.defined";

/// Readies a portable module of any release for a target, before any constant goes in.
pub fn fix(module: &Module) {
    if module.named_metadata(MARK).is_empty() {
        define_operations(module);
        define_unset_values(module);
        seal(module);
    }
}

/// The step that comes before any optimisation.
pub fn define_operations(module: &Module) {
    module
        .instructions()
        .into_iter()
        .for_each(indices::widen_offsets);
    promises::drop_all(module);
    ends::define_unreachable(module);
    module
        .instructions()
        .into_iter()
        .for_each(arithmetic::define);
    unset::zero_undefined_operands(module);
}

/// The last step. Until it is taken, LLVM may delete a loop that has no effect, as nvcc does.
pub fn seal(module: &Module) {
    ends::allow_endless_loops(module);
    module.add_named_metadata(MARK, Metadata::node(&[]));
}

/// Carries the meanings that are a function's attributes over to one that takes its code.
pub fn inherit(from: Value, to: Value) {
    let held = from.attributes(Position::Function);
    for meaning in [
        Attribute::flag("null_pointer_is_valid"),
        Attribute::flushing_floats(),
    ] {
        if held.contains(&meaning) {
            to.add_attribute(Position::Function, meaning);
        }
    }
}
