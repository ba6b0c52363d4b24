//! Turns atomics and fences into SPIR-V's, which work on integers of 32 and 64 bits in global and
//! shared memory. The rest become loops of compare-and-swap.

use super::replace_pair;
use crate::builtin::{self, GLOBAL, PRIVATE, SHARED, Scope};
use crate::emit::{Emit, Term, scalar_bits};
use crate::pipeline::State;
use crate::unsupported;
use hipparcos_ir::Result;
use hipparcos_job::spirv::{Ability, SpirvTarget};
use hipparcos_llvm::{AtomicOperation, IntPredicate, Module, Opcode, Ordering, Type, Value};
use rspirv::spirv::Op;

pub fn run(module: &Module, state: &mut State) -> Result<()> {
    let mut all = module.instructions();
    all.retain(|instruction| instruction.is(Opcode::Fence) || instruction.is_atomic());
    for old in all {
        if !state.target.has(Ability::SystemScope) && scope(old) == Scope::System {
            old.set_scope("device");
        }
        let emit = Emit::before(old);
        if old.is(Opcode::Fence) {
            builtin::fence(&emit, scope(old), order(old.ordering()));
            old.erase();
        } else if is_native_addition(old, state.target) {
            state.form.native_float_atomics = true;
            let sum = Cell::new(&emit, old).call(Op::AtomicFAddEXT, old.ty(), &[old.operand(1)]);
            old.replace(sum.value);
        } else {
            lower(old)?;
        }
    }
    Ok(())
}

fn is_native_addition(instruction: Value, target: SpirvTarget) -> bool {
    instruction.is(Opcode::AtomicRmw)
        && instruction.atomic_operation() == AtomicOperation::FAdd
        && (target.has(Ability::FloatAdditions) && instruction.ty() == Type::float()
            || target.has(Ability::DoubleAdditions) && instruction.ty() == Type::double())
        && matches!(
            instruction.operand(0).ty().address_space(),
            Some(GLOBAL | SHARED)
        )
}

fn scope(instruction: Value) -> Scope {
    let space = instruction
        .address()
        .and_then(|address| address.ty().address_space());
    match () {
        _ if instruction.has_scope("block") || space == Some(SHARED) => Scope::Block,
        _ if instruction.has_scope("device") => Scope::Device,
        _ => Scope::System,
    }
}

fn order(ordering: Ordering) -> u32 {
    match ordering {
        Ordering::NotAtomic | Ordering::Unordered | Ordering::Relaxed => 0,
        Ordering::Acquire => builtin::ACQUIRE,
        Ordering::Release => builtin::RELEASE,
        Ordering::AcquireRelease => builtin::ACQUIRE_RELEASE,
        Ordering::Sequential => builtin::SEQUENTIAL,
    }
}

fn lower(old: Value) -> Result<()> {
    let ty = old.accessed_type();
    let bits = if ty.is_pointer() { 64 } else { scalar_bits(ty) };
    if !matches!(bits, 8 | 16 | 32 | 64) {
        return Err(unsupported(
            old,
            &format!("an atomic access of {bits} bits"),
        ));
    }
    let emit = Emit::before(old);
    let (cell, integer) = (Cell::new(&emit, old), Type::int(bits));
    let operand = |index| emit.term(old.operand(index));
    match old.opcode().expect("an instruction") {
        Opcode::Load => old.replace(cell.load(integer).reinterpret(ty).value),
        Opcode::Store => {
            cell.store(operand(0).reinterpret(integer));
            old.erase();
        }
        Opcode::CmpXchg => {
            let found = cell.compare_and_swap(operand(1), operand(2));
            replace_pair(old, [found.value, found.eq(operand(1)).value]);
        }
        _ => old.replace(cell.apply(old.atomic_operation(), operand(1)).value),
    }
    Ok(())
}

/// The place that an atomic instruction accesses, and how.
#[derive(Clone, Copy)]
struct Cell<'a> {
    address: Term<'a>,
    scope: Scope,
    order: u32,
}

impl<'a> Cell<'a> {
    fn new(emit: &'a Emit, access: Value) -> Self {
        Self {
            address: emit.term(access.address().expect("an access")),
            scope: scope(access),
            order: order(access.ordering()),
        }
    }

    fn is_private(self) -> bool {
        self.address.ty().address_space() == Some(PRIVATE)
    }

    fn call(self, op: Op, result: Type, operands: &[Value]) -> Term<'a> {
        let semantics = if self.order == 0 {
            0
        } else {
            self.order | builtin::ALL_MEMORY
        };
        let head = [
            self.address.value,
            self.scope.value(),
            Value::i32(semantics),
        ];
        builtin::instruction(self.address.emit, op, result, &[&head, operands].concat())
    }

    /// The aligned word that holds this narrow cell, and the cell's first bit in it.
    fn word(self) -> (Self, Term<'a>) {
        let skipped = self.address.address() & 3;
        let address = self.address.at(skipped.negated());
        (Self { address, ..self }, skipped.unsigned(Type::i32()) * 8)
    }

    fn load(self, ty: Type) -> Term<'a> {
        if self.is_private() {
            return self.address.load(ty);
        }
        if scalar_bits(ty) >= 32 {
            return self.call(Op::AtomicLoad, ty, &[]);
        }
        let (word, shift) = self.word();
        (word.load(Type::i32()) >> shift).unsigned(ty)
    }

    fn store(self, value: Term<'a>) {
        if self.is_private() || value.bits() < 32 {
            self.update(value.ty(), &|_| value);
        } else {
            self.call(Op::AtomicStore, Type::void(), &[value.value]);
        }
    }

    fn compare_and_swap(self, expected: Term<'a>, new: Term<'a>) -> Term<'a> {
        if self.is_private() || new.bits() < 32 {
            return self.update(new.ty(), &|found| new.only_if(found.eq(expected), found));
        }
        let on_failure = match self.order {
            0 | builtin::RELEASE => 0,
            builtin::ACQUIRE_RELEASE => builtin::ACQUIRE | builtin::ALL_MEMORY,
            order => order | builtin::ALL_MEMORY,
        };
        let operands = [Value::i32(on_failure), new.value, expected.value];
        self.call(Op::AtomicCompareExchange, new.ty(), &operands)
    }

    /// Replaces the cell's integer by a function of it, and gives the old one. Some thread wins
    /// each round of the loop, so it ends however the driver schedules them.
    fn update(self, ty: Type, change: &dyn Fn(Term<'a>) -> Term<'a>) -> Term<'a> {
        let emit = self.address.emit;
        if self.is_private() {
            let old = self.address.load(ty);
            self.address.store(change(old));
            return old;
        }
        if scalar_bits(ty) < 32 {
            let (word, shift) = self.word();
            let old = word.update(Type::i32(), &|all| {
                let own = (all >> shift).unsigned(ty);
                all ^ (own ^ change(own)).unsigned(Type::i32()) << shift
            });
            return (old >> shift).unsigned(ty);
        }
        let seen = emit.variable(Self { order: 0, ..self }.load(ty));
        emit.repeat(|| {
            let expected = emit.get(seen);
            let found = self.compare_and_swap(expected, change(expected));
            emit.set(seen, found);
            found.ne(expected)
        });
        emit.get(seen)
    }

    fn apply(self, operation: AtomicOperation, value: Term<'a>) -> Term<'a> {
        let (ty, bits) = (value.ty(), scalar_bits(value.ty()));
        let integer = Type::int(bits);
        let old = match instruction_for(operation).filter(|_| bits >= 32 && !self.is_private()) {
            Some(op) => self.call(op, integer, &[value.reinterpret(integer).value]),
            None => self.update(integer, &|old| {
                combine(operation, old.reinterpret(ty), value).reinterpret(integer)
            }),
        };
        old.reinterpret(ty)
    }
}

fn instruction_for(operation: AtomicOperation) -> Option<Op> {
    Some(match operation {
        AtomicOperation::Exchange => Op::AtomicExchange,
        AtomicOperation::Add => Op::AtomicIAdd,
        AtomicOperation::Sub => Op::AtomicISub,
        AtomicOperation::And => Op::AtomicAnd,
        AtomicOperation::Or => Op::AtomicOr,
        AtomicOperation::Xor => Op::AtomicXor,
        AtomicOperation::Max => Op::AtomicSMax,
        AtomicOperation::Min => Op::AtomicSMin,
        AtomicOperation::UMax => Op::AtomicUMax,
        AtomicOperation::UMin => Op::AtomicUMin,
        _ => return None,
    })
}

fn combine<'a>(operation: AtomicOperation, old: Term<'a>, value: Term<'a>) -> Term<'a> {
    let intrinsic = |name| old.intrinsic(name, &[value.value]);
    let keep_if = |predicate| old.only_if(old.compare(predicate, value), value);
    match operation {
        AtomicOperation::Exchange => value,
        AtomicOperation::Add | AtomicOperation::FAdd => old + value,
        AtomicOperation::Sub | AtomicOperation::FSub => old - value,
        AtomicOperation::And => old & value,
        AtomicOperation::Nand => !(old & value),
        AtomicOperation::Or => old | value,
        AtomicOperation::Xor => old ^ value,
        AtomicOperation::Max => keep_if(IntPredicate::Sgt),
        AtomicOperation::Min => keep_if(IntPredicate::Slt),
        AtomicOperation::UMax => keep_if(IntPredicate::Ugt),
        AtomicOperation::UMin => keep_if(IntPredicate::Ult),
        AtomicOperation::FMax => intrinsic("llvm.maxnum"),
        AtomicOperation::FMin => intrinsic("llvm.minnum"),
        AtomicOperation::FMaximum => intrinsic("llvm.maximum"),
        AtomicOperation::FMinimum => intrinsic("llvm.minimum"),
        AtomicOperation::IncrementWrap => (old + 1).only_if(old.below(value), 0),
        AtomicOperation::DecrementWrap => (old - 1).unless(old.eq(0) | old.above(value), value),
        AtomicOperation::SubIfFits => (old - value).unless(old.below(value), old),
        AtomicOperation::SubSaturating => (old - value).unless(old.below(value), 0),
    }
}
