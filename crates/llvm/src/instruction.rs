//! Reading and editing instructions.

use crate::Opcode::{self, *};
use crate::context::context;
use crate::{
    AtomicOperation, Block, Builder, FloatPredicate, IntPredicate, Ordering, Type, Value, ValueKind,
};
use llvm_sys::prelude::LLVMValueRef;

const ACCESSES: &[Opcode] = &[Load, Store, AtomicRmw, CmpXchg];
const ORDERED: &[Opcode] = &[Load, Store, AtomicRmw, CmpXchg, Fence];
const WRAPPING: &[Opcode] = &[Add, Sub, Mul, Shl, Trunc];

impl Value {
    /// Of an instruction; a constant expression has [`Value::expression_opcode`].
    pub fn opcode(self) -> Option<Opcode> {
        self.is_instruction()
            .then(|| Opcode::from_raw(llvm!(LLVMGetInstructionOpcode(self.0))))
    }

    /// Of an instruction or a constant expression.
    pub fn expression_opcode(self) -> Option<Opcode> {
        match self.kind() {
            ValueKind::ConstantExpression => {
                Some(Opcode::from_raw(llvm!(LLVMGetConstOpcode(self.0))))
            }
            _ => self.opcode(),
        }
    }

    pub fn is(self, opcode: Opcode) -> bool {
        self.opcode() == Some(opcode)
    }

    fn is_among(self, opcodes: &[Opcode]) -> bool {
        self.opcode()
            .is_some_and(|opcode| opcodes.contains(&opcode))
    }

    pub(crate) fn among(self, opcodes: &[Opcode]) -> LLVMValueRef {
        assert!(
            self.is_among(opcodes),
            "expected one of {opcodes:?}, found {self}"
        );
        self.0
    }

    pub fn block(self) -> Block {
        Block(llvm!(LLVMGetInstructionParent(
            self.of_kind(ValueKind::Instruction)
        )))
    }

    /// The function of an instruction or a parameter.
    pub fn function(self) -> Value {
        match self.kind() {
            ValueKind::Argument => Self(llvm!(LLVMGetParamParent(self.0))),
            _ => self.block().function(),
        }
    }

    pub fn next(self) -> Option<Value> {
        Self::new(llvm!(LLVMGetNextInstruction(
            self.of_kind(ValueKind::Instruction)
        )))
    }

    pub fn previous(self) -> Option<Value> {
        Self::new(llvm!(LLVMGetPreviousInstruction(
            self.of_kind(ValueKind::Instruction)
        )))
    }

    pub fn callee(self) -> Value {
        Self(llvm!(LLVMGetCalledValue(
            self.among(&[Call, Invoke, CallBr])
        )))
    }

    /// The function, if this is a direct call.
    pub fn called_function(self) -> Option<Value> {
        let callee = self.is(Call).then(|| self.callee())?;
        (callee.kind() == ValueKind::Function).then_some(callee)
    }

    /// The intrinsic's name without its types, if this is a call of one.
    pub fn called_intrinsic(self) -> Option<String> {
        self.called_function()?.intrinsic_name()
    }

    pub fn call_type(self) -> Type {
        Type(llvm!(LLVMGetCalledFunctionType(self.among(&[Call]))))
    }

    pub fn arguments(self) -> Vec<Value> {
        let count = llvm!(LLVMGetNumArgOperands(self.among(&[Call, Invoke])));
        (0..count as usize)
            .map(|index| self.operand(index))
            .collect()
    }

    pub fn incoming(self) -> Vec<(Value, Block)> {
        let edge = |index| {
            let value = Self(llvm!(LLVMGetIncomingValue(self.0, index)));
            (value, Block(llvm!(LLVMGetIncomingBlock(self.0, index))))
        };
        (0..llvm!(LLVMCountIncoming(self.among(&[Phi]))))
            .map(edge)
            .collect()
    }

    pub fn incoming_from(self, block: Block) -> Option<Value> {
        self.incoming()
            .into_iter()
            .find(|(_, from)| *from == block)
            .map(|(value, _)| value)
    }

    pub fn add_incoming(self, mut value: Value, mut from: Block) {
        assert!(value.ty() == self.ty(), "{value} does not fit {self}");
        llvm!(LLVMAddIncoming(
            self.among(&[Phi]),
            &mut value.0,
            &mut from.0,
            1
        ));
    }

    /// Replaces this phi by one with these edges.
    pub fn with_incoming(self, incoming: &[(Value, Block)]) -> Value {
        let (new, name) = (Builder::before(self).phi(self.ty(), incoming), self.name());
        self.replace(new);
        new.set_name(&name);
        new
    }

    /// Of a conditional branch or a switch.
    pub fn condition(self) -> Option<Value> {
        let conditional = self.is(Switch) || self.is(Br) && self.operand_count() > 1;
        conditional.then(|| self.operand(0))
    }

    /// A switch's cases, without its default.
    pub fn cases(self) -> Vec<(Value, Block)> {
        let case = |index| {
            #[cfg(llvm_21)]
            let value = self.operand(2 * index as usize);
            #[cfg(not(llvm_21))]
            let value = Self(llvm!(LLVMGetSwitchCaseValue(self.0, index)));
            (value, Block(llvm!(LLVMGetSuccessor(self.0, index))))
        };
        (1..llvm!(LLVMGetNumSuccessors(self.among(&[Switch]))))
            .map(case)
            .collect()
    }

    pub fn add_case(self, value: Value, target: Block) {
        llvm!(LLVMAddCase(
            self.among(&[Switch]),
            value.of_kind(ValueKind::ConstantInt),
            target.0
        ));
    }

    pub fn int_predicate(self) -> IntPredicate {
        IntPredicate::from_raw(llvm!(LLVMGetICmpPredicate(self.among(&[ICmp]))))
    }

    pub fn float_predicate(self) -> FloatPredicate {
        FloatPredicate::from_raw(llvm!(LLVMGetFCmpPredicate(self.among(&[FCmp]))))
    }

    pub fn allocated_type(self) -> Type {
        Type(llvm!(LLVMGetAllocatedType(self.among(&[Alloca]))))
    }

    /// The type that a `getelementptr`, instruction or constant, indexes.
    pub fn indexed_type(self) -> Type {
        Type(llvm!(LLVMGetGEPSourceElementType(
            self.address_calculation()
        )))
    }

    pub fn is_in_bounds(self) -> bool {
        llvm!(LLVMIsInBounds(self.address_calculation())) != 0
    }

    fn address_calculation(self) -> LLVMValueRef {
        assert_eq!(self.expression_opcode(), Some(GetElementPtr));
        self.0
    }

    /// Of `extractvalue` or `insertvalue`.
    pub fn indices(self) -> Vec<u32> {
        let count = llvm!(LLVMGetNumIndices(self.among(&[ExtractValue, InsertValue])));
        let start = llvm!(LLVMGetIndices(self.0));
        // SAFETY: LLVM holds that many indices there.
        unsafe { std::slice::from_raw_parts(start, count as usize) }.to_vec()
    }

    /// Of `shufflevector`; `None` is a poison lane.
    pub fn shuffle_mask(self) -> Vec<Option<u32>> {
        let count = llvm!(LLVMGetNumMaskElements(self.among(&[ShuffleVector])));
        (0..count)
            .map(|lane| llvm!(LLVMGetMaskValue(self.0, lane)).try_into().ok())
            .collect()
    }

    /// The address, if this is a load, a store or an atomic update.
    pub fn address(self) -> Option<Value> {
        self.is_among(ACCESSES)
            .then(|| self.operand(self.is(Store).into()))
    }

    /// The type that a load, a store or an atomic update moves.
    pub fn accessed_type(self) -> Type {
        match Self(self.among(ACCESSES)).opcode() {
            Some(Store) => self.operand(0).ty(),
            Some(CmpXchg) => self.operand(1).ty(),
            _ => self.ty(),
        }
    }

    pub fn is_volatile(self) -> bool {
        self.is_among(ACCESSES) && llvm!(LLVMGetVolatile(self.0)) != 0
    }

    pub fn set_volatile(self, volatile: bool) {
        llvm!(LLVMSetVolatile(self.among(ACCESSES), volatile.into()));
    }

    /// `NotAtomic` for what accesses no memory. For `cmpxchg`, one that serves on success and on
    /// failure.
    pub fn ordering(self) -> Ordering {
        match self.opcode() {
            Some(CmpXchg) => {
                let success = Ordering::from_raw(llvm!(LLVMGetCmpXchgSuccessOrdering(self.0)));
                let failure = Ordering::from_raw(llvm!(LLVMGetCmpXchgFailureOrdering(self.0)));
                match (success, failure) {
                    (Ordering::Release, Ordering::Acquire) => Ordering::AcquireRelease,
                    (Ordering::Relaxed, _) | (_, Ordering::Sequential) => failure,
                    _ => success,
                }
            }
            Some(Load | Store | AtomicRmw | Fence) => {
                Ordering::from_raw(llvm!(LLVMGetOrdering(self.0)))
            }
            _ => Ordering::NotAtomic,
        }
    }

    pub fn is_atomic(self) -> bool {
        self.ordering() != Ordering::NotAtomic
    }

    /// A failing `cmpxchg` gets the strongest ordering that this allows.
    pub fn set_ordering(self, ordering: Ordering) {
        if !self.is(CmpXchg) {
            return llvm!(LLVMSetOrdering(self.among(ORDERED), ordering.raw()));
        }
        let failure = match ordering {
            Ordering::Release => Ordering::Relaxed,
            Ordering::AcquireRelease => Ordering::Acquire,
            other => other,
        };
        llvm!(LLVMSetCmpXchgSuccessOrdering(self.0, ordering.raw()));
        llvm!(LLVMSetCmpXchgFailureOrdering(self.0, failure.raw()));
    }

    /// Whether this is atomic, with the scope so named. The system's name is empty.
    pub fn has_scope(self, name: &str) -> bool {
        self.is_atomic() && llvm!(LLVMGetAtomicSyncScopeID(self.0)) == scope(name)
    }

    pub fn set_scope(self, name: &str) {
        assert!(self.is_atomic(), "{self} is not atomic");
        llvm!(LLVMSetAtomicSyncScopeID(self.0, scope(name)));
    }

    pub fn atomic_operation(self) -> AtomicOperation {
        AtomicOperation::from_raw(llvm!(LLVMGetAtomicRMWBinOp(self.among(&[AtomicRmw]))))
    }

    pub fn no_signed_wrap(self) -> bool {
        self.is_among(WRAPPING) && llvm!(LLVMGetNSW(self.0)) != 0
    }

    pub fn no_unsigned_wrap(self) -> bool {
        self.is_among(WRAPPING) && llvm!(LLVMGetNUW(self.0)) != 0
    }

    /// Does nothing to a value that has no such flags, such as a folded constant.
    pub fn set_no_wrap(self, signed: bool, unsigned: bool) {
        if self.is_among(WRAPPING) {
            llvm!(LLVMSetNSW(self.0, signed.into()));
            llvm!(LLVMSetNUW(self.0, unsigned.into()));
        }
    }

    /// Takes away every flag by which an integer or address operation gives poison.
    pub fn clear_poison_flags(self) {
        match self.opcode() {
            Some(UDiv | SDiv | LShr | AShr) => llvm!(LLVMSetExact(self.0, 0)),
            Some(Or) => llvm!(LLVMSetIsDisjoint(self.0, 0)),
            Some(ZExt | UIToFP) => llvm!(LLVMSetNNeg(self.0, 0)),
            Some(ICmp) => llvm!(LLVMSetICmpSameSign(self.0, 0)),
            Some(GetElementPtr) => llvm!(LLVMGEPSetNoWrapFlags(self.0, 0)),
            _ => self.set_no_wrap(false, false),
        }
    }

    /// An `or` of values that share no bit, which is an addition.
    pub fn is_disjoint(self) -> bool {
        self.is(Or) && llvm!(LLVMGetIsDisjoint(self.0)) != 0
    }

    /// A `zext` or `uitofp` of a value that is not negative.
    pub fn is_non_negative(self) -> bool {
        self.is_among(&[ZExt, UIToFP]) && llvm!(LLVMGetNNeg(self.0)) != 0
    }

    /// LLVM's bits: reassociation 1, no NaN 2, no infinity 4, no signed zero 8, reciprocal 16,
    /// contraction 32, approximate functions 64.
    pub fn fast_maths(self) -> u32 {
        match self.is_instruction() && llvm!(LLVMCanValueUseFastMathFlags(self.0)) != 0 {
            true => llvm!(LLVMGetFastMathFlags(self.0)),
            false => 0,
        }
    }

    /// Leaves exactly these flags. LLVM's setter only adds, so to take flags away the
    /// instruction is rebuilt: use the value returned.
    pub fn with_fast_maths(self, flags: u32) -> Value {
        let mut result = self;
        if self.fast_maths() & !flags != 0 {
            result = Builder::before(self).without_flags(self);
            self.replace(result);
        }
        if result.is_instruction() && llvm!(LLVMCanValueUseFastMathFlags(result.0)) != 0 {
            llvm!(LLVMSetFastMathFlags(result.0, flags));
        }
        result
    }
}

pub(crate) fn scope(name: &str) -> u32 {
    llvm!(LLVMGetSyncScopeID(
        context(),
        name.as_ptr().cast(),
        name.len()
    ))
}
