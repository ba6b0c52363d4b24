//! Replaces generic pointers by integers, for drivers that have none.
//!
//! A global address stays as it is. A shared or a private one gets a tag in its top three bits, and
//! each access branches on the tag, among the spaces that its pointer can reach.
//!
//! ```text
//! int *p = t < 8 ? &tile[t] : &out[t];    p = t < 8 ? SHARED + (long)&tile[t] : (long)&out[t];
//! *p = 1;                                 if (p >> 61 == SHARED >> 61) *(local int *)(p - SHARED) = 1;
//!                                         else *(global int *)p = 1;
//! ```

use super::parts::{self, Parts, Rules};
use super::replace_pair;
use crate::builtin::{GENERIC, GLOBAL, PRIVATE, SHARED};
use crate::emit::{Emit, Term};
use crate::pipeline::State;
use hipparcos_ir::Result;
use hipparcos_job::spirv::Ability;
use hipparcos_llvm::{Block, Builder, DataLayout, IntPredicate, Module, Opcode, Type, Value};
use hipparcos_simt::memory::{Escapes, Places};

/// No address of global memory starts with these bits: its top three are all alike.
const TAG_SHIFT: u64 = 61;

/// What is added to an address of this space. It is the middle of the tag's range, so that a pointer
/// to before its object keeps the tag.
fn bias(space: u32) -> u64 {
    match space {
        PRIVATE => 0x3000 << 48,
        SHARED => 0x5000 << 48,
        _ => 0,
    }
}

pub fn run(module: &Module, state: &mut State) -> Result<()> {
    if state.target.has(Ability::GenericPointers) {
        return Ok(());
    }
    let escapes = Escapes::of(module);
    let is_generic = |pointer: &Value| pointer.ty() == Type::pointer(GENERIC);
    let accesses: Vec<_> = (module.instructions().into_iter())
        .filter_map(|access| Some((access, escapes.places(access.address().filter(is_generic)?))))
        .collect();
    for (access, places) in accesses {
        branch_on_tag(access, &spaces_of(places));
    }
    let rules = Integers(module.layout());
    (module.defined_functions().into_iter()).try_for_each(|function| parts::split(function, &rules))
}

/// The last needs no test.
fn spaces_of(places: Places) -> Vec<u32> {
    let all = [
        (Places::SHARED, SHARED),
        (Places::PRIVATE, PRIVATE),
        (Places::GLOBAL, GLOBAL),
    ];
    let reached = all.into_iter().filter(|(place, _)| places.may_be(*place));
    let spaces: Vec<_> = reached.map(|(_, space)| space).collect();
    if spaces.is_empty() {
        vec![GLOBAL]
    } else {
        spaces
    }
}

/// Replaces the access by a copy of it for each space.
fn branch_on_tag(access: Value, spaces: &[u32]) {
    let pointer = access.address().expect("an access");
    let tag = (Emit::before(access).term(pointer).address() >> TAG_SHIFT).value;
    let (mut test, join) = (access.block(), Block::split_before(access, "accessed"));
    test.terminator().erase();
    let mut results = Vec::new();
    for (index, &space) in spaces.iter().enumerate() {
        let builder = Builder::at_end(test);
        builder.locate_like(access);
        if index + 1 < spaces.len() {
            let [other, own] = ["untagged", "tagged"].map(|name| builder.add_block(name));
            let wanted = Value::i64(bias(space) >> TAG_SHIFT);
            builder.cond_br(builder.icmp(IntPredicate::Eq, tag, wanted), own, other);
            builder.position_at_end(own);
            test = other;
        }
        results.push((copy_in_space(&builder, access, space), builder.block()));
        builder.br(join);
    }
    if access.is(Opcode::Store) {
        return access.erase();
    }
    let emit = Emit::before(access);
    let result = emit.term(emit.phi(results[0].0.ty(), &results));
    match access.is(Opcode::CmpXchg) {
        true => replace_pair(access, [result.value, result.eq(access.operand(1)).value]),
        false => access.replace(result.value),
    }
}

/// Gives what the copy finds in memory.
fn copy_in_space(builder: &Builder, access: Value, space: u32) -> Value {
    let pointer = builder.to_space(access.address().expect("an access"), space);
    let copy = builder.copy(access);
    copy.set_operand(usize::from(access.is(Opcode::Store)), pointer);
    match access.is(Opcode::CmpXchg) {
        true => builder.extract_value(copy, 0),
        false => copy,
    }
}

struct Integers(DataLayout);

impl Rules for Integers {
    fn part_types(&self, ty: Type) -> Option<Vec<Type>> {
        (ty == Type::pointer(GENERIC)).then(|| vec![Type::i64()])
    }

    /// The pass `spaces` leaves no constant pointer but null.
    fn constant(&self, _: Value) -> Vec<Value> {
        vec![Value::i64(0)]
    }

    fn rewrite(&self, emit: &Emit, old: Value, parts: &Parts<Self>) -> Result<Option<Vec<Value>>> {
        let first = emit.term(parts.of(old.operand(0))[0]);
        let new = match old.opcode().expect("an instruction") {
            Opcode::AddrSpaceCast if first.ty().is_pointer() => tagged(first),
            Opcode::AddrSpaceCast => untagged(first, old.ty()),
            Opcode::IntToPtr | Opcode::PtrToInt => first,
            Opcode::GetElementPtr => {
                let (constant, terms) = self.0.address_terms(old);
                let step = |sum, (index, scale): (Value, i64)| {
                    emit.term(index).signed(Type::i64()) * scale as u64 + sum
                };
                terms.into_iter().fold(first + constant as u64, step)
            }
            _ => return Err(crate::unsupported(old, "this use of a pointer")),
        };
        Ok(Some(vec![new.value]))
    }
}

fn tagged(pointer: Term) -> Term {
    pointer.address() + bias(pointer.ty().address_space().expect("a pointer"))
}

fn untagged(address: Term, ty: Type) -> Term {
    let address = address - bias(ty.address_space().expect("a pointer"));
    // Frozen, a constant stays an instruction rather than a constant expression.
    let frozen = (address.value.is_constant()).then(|| address.emit.freeze(address.value));
    (address.like(frozen.unwrap_or(address.value))).cast(Opcode::IntToPtr, ty)
}
