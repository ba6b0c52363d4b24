//! Replaces OpenCL's `fma` by LLVM's, under the name by which Khronos's translator imports that.

use super::{BOUND_WORD, HEADER_WORDS, Instruction, Module, encode, literal, op, to_bytes};
use std::collections::BTreeMap;

/// The number of `fma` in OpenCL's instruction set.
const FMA: u32 = 26;
const LINKAGE: u32 = 5;
const LINKAGE_ATTRIBUTES: u32 = 41;
const IMPORT: u32 = 1;
const PURE: u32 = 4;

/// The new function for one type.
struct Import {
    ty: u32,
    bits: u32,
    /// Its signature and its three parameters have the next ids.
    id: u32,
    /// Another producer's module may have the signature already, and may not have it twice.
    signature: Option<u32>,
}

/// `None` for a module that has no scalar `fma`, imports nothing yet, or cannot be walked. Also
/// for one with a barrier: Intel's CPU compiler can crash as it copies LLVM's `fma` past that.
pub fn with_llvm_fma(bytes: &[u8]) -> Option<Vec<u8>> {
    let module = Module::parse(bytes).ok()?;
    module.capabilities().find(|at| *at == LINKAGE)?;
    if module.all(op::CONTROL_BARRIER).next().is_some() {
        return None;
    }
    let mut sets = module.all(op::EXT_INST_IMPORT);
    let set = sets.find(|at| at.text(1) == "OpenCL.std")?.operands()[0];
    let type_of_fma = |at: Instruction| match *at.operands() {
        [ty, _, own, FMA, _, _, _] if at.opcode() == op::EXT_INST && own == set => Some(ty),
        _ => None,
    };
    let mut output = module.words[..HEADER_WORDS].to_vec();
    let mut imports = BTreeMap::new();
    for (ty, bits) in [32, 64].into_iter().filter_map(|bits| float(&module, bits)) {
        if module.instructions().any(|at| type_of_fma(at) == Some(ty)) {
            let id = output[BOUND_WORD];
            let mut signatures = module.all(op::TYPE_FUNCTION).map(|at| at.operands());
            let same = signatures.find(|at| at.get(1..) == Some(&[ty; 4]));
            let signature = same.map(|at| at[0]);
            imports.insert(
                ty,
                Import {
                    ty,
                    bits,
                    id,
                    signature,
                },
            );
            output[BOUND_WORD] += 5;
        }
    }
    imports.first_key_value()?;

    let (mut is_decorated, mut is_declared) = (false, false);
    for at in module.instructions() {
        if at.opcode() == op::DECORATE && !std::mem::replace(&mut is_decorated, true) {
            imports.values().for_each(|new| new.decorate(&mut output));
        }
        if at.opcode() == op::FUNCTION && !std::mem::replace(&mut is_declared, true) {
            imports.values().for_each(|new| new.sign(&mut output));
            imports.values().for_each(|new| new.declare(&mut output));
        }
        match (type_of_fma(at).and_then(|ty| imports.get(&ty)), at.0) {
            (Some(new), &[_, ty, result, _, _, x, y, z]) => {
                let operands = [ty, result, new.id, x, y, z];
                output.extend(encode(op::FUNCTION_CALL, &operands));
            }
            _ => output.extend(at.0),
        }
    }
    is_decorated.then(|| to_bytes(output))
}

/// The id of the floating-point type of this width, with the width.
fn float(module: &Module, bits: u32) -> Option<(u32, u32)> {
    let mut types = module.all(op::TYPE_FLOAT).map(|at| at.operands());
    Some((types.find(|at| at.get(1..) == Some(&[bits]))?[0], bits))
}

impl Import {
    fn decorate(&self, output: &mut Vec<u32>) {
        let name = format!("spirv.llvm_fma_f{}", self.bits);
        let mut operands = vec![self.id, LINKAGE_ATTRIBUTES];
        operands.extend(literal(&name));
        operands.push(IMPORT);
        output.extend(encode(op::DECORATE, &operands));
    }

    fn sign(&self, output: &mut Vec<u32>) {
        let ty = self.ty;
        if self.signature.is_none() {
            output.extend(encode(op::TYPE_FUNCTION, &[self.id + 1, ty, ty, ty, ty]));
        }
    }

    fn declare(&self, output: &mut Vec<u32>) {
        let signature = self.signature.unwrap_or(self.id + 1);
        output.extend(encode(op::FUNCTION, &[self.ty, self.id, PURE, signature]));
        for parameter in self.id + 2..self.id + 5 {
            output.extend(encode(op::FUNCTION_PARAMETER, &[self.ty, parameter]));
        }
        output.extend(encode(op::FUNCTION_END, &[]));
    }
}

#[cfg(test)]
mod tests {
    use super::super::tests::assemble;
    use super::*;

    #[test]
    fn a_signature_that_the_module_has_is_used() {
        let module = assemble(&[
            (op::CAPABILITY, &[LINKAGE], ""),
            (op::EXT_INST_IMPORT, &[1], "OpenCL.std"),
            (op::DECORATE, &[9, 22], ""),
            (op::TYPE_FLOAT, &[2, 32], ""),
            (op::TYPE_FUNCTION, &[6, 2, 2, 2, 2], ""),
            (op::FUNCTION, &[2, 5, 0, 6], ""),
            (op::EXT_INST, &[2, 10, 1, FMA, 20, 21, 22], ""),
        ]);
        let edited = Module::parse(&with_llvm_fma(&module).unwrap()).unwrap();
        assert_eq!(edited.all(op::TYPE_FUNCTION).count(), 1);
        assert!(edited.all(op::FUNCTION).all(|at| at.operands()[3] == 6));
    }

    #[test]
    fn a_scalar_fma_becomes_a_call_and_a_vector_one_stays() {
        let module = assemble(&[
            (op::CAPABILITY, &[LINKAGE], ""),
            (op::EXT_INST_IMPORT, &[1], "OpenCL.std"),
            (op::DECORATE, &[9, 22], ""),
            (op::TYPE_FLOAT, &[2, 64], ""),
            (op::TYPE_VECTOR, &[3, 2, 4], ""),
            (op::FUNCTION, &[4, 5, 0, 6], ""),
            (op::EXT_INST, &[2, 10, 1, FMA, 20, 21, 22], ""),
            (op::EXT_INST, &[3, 11, 1, FMA, 23, 24, 25], ""),
        ]);
        let edited = Module::parse(&with_llvm_fma(&module).unwrap()).unwrap();
        let first = |opcode| edited.all(opcode).next().unwrap();
        assert_eq!(first(op::DECORATE).text(2), "spirv.llvm_fma_f64");
        assert_eq!(first(op::FUNCTION).operands(), [2, 100, PURE, 101]);
        assert_eq!(
            first(op::FUNCTION_CALL).operands(),
            [2, 10, 100, 20, 21, 22]
        );
        assert_eq!(first(op::EXT_INST).operands()[1], 11);

        let barrier = encode(op::CONTROL_BARRIER, &[7, 7, 8]);
        let barrier = barrier.into_iter().flat_map(u32::to_le_bytes);
        let with_barrier: Vec<_> = module.into_iter().chain(barrier).collect();
        assert!(Module::parse(&with_barrier).is_ok());
        assert_eq!(with_llvm_fma(&with_barrier), None);
    }
}
