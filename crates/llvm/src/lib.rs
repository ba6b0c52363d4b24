//! The compiler's wrapper over LLVM's C API, and its only unsafe code.
//!
//! Each thread has one context, which lives as long as the thread. [`Value`], [`Block`] and
//! [`Type`] are copyable handles into it, which cannot leave their thread; bitcode can. A type is
//! valid for ever. A value or block is valid until it is erased, its module is dropped or a pass
//! runs on the module: keep none across those. The borrow checker cannot see that rule, which is
//! one reason why the compiler is a process of its own.
//!
//! Released LLVM builds have no assertions, so accessors check the kind of their value here.

// LLVM 23 numbers some enumerations anew.
#[cfg(llvm_23)]
extern crate llvm_sys_23 as llvm_sys;

/// Calls one function of the C API.
macro_rules! llvm {
    ($($name:ident)::+ ($($argument:expr),* $(,)?)) => {{
        #[allow(unused_imports)]
        use llvm_sys::{core::*, debuginfo::*, target::*, target_machine::*};
        // SAFETY: handles come from LLVM and belong to this thread's context, the crate's rule
        // keeps them alive, and each caller passes buffers together with their lengths.
        unsafe { $($name)::+($($argument),*) }
    }};
}

mod attribute;
mod block;
mod builder;
mod constant;
mod context;
mod debug;
mod debug_variables;
mod function;
mod global;
mod instruction;
mod layout;
mod machine;
mod metadata;
mod module;
mod opcode;
mod text;
mod types;
mod value;

pub use attribute::{Attribute, Position};
pub use block::Block;
pub use builder::Builder;
pub use context::{full_version, on_fatal_error, set_options, version};
pub use debug::SourceLocation;
pub use debug_variables::{DebugScope, DebugVariable, DebugWriter};
pub use layout::DataLayout;
pub use machine::{FileKind, Optimisation, TargetMachine, host_features, host_processor};
pub use metadata::Metadata;
pub use module::{Module, PassOptions};
pub use opcode::{AtomicOperation, FloatPredicate, IntPredicate, Linkage, Opcode, Ordering};
pub use types::{Type, TypeKind};
pub use value::{Value, ValueKind};

/// What LLVM said when it refused something.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error(pub String);

impl std::fmt::Display for Error {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        formatter.write_str(&self.0)
    }
}

impl std::error::Error for Error {}

pub type Result<T> = std::result::Result<T, Error>;

/// Collects a list that LLVM links, so that the caller may edit it while walking.
fn collect<T: Copy>(first: Option<T>, next: impl Fn(T) -> Option<T>) -> Vec<T> {
    std::iter::successors(first, |item| next(*item)).collect()
}
