//! Creating instructions. Operations on constants fold, so a result need not be an instruction.
//!
//! This file places the builder and copies instructions; each of the others makes one family.

mod arithmetic;
mod composite;
mod control;
mod memory;

use crate::context::context;
use crate::{Block, Opcode, Position, Value, ValueKind};
use llvm_sys::prelude::LLVMBuilderRef;
use std::ffi::c_char;
use std::ptr::null_mut;

const UNNAMED: *const c_char = c"".as_ptr();

pub struct Builder(pub(crate) LLVMBuilderRef);

impl Drop for Builder {
    fn drop(&mut self) {
        llvm!(LLVMDisposeBuilder(self.0));
    }
}

impl Builder {
    /// A builder with no position, which can only fold constants.
    pub fn detached() -> Self {
        Self(llvm!(LLVMCreateBuilderInContext(context())))
    }

    pub fn at_end(block: Block) -> Self {
        let builder = Self::detached();
        builder.position_at_end(block);
        builder
    }

    /// New instructions take the source location of `instruction`.
    pub fn before(instruction: Value) -> Self {
        let builder = Self::detached();
        builder.position_before(instruction);
        builder
    }

    /// Where a phi may go: before the block's first instruction, and the debug records that it has.
    pub fn at_start(block: Block) -> Self {
        let (builder, first) = (Self::detached(), block.first().expect("a finished block"));
        llvm!(LLVMPositionBuilderBeforeInstrAndDbgRecords(
            builder.0, first.0
        ));
        builder.locate_like(first);
        builder
    }

    /// At the first place where the value of an instruction or a parameter can be used.
    pub fn after(value: Value) -> Self {
        Self::before(match value.opcode() {
            None => value.function().entry().first_after_phis(),
            Some(Opcode::Phi) => value.block().first_after_phis(),
            Some(_) => value.next().expect("no terminator has a value"),
        })
    }

    pub fn position_at_end(&self, block: Block) {
        llvm!(LLVMPositionBuilderAtEnd(self.0, block.0));
    }

    pub fn position_before(&self, instruction: Value) {
        match instruction.is(Opcode::Phi) {
            true => llvm!(LLVMPositionBuilderBeforeInstrAndDbgRecords(
                self.0,
                instruction.0
            )),
            false => llvm!(LLVMPositionBuilderBefore(
                self.0,
                instruction.of_kind(ValueKind::Instruction)
            )),
        }
        self.locate_like(instruction);
    }

    /// Gives new instructions the source location of `instruction`.
    pub fn locate_like(&self, instruction: Value) {
        let location = llvm!(LLVMInstructionGetDebugLoc(
            instruction.of_kind(ValueKind::Instruction)
        ));
        llvm!(LLVMSetCurrentDebugLocation2(self.0, location));
    }

    pub fn clear_location(&self) {
        llvm!(LLVMSetCurrentDebugLocation2(self.0, null_mut()));
    }

    pub fn block(&self) -> Block {
        Block::new(llvm!(LLVMGetInsertBlock(self.0))).expect("a builder with a position")
    }

    /// A new block after the current one.
    pub fn add_block(&self, name: &str) -> Block {
        let block = self.block().function().add_block(name);
        block.move_after(self.block());
        block
    }

    /// Inserts a copy of `instruction`, with its operands, flags, metadata and location.
    pub fn copy(&self, instruction: Value) -> Value {
        self.insert(Value(llvm!(LLVMInstructionClone(
            instruction.of_kind(ValueKind::Instruction)
        ))))
    }

    pub fn move_here(&self, instruction: Value) {
        let name = instruction.name();
        llvm!(LLVMInstructionRemoveFromParent(
            instruction.of_kind(ValueKind::Instruction)
        ));
        self.insert(instruction).set_name(&name);
    }

    fn insert(&self, instruction: Value) -> Value {
        let location = llvm!(LLVMInstructionGetDebugLoc(instruction.0));
        llvm!(LLVMInsertIntoBuilder(self.0, instruction.0));
        llvm!(LLVMInstructionSetDebugLoc(instruction.0, location));
        instruction
    }

    /// Builds `model`'s arithmetic, comparison, cast, select, phi or call again, with no flags.
    pub fn without_flags(&self, model: Value) -> Value {
        match model.opcode() {
            Some(Opcode::Phi) => self.phi(model.ty(), &model.incoming()),
            Some(Opcode::Call) => {
                let arguments = model.arguments();
                let call = self.call_as(model.call_type(), model.callee(), &arguments);
                let parameters = (0..arguments.len()).map(Position::Parameter);
                for position in parameters.chain([Position::Function, Position::Result]) {
                    for attribute in model.attributes(position) {
                        call.add_attribute(position, attribute);
                    }
                }
                call
            }
            _ => self.like(model, &model.operands(), model.ty()),
        }
    }
}
