//! What all values have. Constants, globals, functions and instructions add to it elsewhere.

use crate::{Type, collect, text};
use llvm_sys::LLVMValueKind;
use llvm_sys::prelude::LLVMValueRef;
use std::fmt;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[repr(transparent)]
pub struct Value(pub(crate) LLVMValueRef);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ValueKind {
    Argument,
    Block,
    Function,
    Alias,
    Variable,
    ConstantExpression,
    /// An array, a structure or a vector whose members [`Value::member`] gives.
    ConstantAggregate,
    ConstantInt,
    ConstantFloat,
    /// A null pointer or an aggregate of zeros.
    Null,
    /// `undef` or `poison`.
    Undefined,
    InlineAssembly,
    Instruction,
    Other,
}

impl Value {
    pub(crate) fn new(raw: LLVMValueRef) -> Option<Self> {
        (!raw.is_null()).then_some(Self(raw))
    }

    pub fn kind(self) -> ValueKind {
        use LLVMValueKind::*;
        match llvm!(LLVMGetValueKind(self.0)) {
            LLVMArgumentValueKind => ValueKind::Argument,
            LLVMBasicBlockValueKind => ValueKind::Block,
            LLVMFunctionValueKind => ValueKind::Function,
            LLVMGlobalAliasValueKind => ValueKind::Alias,
            LLVMGlobalVariableValueKind => ValueKind::Variable,
            LLVMConstantExprValueKind => ValueKind::ConstantExpression,
            LLVMConstantArrayValueKind
            | LLVMConstantStructValueKind
            | LLVMConstantVectorValueKind
            | LLVMConstantDataArrayValueKind
            | LLVMConstantDataVectorValueKind => ValueKind::ConstantAggregate,
            LLVMConstantIntValueKind => ValueKind::ConstantInt,
            LLVMConstantFPValueKind => ValueKind::ConstantFloat,
            LLVMConstantPointerNullValueKind | LLVMConstantAggregateZeroValueKind => {
                ValueKind::Null
            }
            LLVMUndefValueValueKind | LLVMPoisonValueKind => ValueKind::Undefined,
            LLVMInlineAsmValueKind => ValueKind::InlineAssembly,
            LLVMInstructionValueKind => ValueKind::Instruction,
            _ => ValueKind::Other,
        }
    }

    pub(crate) fn of_kind(self, kind: ValueKind) -> LLVMValueRef {
        assert!(self.kind() == kind, "expected a {kind:?}, found {self}");
        self.0
    }

    pub fn ty(self) -> Type {
        Type(llvm!(LLVMTypeOf(self.0)))
    }

    pub fn is_instruction(self) -> bool {
        self.kind() == ValueKind::Instruction
    }

    /// Globals are constants too.
    pub fn is_constant(self) -> bool {
        llvm!(LLVMIsConstant(self.0)) != 0
    }

    pub fn name(self) -> String {
        let mut length = 0;
        let start = llvm!(LLVMGetValueName2(self.0, &mut length));
        text::counted(start, length)
    }

    pub fn set_name(self, name: &str) {
        llvm!(LLVMSetValueName2(self.0, name.as_ptr().cast(), name.len()));
    }

    pub fn operand_count(self) -> usize {
        if llvm!(LLVMIsAUser(self.0)).is_null() {
            return 0;
        }
        llvm!(LLVMGetNumOperands(self.0)) as usize
    }

    pub fn operand(self, index: usize) -> Value {
        assert!(
            index < self.operand_count(),
            "{self} has no operand {index}"
        );
        Self(llvm!(LLVMGetOperand(self.0, index as u32)))
    }

    /// A call's last operand is its callee, and a terminator's include its blocks.
    pub fn operands(self) -> Vec<Value> {
        let count = self.operand_count() as u32;
        (0..count)
            .map(|index| Self(llvm!(LLVMGetOperand(self.0, index))))
            .collect()
    }

    pub fn set_operand(self, index: usize, value: Value) {
        assert!(
            index < self.operand_count(),
            "{self} has no operand {index}"
        );
        llvm!(LLVMSetOperand(
            self.of_kind(ValueKind::Instruction),
            index as u32,
            value.0
        ));
    }

    /// Puts `new` wherever this instruction uses `old`.
    pub fn replace_operand(self, old: Value, new: Value) {
        for (index, operand) in self.operands().into_iter().enumerate() {
            if operand == old {
                self.set_operand(index, new);
            }
        }
    }

    /// Each user once. Plain constants, such as numbers, keep no list of users.
    pub fn users(self) -> Vec<Value> {
        let present = |next: llvm_sys::prelude::LLVMUseRef| (!next.is_null()).then_some(next);
        let uses = collect(present(llvm!(LLVMGetFirstUse(self.0))), |at| {
            present(llvm!(LLVMGetNextUse(at)))
        });
        let mut seen = std::collections::HashSet::new();
        let users = uses.into_iter().map(|at| Self(llvm!(LLVMGetUser(at))));
        users.filter(|user| seen.insert(*user)).collect()
    }

    pub fn is_used(self) -> bool {
        !llvm!(LLVMGetFirstUse(self.0)).is_null()
    }

    pub fn replace_uses(self, new: Value) {
        assert!(self.ty() == new.ty(), "cannot replace {self} by {new}");
        if self != new {
            llvm!(LLVMReplaceAllUsesWith(self.0, new.0));
        }
    }

    /// Deletes an instruction, a function or a variable. What still uses it gets poison.
    pub fn erase(self) {
        if self.is_used() {
            self.replace_uses(Value::poison(self.ty()));
        }
        match self.kind() {
            ValueKind::Function => llvm!(LLVMDeleteFunction(self.0)),
            ValueKind::Variable => llvm!(LLVMDeleteGlobal(self.0)),
            _ => llvm!(LLVMInstructionEraseFromParent(
                self.of_kind(ValueKind::Instruction)
            )),
        }
    }

    /// Replaces all uses by `new`, and erases this.
    pub fn replace(self, new: Value) {
        if self != new {
            self.replace_uses(new);
            self.erase();
        }
    }

    /// Of a global, an `alloca` or an access to memory; zero where none is given.
    pub fn alignment(self) -> u32 {
        llvm!(LLVMGetAlignment(self.aligned()))
    }

    pub fn set_alignment(self, bytes: u32) {
        assert!(bytes.is_power_of_two(), "{bytes} is no alignment");
        llvm!(LLVMSetAlignment(self.aligned(), bytes));
    }

    fn aligned(self) -> LLVMValueRef {
        use crate::Opcode::*;
        let global = matches!(self.kind(), ValueKind::Function | ValueKind::Variable);
        let access = matches!(
            self.opcode(),
            Some(Alloca | Load | Store | AtomicRmw | CmpXchg)
        );
        assert!(global || access, "{self} has no alignment");
        self.0
    }

    /// The text and the constraints of an inline assembly value.
    pub fn assembly(self) -> (String, String) {
        let (raw, mut lengths) = (self.of_kind(ValueKind::InlineAssembly), [0; 2]);
        let code = llvm!(LLVMGetInlineAsmAsmString(raw, &mut lengths[0]));
        let constraints = llvm!(LLVMGetInlineAsmConstraintString(raw, &mut lengths[1]));
        (
            text::counted(code, lengths[0]),
            text::counted(constraints, lengths[1]),
        )
    }

    pub fn inline_assembly(ty: Type, code: &str, constraints: &str, side_effects: bool) -> Value {
        Self(llvm!(LLVMGetInlineAsm(
            ty.0,
            code.as_ptr() as *mut _,
            code.len(),
            constraints.as_ptr() as *mut _,
            constraints.len(),
            side_effects.into(),
            0,
            llvm_sys::LLVMInlineAsmDialect::LLVMInlineAsmDialectATT,
            0,
        )))
    }
}

impl fmt::Display for Value {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(text::message(llvm!(LLVMPrintValueToString(self.0))).trim())
    }
}

impl fmt::Debug for Value {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, formatter)
    }
}
