//! Functions.

use crate::context::context;
use crate::{Block, Opcode, Value, ValueKind, collect, text};
use llvm_sys::prelude::LLVMValueRef;

impl Value {
    fn function_raw(self) -> LLVMValueRef {
        self.of_kind(ValueKind::Function)
    }

    pub fn parameters(self) -> Vec<Value> {
        let mut parameters = vec![self; llvm!(LLVMCountParams(self.function_raw())) as usize];
        llvm!(LLVMGetParams(self.0, parameters.as_mut_ptr().cast()));
        parameters
    }

    pub fn blocks(self) -> Vec<Block> {
        let first = Block::new(llvm!(LLVMGetFirstBasicBlock(self.function_raw())));
        collect(first, |block| {
            Block::new(llvm!(LLVMGetNextBasicBlock(block.0)))
        })
    }

    pub fn entry(self) -> Block {
        Block::new(llvm!(LLVMGetFirstBasicBlock(self.function_raw())))
            .expect("a function with a body")
    }

    pub fn instructions(self) -> Vec<Value> {
        self.blocks()
            .into_iter()
            .flat_map(Block::instructions)
            .collect()
    }

    pub fn add_block(self, name: &str) -> Block {
        let name = text::c_string(name);
        Block(llvm!(LLVMAppendBasicBlockInContext(
            context(),
            self.function_raw(),
            name.as_ptr()
        )))
    }

    /// Moves all blocks to the end of `other`. The caller replaces the uses of the parameters.
    pub fn move_body_to(self, other: Value) {
        for block in self.blocks() {
            llvm!(LLVMRemoveBasicBlockFromParent(block.0));
            llvm!(LLVMAppendExistingBasicBlock(other.function_raw(), block.0));
        }
    }

    pub fn clear_body(self) {
        Block::erase_all(&self.blocks());
    }

    /// The calls whose callee this is.
    pub fn calls(self) -> Vec<Value> {
        let mut users = self.users();
        users.retain(|user| user.is(Opcode::Call) && user.callee() == self);
        users
    }

    /// An intrinsic's name without its types, such as `llvm.fma`.
    pub fn intrinsic_name(self) -> Option<String> {
        if self.kind() != ValueKind::Function {
            return None;
        }
        let id = llvm!(LLVMGetIntrinsicID(self.0));
        let mut length = 0;
        let start = (id != 0).then(|| llvm!(LLVMIntrinsicGetName(id, &mut length)))?;
        Some(text::counted(start, length))
    }

    /// Of a function or a call, by LLVM's number: 0 is C's.
    pub fn convention(self) -> u32 {
        match self.kind() {
            ValueKind::Function => llvm!(LLVMGetFunctionCallConv(self.0)),
            _ => llvm!(LLVMGetInstructionCallConv(self.among(&[Opcode::Call]))),
        }
    }

    pub fn set_convention(self, convention: u32) {
        match self.kind() {
            ValueKind::Function => llvm!(LLVMSetFunctionCallConv(self.0, convention)),
            _ => llvm!(LLVMSetInstructionCallConv(
                self.among(&[Opcode::Call]),
                convention
            )),
        }
    }
}
