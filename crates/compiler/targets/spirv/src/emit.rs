//! Writing new code as expressions, conditions and loops.

use hipparcos_llvm::{Block, Builder, FloatPredicate, IntPredicate, Opcode, Type, Value};
use std::cell::Cell;
use std::ops::{Add, BitAnd, BitOr, BitXor, Deref, Mul, Not, Shl, Shr, Sub};

/// A builder that stays just before one instruction, and so can add control flow there.
pub struct Emit {
    builder: Builder,
    anchor: Cell<Value>,
}

/// A value with the builder through which its operators emit instructions.
#[derive(Clone, Copy)]
pub struct Term<'a> {
    pub emit: &'a Emit,
    pub value: Value,
}

/// A stack cell, which `mem2reg` later turns into values.
#[derive(Clone, Copy)]
pub struct Variable(Value);

impl Variable {
    /// Keeps the value in a variable, from which other blocks read it.
    pub fn demote(value: Value) -> Self {
        Self(hipparcos_ir::demote(value))
    }

    pub fn ty(self) -> Type {
        self.0.allocated_type()
    }
}

/// A value, or a number that takes the type of the other operand.
pub trait Operand {
    fn typed(self, ty: Type) -> Value;
}

impl Operand for Value {
    fn typed(self, _: Type) -> Value {
        self
    }
}

impl Operand for Term<'_> {
    fn typed(self, _: Type) -> Value {
        self.value
    }
}

impl Operand for u64 {
    fn typed(self, ty: Type) -> Value {
        Value::int(ty, self)
    }
}

impl Operand for f64 {
    fn typed(self, ty: Type) -> Value {
        Value::float(ty, self)
    }
}

impl Deref for Emit {
    type Target = Builder;

    fn deref(&self) -> &Builder {
        &self.builder
    }
}

impl Emit {
    pub fn before(instruction: Value) -> Self {
        Self {
            builder: Builder::before(instruction),
            anchor: Cell::new(instruction),
        }
    }

    pub fn at_start(block: Block) -> Self {
        Self::before(block.first_after_phis())
    }

    /// Before the block's terminator.
    pub fn at_end(block: Block) -> Self {
        Self::before(block.terminator())
    }

    pub fn term(&self, value: Value) -> Term<'_> {
        Term { emit: self, value }
    }

    pub fn number(&self, ty: Type, number: u64) -> Term<'_> {
        self.term(Value::int(ty, number))
    }

    pub fn truth(&self, truth: bool) -> Term<'_> {
        self.term(Value::bool(truth))
    }

    /// A variable with no value yet.
    pub fn cell(&self, ty: Type) -> Variable {
        Variable(self.alloca(ty))
    }

    pub fn variable(&self, initial: Term) -> Variable {
        let variable = self.cell(initial.ty());
        self.set(variable, initial);
        variable
    }

    pub fn get(&self, variable: Variable) -> Term<'_> {
        self.term(self.load(variable.ty(), variable.0))
    }

    pub fn set(&self, variable: Variable, value: impl Operand) {
        self.store(value.typed(variable.ty()), variable.0);
    }

    fn move_to(&self, instruction: Value) {
        self.anchor.set(instruction);
        self.position_before(instruction);
    }

    /// Ends the current block here, and gives it with the block that now follows it.
    fn split(&self, name: &str) -> (Block, Block) {
        let head = self.block();
        let tail = Block::split_before(self.anchor.get(), name);
        self.move_to(self.anchor.get());
        (head, tail)
    }

    /// Runs what `body` emits only if `condition` holds.
    pub fn when(&self, condition: Term, body: impl FnOnce()) {
        let anchor = self.anchor.get();
        let (head, after) = self.split("after");
        let inside = head.function().add_block("when");
        inside.move_after(head);
        branch(head, condition.value, inside, after);
        self.move_to(Builder::at_end(inside).br(after));
        body();
        self.move_to(anchor);
    }

    /// Runs what `body` emits, and again while the condition that it gives holds.
    pub fn repeat<'a>(&'a self, body: impl FnOnce() -> Term<'a>) {
        let (_, start) = self.split("repeat");
        let again = body();
        let (end, after) = self.split("after");
        branch(end, again.value, start, after);
    }

    /// Runs `body` for each number from zero up to `count`.
    pub fn count<'a>(&'a self, count: Term<'a>, body: impl FnOnce(Term<'a>)) {
        self.when(count.ne(0), || {
            let counter = self.variable(self.number(count.ty(), 0));
            self.repeat(|| {
                let index = self.get(counter);
                body(index);
                let next = index + 1;
                self.set(counter, next);
                next.below(count)
            });
        });
    }
}

/// Replaces the terminator of `from`, whose successors have no phis that name it.
pub fn branch(from: Block, condition: Value, yes: Block, no: Block) {
    from.terminator().erase();
    Builder::at_end(from).cond_br(condition, yes, no);
}

/// Replaces the terminator of `from`, whose successors have no phis that name it.
pub fn jump(from: Block, to: Block) {
    from.terminator().erase();
    Builder::at_end(from).br(to);
}

macro_rules! operator {
    ($trait:ident, $method:ident, $integer:ident, $float:ident) => {
        impl<T: Operand> $trait<T> for Term<'_> {
            type Output = Self;

            fn $method(self, right: T) -> Self {
                match self.ty().is_float() {
                    true => self.binary(Opcode::$float, right),
                    false => self.binary(Opcode::$integer, right),
                }
            }
        }
    };
}

operator!(Add, add, Add, FAdd);
operator!(Sub, sub, Sub, FSub);
operator!(Mul, mul, Mul, FMul);
operator!(BitAnd, bitand, And, And);
operator!(BitOr, bitor, Or, Or);
operator!(BitXor, bitxor, Xor, Xor);
operator!(Shl, shl, Shl, Shl);
operator!(Shr, shr, LShr, LShr);

impl Not for Term<'_> {
    type Output = Self;

    fn not(self) -> Self {
        self.with(self.emit.not(self.value))
    }
}

impl<'a> Term<'a> {
    fn with(self, value: Value) -> Self {
        self.emit.term(value)
    }

    pub fn ty(self) -> Type {
        self.value.ty()
    }

    pub fn bits(self) -> u64 {
        self.ty().int_bits().expect("an integer").into()
    }

    /// A constant, or any other operand, beside this term.
    pub fn like(self, operand: impl Operand) -> Self {
        self.with(operand.typed(self.ty()))
    }

    pub fn binary(self, opcode: Opcode, right: impl Operand) -> Self {
        self.with(self.emit.binary(opcode, self.value, right.typed(self.ty())))
    }

    pub fn compare(self, predicate: IntPredicate, right: impl Operand) -> Self {
        let right = right.typed(self.ty());
        self.with(self.emit.icmp(predicate, self.value, right))
    }

    pub fn compare_float(self, predicate: FloatPredicate, right: impl Operand) -> Self {
        let right = right.typed(self.ty());
        self.with(self.emit.fcmp(predicate, self.value, right))
    }

    pub fn eq(self, right: impl Operand) -> Self {
        self.compare(IntPredicate::Eq, right)
    }

    pub fn ne(self, right: impl Operand) -> Self {
        self.compare(IntPredicate::Ne, right)
    }

    /// Less than, without sign.
    pub fn below(self, right: impl Operand) -> Self {
        self.compare(IntPredicate::Ult, right)
    }

    /// Greater than, without sign.
    pub fn above(self, right: impl Operand) -> Self {
        self.compare(IntPredicate::Ugt, right)
    }

    pub fn is_negative(self) -> Self {
        self.compare(IntPredicate::Slt, 0)
    }

    pub fn is_nan(self) -> Self {
        self.compare_float(FloatPredicate::Uno, self)
    }

    pub fn negated(self) -> Self {
        self.like(0) - self
    }

    /// `self` where `condition` holds, else `other`.
    pub fn only_if(self, condition: Term, other: impl Operand) -> Self {
        let other = other.typed(self.ty());
        self.with(self.emit.select(condition.value, self.value, other))
    }

    /// `other` where `condition` holds, else `self`.
    pub fn unless(self, condition: Term, other: impl Operand) -> Self {
        self.like(other).only_if(condition, self)
    }

    pub fn cast(self, opcode: Opcode, to: Type) -> Self {
        self.with(self.emit.cast(opcode, self.value, to))
    }

    pub fn reinterpret(self, to: Type) -> Self {
        self.cast(Opcode::BitCast, to)
    }

    /// Cut, or extended with zeros.
    pub fn unsigned(self, to: Type) -> Self {
        self.with(self.emit.resize(self.value, to, false))
    }

    /// Cut, or extended with its sign.
    pub fn signed(self, to: Type) -> Self {
        self.with(self.emit.resize(self.value, to, true))
    }

    /// Calls an intrinsic that is overloaded on this term's type, with it first.
    pub fn intrinsic(self, name: &str, others: &[Value]) -> Self {
        let arguments = [&[self.value], others].concat();
        self.with(self.emit.intrinsic(name, &[self.ty()], &arguments))
    }

    /// This pointer plus a number of bytes.
    pub fn at(self, bytes: impl Operand) -> Self {
        let bytes = self.with(bytes.typed(Type::i64())).signed(Type::i64());
        self.with(self.emit.offset(self.value, bytes.value))
    }

    pub fn address(self) -> Self {
        self.cast(Opcode::PtrToInt, Type::i64())
    }

    pub fn load(self, ty: Type) -> Self {
        self.with(self.emit.load(ty, self.value))
    }

    pub fn store(self, value: Term<'a>) {
        self.emit.store(value.value, self.value);
    }
}

/// The alignment that is left `offset` bytes past an address with this alignment.
pub fn alignment_at(alignment: u32, offset: u64) -> u32 {
    1 << (u64::from(alignment.max(1)) | offset).trailing_zeros()
}

/// The width of a scalar other than a pointer.
pub fn scalar_bits(ty: Type) -> u32 {
    match ty.int_bits() {
        Some(bits) => bits,
        None if ty == Type::half() => 16,
        None if ty == Type::float() => 32,
        None => 64,
    }
}
