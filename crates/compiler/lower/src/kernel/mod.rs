//! The passes that see one kernel and what it uses.

pub mod check;
pub mod data;
pub mod dynamic_alloca;
pub mod finish;
pub mod fuse;
pub mod named_barriers;
pub mod needs;
pub mod openmp;
pub mod optimise;
pub mod parameters;
pub mod registers;
pub mod shared_indices;
pub mod slots;
pub mod waits;
