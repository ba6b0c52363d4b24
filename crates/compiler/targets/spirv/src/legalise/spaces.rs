//! Gives each flat pointer the address space that it points into, or else the generic one, and
//! keeps pointers in memory as integers.
//!
//! A pointer read from memory or made from an integer is global unless the kernel lets a shared or
//! private one get there. Most kernels therefore have no generic pointer at all.

use crate::builtin::{GENERIC, GLOBAL, PRIVATE, SHARED};
use crate::edit::in_flow_order;
use crate::emit::Emit;
use crate::pipeline::State;
use hipparcos_ir::Result;
use hipparcos_llvm::{Module, Opcode, Type, Value};
use hipparcos_simt::memory::{Escapes, Places};
use std::collections::HashMap;

pub fn run(module: &Module, _: &mut State) -> Result<()> {
    let escapes = Escapes::of(module);
    for function in module.defined_functions() {
        let instructions = in_flow_order(function);
        let pointers = instructions.iter().copied().filter(|value| is_flat(*value));
        let places = pointers
            .map(|pointer| (pointer, escapes.places(pointer)))
            .collect();
        let new = HashMap::new();
        Rewriter { places, new }.run(&instructions);
    }
    Ok(())
}

fn is_flat(value: Value) -> bool {
    value.ty().address_space() == Some(0)
}

/// Only the global and generic spaces surely tell null from an address.
fn space_for(places: Places) -> u32 {
    match places {
        Places::SHARED => SHARED,
        Places::PRIVATE => PRIVATE,
        _ if places.may_be(Places::SHARED | Places::PRIVATE) => GENERIC,
        _ => GLOBAL,
    }
}

struct Rewriter {
    /// Of the flat pointers that instructions compute, from before any was rewritten.
    places: HashMap<Value, Places>,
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

    fn places(&self, pointer: Value) -> Places {
        (self.places.get(&pointer).copied()).unwrap_or_else(|| Places::of(pointer))
    }

    fn space(&self, pointer: Value) -> u32 {
        space_for(self.places(pointer))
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
        let space = space_for(self.places(sides[0]) | self.places(sides[1]));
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
