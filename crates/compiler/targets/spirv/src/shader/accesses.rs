//! Gives each access a pointer that a shader can have, to a whole and aligned element.
//!
//! An access that is not aligned is made in pieces. Shared and private memory are arrays: if all of
//! an array's accesses have one size, that is its elements', and otherwise it has words of 32 bits.
//! With an explicit layout, shared memory is instead several arrays in one place, one for each type.

use super::pointers::Integers;
use super::private::{Home, Plan};
use crate::builtin::{self, Builtin, GLOBAL, SHARED, Scope};
use crate::edit::after_allocas;
use crate::emit::{Emit, Term, alignment_at, scalar_bits};
use crate::hidden;
use crate::pipeline::State;
use hipparcos_ir::{Result, kernel_function};
use hipparcos_job::spirv::Ability;
use hipparcos_llvm::{DataLayout, Module, Opcode, Type, Value};
use rspirv::spirv::Op;
use std::collections::HashMap;

const WORD_BYTES: u64 = 4;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Memory {
    Global,
    Shared,
    Private(Home),
}

/// A load, a store or the call of an atomic instruction.
#[derive(Clone, Copy)]
struct Access {
    instruction: Value,
    pointer: Value,
    ty: Type,
    memory: Memory,
    /// The size of the widest pieces that are aligned.
    piece: u64,
}

#[derive(Clone, Copy)]
struct Array {
    start: Value,
    /// `None` where each access may have elements of its own type.
    element: Option<u64>,
}

pub fn run(module: &Module, state: &mut State) -> Result<()> {
    let layout = module.layout();
    for function in module.defined_functions() {
        let is_spilled = state.form.spills && function == kernel_function(module)?;
        let plan = Plan::of(function, &layout, state.form.stack_bytes, is_spilled);
        if is_spilled {
            state.form.spilled_private_bytes = plan.pool_bytes.try_into().unwrap_or(u32::MAX);
        }
        let instructions = function.instructions().into_iter();
        let accesses: Vec<_> =
            (instructions.filter_map(|it| Access::of(it, &plan, &layout))).collect();
        let integers = Integers::of(function, &plan, state);
        let start = Emit::before(after_allocas(function));
        let mut arrays = HashMap::new();
        for memory in accesses.iter().map(|access| access.memory) {
            arrays.entry(memory).or_insert_with(|| {
                let own = Vec::from_iter(accesses.iter().filter(|it| it.memory == memory));
                array_for(&start, &own, &plan, &layout, state)
            });
        }
        let places = accesses.iter().map(|access| Place {
            access: *access,
            array: arrays[&access.memory],
            integers: &integers,
        });
        // A result may stand for a pointer, so no access is erased before all are rewritten.
        let replaced: Vec<_> = places.filter_map(Place::rewrite).collect();
        for (old, new) in &replaced {
            new.iter().for_each(|new| old.replace_uses(*new));
        }
        replaced.into_iter().for_each(|(old, _)| old.erase());
    }
    Ok(())
}

impl Access {
    fn of(instruction: Value, plan: &Plan, layout: &DataLayout) -> Option<Self> {
        let (pointer, ty, alignment) = match builtin::called_by(instruction) {
            Some(Builtin::Instruction(_)) if instruction.operand(0).ty().is_pointer() => {
                (instruction.operand(0), builtin::atomic_type(instruction), 8)
            }
            _ => (
                instruction.address()?,
                instruction.accessed_type(),
                instruction.alignment(),
            ),
        };
        let memory = match pointer.ty().address_space() {
            Some(GLOBAL) => Memory::Global,
            Some(SHARED) => Memory::Shared,
            _ => Memory::Private(plan.home(pointer)),
        };
        Some(Self {
            instruction,
            pointer,
            ty,
            memory,
            piece: layout.size(ty.scalar()).min(alignment.into()),
        })
    }

    fn is_atomic(&self) -> bool {
        self.instruction.is(Opcode::Call)
    }
}

fn array_for(
    start: &Emit,
    accesses: &[&Access],
    plan: &Plan,
    layout: &DataLayout,
    state: &State,
) -> Option<Array> {
    let size = accesses[0].piece;
    let element = match accesses.iter().all(|access| access.piece == size) {
        true => size,
        false => WORD_BYTES,
    };
    match accesses[0].memory {
        Memory::Global => None,
        _ if plan.is_spilled => None,
        Memory::Private(home) => {
            let (start, element) = plan.allocate(start, layout, home, element);
            let element = Some(element);
            Some(Array { start, element })
        }
        Memory::Shared => {
            // A device that lacks the layout then refuses the module by that name.
            let must_alias = accesses
                .iter()
                .any(|it| it.is_atomic() && it.piece != element);
            let aliases = must_alias || state.target.has(Ability::ExplicitLayout);
            Some(Array {
                start: hidden::shared(start).value,
                element: (!aliases).then_some(element),
            })
        }
    }
}

struct Place<'a> {
    access: Access,
    /// Global memory is none.
    array: Option<Array>,
    integers: &'a Integers,
}

impl Place<'_> {
    /// Gives an access that has been replaced, and what stands for its result.
    fn rewrite(self) -> Option<(Value, Option<Value>)> {
        let Access {
            instruction: old,
            ty,
            ..
        } = self.access;
        let emit = Emit::before(old);
        if self.in_one_piece() == Some(ty) {
            let index = usize::from(old.is(Opcode::Store));
            let pointer = self.pointer(&emit, 0, ty).value;
            // A callee's type names the kind of memory, which spilling changes.
            if let Some(callee) = builtin::called_by(old) {
                let arguments = [&[pointer], &old.arguments()[1..]].concat();
                let new = builtin::call(&emit, callee, old.ty(), &arguments).value;
                return Some((old, (!new.ty().is_void()).then_some(new)));
            }
            old.set_operand(index, pointer);
            return None;
        }
        let bytes = u64::from(scalar_bits(ty.scalar()) / 8);
        let lanes = (0..ty.vector_length().unwrap_or(1))
            .map(|lane| (Value::i32(lane), u64::from(lane) * bytes));
        if old.is(Opcode::Store) {
            for (lane, offset) in lanes {
                let value = old.operand(0);
                let scalar = if ty.is_vector() {
                    emit.extract_element(value, lane)
                } else {
                    value
                };
                self.store(emit.term(scalar), offset);
            }
            return Some((old, None));
        }
        let whole = lanes.fold(Value::zero(ty), |whole, (lane, offset)| {
            let scalar = self.load(&emit, ty.scalar(), offset).value;
            if ty.is_vector() {
                emit.insert_element(whole, scalar, lane)
            } else {
                scalar
            }
        });
        Some((old, Some(whole)))
    }

    /// The type of the element that holds all of the access, if there is one.
    fn in_one_piece(&self) -> Option<Type> {
        let Access {
            instruction,
            ty,
            piece,
            ..
        } = self.access;
        let bytes = u64::from(scalar_bits(ty.scalar()) / 8 * ty.vector_length().unwrap_or(1));
        let is_aligned = self.access.is_atomic() || u64::from(instruction.alignment()) >= bytes;
        match self.element() {
            None => is_aligned.then_some(ty),
            Some(element) => {
                (element == bytes && piece == bytes).then(|| Type::int(8 * bytes as u32))
            }
        }
    }

    fn element(&self) -> Option<u64> {
        self.array?.element
    }

    /// The offsets of a scalar's pieces, and their type.
    fn pieces(&self, scalar: Type) -> (impl Iterator<Item = u64> + use<>, Type) {
        let piece = self.access.piece.min(self.element().unwrap_or(u64::MAX));
        let offsets = (0..u64::from(scalar_bits(scalar) / 8)).step_by(piece as usize);
        (offsets, Type::int(8 * piece as u32))
    }

    fn load<'a>(&self, emit: &'a Emit, scalar: Type, start: u64) -> Term<'a> {
        let ((offsets, piece), integer) = (self.pieces(scalar), Type::int(scalar_bits(scalar)));
        let load = |offset: u64| {
            let bits = match self.in_word(emit, start + offset, piece) {
                Some((word, shift)) => (self.read(word, Type::i32(), 0) >> shift).unsigned(piece),
                None => self.read(
                    self.pointer(emit, start + offset, piece),
                    piece,
                    start + offset,
                ),
            };
            bits.unsigned(integer) << (8 * offset)
        };
        let bits = offsets.map(load).reduce(|low, high| low | high);
        bits.expect("a piece").reinterpret(scalar)
    }

    fn store(&self, scalar: Term, start: u64) {
        let (emit, (offsets, piece)) = (scalar.emit, self.pieces(scalar.ty()));
        let bits = scalar.reinterpret(Type::int(scalar_bits(scalar.ty())));
        for offset in offsets {
            let (part, offset) = ((bits >> (8 * offset)).unsigned(piece), start + offset);
            match self.in_word(emit, offset, piece) {
                Some((word, shift)) => self.store_in_word(word, shift, part),
                None => {
                    let pointer = self.pointer(emit, offset, piece);
                    self.describe(emit.store(part.value, pointer.value), offset);
                }
            }
        }
    }

    /// Other threads may meanwhile write the rest of a shared word.
    fn store_in_word<'a>(&self, word: Term<'a>, shift: Term<'a>, part: Term<'a>) {
        let (emit, old) = (word.emit, self.read(word, Type::i32(), 0));
        let mask = shift.like((1 << part.bits()) - 1) << shift;
        let merged = |old: Term<'a>| old & !mask | part.unsigned(Type::i32()) << shift;
        if self.access.memory != Memory::Shared {
            return word.store(merged(old));
        }
        let seen = emit.variable(old);
        emit.repeat(|| {
            let (expected, relaxed) = (emit.get(seen), Value::i32(0));
            let [new, expected] = [merged(expected).value, expected.value];
            let arguments = [
                word.value,
                Scope::Block.value(),
                relaxed,
                relaxed,
                new,
                expected,
            ];
            let found =
                builtin::instruction(emit, Op::AtomicCompareExchange, Type::i32(), &arguments);
            emit.set(seen, found);
            found.ne(expected)
        });
    }

    fn read<'a>(&self, pointer: Term<'a>, ty: Type, offset: u64) -> Term<'a> {
        let load = pointer.load(ty);
        self.describe(load.value, offset);
        load
    }

    fn describe(&self, new: Value, offset: u64) {
        let old = self.access.instruction;
        new.set_alignment(alignment_at(old.alignment(), offset));
        new.set_volatile(old.is_volatile());
        new.set_metadata("invariant.load", old.metadata("invariant.load"));
    }

    /// For a piece that is narrower than the array's words: its word, and its first bit there.
    fn in_word<'a>(
        &self,
        emit: &'a Emit,
        offset: u64,
        piece: Type,
    ) -> Option<(Term<'a>, Term<'a>)> {
        self.element()
            .filter(|element| 8 * element > scalar_bits(piece).into())?;
        let byte = emit.term(self.integers.get(self.access.pointer)) + offset;
        let word = emit.gep(Type::i32(), self.array?.start, &[(byte >> 2).value]);
        Some((emit.term(word), (byte & 3) << 3))
    }

    /// To an element of this type, `offset` bytes into the access.
    fn pointer<'a>(&self, emit: &'a Emit, offset: u64, ty: Type) -> Term<'a> {
        let Some(array) = self.array else {
            let address = self.integers.address(emit, self.access.pointer) + offset;
            return address.cast(Opcode::IntToPtr, Type::pointer(GLOBAL));
        };
        let size = u64::from(scalar_bits(ty.scalar()) / 8 * ty.vector_length().unwrap_or(1));
        let index = self.integers.index(emit, self.access.pointer, size) + offset / size;
        emit.term(emit.gep(ty, array.start, &[index.value]))
    }
}
