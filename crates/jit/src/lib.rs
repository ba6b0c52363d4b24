//! Gives a back end its code at launch: from a bundle, from the cache, or from the compiler.

pub mod ahead;
mod background;
pub mod block_sizes;
pub mod bundle;
pub mod cache;
pub mod compiler;
pub mod identity;
pub mod notice;
pub mod specialise;
pub mod tuning;
