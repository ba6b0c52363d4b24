//! Turns the integers with which PTX computes addresses back into pointers.
//!
//! ```text
//! ld.param.u64 %rd1, [data];    add.s64 %rd2, %rd1, %rd9;    ld.u32 %r1, [%rd2];
//! ```
//!
//! Here `%rd2` is one pointer plus a number that owes nothing to any pointer, so it points into the
//! same object. The optimiser and the targets can then tell objects and spaces apart. Any other
//! address stays an integer, which is as right, and slower.

use hipparcos_ir::{Primitive, space};
use hipparcos_llvm::{Builder, Opcode, Type, Value, ValueKind};
use std::collections::{HashMap, HashSet};

/// Stands for the pointer to a shared address of 64 bits, until [`recover`] has run.
const FROM_SHARED: &str = "hipparcos.from-shared-address";

pub fn from_shared_address(builder: &Builder, address: Value) -> Value {
    builder.call_named(FROM_SHARED, Type::pointer(space::FLAT), &[address])
}

#[derive(Clone, Copy)]
enum Kind {
    Flat,
    Shared,
}

impl Kind {
    /// The pointer that `address` is made from at first hand.
    fn source(self, address: Value) -> Option<Value> {
        let opcode = address
            .expression_opcode()
            .filter(|_| address.ty() == Type::i64())?;
        match (self, opcode) {
            (Self::Flat, Opcode::PtrToInt) => {
                Some(address.operand(0)).filter(|it| it.ty() == Type::pointer(space::FLAT))
            }
            (Self::Shared, Opcode::ZExt) if is_shared_offset(address.operand(0)) => {
                Some(address.operand(0).operand(0))
            }
            _ => None,
        }
    }

    fn makes_pointer(self, instruction: Value) -> bool {
        match self {
            Self::Flat => instruction.is(Opcode::IntToPtr),
            Self::Shared => callee_name(instruction).is_some_and(|name| name == FROM_SHARED),
        }
    }
}

fn callee_name(value: Value) -> Option<String> {
    Some(
        value
            .is(Opcode::Call)
            .then(|| value.called_function())??
            .name(),
    )
}

fn is_shared_offset(value: Value) -> bool {
    callee_name(value).and_then(|name| Primitive::named(&name)) == Some(Primitive::SharedOffset)
}

pub fn recover(function: Value) {
    for kind in [Kind::Shared, Kind::Flat] {
        let instructions = function.instructions();
        let derived = derived_from_pointers(&instructions);
        let addresses = addresses(kind, &instructions, &derived);
        rebuild(kind, &instructions, &addresses);
    }
    let mut left = function.instructions();
    left.retain(|it| Kind::Shared.makes_pointer(*it));
    left.into_iter().for_each(expand_shared);
}

/// An address may lie before shared memory until a last offset is added, and the primitive takes
/// no negative one.
fn expand_shared(call: Value) {
    let builder = Builder::before(call);
    let address = builder.trunc(call.operand(0), Type::i32());
    let inside = builder.intrinsic("llvm.smax", &[Type::i32()], &[address, Value::i32(0)]);
    let pointer = Primitive::SharedPointer.call(&builder, &[inside]);
    call.replace(builder.offset(pointer, builder.sub(address, inside)));
}

/// The integers that are computed from a pointer's bits.
fn derived_from_pointers(instructions: &[Value]) -> HashSet<Value> {
    let is_expression = |it: Value| {
        it.ty().is_int()
            && it.is_constant()
            && it.kind() != ValueKind::ConstantInt
            && !it.is_undefined()
    };
    let is_source =
        |it: &Value| it.is(Opcode::PtrToInt) || is_shared_offset(*it) || is_expression(*it);
    let operands = instructions.iter().flat_map(|it| it.operands());
    let mut pending: Vec<_> = operands.filter(is_source).collect();
    let mut derived = HashSet::new();
    let passes_on =
        |user: &Value| user.ty().is_int() && user.ty() != Type::i1() && !user.is(Opcode::Load);
    while let Some(value) = pending.pop() {
        if derived.insert(value) {
            pending.extend(value.users().into_iter().filter(passes_on));
        }
    }
    derived
}

/// The operands that must be addresses for this instruction to be one.
fn bases(instruction: Value, derived: &HashSet<Value>) -> Option<Vec<Value>> {
    let mut operands = instruction.operands();
    let is_plain = |index: usize| !derived.contains(&operands[index]);
    match instruction.opcode()? {
        Opcode::Add | Opcode::Sub if is_plain(1) => drop(operands.remove(1)),
        Opcode::Add if is_plain(0) => drop(operands.remove(0)),
        Opcode::Select => drop(operands.remove(0)),
        Opcode::Phi => operands.retain(|it| !it.is_undefined()),
        _ => return None,
    }
    Some(operands)
}

/// The instructions that give a pointer plus plain numbers, each with its bases.
fn addresses(
    kind: Kind,
    instructions: &[Value],
    derived: &HashSet<Value>,
) -> HashMap<Value, Vec<Value>> {
    let candidates = instructions
        .iter()
        .filter(|it| derived.contains(it) && it.ty() == Type::i64());
    let mut addresses: HashMap<_, _> = candidates
        .filter_map(|it| Some((*it, bases(*it, derived)?)))
        .collect();
    let mut pending: Vec<_> = addresses.keys().copied().collect();
    while let Some(address) = pending.pop() {
        let is_address =
            |base: &Value| addresses.contains_key(base) || kind.source(*base).is_some();
        if addresses
            .get(&address)
            .is_some_and(|bases| !bases.iter().all(is_address))
        {
            addresses.remove(&address);
            pending.extend(address.users());
        }
    }
    addresses
}

fn rebuild(kind: Kind, instructions: &[Value], addresses: &HashMap<Value, Vec<Value>>) {
    let unknown = Value::undef(Type::pointer(space::FLAT));
    let in_order = || {
        instructions
            .iter()
            .copied()
            .filter(|it| addresses.contains_key(it))
    };
    // A loop's pointers refer to each other, so each starts as a placeholder.
    let placeholders: HashMap<_, _> = in_order()
        .map(|it| (it, Builder::after(it).freeze(unknown)))
        .collect();
    let find = |address: Value| {
        placeholders
            .get(&address)
            .copied()
            .or_else(|| kind.source(address))
    };
    for address in in_order() {
        let pointer = as_pointer(address, &addresses[&address], |it| {
            find(it).unwrap_or(unknown)
        });
        placeholders[&address].set_operand(0, pointer);
    }
    let conversions = instructions.iter().filter(|it| kind.makes_pointer(**it));
    for conversion in conversions {
        if let Some(pointer) = find(conversion.operand(0)).filter(|it| it.ty() == conversion.ty()) {
            conversion.replace(pointer);
        }
    }
    for placeholder in in_order().map(|address| placeholders[&address]) {
        placeholder.replace(placeholder.operand(0));
    }
}

fn as_pointer(address: Value, bases: &[Value], pointer: impl Fn(Value) -> Value) -> Value {
    let builder = Builder::before(address);
    if address.is(Opcode::Phi) {
        let incoming = address.incoming().into_iter();
        let incoming: Vec<_> = incoming
            .map(|(value, block)| (pointer(value), block))
            .collect();
        return builder.phi(Type::pointer(space::FLAT), &incoming);
    } else if address.is(Opcode::Select) {
        return builder.select(address.operand(0), pointer(bases[0]), pointer(bases[1]));
    }
    let mut bytes = address.operand(usize::from(address.operand(0) == bases[0]));
    if address.is(Opcode::Sub) {
        bytes = builder.sub(Value::i64(0), bytes);
    }
    builder.offset(pointer(bases[0]), bytes)
}
