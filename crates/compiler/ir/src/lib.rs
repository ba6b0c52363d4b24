//! What the lowering and all targets share: the portable module's vocabulary, analyses and
//! small edits.

#![forbid(unsafe_code)]

mod blocks;
mod edit;
mod error;
mod exponential;
mod flow;
mod loops;
pub mod meanings;
mod normalise;
pub mod passes;
mod pieces;
mod primitive;
pub mod shared;
mod specialise;
mod structured;
mod textures;
mod transfers;
mod zeros;

pub use blocks::{
    Copies, copy_blocks, demote, demote_all, demote_phis, fail, leaves_block, only_if,
};
pub use edit::{
    expand_constant_users, inline_all, inline_all_but, kernel_function, recursive_functions,
    underlying_objects, value_positions, without_casts,
};
pub use error::{Error, Result};
pub use exponential::exponential;
pub use flow::{Dominators, Flow, reachable};
pub use loops::{Loop, Loops, forbid_unrolling};
pub use normalise::{
    is_reducible, lower_switches, make_reducible, normalise_flow, normalise_loops,
};
pub use pieces::split_access;
pub use primitive::Primitive;
pub use specialise::{LARGEST_GRID, specialise};
pub use structured::{Construct, make_structured};
pub use transfers::Transfer;
pub use zeros::order_zeros;

/// The address spaces of the portable module.
pub mod space {
    pub const FLAT: u32 = 0;
    pub const GLOBAL: u32 = 1;
    pub const SHARED: u32 = 3;
}

/// The attribute that marks a kernel.
pub const KERNEL_ATTRIBUTE: &str = "hipparcos-kernel";

/// Under `-G`, this named metadata has a node for each variable in the data segment that the kernel
/// uses: its name, its offset, and whether that offset holds only the variable's address.
pub const VARIABLES_METADATA: &str = "hipparcos.variables";

/// The start of the names of functions whose bodies a target may replace.
pub const NATIVE_PREFIX: &str = "__hipparcos_native_";

/// On a replaceable function: what it is in PTX for compute capability 9.0. The operands `$0`, `$1`...
/// are its result, if it has one, and its arguments.
pub const PTX_ATTRIBUTE: &str = "hipparcos-ptx";

/// How the names of the replaceable functions start through which a block reaches its cluster.
pub const CLUSTER_PREFIX: &str = "__hipparcos_native_cluster_";

pub fn uses_cluster(module: &hipparcos_llvm::Module) -> bool {
    let mut functions = module.functions().into_iter();
    functions.any(|function| function.name().starts_with(CLUSTER_PREFIX) && function.is_used())
}
