//! The lowering: clang's unoptimised bitcode in, a portable module for each kernel out.
//!
//! The passes of `whole/` run once, on all device code. The module is then split, and the passes
//! of `kernel/` run on each kernel's part. [`pipeline`] lists both.

#![forbid(unsafe_code)]

mod edit;
mod kernel;
mod meanings;
pub mod nvvm;
pub mod pipeline;
mod segment;
mod split;
mod whole;

use hipparcos_container::openmp::Region;
use hipparcos_container::{Kernel, image};
use hipparcos_ir::{Error, Result, passes};
use hipparcos_llvm::Module;
use std::collections::HashMap;
use std::sync::Arc;

pub use segment::Segment;
pub use split::Part;
pub use whole::host_calls::OTHER_SIDE_SECTION;
pub use whole::ptx::module::translate as translate_ptx;

/// LLVM's own OpenMP passes assume its own device runtime.
pub const NO_OPENMP_OPTIMISER: &str = "-openmp-opt-disable";

/// The options of LLVM itself that the lowering counts on. A target unrolls loops of unknown
/// count, if that suits it.
pub const LLVM_OPTIONS: &[&str] = &[
    NO_OPENMP_OPTIMISER,
    // A pipeline that is named by its level ignores what its options say of this.
    "-vectorize-loops=false",
    "-unroll-runtime=false",
    "-unroll-allow-partial=false",
    "-assume-default-is-flat-addrspace",
    "-expand-variadics-override=lowering",
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Optimised,
    /// `-O0`
    Plain,
    /// `-G`: variables stay in memory, where a debugger finds them.
    Debug,
}

#[derive(Clone, Debug)]
pub struct Options {
    pub mode: Mode,
    /// The device library's bitcode.
    pub library: Arc<[u8]>,
}

/// What passes know besides the module.
#[derive(Clone)]
pub struct State {
    pub options: Options,
    pub segment: Arc<Segment>,
    /// OpenMP's `target` regions, by their kernels' names.
    regions: Arc<HashMap<String, Region>>,
    /// The table of the kernel at hand, which the kernel passes fill in.
    pub kernel: Kernel,
}

impl State {
    pub fn new(options: Options) -> Self {
        Self {
            options,
            segment: Arc::default(),
            regions: Arc::default(),
            kernel: Kernel::default(),
        }
    }
}

/// Links the inputs, which are bitcode or PTX, and does what concerns all kernels.
pub fn lower_whole(inputs: &[Vec<u8>], options: Options) -> Result<(Part, State)> {
    let mut state = State::new(options);
    let mut whole: Option<Module> = None;
    for (number, input) in (1..).zip(inputs) {
        let module = match (image::is_ptx(input), inputs.len()) {
            (true, 1) => translate_ptx("PTX", input)?,
            (true, _) => translate_ptx(&format!("PTX of input {number}"), input)?,
            (false, _) => Module::parse(input).map_err(|why| Error::refusal(why.0))?,
        };
        passes::run(pipeline::EACH_INPUT, &module, &mut state)?;
        match &whole {
            Some(whole) => whole.link(module).map_err(|why| Error::refusal(why.0))?,
            None => whole = Some(module),
        }
    }
    let whole = whole.ok_or_else(|| Error::refusal("there is no input"))?;
    passes::run(pipeline::WHOLE, &whole, &mut state)?;
    Ok((Part::of(&whole), state))
}

/// Makes the portable module of one of the kernels of `part`.
pub fn lower_kernel(part: &Part, name: &str, mut state: State) -> Result<(Module, Kernel)> {
    let module = part.extract(&[name.to_owned()])?;
    passes::run(pipeline::KERNEL, &module, &mut state)?;
    module.verify()?;
    Ok((module, state.kernel))
}
