//! Gives each pointer an integer: the device's address for a global one, and otherwise an offset of
//! 32 bits into shared memory or into a private array.
//!
//! A device's addresses are not the program's, which the host must be able to map. The two differ
//! by a constant, the *bias*, which is added where an integer becomes a pointer.

use super::private::Plan;
use crate::builtin::{GLOBAL, SHARED};
use crate::edit::{after_allocas, in_flow_order};
use crate::emit::{Emit, Term};
use crate::pipeline::State;

use hipparcos_job::spirv::Quirk;
use hipparcos_llvm::{Opcode, Type, Value};
use std::collections::HashMap;

/// A sum is taken apart only this far, since its parts may be shared.
const DEEPEST_SUM: usize = 4;

pub struct Integers {
    known: HashMap<Value, Value>,
    bias: Value,
    /// The device's addresses of shared and of private memory, where those lie in global memory.
    spilled: Option<[Value; 2]>,
}

fn is_global(pointer: Value) -> bool {
    pointer.ty() == Type::pointer(GLOBAL)
}

fn integer_type(pointer: Value) -> Type {
    Type::int(if is_global(pointer) { 64 } else { 32 })
}

impl Integers {
    /// Leaves the pointers with no users but accesses and each other.
    pub fn of(function: Value, plan: &Plan, state: &State) -> Self {
        let instructions = in_flow_order(function);
        let emit = Emit::before(after_allocas(function));
        let mut bias = super::interface::bias(&emit);
        if state.works_around(Quirk::LoadsInInactiveLanes) {
            bias = bias | super::interface::zero_in_each_lane(&emit);
        }

        let mut integers = Self {
            known: HashMap::new(),
            bias: bias.value,
            spilled: plan
                .is_spilled
                .then(|| super::interface::spilled_addresses(&emit).map(|it| (it + bias).value)),
        };
        let (mut phis, mut revealed) = (Vec::new(), Vec::new());
        for old in instructions {
            if old.is(Opcode::PtrToInt) {
                revealed.push(old);
            } else if old.ty().is_pointer() {
                let new = integers.compute(&Emit::before(old), old, plan);
                integers.known.insert(old, new);
                phis.extend(old.is(Opcode::Phi).then_some(old));
            }
        }
        for phi in phis {
            for (value, from) in phi.incoming() {
                integers.known[&phi].add_incoming(integers.get(value), from);
            }
        }
        // These stay until the end, as one may itself stand for a pointer.
        revealed.into_iter().for_each(|old| integers.reveal(old));
        integers
    }

    fn reveal(&self, old: Value) {
        let (emit, pointer) = (Emit::before(old), old.operand(0));
        let integer = emit.term(self.get(pointer));
        let address = if is_global(pointer) {
            integer - self.bias
        } else {
            integer
        };
        old.replace_uses(address.signed(old.ty()).value);
    }

    pub fn get(&self, pointer: Value) -> Value {
        match pointer.is_constant() {
            true if pointer.is_undefined() => Value::undef(integer_type(pointer)),
            true if is_global(pointer) => self.bias,
            true => Value::i32(0),
            false => self.known[&pointer],
        }
    }

    /// For a pointer to global memory, or to other memory that is spilled there.
    pub fn address<'a>(&self, emit: &'a Emit, pointer: Value) -> Term<'a> {
        let own = emit.term(self.get(pointer));
        match self.spilled.filter(|_| !is_global(pointer)) {
            Some([shared, _]) if pointer.ty() == Type::pointer(SHARED) => {
                own.unsigned(Type::i64()) + shared
            }
            Some([_, private]) => own.unsigned(Type::i64()) + private,
            None => own,
        }
    }

    fn compute(&self, emit: &Emit, old: Value, plan: &Plan) -> Value {
        let (ty, integer) = (integer_type(old), |index| self.get(old.operand(index)));
        match old.opcode().expect("an instruction") {
            Opcode::Alloca => Value::int(ty, plan.offset(old)),
            Opcode::Call if crate::hidden::is_shared(old) => Value::i32(0),
            Opcode::Phi => emit.phi(ty, &[]),
            Opcode::Select => emit.select(old.operand(0), integer(1), integer(2)),
            Opcode::Freeze => integer(0),
            Opcode::IntToPtr if is_global(old) => {
                (emit.term(old.operand(0)).unsigned(ty) + self.bias).value
            }
            Opcode::IntToPtr => emit.term(old.operand(0)).unsigned(ty).value,
            Opcode::GetElementPtr if is_global(old) => emit.add(integer(0), old.operand(1)),
            Opcode::GetElementPtr => self.index(emit, old, 1).value,
            _ => unreachable!("`{old}` is legalised"),
        }
    }

    /// The offset of a pointer that is not global, in elements of a size to which it is aligned.
    /// Dividing each term alone lets the driver see which accesses are neighbours.
    pub fn index<'a>(&self, emit: &'a Emit, mut pointer: Value, size: u64) -> Term<'a> {
        let zero = emit.number(Type::i32(), 0);
        let mut sum = Sum {
            size,
            constant: 0,
            elements: zero,
            bytes: zero,
        };
        while pointer.is(Opcode::GetElementPtr) {
            sum.add(pointer.operand(1), DEEPEST_SUM);
            pointer = pointer.operand(0);
        }
        sum.add(self.get(pointer), 0);
        let bytes = sum.bytes + (sum.constant & (size - 1));
        let shift = u64::from(size.ilog2());
        sum.elements + bytes.binary(Opcode::AShr, shift) + (sum.constant >> shift)
    }
}

struct Sum<'a> {
    size: u64,
    /// In bytes.
    constant: u64,
    elements: Term<'a>,
    bytes: Term<'a>,
}

impl Sum<'_> {
    fn add(&mut self, bytes: Value, depth: usize) {
        let narrow = |value| self.bytes.emit.term(value).unsigned(Type::i32());
        if let Some(constant) = bytes.as_i64() {
            self.constant = self.constant.wrapping_add_signed(constant);
            return;
        }
        let opcode = bytes.opcode().filter(|_| depth > 0);
        let factor = match opcode {
            Some(Opcode::Mul) => bytes.operand(1).as_u64(),
            Some(Opcode::Shl) => bytes.operand(1).as_u64().map(|bits| 1 << (bits & 63)),
            _ => None,
        };
        if let Some(factor) = factor.filter(|factor| factor % self.size == 0) {
            self.elements = self.elements + narrow(bytes.operand(0)) * (factor / self.size);
        } else if opcode == Some(Opcode::Add) || opcode == Some(Opcode::Or) && bytes.is_disjoint() {
            self.add(bytes.operand(0), depth - 1);
            self.add(bytes.operand(1), depth - 1);
        } else {
            self.bytes = self.bytes + narrow(bytes);
        }
    }
}
