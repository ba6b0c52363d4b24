//! Sizes, alignments and offsets.

use crate::{Type, TypeKind, Value, text};
use llvm_sys::target::LLVMTargetDataRef;

pub struct DataLayout(pub(crate) LLVMTargetDataRef);

impl Drop for DataLayout {
    fn drop(&mut self) {
        llvm!(LLVMDisposeTargetData(self.0));
    }
}

impl DataLayout {
    pub fn new(description: &str) -> Self {
        Self(llvm!(LLVMCreateTargetData(
            text::c_string(description).as_ptr()
        )))
    }

    pub fn description(&self) -> String {
        text::message(llvm!(LLVMCopyStringRepOfTargetData(self.0)))
    }

    /// The distance between members of an array of `ty`.
    pub fn size(&self, ty: Type) -> u64 {
        llvm!(LLVMABISizeOfType(self.0, sized(ty).0))
    }

    /// The bytes that a store of `ty` writes.
    pub fn store_size(&self, ty: Type) -> u64 {
        llvm!(LLVMStoreSizeOfType(self.0, sized(ty).0))
    }

    pub fn bits(&self, ty: Type) -> u64 {
        llvm!(LLVMSizeOfTypeInBits(self.0, sized(ty).0))
    }

    pub fn alignment(&self, ty: Type) -> u32 {
        llvm!(LLVMABIAlignmentOfType(self.0, sized(ty).0))
    }

    /// The offset of a member of a structure, an array or a vector.
    pub fn member_offset(&self, ty: Type, index: u32) -> u64 {
        match ty.kind() {
            TypeKind::Array { element, .. } | TypeKind::Vector { element, .. } => {
                self.size(element) * u64::from(index)
            }
            _ => {
                assert!(
                    (index as usize) < ty.members().len(),
                    "{ty} has no member {index}"
                );
                llvm!(LLVMOffsetOfElement(self.0, ty.0, index))
            }
        }
    }

    /// What a `getelementptr` adds to its base: constant bytes, and signed indices with the
    /// bytes that each counts.
    pub fn address_terms(&self, gep: Value) -> (i64, Vec<(Value, i64)>) {
        let (mut constant, mut terms) = (0_i64, Vec::new());
        let mut ty = gep.indexed_type().array(0);
        for index in gep.operands().into_iter().skip(1) {
            if let TypeKind::Array { element, .. } | TypeKind::Vector { element, .. } = ty.kind() {
                let scale = self.size(element) as i64;
                match index.as_i64() {
                    Some(number) => constant = constant.wrapping_add(number.wrapping_mul(scale)),
                    None => terms.push((index, scale)),
                }
                ty = element;
            } else {
                let member = index
                    .member(0)
                    .unwrap_or(index)
                    .as_u64()
                    .expect("a constant member") as u32;
                constant = constant.wrapping_add(self.member_offset(ty, member) as i64);
                ty = ty.members()[member as usize];
            }
        }
        (constant, terms)
    }
}

fn sized(ty: Type) -> Type {
    assert!(ty.is_sized(), "{ty} has no size");
    ty
}
