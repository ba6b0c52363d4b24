//! The passes that see all device code of a program.

pub mod annotations;
pub mod arguments;
pub mod bfloat;
pub mod builtins;
pub mod conversions;
pub mod function_pointers;
pub mod host_calls;
pub mod internalise;
pub mod libdevice;
pub mod library;
pub mod long_double;
pub mod openmp;
mod operations;
pub mod printf;
pub mod ptx;
pub mod restrict;
pub mod retarget;
pub mod retype;
pub mod scopes;
pub mod tidy;
pub mod tolerate;
pub mod variables;
pub mod variadics;
