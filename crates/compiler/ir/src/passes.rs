//! The pass manager. Each pipeline is a plain list of named functions, which share a state.

use crate::{Error, Result};
use hipparcos_llvm::Module;
use std::sync::OnceLock;

/// A pass, after the name by which `compiler pass` and the file tests know it.
pub type Pass<State> = (&'static str, fn(&Module, &mut State) -> Result<()>);

/// What is done after every pass of every pipeline.
#[derive(Clone, Copy, Debug, Default)]
pub struct Watch {
    /// Run LLVM's verifier, and blame the pass if it fails.
    pub verify: bool,
    /// Write the module to the standard error stream.
    pub print: bool,
}

static WATCH: OnceLock<Watch> = OnceLock::new();

impl Watch {
    /// Holds for the whole process. Only the first call counts.
    pub fn start(self) {
        WATCH.get_or_init(|| self);
    }
}

pub fn run<State>(passes: &[Pass<State>], module: &Module, state: &mut State) -> Result<()> {
    let watch = WATCH.get().copied().unwrap_or_default();
    for (name, pass) in passes {
        pass(module, state)?;
        if watch.print {
            eprintln!("; after the pass {name}\n{module}");
        }
        if watch.verify {
            let blame = |why| Error::internal(format!("after the pass {name}: {why}"));
            module.verify().map_err(blame)?;
        }
    }
    Ok(())
}

/// Picks from `known` the passes of a list of names with commas between.
pub fn named<State>(known: &[Pass<State>], names: &str) -> Result<Vec<Pass<State>>> {
    let find = |name| {
        let found = known.iter().find(|(other, _)| *other == name).copied();
        found.ok_or_else(|| {
            let names: Vec<_> = known.iter().map(|(name, _)| *name).collect();
            Error::refusal(format!(
                "there is no pass '{name}', only {}",
                names.join(", ")
            ))
        })
    };
    names.split(',').map(find).collect()
}
