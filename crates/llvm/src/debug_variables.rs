//! Adds variables to a function's debug information.

use crate::context::context;
use crate::{Metadata, Module, Value, ValueKind};
use llvm_sys::debuginfo::LLVMMetadataKind;
use llvm_sys::prelude::LLVMDIBuilderRef;
use std::ptr::null_mut;

const DW_ATE_UNSIGNED: u32 = 0x07;
const DW_OP_DEREF: u64 = 0x06;
const DW_OP_PLUS_UCONST: u64 = 0x23;

/// A function or a block in one, as one copy of it was inlined.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct DebugScope {
    pub scope: Metadata,
    inlined_at: Option<Metadata>,
}

/// What debug information says of a global variable.
#[derive(Clone, Debug)]
pub struct DebugVariable {
    pub name: String,
    /// Its name for the linker.
    pub symbol: String,
    pub ty: Metadata,
    /// The function that declares it, if any does.
    pub function: Option<Metadata>,
    /// The description together with its location.
    whole: Metadata,
}

impl Metadata {
    fn replace_member(self, index: usize, member: Self) {
        let node = llvm!(LLVMMetadataAsValue(context(), self.0));
        llvm!(LLVMReplaceMDNodeOperandWith(node, index as u32, member.0));
    }

    /// The function that this scope is, or lies in.
    fn function(self) -> Option<Self> {
        use LLVMMetadataKind::*;
        match llvm!(LLVMGetMetadataKind(self.0)) {
            LLVMDISubprogramMetadataKind => Some(self),
            LLVMDILexicalBlockMetadataKind | LLVMDILexicalBlockFileMetadataKind => {
                (*self.members().get(1)?)?.function()
            }
            _ => None,
        }
    }
}

impl Value {
    /// The function in whose source this instruction is written.
    pub fn debug_function(self) -> Option<DebugScope> {
        let instruction = self.of_kind(ValueKind::Instruction);
        let location = Metadata::new(llvm!(LLVMInstructionGetDebugLoc(instruction)))?;
        Some(DebugScope {
            scope: Metadata::new(llvm!(LLVMDILocationGetScope(location.0)))?.function()?,
            inlined_at: Metadata::new(llvm!(LLVMDILocationGetInlinedAt(location.0))),
        })
    }

    pub fn debug_variable(self) -> Option<DebugVariable> {
        self.of_kind(ValueKind::Variable);
        DebugVariable::read(self.metadata("dbg")?)
    }
}

impl DebugVariable {
    fn read(whole: Metadata) -> Option<Self> {
        let variable = Metadata::new(llvm!(LLVMDIGlobalVariableExpressionGetVariable(whole.0)))?;
        let [scope, name, _file, ty, symbol, ..] = variable.members()[..] else {
            return None;
        };
        Some(Self {
            name: name?.as_text()?,
            symbol: symbol.or(name)?.as_text()?,
            ty: ty?,
            function: scope.and_then(Metadata::function),
            whole,
        })
    }
}

/// Which member of a compile unit lists its global variables.
const UNIT_VARIABLES: usize = 6;

impl Module {
    /// Gives the variables that debug information describes, and drops those that `keep` refuses.
    pub fn retain_debug_variables(
        &self,
        keep: impl Fn(&DebugVariable) -> bool,
    ) -> Vec<DebugVariable> {
        let mut kept = Vec::new();
        for unit in self.named_metadata("llvm.dbg.cu") {
            let Some(list) = unit.members()[UNIT_VARIABLES] else {
                continue;
            };
            let variables = list.members().into_iter().flatten();
            let variables: Vec<_> = variables
                .filter_map(DebugVariable::read)
                .filter(&keep)
                .collect();
            let list: Vec<_> = variables.iter().map(|variable| variable.whole).collect();
            unit.replace_member(UNIT_VARIABLES, Metadata::node(&list));
            kept.extend(variables);
        }
        kept
    }
}

pub struct DebugWriter(LLVMDIBuilderRef);

impl Drop for DebugWriter {
    fn drop(&mut self) {
        llvm!(LLVMDisposeDIBuilder(self.0));
    }
}

impl DebugWriter {
    pub fn new(module: &Module) -> Self {
        Self(llvm!(LLVMCreateDIBuilder(module.0)))
    }

    /// A structure whose members are all `unsigned int`.
    pub fn unsigned_structure(&self, name: &str, members: &[&str]) -> Metadata {
        const UNSIGNED: &str = "unsigned int";
        let (writer, none) = (self.0, null_mut());
        let (text, length) = (UNSIGNED.as_ptr().cast(), UNSIGNED.len());
        let unsigned = llvm!(LLVMDIBuilderCreateBasicType(
            writer,
            text,
            length,
            32,
            DW_ATE_UNSIGNED,
            0
        ));
        let describe = |(index, member): (u64, &&str)| {
            let (text, length, offset) = (member.as_ptr().cast(), member.len(), 32 * index);
            llvm!(LLVMDIBuilderCreateMemberType(
                writer, none, text, length, none, 0, 32, 0, offset, 0, unsigned
            ))
        };
        let mut members: Vec<_> = (0..).zip(members).map(describe).collect();
        let (text, length, count) = (name.as_ptr().cast(), name.len(), members.len() as u32);
        let (bits, members) = (32 * u64::from(count), members.as_mut_ptr());
        Metadata(llvm!(LLVMDIBuilderCreateStructType(
            writer,
            none,
            text,
            length,
            none,
            0,
            bits,
            0,
            0,
            none,
            members,
            count,
            0,
            none,
            c"".as_ptr(),
            0
        )))
    }

    /// Says that a global variable lies at the address held in `holder`, which is one too.
    pub fn relocate(&self, variable: &DebugVariable, holder: Value) {
        let mut steps = [DW_OP_DEREF];
        let expression = llvm!(LLVMDIBuilderCreateExpression(
            self.0,
            steps.as_mut_ptr(),
            steps.len()
        ));
        holder.set_metadata("dbg", Some(variable.whole));
        variable.whole.replace_member(1, Metadata(expression));
    }

    /// Declares a local variable that lies `offset` bytes past the address held in `holder`,
    /// which is an `alloca`.
    pub fn declare(&self, scope: DebugScope, name: &str, ty: Metadata, holder: Value, offset: u64) {
        let (writer, text, length) = (self.0, name.as_ptr().cast(), name.len());
        let (function, inlined_at) = (
            scope.scope.0,
            scope.inlined_at.map_or(null_mut(), |at| at.0),
        );
        let variable = llvm!(LLVMDIBuilderCreateAutoVariable(
            writer,
            function,
            text,
            length,
            null_mut(),
            0,
            ty.0,
            0,
            0,
            0
        ));
        let mut steps = [DW_OP_DEREF, DW_OP_PLUS_UCONST, offset];
        let expression = llvm!(LLVMDIBuilderCreateExpression(
            writer,
            steps.as_mut_ptr(),
            steps.len()
        ));
        let location = llvm!(LLVMDIBuilderCreateDebugLocation(
            context(),
            0,
            0,
            function,
            inlined_at
        ));
        let next = holder.next().expect("an alloca ends no block");
        llvm!(LLVMDIBuilderInsertDeclareRecordBefore(
            writer, holder.0, variable, expression, location, next.0
        ));
    }
}
