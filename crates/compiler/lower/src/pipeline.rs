//! The passes, in the order in which they run.

use crate::edit::refusal;
use crate::{State, kernel, whole};
use hipparcos_ir::{Error, Result};
use hipparcos_llvm::Module;

/// A pass, after the name by which `compiler pass` knows it.
pub type Pass = (&'static str, fn(&Module, &mut State) -> Result<()>);

pub const EACH_INPUT: &[Pass] = &[("retarget", whole::retarget::run)];

pub const WHOLE: &[Pass] = &[
    ("managed", whole::managed::run),
    ("openmp", whole::openmp::run),
    ("internalise", whole::internalise::run),
    ("scopes", whole::scopes::run),
    ("printf", whole::printf::run),
    ("variadics", whole::variadics::run),
    ("tidy", whole::tidy::run),
    ("tolerate", whole::tolerate::run),
    ("builtins", whole::builtins::run),
    ("inline-ptx", whole::ptx::run),
    ("bfloat", whole::bfloat::run),
    ("library", whole::library::run),
    ("host-calls", whole::host_calls::run),
    ("conversions", whole::conversions::run),
    ("restrict", whole::restrict::run),
    ("function-pointers", whole::function_pointers::run),
    ("variables", whole::variables::run),
];

pub const KERNEL: &[Pass] = &[
    ("services", kernel::needs::note_services),
    ("teams", kernel::openmp::run),
    ("parameters", kernel::parameters::run),
    ("registers", kernel::registers::run),
    ("optimise", kernel::optimise::run),
    ("slots", kernel::slots::run),
    ("dynamic-alloca", kernel::dynamic_alloca::run),
    ("check", kernel::check::run),
    ("waits", kernel::waits::run),
    ("shared-indices", kernel::shared_indices::run),
    ("data", kernel::data::run),
    ("fuse", kernel::fuse::run),
    ("finish", kernel::finish::run),
    ("needs", kernel::needs::run),
];

/// The passes of a list of names with commas between.
pub fn named(names: &str) -> Result<Vec<Pass>> {
    let all = [EACH_INPUT, WHOLE, KERNEL].concat();
    let find = |name| {
        let found = all.iter().find(|(other, _)| *other == name).copied();
        found.ok_or_else(|| {
            let known: Vec<_> = all.iter().map(|(name, _)| *name).collect();
            refusal(format!(
                "there is no pass '{name}', only {}",
                known.join(", ")
            ))
        })
    };
    names.split(',').map(find).collect()
}

pub fn run(passes: &[Pass], module: &Module, state: &mut State) -> Result<()> {
    for (name, pass) in passes {
        pass(module, state)?;
        if state.options.verify {
            let blame = |why| Error::internal(format!("after the pass {name}: {why}"));
            module.verify().map_err(blame)?;
        }
    }
    Ok(())
}
