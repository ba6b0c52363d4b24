//! The passes, in the order in which they run.

use crate::legalise::{
    addresses, atomics, booleans, casts, copies, half, integers, intrinsics, scalars, spaces,
};
use crate::{
    cold, entry, execution, flatten, indices, lines, memory, private, recursion, rows, stalls,
};
use hipparcos_container::Kernel;
use hipparcos_container::spirv_abi::SpirvForm;
use hipparcos_ir::passes::Pass;
use hipparcos_ir::{Result, kernel_function};
use hipparcos_llvm::Module;
use hipparcos_simt::transforms::steps;

/// The kernel's table, and the form being made. The passes read its flags and fill in the rest.
pub struct State {
    pub kernel: Kernel,
    pub form: SpirvForm,
    /// The only shape of block that the form need serve.
    pub block: Option<[u32; 3]>,
    /// The source files that the line markers number.
    pub files: Vec<String>,
}

impl State {
    pub fn new(kernel: &Kernel, form: SpirvForm) -> Self {
        let files = Vec::new();
        Self {
            kernel: kernel.clone(),
            form,
            block: None,
            files,
        }
    }
}

pub const ALL_FORMS: &[Pass<State>] = &[
    ("inline", flatten::inline),
    ("recursion", recursion::run),
    ("ends", flatten::simplify_ends),
    ("steps", insert_steps),
    ("stalls", stalls::run),
    ("exits", flatten::simplify_ends),
    ("time", crate::time::run),
    ("memory", memory::run),
    ("scalars", scalars::run),
    ("copies", copies::run),
    ("spaces", spaces::run),
    ("atomics", atomics::run),
    ("intrinsics", intrinsics::run),
    ("half", half::run),
    ("integers", integers::run),
    ("booleans", booleans::run),
    ("simplify", simplify),
];

pub const EACH_FORM: &[Pass<State>] = &[
    ("execution", execution::run),
    ("float-additions", atomics::lower_float_additions),
    ("simplify", simplify),
    ("private", private::run),
    ("indices", indices::run),
    ("flow", plain_flow),
    ("cold", cold::run),
    ("rows", rows::run),
    ("entry", entry::run),
    ("addresses", addresses::run),
    ("casts", casts::run),
    ("lines", lines::mark),
];

pub fn all() -> Vec<Pass<State>> {
    [ALL_FORMS, EACH_FORM].concat()
}

fn insert_steps(module: &Module, state: &mut State) -> Result<()> {
    steps::insert(module, kernel_function(module)?, state.block).map(drop)
}

/// None of these makes a new instruction, so the module stays within the subset.
fn simplify(module: &Module, _: &mut State) -> Result<()> {
    Ok(module.run("function(mem2reg,early-cse,adce)")?)
}

/// The back end orders blocks by their loops, and so needs natural ones.
fn plain_flow(module: &Module, _: &mut State) -> Result<()> {
    module.run("function(mem2reg)")?;
    hipparcos_ir::lower_switches(module)?;
    hipparcos_ir::make_reducible(module)?;
    Ok(module.run("function(instsimplify,dce)")?)
}
