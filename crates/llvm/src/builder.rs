//! Creating instructions. Operations on constants fold, so a result need not be an instruction.

use crate::context::context;
use crate::instruction::scope;
use crate::{
    AtomicOperation, Block, FloatPredicate, IntPredicate, Module, Opcode, Ordering, Position, Type,
    Value, ValueKind,
};
use llvm_sys::prelude::LLVMBuilderRef;
use std::ffi::c_char;
use std::mem::ManuallyDrop;
use std::ptr::null_mut;

const UNNAMED: *const c_char = c"".as_ptr();

pub struct Builder(pub(crate) LLVMBuilderRef);

impl Drop for Builder {
    fn drop(&mut self) {
        llvm!(LLVMDisposeBuilder(self.0));
    }
}

macro_rules! binary {
    ($($name:ident => $opcode:ident),*) => {$(
        pub fn $name(&self, left: Value, right: Value) -> Value {
            self.binary(Opcode::$opcode, left, right)
        }
    )*};
}

macro_rules! cast {
    ($($name:ident => $opcode:ident),*) => {$(
        pub fn $name(&self, value: Value, to: Type) -> Value {
            self.cast(Opcode::$opcode, value, to)
        }
    )*};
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

    fn module(&self) -> ManuallyDrop<Module> {
        ManuallyDrop::new(Module(llvm!(LLVMGetGlobalParent(
            self.block().function().0
        ))))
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

    /// Builds `model`'s arithmetic, comparison, cast, select or freeze on other operands, with
    /// no flags. Only a cast looks at `ty`.
    pub fn like(&self, model: Value, operands: &[Value], ty: Type) -> Value {
        match model.expression_opcode().expect("an operation") {
            Opcode::FNeg => self.fneg(operands[0]),
            Opcode::Freeze => self.freeze(operands[0]),
            Opcode::ICmp => self.icmp(model.int_predicate(), operands[0], operands[1]),
            Opcode::FCmp => self.fcmp(model.float_predicate(), operands[0], operands[1]),
            Opcode::Select => self.select(operands[0], operands[1], operands[2]),
            opcode if opcode.is_cast() => self.cast(opcode, operands[0], ty),
            opcode => self.binary(opcode, operands[0], operands[1]),
        }
    }

    pub fn binary(&self, opcode: Opcode, left: Value, right: Value) -> Value {
        assert!(
            opcode.is_binary() && left.ty() == right.ty(),
            "{opcode:?} of {left} and {right}"
        );
        Value(llvm!(LLVMBuildBinOp(
            self.0,
            opcode.raw(),
            left.0,
            right.0,
            UNNAMED
        )))
    }

    binary!(add => Add, sub => Sub, mul => Mul, udiv => UDiv, sdiv => SDiv, urem => URem, srem => SRem);
    binary!(and => And, or => Or, xor => Xor, shl => Shl, lshr => LShr, ashr => AShr);
    binary!(fadd => FAdd, fsub => FSub, fmul => FMul, fdiv => FDiv);

    pub fn not(&self, value: Value) -> Value {
        self.xor(value, Value::ones(value.ty()))
    }

    pub fn fneg(&self, value: Value) -> Value {
        Value(llvm!(LLVMBuildFNeg(self.0, value.0, UNNAMED)))
    }

    pub fn freeze(&self, value: Value) -> Value {
        Value(llvm!(LLVMBuildFreeze(self.0, value.0, UNNAMED)))
    }

    /// Gives the value itself if it has the type already.
    pub fn cast(&self, opcode: Opcode, value: Value, to: Type) -> Value {
        assert!(opcode.is_cast(), "{opcode:?} is no cast");
        Value(llvm!(LLVMBuildCast(
            self.0,
            opcode.raw(),
            value.0,
            to.0,
            UNNAMED
        )))
    }

    cast!(trunc => Trunc, zext => ZExt, sext => SExt, fptrunc => FPTrunc, fpext => FPExt);
    cast!(bitcast => BitCast, ptr_to_int => PtrToInt, int_to_ptr => IntToPtr);

    /// Widens or narrows an integer.
    pub fn resize(&self, value: Value, to: Type, signed: bool) -> Value {
        Value(llvm!(LLVMBuildIntCast2(
            self.0,
            value.0,
            to.0,
            signed.into(),
            UNNAMED
        )))
    }

    pub fn to_space(&self, pointer: Value, space: u32) -> Value {
        self.cast(
            Opcode::AddrSpaceCast,
            pointer,
            pointer.ty().with_scalar(Type::pointer(space)),
        )
    }

    pub fn icmp(&self, predicate: IntPredicate, left: Value, right: Value) -> Value {
        assert!(left.ty() == right.ty(), "cannot compare {left} and {right}");
        Value(llvm!(LLVMBuildICmp(
            self.0,
            predicate.raw(),
            left.0,
            right.0,
            UNNAMED
        )))
    }

    pub fn fcmp(&self, predicate: FloatPredicate, left: Value, right: Value) -> Value {
        assert!(left.ty() == right.ty(), "cannot compare {left} and {right}");
        Value(llvm!(LLVMBuildFCmp(
            self.0,
            predicate.raw(),
            left.0,
            right.0,
            UNNAMED
        )))
    }

    pub fn is_zero(&self, value: Value) -> Value {
        self.icmp(IntPredicate::Eq, value, Value::zero(value.ty()))
    }

    pub fn is_not_zero(&self, value: Value) -> Value {
        self.icmp(IntPredicate::Ne, value, Value::zero(value.ty()))
    }

    pub fn select(&self, condition: Value, yes: Value, no: Value) -> Value {
        assert!(yes.ty() == no.ty(), "cannot choose between {yes} and {no}");
        Value(llvm!(LLVMBuildSelect(
            self.0,
            condition.0,
            yes.0,
            no.0,
            UNNAMED
        )))
    }

    pub fn phi(&self, ty: Type, incoming: &[(Value, Block)]) -> Value {
        let phi = Value(llvm!(LLVMBuildPhi(self.0, ty.0, UNNAMED)));
        for (value, from) in incoming {
            phi.add_incoming(*value, *from);
        }
        phi
    }

    /// At the start of the current function, wherever the builder is.
    pub fn alloca(&self, ty: Type) -> Value {
        let entry = self.block().function().entry();
        let builder = entry
            .first()
            .map_or_else(|| Self::at_end(entry), Self::before);
        builder.clear_location();
        Value(llvm!(LLVMBuildAlloca(builder.0, ty.0, UNNAMED)))
    }

    /// Room for `count` values, at the builder's position.
    pub fn alloca_here(&self, ty: Type, count: Value) -> Value {
        Value(llvm!(LLVMBuildArrayAlloca(self.0, ty.0, count.0, UNNAMED)))
    }

    /// With the type's natural alignment.
    pub fn load(&self, ty: Type, address: Value) -> Value {
        assert!(address.ty().is_pointer(), "cannot load from {address}");
        Value(llvm!(LLVMBuildLoad2(self.0, ty.0, address.0, UNNAMED)))
    }

    pub fn store(&self, value: Value, address: Value) -> Value {
        assert!(address.ty().is_pointer(), "cannot store to {address}");
        Value(llvm!(LLVMBuildStore(self.0, value.0, address.0)))
    }

    pub fn load_aligned(&self, ty: Type, address: Value, alignment: u32) -> Value {
        let load = self.load(ty, address);
        load.set_alignment(alignment);
        load
    }

    pub fn store_aligned(&self, value: Value, address: Value, alignment: u32) -> Value {
        let store = self.store(value, address);
        store.set_alignment(alignment);
        store
    }

    pub fn gep(&self, ty: Type, base: Value, indices: &[Value]) -> Value {
        let (start, count) = (indices.as_ptr() as *mut _, indices.len() as u32);
        Value(llvm!(LLVMBuildGEP2(
            self.0, ty.0, base.0, start, count, UNNAMED
        )))
    }

    pub fn gep_in_bounds(&self, ty: Type, base: Value, indices: &[Value]) -> Value {
        let (start, count) = (indices.as_ptr() as *mut _, indices.len() as u32);
        Value(llvm!(LLVMBuildInBoundsGEP2(
            self.0, ty.0, base.0, start, count, UNNAMED
        )))
    }

    /// `base` plus a signed number of bytes.
    pub fn offset(&self, base: Value, bytes: Value) -> Value {
        self.gep(Type::i8(), base, &[bytes])
    }

    pub fn atomic_rmw(
        &self,
        operation: AtomicOperation,
        address: Value,
        value: Value,
        ordering: Ordering,
        scope_name: &str,
    ) -> Value {
        let (operation, scope) = (operation.raw(), scope(scope_name));
        Value(llvm!(LLVMBuildAtomicRMWSyncScope(
            self.0,
            operation,
            address.0,
            value.0,
            ordering.raw(),
            scope
        )))
    }

    /// Gives the old value and whether it was replaced.
    pub fn cmpxchg(
        &self,
        address: Value,
        expected: Value,
        new: Value,
        ordering: Ordering,
        scope_name: &str,
    ) -> Value {
        let (relaxed, scope) = (Ordering::Relaxed.raw(), scope(scope_name));
        let exchange = Value(llvm!(LLVMBuildAtomicCmpXchgSyncScope(
            self.0, address.0, expected.0, new.0, relaxed, relaxed, scope
        )));
        exchange.set_ordering(ordering);
        exchange
    }

    pub fn fence(&self, ordering: Ordering, scope_name: &str) -> Value {
        Value(llvm!(LLVMBuildFenceSyncScope(
            self.0,
            ordering.raw(),
            scope(scope_name),
            UNNAMED
        )))
    }

    pub fn memcpy(&self, to: Value, from: Value, bytes: Value, alignment: u32) -> Value {
        Value(llvm!(LLVMBuildMemCpy(
            self.0, to.0, alignment, from.0, alignment, bytes.0
        )))
    }

    pub fn memset(&self, to: Value, byte: Value, bytes: Value, alignment: u32) -> Value {
        Value(llvm!(LLVMBuildMemSet(
            self.0, to.0, byte.0, bytes.0, alignment
        )))
    }

    pub fn call(&self, function: Value, arguments: &[Value]) -> Value {
        self.call_as(function.value_type(), function, arguments)
    }

    /// Calls a pointer or inline assembly of this signature.
    pub fn call_as(&self, signature: Type, callee: Value, arguments: &[Value]) -> Value {
        let fits = arguments
            .iter()
            .map(|argument| argument.ty())
            .eq(signature.parameters());
        assert!(
            fits || signature.is_variadic(),
            "{arguments:?} do not fit {signature}"
        );
        let (start, count) = (arguments.as_ptr() as *mut _, arguments.len() as u32);
        let call = Value(llvm!(LLVMBuildCall2(
            self.0,
            signature.0,
            callee.0,
            start,
            count,
            UNNAMED
        )));
        if callee.kind() == ValueKind::Function {
            call.set_convention(callee.convention());
        }
        call
    }

    /// Calls the function of this name, declaring it if the module lacks it.
    pub fn call_named(&self, name: &str, result: Type, arguments: &[Value]) -> Value {
        let types: Vec<_> = arguments.iter().map(|argument| argument.ty()).collect();
        self.call(
            self.module().declare(name, Type::function(result, &types)),
            arguments,
        )
    }

    /// Calls an intrinsic, such as `llvm.fma`, overloaded on `types`.
    pub fn intrinsic(&self, name: &str, types: &[Type], arguments: &[Value]) -> Value {
        self.call(self.module().intrinsic(name, types), arguments)
    }

    pub fn extract_element(&self, vector: Value, index: Value) -> Value {
        assert!(vector.ty().is_vector(), "{vector} is no vector");
        Value(llvm!(LLVMBuildExtractElement(
            self.0, vector.0, index.0, UNNAMED
        )))
    }

    pub fn insert_element(&self, vector: Value, element: Value, index: Value) -> Value {
        assert!(
            vector.ty().scalar() == element.ty(),
            "{element} does not fit {vector}"
        );
        Value(llvm!(LLVMBuildInsertElement(
            self.0, vector.0, element.0, index.0, UNNAMED
        )))
    }

    /// `None` makes a poison lane.
    pub fn shuffle(
        &self,
        first: Value,
        second: Value,
        lanes: impl IntoIterator<Item = Option<u32>>,
    ) -> Value {
        assert!(first.ty().is_vector() && first.ty() == second.ty());
        let index = |lane: Option<u32>| lane.map_or(Value::poison(Type::i32()), Value::i32);
        let mask = Value::vector(&lanes.into_iter().map(index).collect::<Vec<_>>());
        Value(llvm!(LLVMBuildShuffleVector(
            self.0, first.0, second.0, mask.0, UNNAMED
        )))
    }

    /// A vector of these lanes of `vector`.
    pub fn permute(&self, vector: Value, lanes: impl IntoIterator<Item = u32>) -> Value {
        self.shuffle(
            vector,
            Value::poison(vector.ty()),
            lanes.into_iter().map(Some),
        )
    }

    pub fn splat(&self, scalar: Value, length: u32) -> Value {
        let one = self.insert_element(
            Value::poison(scalar.ty().vector(length)),
            scalar,
            Value::i32(0),
        );
        self.permute(one, (0..length).map(|_| 0))
    }

    pub fn extract_value(&self, aggregate: Value, index: u32) -> Value {
        assert!(aggregate.ty().is_aggregate(), "{aggregate} is no aggregate");
        Value(llvm!(LLVMBuildExtractValue(
            self.0,
            aggregate.0,
            index,
            UNNAMED
        )))
    }

    pub fn insert_value(&self, aggregate: Value, member: Value, index: u32) -> Value {
        assert!(aggregate.ty().is_aggregate(), "{aggregate} is no aggregate");
        Value(llvm!(LLVMBuildInsertValue(
            self.0,
            aggregate.0,
            member.0,
            index,
            UNNAMED
        )))
    }

    pub fn br(&self, target: Block) -> Value {
        Value(llvm!(LLVMBuildBr(self.0, target.0)))
    }

    pub fn cond_br(&self, condition: Value, yes: Block, no: Block) -> Value {
        assert!(condition.ty() == Type::i1(), "cannot branch on {condition}");
        Value(llvm!(LLVMBuildCondBr(self.0, condition.0, yes.0, no.0)))
    }

    pub fn switch(&self, value: Value, default: Block, cases: &[(Value, Block)]) -> Value {
        let switch = Value(llvm!(LLVMBuildSwitch(
            self.0,
            value.0,
            default.0,
            cases.len() as u32
        )));
        for (case, target) in cases {
            switch.add_case(*case, *target);
        }
        switch
    }

    pub fn ret(&self, value: Option<Value>) -> Value {
        Value(match value {
            Some(value) => llvm!(LLVMBuildRet(self.0, value.0)),
            None => llvm!(LLVMBuildRetVoid(self.0)),
        })
    }

    pub fn unreachable(&self) -> Value {
        Value(llvm!(LLVMBuildUnreachable(self.0)))
    }
}
