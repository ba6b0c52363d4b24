//! Metadata on instructions, globals and modules.

use crate::context::context;
use crate::{Module, Value, ValueKind, text};
use llvm_sys::debuginfo::LLVMMetadataKind;
use llvm_sys::prelude::{LLVMMetadataRef, LLVMValueRef};
use std::ptr::null_mut;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(transparent)]
pub struct Metadata(pub(crate) LLVMMetadataRef);

fn kind(name: &str) -> u32 {
    llvm!(LLVMGetMDKindIDInContext(
        context(),
        name.as_ptr().cast(),
        name.len() as u32
    ))
}

impl Metadata {
    pub(crate) fn new(raw: LLVMMetadataRef) -> Option<Self> {
        (!raw.is_null()).then_some(Self(raw))
    }

    pub fn text(text: &str) -> Self {
        Self(llvm!(LLVMMDStringInContext2(
            context(),
            text.as_ptr().cast(),
            text.len()
        )))
    }

    pub fn value(value: Value) -> Self {
        Self(llvm!(LLVMValueAsMetadata(value.0)))
    }

    pub fn node(members: &[Metadata]) -> Self {
        Self(llvm!(LLVMMDNodeInContext2(
            context(),
            members.as_ptr() as *mut _,
            members.len()
        )))
    }

    /// A node that is its own first member, as loops and alias scopes need.
    pub fn self_referring(members: &[Metadata]) -> Self {
        let placeholder = Self(llvm!(LLVMTemporaryMDNode(context(), null_mut(), 0)));
        let node = Self::node(&[&[placeholder], members].concat());
        llvm!(LLVMMetadataReplaceAllUsesWith(placeholder.0, node.0));
        node
    }

    fn wrapped(self) -> LLVMValueRef {
        llvm!(LLVMMetadataAsValue(context(), self.0))
    }

    pub fn as_text(self) -> Option<String> {
        let mut length = 0;
        let start = llvm!(LLVMGetMDString(self.wrapped(), &mut length));
        (!start.is_null()).then(|| text::counted(start, length as usize))
    }

    pub fn as_constant(self) -> Option<Value> {
        let constant = matches!(
            llvm!(LLVMGetMetadataKind(self.0)),
            LLVMMetadataKind::LLVMConstantAsMetadataMetadataKind
        );
        constant.then(|| Value(llvm!(LLVMGetOperand(self.wrapped(), 0))))
    }

    /// A node's members; `None` stands for a null one.
    pub fn members(self) -> Vec<Option<Metadata>> {
        if self.as_text().is_some() || self.as_constant().is_some() {
            return Vec::new();
        }
        let mut members =
            vec![null_mut(); llvm!(LLVMGetMDNodeNumOperands(self.wrapped())) as usize];
        llvm!(LLVMGetMDNodeOperands(self.wrapped(), members.as_mut_ptr()));
        members
            .into_iter()
            .map(|raw| Value::new(raw).map(Self::value))
            .collect()
    }
}

impl Value {
    /// Of an instruction, a function or a variable.
    pub fn metadata(self, name: &str) -> Option<Metadata> {
        if self.is_instruction() {
            return Value::new(llvm!(LLVMGetMetadata(self.0, kind(name)))).map(Metadata::value);
        }
        let mut count = 0;
        let entries = llvm!(LLVMGlobalCopyAllMetadata(self.carrier(), &mut count));
        let at = (0..count as u32)
            .find(|at| llvm!(LLVMValueMetadataEntriesGetKind(entries, *at)) == kind(name));
        let found = at.map(|at| Metadata(llvm!(LLVMValueMetadataEntriesGetMetadata(entries, at))));
        llvm!(LLVMDisposeValueMetadataEntries(entries));
        found
    }

    pub fn set_metadata(self, name: &str, node: Option<Metadata>) {
        match node {
            _ if self.is_instruction() => {
                llvm!(LLVMSetMetadata(
                    self.0,
                    kind(name),
                    node.map_or(null_mut(), Metadata::wrapped)
                ));
            }
            Some(node) => llvm!(LLVMGlobalSetMetadata(self.carrier(), kind(name), node.0)),
            None => llvm!(LLVMGlobalEraseMetadata(self.carrier(), kind(name))),
        }
    }

    fn carrier(self) -> LLVMValueRef {
        assert!(
            matches!(self.kind(), ValueKind::Function | ValueKind::Variable),
            "{self} has no metadata"
        );
        self.0
    }
}

impl Module {
    pub fn named_metadata(&self, name: &str) -> Vec<Metadata> {
        let name = text::c_string(name);
        let mut nodes = vec![
            null_mut();
            llvm!(LLVMGetNamedMetadataNumOperands(self.0, name.as_ptr())) as usize
        ];
        llvm!(LLVMGetNamedMetadataOperands(
            self.0,
            name.as_ptr(),
            nodes.as_mut_ptr()
        ));
        nodes
            .into_iter()
            .map(|raw| Metadata::value(Value(raw)))
            .collect()
    }

    pub fn add_named_metadata(&self, name: &str, node: Metadata) {
        llvm!(LLVMAddNamedMetadataOperand(
            self.0,
            text::c_string(name).as_ptr(),
            node.wrapped()
        ));
    }

    pub fn flag(&self, name: &str) -> Option<Metadata> {
        Metadata::new(llvm!(LLVMGetModuleFlag(
            self.0,
            name.as_ptr().cast(),
            name.len()
        )))
    }
}
