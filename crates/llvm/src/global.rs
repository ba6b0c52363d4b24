//! What functions and global variables share, and what only variables have.

use crate::{Linkage, Type, Value, ValueKind, text};
use llvm_sys::prelude::LLVMValueRef;
use llvm_sys::{LLVMUnnamedAddr, LLVMVisibility};
use std::ptr::null_mut;

impl Value {
    pub fn is_global(self) -> bool {
        matches!(
            self.kind(),
            ValueKind::Function | ValueKind::Variable | ValueKind::Alias
        )
    }

    fn global(self) -> LLVMValueRef {
        assert!(self.is_global(), "{self} is no global");
        self.0
    }

    /// The type of a variable's content, or a function's signature.
    pub fn value_type(self) -> Type {
        Type(llvm!(LLVMGlobalGetValueType(self.global())))
    }

    pub fn is_declaration(self) -> bool {
        llvm!(LLVMIsDeclaration(self.global())) != 0
    }

    pub fn linkage(self) -> Linkage {
        Linkage::from_raw(llvm!(LLVMGetLinkage(self.global())))
    }

    /// Also gives default visibility, and leaves any comdat.
    pub fn set_linkage(self, linkage: Linkage) {
        llvm!(LLVMSetVisibility(
            self.global(),
            LLVMVisibility::LLVMDefaultVisibility
        ));
        llvm!(LLVMSetLinkage(self.0, linkage.raw()));
        if self.kind() != ValueKind::Alias {
            llvm!(llvm_sys::comdat::LLVMSetComdat(self.0, null_mut()));
        }
    }

    pub fn hide(self) {
        llvm!(LLVMSetVisibility(
            self.global(),
            LLVMVisibility::LLVMHiddenVisibility
        ));
    }

    /// Lets equal constants share one address.
    pub fn set_unnamed_address(self) {
        llvm!(LLVMSetUnnamedAddress(
            self.global(),
            LLVMUnnamedAddr::LLVMGlobalUnnamedAddr
        ));
    }

    pub fn section(self) -> String {
        text::borrowed(llvm!(LLVMGetSection(self.global())))
    }

    pub fn set_section(self, name: &str) {
        llvm!(LLVMSetSection(self.global(), text::c_string(name).as_ptr()));
    }

    pub fn aliasee(self) -> Value {
        Self(llvm!(LLVMAliasGetAliasee(self.of_kind(ValueKind::Alias))))
    }

    pub fn initializer(self) -> Option<Value> {
        Self::new(llvm!(LLVMGetInitializer(self.of_kind(ValueKind::Variable))))
    }

    pub fn set_initializer(self, content: Value) {
        assert!(content.is_constant() && content.ty() == self.value_type());
        llvm!(LLVMSetInitializer(
            self.of_kind(ValueKind::Variable),
            content.0
        ));
    }

    pub fn is_read_only(self) -> bool {
        llvm!(LLVMIsGlobalConstant(self.of_kind(ValueKind::Variable))) != 0
    }

    pub fn set_read_only(self, read_only: bool) {
        llvm!(LLVMSetGlobalConstant(
            self.of_kind(ValueKind::Variable),
            read_only.into()
        ));
    }

    pub fn is_externally_initialized(self) -> bool {
        llvm!(LLVMIsExternallyInitialized(
            self.of_kind(ValueKind::Variable)
        )) != 0
    }

    pub fn set_externally_initialized(self, external: bool) {
        llvm!(LLVMSetExternallyInitialized(
            self.of_kind(ValueKind::Variable),
            external.into()
        ));
    }
}
