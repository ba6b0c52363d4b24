//! Removes the promises that integers do not wrap, which a driver need not understand.

use super::{Module, op};
use std::borrow::Cow;

const EXTENSION: &str = "SPV_KHR_no_integer_wrap_decoration";
const NO_SIGNED_WRAP: u32 = 4469;
const NO_UNSIGNED_WRAP: u32 = 4470;

/// A module that cannot be walked is unchanged.
pub fn strip_wrap_promises(bytes: &[u8]) -> Cow<'_, [u8]> {
    let Ok(module) = Module::parse(bytes) else {
        return Cow::Borrowed(bytes);
    };
    Cow::Owned(module.filtered(|at| match (at.opcode(), at.operands()) {
        (op::EXTENSION, _) => at.text(0) != EXTENSION,
        (op::DECORATE, [_, NO_SIGNED_WRAP | NO_UNSIGNED_WRAP]) => false,
        _ => true,
    }))
}

#[cfg(test)]
mod tests {
    use super::super::tests::assemble;
    use super::*;

    #[test]
    fn other_extensions_and_decorations_stay() {
        let extension = (op::EXTENSION, &[][..], "SPV_EXT_shader_atomic_float_add");
        let alignment = (op::DECORATE, &[7, 44, NO_SIGNED_WRAP][..], "");
        let module = assemble(&[
            (op::EXTENSION, &[], EXTENSION),
            extension,
            (op::DECORATE, &[5, NO_SIGNED_WRAP], ""),
            (op::DECORATE, &[5, NO_UNSIGNED_WRAP], ""),
            alignment,
        ]);
        assert_eq!(
            strip_wrap_promises(&module),
            assemble(&[extension, alignment])
        );
    }
}
