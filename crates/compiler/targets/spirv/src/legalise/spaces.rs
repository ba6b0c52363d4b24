//! Gives each flat pointer the address space that it points into, or else the generic one, and
//! keeps pointers in memory as integers.
//!
//! A pointer read from memory or made from an integer is global unless the kernel lets a shared or
//! private one get there. Most kernels therefore have no generic pointer at all.

use crate::builtin::{GENERIC, GLOBAL, PRIVATE, SHARED};
use crate::edit::in_flow_order;
use crate::emit::Emit;
use crate::hidden;
use crate::pipeline::State;
use hipparcos_ir::Result;
use hipparcos_llvm::{Module, Opcode, Type, Value};
use std::collections::{HashMap, HashSet};

/// The address spaces that a pointer may point into, a bit for each.
type Places = u32;
/// Marks a pointer that may be null, which only the global and generic spaces surely tell from an
/// address.
const NULL: Places = 1 << 8;

pub fn run(module: &Module, _: &mut State) -> Result<()> {
    for function in module.defined_functions() {
        let instructions = in_flow_order(function);
        let inference = Inference::new(&instructions);
        mark_steps(&instructions, &inference);
        let new = HashMap::new();
        Rewriter { inference, new }.run(&instructions);
    }
    Ok(())
}

fn is_flat(value: Value) -> bool {
    value.ty().address_space() == Some(0)
}

struct Inference {
    places: HashMap<Value, Places>,
    /// Where a pointer of unknown origin may point.
    escaped: Places,
}

impl Inference {
    fn new(instructions: &[Value]) -> Self {
        let (places, escaped) = (HashMap::new(), 1 << GLOBAL);
        let mut inference = Self { places, escaped };
        let pointers: Vec<_> = instructions
            .iter()
            .copied()
            .filter(|value| is_flat(*value))
            .collect();
        let escaping: Vec<_> = instructions
            .iter()
            .copied()
            .filter_map(escaping_pointer)
            .collect();
        let mut changed = true;
        while std::mem::take(&mut changed) {
            for &pointer in &pointers {
                let places = inference.derive(pointer);
                changed |= inference.places.insert(pointer, places) != Some(places);
            }
            for &pointer in &escaping {
                let escaped = inference.escaped | inference.of(pointer) & !NULL;
                changed |= std::mem::replace(&mut inference.escaped, escaped) != escaped;
            }
        }
        inference
    }

    fn of(&self, pointer: Value) -> Places {
        match pointer.ty().address_space() {
            Some(0) if pointer.is_zero() => NULL,
            Some(0) => self.places.get(&pointer).copied().unwrap_or(0),
            space => 1 << space.expect("a pointer"),
        }
    }

    fn derive(&self, pointer: Value) -> Places {
        match pointer.opcode() {
            Some(Opcode::Alloca) => 1 << PRIVATE,
            // An offset from null is an integer in disguise.
            Some(Opcode::GetElementPtr) if pointer.operand(0).is_zero() => self.escaped,
            Some(Opcode::GetElementPtr | Opcode::AddrSpaceCast) => self.of(pointer.operand(0)),
            Some(Opcode::Phi | Opcode::Select) => {
                let choices = pointer
                    .operands()
                    .into_iter()
                    .filter(|value| is_flat(*value));
                choices.fold(0, |places, choice| places | self.of(choice))
            }
            _ => self.escaped,
        }
    }
}

fn space_for(places: Places) -> u32 {
    match places {
        _ if places & !(NULL | 1 << GLOBAL) == 0 => GLOBAL,
        _ if places.is_power_of_two() => places.trailing_zeros(),
        _ => GENERIC,
    }
}

/// The flat pointer that this instruction puts where its origin is lost.
fn escaping_pointer(instruction: Value) -> Option<Value> {
    let value = match instruction.opcode()? {
        Opcode::Store => instruction.operand(0),
        Opcode::AtomicRmw => instruction.operand(1),
        Opcode::PtrToInt if may_become_pointer(instruction) => instruction.operand(0),
        _ => return None,
    };
    is_flat(value).then_some(value)
}

/// Whether an address is used for more than a comparison, a distance or its alignment.
fn may_become_pointer(address: Value) -> bool {
    let (mut pending, mut seen) = (vec![address], HashSet::new());
    while let Some(value) = pending.pop() {
        for user in value.users().into_iter().filter(|user| seen.insert(*user)) {
            let small = || {
                user.operand(1)
                    .as_u64()
                    .is_some_and(|number| number <= 4096)
            };
            match user.opcode().expect("an instruction") {
                Opcode::ICmp => {}
                Opcode::And | Opcode::URem if small() => {}
                Opcode::Sub if user.operands().iter().all(|side| side.is(Opcode::PtrToInt)) => {}
                Opcode::Phi | Opcode::Select | Opcode::Trunc | Opcode::ZExt => pending.push(user),
                opcode if opcode.is_binary() => pending.push(user),
                _ => return true,
            }
        }
    }
    false
}

/// Code that counts on a warp's lanes running in step reaches shared memory as volatile.
fn mark_steps(instructions: &[Value], inference: &Inference) {
    for &access in instructions {
        let plain = access.is(Opcode::Load) || access.is(Opcode::Store);
        if plain && access.is_volatile() && !access.is_atomic() {
            let address = access.address().expect("an access");
            if inference.of(address) & 1 << SHARED != 0 {
                hidden::step(&Emit::before(access));
            }
        }
    }
}

struct Rewriter {
    inference: Inference,
    new: HashMap<Value, Value>,
}

impl Rewriter {
    fn run(mut self, instructions: &[Value]) {
        let mut replaced = Vec::new();
        for &old in instructions {
            let is_pointer = |value: Value| value.ty().is_pointer();
            if !is_pointer(old) && !old.operands().into_iter().any(is_pointer) {
                continue;
            }
            if let Some(new) = self.rewrite(&Emit::before(old), old) {
                if is_flat(old) {
                    self.new.insert(old, new);
                } else {
                    old.replace_uses(new);
                }
                replaced.push(old);
            }
        }
        for &phi in replaced.iter().filter(|old| old.is(Opcode::Phi)) {
            let mut converted = HashMap::new();
            for (value, from) in phi.incoming() {
                let convert = || self.in_space(&Emit::at_end(from), value, self.space(phi));
                self.new[&phi].add_incoming(*converted.entry(from).or_insert_with(convert), from);
            }
        }
        replaced.into_iter().rev().for_each(Value::erase);
    }

    fn space(&self, pointer: Value) -> u32 {
        space_for(self.inference.of(pointer))
    }

    fn pointer(&self, old: Value) -> Value {
        match is_flat(old) && old.is_constant() {
            true => Value::zero(Type::pointer(GLOBAL)),
            false => self.new.get(&old).copied().unwrap_or(old),
        }
    }

    fn in_space(&self, emit: &Emit, old: Value, space: u32) -> Value {
        let (pointer, ty) = (self.pointer(old), Type::pointer(space));
        match pointer.ty().address_space() {
            _ if old.is_undefined() => Value::undef(ty),
            _ if old.is_constant() => Value::zero(ty),
            Some(GENERIC) => emit.to_space(pointer, space),
            _ if pointer.ty() == ty => pointer,
            _ if pointer.is_constant() => Value::zero(ty),
            _ => emit.to_space(emit.to_space(pointer, GENERIC), space),
        }
    }

    /// The pointer as an integer. A global address has the same bits in the generic space.
    fn address(&self, emit: &Emit, old: Value) -> Value {
        let pointer = match is_flat(old) && self.space(old) != GLOBAL {
            true => self.in_space(emit, old, GENERIC),
            false => self.pointer(old),
        };
        emit.ptr_to_int(pointer, Type::i64())
    }

    fn pointer_like(&self, emit: &Emit, address: Value, old: Value) -> Value {
        let address = emit.resize(address, Type::i64(), false);
        // Frozen, a constant stays an instruction rather than a constant expression.
        let address = if address.is_constant() {
            emit.freeze(address)
        } else {
            address
        };
        emit.int_to_ptr(address, Type::pointer(self.space(old)))
    }

    /// What replaces `old`, or `None` if it stays.
    fn rewrite(&self, emit: &Emit, old: Value) -> Option<Value> {
        let operand = |index| old.operand(index);
        let in_own_space = |index| self.in_space(emit, operand(index), self.space(old));
        Some(match old.opcode()? {
            Opcode::Phi if is_flat(old) => emit.phi(Type::pointer(self.space(old)), &[]),
            Opcode::Select => emit.select(operand(0), in_own_space(1), in_own_space(2)),
            Opcode::AddrSpaceCast => in_own_space(0),
            Opcode::GetElementPtr => {
                let mut base = in_own_space(0);
                if base.is_constant() {
                    base = self.pointer_like(emit, Value::i64(0), old);
                }
                let indices = &old.operands()[1..];
                match old.is_in_bounds() {
                    true => emit.gep_in_bounds(old.indexed_type(), base, indices),
                    false => emit.gep(old.indexed_type(), base, indices),
                }
            }
            Opcode::IntToPtr => self.pointer_like(emit, operand(0), old),
            Opcode::PtrToInt | Opcode::PtrToAddr => {
                emit.resize(self.address(emit, operand(0)), old.ty(), false)
            }
            Opcode::ICmp => self.compare(emit, old),
            Opcode::Load | Opcode::Store | Opcode::AtomicRmw | Opcode::CmpXchg => {
                return self.access(emit, old);
            }
            _ => return None,
        })
    }

    /// SPIR-V compares pointers only from version 1.4 on.
    fn compare(&self, emit: &Emit, old: Value) -> Value {
        let sides = [old.operand(0), old.operand(1)];
        let space = space_for(self.inference.of(sides[0]) | self.inference.of(sides[1]));
        let [left, right] =
            sides.map(|side| emit.ptr_to_int(self.in_space(emit, side, space), Type::i64()));
        emit.icmp(old.int_predicate(), left, right)
    }

    fn access(&self, emit: &Emit, old: Value) -> Option<Value> {
        let address_index = usize::from(old.is(Opcode::Store));
        let mut operands = old.operands();
        for (index, operand) in operands.iter_mut().enumerate() {
            if index == address_index {
                *operand = self.pointer(*operand);
            } else if operand.ty().is_pointer() {
                *operand = self.address(emit, *operand);
            }
        }
        if old.is(Opcode::Store) || !old.accessed_type().is_pointer() {
            for (index, operand) in operands.into_iter().enumerate() {
                old.set_operand(index, operand);
            }
            return None;
        }
        let new = match old.is(Opcode::Load) {
            true => emit.load_aligned(Type::i64(), operands[0], old.alignment()),
            false => {
                let operation = old.atomic_operation();
                emit.atomic_rmw(operation, operands[0], operands[1], old.ordering(), "")
            }
        };
        new.set_volatile(old.is_volatile());
        new.set_ordering(old.ordering());
        new.set_metadata("invariant.load", old.metadata("invariant.load"));
        Some(self.pointer_like(emit, new, old))
    }
}
