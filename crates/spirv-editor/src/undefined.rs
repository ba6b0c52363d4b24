//! Makes undefined values zero. Intel's CPU compiler can abort on a phi that takes one.
//!
//! Other drivers keep them: Intel's GPU compiler can crash on the pointer phis that then remain.

use super::{HEADER_WORDS, Module, encode, op, to_bytes};

/// `None` for a module that cannot be walked. Those within a function stay, as no constant may.
pub fn with_undefined_as_zero(bytes: &[u8]) -> Option<Vec<u8>> {
    let module = Module::parse(bytes).ok()?;
    let mut output = module.words[..HEADER_WORDS].to_vec();
    let (mut scalars, mut is_in_function) = (Vec::new(), false);
    for at in module.instructions() {
        is_in_function |= at.opcode() == op::FUNCTION;
        if let op::TYPE_BOOL | op::TYPE_INT | op::TYPE_FLOAT | op::TYPE_POINTER = at.opcode() {
            scalars.extend(at.operands().first());
        }
        match (at.opcode(), at.operands()) {
            (op::UNDEF, [ty, _]) if !is_in_function && scalars.contains(&ty) => {
                output.extend(encode(op::CONSTANT_NULL, at.operands()));
            }
            _ => output.extend(at.0),
        }
    }
    Some(to_bytes(output))
}

#[cfg(test)]
mod tests {
    use super::super::tests::assemble;
    use super::*;

    #[test]
    fn only_scalars_outside_functions_change() {
        let module = |first| {
            assemble(&[
                (op::TYPE_INT, &[1, 32, 0], ""),
                (op::TYPE_VOID, &[2], ""),
                (first, &[1, 10], ""),
                (op::UNDEF, &[2, 11], ""),
                (op::FUNCTION, &[2, 5, 0, 6], ""),
                (op::UNDEF, &[1, 12], ""),
            ])
        };
        let edited = with_undefined_as_zero(&module(op::UNDEF));
        assert_eq!(edited, Some(module(op::CONSTANT_NULL)));
    }
}
