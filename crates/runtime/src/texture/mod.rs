//! Arrays, textures and surfaces.
//!
//! An array is ordinary device memory, and a texture or surface object is the address of a
//! descriptor that the device library samples through. So no back end knows of them.

pub mod array;
mod format;
pub mod object;
pub mod reference;

pub use format::{Format, Number};
pub use hipparcos_container::texture::Addressing;

use crate::{Context, Owner};

/// Destroys the arrays and objects of an idle device.
pub(crate) fn forget_all(context: &Context) {
    reference::forget_all(context);
    object::forget_all(context);
    array::forget_all(context);
}

/// Destroys the arrays and objects that `owner` made, which no work uses.
pub(crate) fn release_owned(owner: Owner) {
    object::remove_where(|object| object.owner == owner);
    array::MIPMAPS.remove_owned(owner);
    array::ARRAYS.remove_owned(owner);
}
