//! The passes, in the order in which they run.

use crate::{State, kernel, meanings, whole};
use hipparcos_ir::passes::Pass;

pub const EACH_INPUT: &[Pass<State>] = &[
    ("retarget", whole::retarget::run),
    ("arguments", whole::arguments::run),
];

pub const WHOLE: &[Pass<State>] = &[
    ("annotations", whole::annotations::run),
    ("openmp", whole::openmp::run),
    ("internalise", whole::internalise::run),
    ("scopes", whole::scopes::run),
    ("libdevice", whole::libdevice::run),
    ("printf", whole::printf::run),
    ("variadics", whole::variadics::run),
    ("tolerate", whole::tolerate::run),
    ("tidy", whole::tidy::run),
    ("long-double", whole::long_double::run),
    ("conversions", whole::conversions::run),
    ("builtins", whole::builtins::run),
    ("inline-ptx", whole::ptx::run),
    ("bfloat", whole::bfloat::run),
    ("library", whole::library::run),
    ("host-calls", whole::host_calls::run),
    ("meanings", meanings::define_operations),
    ("restrict", whole::restrict::run),
    ("function-pointers", whole::function_pointers::run),
    ("variables", whole::variables::run),
];

pub const KERNEL: &[Pass<State>] = &[
    ("services", kernel::needs::note_services),
    ("teams", kernel::openmp::run),
    ("named-barriers", kernel::named_barriers::run),
    ("parameters", kernel::parameters::run),
    ("registers", kernel::registers::run),
    ("unset", meanings::define_unset_values),
    ("flushing", meanings::settle_flushing),
    ("optimise", kernel::optimise::run),
    ("slots", kernel::slots::run),
    ("dynamic-alloca", kernel::dynamic_alloca::run),
    ("check", kernel::check::run),
    ("shared-indices", kernel::shared_indices::run),
    ("data", kernel::data::run),
    ("waits", kernel::waits::run),
    ("fuse", kernel::fuse::run),
    ("finish", kernel::finish::run),
    ("seal", meanings::seal),
    ("needs", kernel::needs::run),
];

pub fn all() -> Vec<Pass<State>> {
    [EACH_INPUT, WHOLE, KERNEL].concat()
}
