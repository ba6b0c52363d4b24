//! Arrays, texture and surface objects, and texture references.

pub mod array;
pub mod array_copy;
pub mod texture;
pub mod texture_reference;
