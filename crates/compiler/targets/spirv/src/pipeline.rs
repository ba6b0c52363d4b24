//! The passes, in the order in which they run.

use crate::legalise::{
    addresses, atomics, booleans, copies, generic, half, integers, intrinsics, scalars, spaces,
};
use crate::{
    blends, cold, entry, execution, fences, flatten, floats, indices, llvmpipe, memory, natives,
    offsets, pointer_cycles, private, private_aliases, recursion, rows, stalls, time, volatile,
};
use hipparcos_container::Kernel;
use hipparcos_container::spirv_abi::SpirvForm;
use hipparcos_ir::passes::Pass;
use hipparcos_ir::{Construct, Result, kernel_function, meanings};
use hipparcos_job::Specialisation;
use hipparcos_job::spirv::{Ability, Quirk, SpirvTarget};
use hipparcos_llvm::{Block, Module};
use hipparcos_simt::transforms::{converging, merging, steps};
use std::collections::HashMap;

pub struct State {
    pub kernel: Kernel,
    pub target: SpirvTarget,
    /// The only shape of block that the form need serve.
    pub block: Option<[u32; 3]>,
    /// That, and all else that it may take as given.
    pub known: Specialisation,
    /// The passes fill this in.
    pub form: SpirvForm,
    /// A scheduler says which threads go on.
    pub has_rounds: bool,
    /// The steps are in place, and the sites are [ranked](execution::depth).
    pub has_ranks: bool,
    /// A shader's selections and loops, by their headers.
    pub constructs: HashMap<Block, Construct>,
}

impl State {
    pub fn new(kernel: &Kernel, target: SpirvTarget, known: Specialisation) -> Self {
        Self {
            kernel: kernel.clone(),
            target,
            block: known.block,
            known,
            form: SpirvForm::default(),
            has_rounds: false,
            has_ranks: false,
            constructs: HashMap::new(),
        }
    }

    pub fn works_around(&self, quirk: Quirk) -> bool {
        self.target.driver.has(quirk)
    }
}

pub const PASSES: &[Pass<State>] = &[
    ("specialise", specialise),
    ("natives", natives::run),
    ("shader-tiles", crate::shader::tiles::run),
    ("inline", flatten::inline),
    ("converging", |module, _| {
        converging::spare_calls_beside_waits(module)
    }),
    ("depth", execution::depth::order_recursion),
    ("recursion", recursion::run),
    ("ends", flatten::simplify_ends),
    ("steps", insert_steps),
    ("stalls", stalls::run),
    ("time", time::run),
    ("memory", memory::run),
    ("scalars", scalars::run),
    ("copies", copies::run),
    ("spaces", spaces::run),
    ("generic", generic::run),
    ("atomics", atomics::run),
    ("blends", blends::run),
    ("intrinsics", intrinsics::run),
    ("subnormals", floats::subnormals::run),
    ("half", half::run),
    ("floats", floats::run),
    ("integers", integers::run),
    ("simplify", simplify),
    ("execution", execution::run),
    ("simplify", simplify),
    ("volatile", volatile::run),
    ("fences", fences::run),
    ("offsets", offsets::run),
    ("private", private::run),
    ("indices", indices::run),
    ("flow", plain_flow),
    ("pointer-cycles", pointer_cycles::run),
    ("cold", cold::run),
    ("rows", rows::run),
    ("private-aliases", private_aliases::run),
    ("llvmpipe", llvmpipe::run),
    ("booleans", booleans::run),
    ("constants", memory::expand_constants),
    ("entry", entry::run),
    ("addresses", addresses::run),
];

fn specialise(module: &Module, state: &mut State) -> Result<()> {
    meanings::fix(module);
    // Drivers may flush, but none promises to.
    meanings::flush_subnormals(module, meanings::Flushing::ByInstructions);
    state.known = merging::run(module, &state.kernel, &state.known)?;
    hipparcos_ir::specialise(module, kernel_function(module)?, &state.known);
    indices::bound_blocks(module, state);
    Ok(())
}

fn insert_steps(module: &Module, state: &mut State) -> Result<()> {
    if !state.has_ranks {
        steps::insert(module, kernel_function(module)?, state.block)?;
    }
    Ok(())
}

/// None of these makes a new instruction, so the module stays within the subset.
fn simplify(module: &Module, _: &mut State) -> Result<()> {
    Ok(module.run("function(mem2reg,early-cse,adce)")?)
}

/// Not every driver takes a cycle with several entries.
fn plain_flow(module: &Module, state: &mut State) -> Result<()> {
    module.run("function(mem2reg)")?;
    hipparcos_ir::lower_switches(module)?;
    hipparcos_ir::make_reducible(module)?;
    let is_kernel = !state.target.has(Ability::Shaders);
    if is_kernel && state.form.stack_bytes > 0 && state.works_around(Quirk::LosesLanesInRecursion) {
        hipparcos_ir::make_structured(module)?;
    }
    Ok(module.run("function(instsimplify,dce)")?)
}
