//! Breaks vectors, arrays and structures into scalars. Drivers vectorise across threads and merge
//! neighbouring accesses themselves, and the back end mistypes many composites.

use super::parts::{self, Parts, Rules};
use crate::emit::{Emit, alignment_at, scalar_bits};
use crate::pipeline::State;
use crate::unsupported;
use hipparcos_ir::Result;
use hipparcos_llvm::{DataLayout, Module, Opcode, Type, Value};

pub fn run(module: &Module, _: &mut State) -> Result<()> {
    let rules = Scalars(module.layout());
    for function in module.defined_functions() {
        parts::split(function, &rules)?;
    }
    Ok(())
}

struct Scalars(DataLayout);

fn leaves(ty: Type) -> Vec<Type> {
    match ty.is_vector() || ty.is_aggregate() {
        true => ty.members().into_iter().flat_map(leaves).collect(),
        false => vec![ty],
    }
}

/// Whether this gives a pair of scalars that a later pass takes apart.
fn gives_pair(instruction: Value) -> bool {
    let scalar_call = instruction.is(Opcode::Call)
        && instruction.ty().is_aggregate()
        && instruction.operand(0).ty().is_scalar();
    scalar_call || instruction.is(Opcode::CmpXchg)
}

impl Rules for Scalars {
    fn part_types(&self, ty: Type) -> Option<Vec<Type>> {
        (ty.is_vector() || ty.is_aggregate()).then(|| leaves(ty))
    }

    fn constant(&self, constant: Value) -> Vec<Value> {
        if constant.ty().is_scalar() {
            return vec![constant];
        }
        let members = 0..constant.ty().members().len();
        let member = |index| constant.member(index).expect("a constant's member");
        members
            .flat_map(|index| self.constant(member(index)))
            .collect()
    }

    fn rewrite(&self, emit: &Emit, old: Value, parts: &Parts<Self>) -> Result<Option<Vec<Value>>> {
        if gives_pair(old) {
            return Ok(Some(pair(emit, old)));
        }
        let operand = |index| parts.of(old.operand(index));
        Ok(Some(match old.opcode().expect("an instruction") {
            Opcode::Load => self.load(emit, old),
            Opcode::Store => self.store(emit, old, operand(0)),
            Opcode::ExtractValue => {
                let first = first_leaf(old.operand(0).ty(), &old.indices());
                operand(0)[first..][..leaves(old.ty()).len()].to_vec()
            }
            Opcode::InsertValue => {
                let (mut all, member) = (operand(0), operand(1));
                let first = first_leaf(old.ty(), &old.indices());
                all[first..][..member.len()].copy_from_slice(&member);
                all
            }
            Opcode::ExtractElement => vec![extract(emit, &operand(0), old.operand(1))],
            Opcode::InsertElement => insert(emit, operand(0), old.operand(1), old.operand(2)),
            Opcode::ShuffleVector => {
                let both = [operand(0), operand(1)].concat();
                let pick = |lane: Option<u32>| both[lane.unwrap_or(0) as usize];
                old.shuffle_mask().into_iter().map(pick).collect()
            }
            Opcode::BitCast => regroup(emit, &operand(0), old.ty()),
            Opcode::Call => call(emit, old, parts)?,
            Opcode::AtomicRmw => {
                let updates = self.offsets(old.ty()).into_iter().zip(operand(1));
                updates
                    .map(|(offset, value)| update(emit, old, offset, value))
                    .collect()
            }
            Opcode::Ret => return Err(unsupported(old, "a kernel that returns a value")),
            _ => by_lane(old, old.operands(), parts, |operands| match old.opcode() {
                Some(Opcode::GetElementPtr) => {
                    emit.gep(old.indexed_type(), operands[0], &operands[1..])
                }
                _ => emit.like(old, operands, old.ty().scalar()),
            }),
        }))
    }
}

impl Scalars {
    fn offsets(&self, ty: Type) -> Vec<u64> {
        if ty.is_scalar() {
            return vec![0];
        }
        let members = ty.members().into_iter().zip(0..);
        let offsets = members.flat_map(|(member, index)| {
            let start = self.0.member_offset(ty, index);
            self.offsets(member)
                .into_iter()
                .map(move |offset| start + offset)
        });
        offsets.collect()
    }

    /// The type as which a vector must be moved in one piece: if its elements are packed as bits,
    /// or if it is volatile. Programs pass a flag and its value to other blocks in one such access.
    fn in_one_piece(&self, access: Value) -> Option<Type> {
        let ty = Some(access.accessed_type()).filter(|ty| ty.is_vector())?;
        let (bits, element) = (self.0.bits(ty), ty.scalar());
        let is_single = access.is_volatile()
            && !element.is_pointer()
            && 8 * u64::from(access.alignment()) >= bits;
        match bits {
            128 if is_single => Some(Type::i64().vector(2)),
            ..=64 if is_single => Some(Type::int(bits as u32)),
            _ => (self.0.bits(element) != 8 * self.0.size(element)).then(|| Type::int(bits as u32)),
        }
    }

    fn load(&self, emit: &Emit, old: Value) -> Vec<Value> {
        let load = |ty, offset| {
            let address = emit.term(old.operand(0)).at(offset).value;
            let new = emit.load_aligned(ty, address, alignment_at(old.alignment(), offset));
            new.set_volatile(old.is_volatile());
            new.set_metadata("invariant.load", old.metadata("invariant.load"));
            new
        };
        let Some(whole) = self.in_one_piece(old).map(|ty| load(ty, 0)) else {
            let places = leaves(old.ty()).into_iter().zip(self.offsets(old.ty()));
            return places.map(|(ty, offset)| load(ty, offset)).collect();
        };
        let words = match whole.ty().vector_length() {
            Some(count) => (0..count)
                .map(|index| emit.extract_element(whole, Value::i32(index)))
                .collect(),
            None => vec![whole],
        };
        regroup(emit, &words, old.ty())
    }

    fn store(&self, emit: &Emit, old: Value, mut values: Vec<Value>) -> Vec<Value> {
        if let Some(ty) = self.in_one_piece(old) {
            values = regroup(emit, &values, ty);
            if ty.is_vector() {
                let insert =
                    |whole, (word, index)| emit.insert_element(whole, word, Value::i32(index));
                values = vec![values.into_iter().zip(0..).fold(Value::zero(ty), insert)];
            }
        }
        for (value, offset) in values.into_iter().zip(self.offsets(old.accessed_type())) {
            let address = emit.term(old.operand(1)).at(offset).value;
            let new = emit.store_aligned(value, address, alignment_at(old.alignment(), offset));
            new.set_volatile(old.is_volatile());
        }
        Vec::new()
    }
}

/// Pointers are swapped as integers, so that no pair holds one.
fn pair(emit: &Emit, old: Value) -> Vec<Value> {
    let ty = old.ty().members()[0];
    if !ty.is_pointer() {
        let copy = emit.copy(old);
        return vec![emit.extract_value(copy, 0), emit.extract_value(copy, 1)];
    }
    let [expected, new] = [1, 2].map(|index| emit.ptr_to_int(old.operand(index), Type::i64()));
    let swap = emit.cmpxchg(
        old.operand(0),
        expected,
        new,
        old.ordering(),
        scope_name(old),
    );
    vec![
        emit.int_to_ptr(emit.extract_value(swap, 0), ty),
        emit.extract_value(swap, 1),
    ]
}

fn scope_name(atomic: Value) -> &'static str {
    ["block", "device"]
        .into_iter()
        .find(|name| atomic.has_scope(name))
        .unwrap_or("")
}

/// One element's share of an atomic update, which is atomic only element by element.
fn update(emit: &Emit, old: Value, offset: u64, value: Value) -> Value {
    let address = emit.term(old.operand(0)).at(offset).value;
    let (operation, ordering) = (old.atomic_operation(), old.ordering());
    emit.atomic_rmw(operation, address, value, ordering, scope_name(old))
}

/// Where the member that `path` names starts among the leaves of `ty`.
fn first_leaf(ty: Type, path: &[u32]) -> usize {
    let Some((&index, rest)) = path.split_first() else {
        return 0;
    };
    let members = ty.members();
    let earlier = members[..index as usize]
        .iter()
        .map(|member| leaves(*member).len());
    earlier.sum::<usize>() + first_leaf(members[index as usize], rest)
}

fn extract(emit: &Emit, lanes: &[Value], index: Value) -> Value {
    if let Some(number) = index.as_u64() {
        return lanes[number as usize % lanes.len()];
    }
    let choices = lanes.iter().zip(0..).skip(1);
    choices.fold(lanes[0], |chosen, (lane, number)| {
        emit.select(emit.term(index).eq(number).value, *lane, chosen)
    })
}

fn insert(emit: &Emit, lanes: Vec<Value>, element: Value, index: Value) -> Vec<Value> {
    let choose = |(lane, number)| match index.as_u64() {
        Some(known) if known == number => element,
        Some(_) => lane,
        None => emit.select(emit.term(index).eq(number).value, element, lane),
    };
    lanes.into_iter().zip(0..).map(choose).collect()
}

/// The bits of `from`, lowest first, as the leaves of `to`.
fn regroup(emit: &Emit, from: &[Value], to: Type) -> Vec<Value> {
    let (old_bits, new_bits) = (scalar_bits(from[0].ty()), scalar_bits(to.scalar()));
    let whole = Type::int(new_bits);
    let gather = |start: u32| {
        let overlapping = start / old_bits..(start + new_bits).div_ceil(old_bits);
        let pieces = overlapping.map(|index| {
            let piece = emit
                .term(from[index as usize])
                .reinterpret(Type::int(old_bits));
            match start.checked_sub(index * old_bits) {
                Some(0) => piece.unsigned(whole),
                Some(dropped) => (piece >> u64::from(dropped)).unsigned(whole),
                None => piece.unsigned(whole) << u64::from(index * old_bits - start),
            }
        });
        let bits = pieces.reduce(|low, high| low | high).expect("a piece");
        bits.reinterpret(to.scalar()).value
    };
    let count = to.vector_length().unwrap_or(1);
    (0..count).map(|index| gather(index * new_bits)).collect()
}

/// Applies `build` to each lane of the operands; a scalar operand serves all lanes.
fn by_lane(
    old: Value,
    operands: Vec<Value>,
    parts: &Parts<Scalars>,
    build: impl Fn(&[Value]) -> Value,
) -> Vec<Value> {
    let operands: Vec<_> = operands.into_iter().map(|value| parts.of(value)).collect();
    let lane = |index: usize| {
        operands
            .iter()
            .map(|all| all[index % all.len()])
            .collect::<Vec<_>>()
    };
    (0..leaves(old.ty()).len())
        .map(|index| build(&lane(index)))
        .collect()
}

fn call(emit: &Emit, old: Value, parts: &Parts<Scalars>) -> Result<Vec<Value>> {
    let refuse = || unsupported(old, &format!("{} on vectors", old.callee().name()));
    let name = old.called_intrinsic().ok_or_else(refuse)?;
    if let Some(operation) = name.strip_prefix("llvm.vector.reduce.") {
        let mut values = old
            .arguments()
            .into_iter()
            .flat_map(|value| parts.of(value));
        let first = values.next().expect("a lane");
        let total = values.try_fold(first, |total, lane| combine(emit, operation, total, lane));
        return Ok(vec![total.ok_or_else(refuse)?]);
    }
    if !old.ty().is_vector() || name.starts_with("llvm.masked") {
        return Err(refuse());
    }
    let (result, first) = (old.ty().scalar(), old.operand(0).ty().scalar());
    let types = match name.as_str() {
        "llvm.fptosi.sat" | "llvm.fptoui.sat" | "llvm.scmp" | "llvm.ucmp" => vec![result, first],
        _ => vec![first],
    };
    let build = |arguments: &[Value]| emit.intrinsic(&name, &types, arguments);
    Ok(by_lane(old, old.arguments(), parts, build))
}

fn combine(emit: &Emit, operation: &str, left: Value, right: Value) -> Option<Value> {
    let intrinsic = |name: &str| {
        emit.term(left)
            .intrinsic(&format!("llvm.{name}"), &[right])
            .value
    };
    Some(match operation {
        "add" => emit.add(left, right),
        "mul" => emit.mul(left, right),
        "and" => emit.and(left, right),
        "or" => emit.or(left, right),
        "xor" => emit.xor(left, right),
        "fadd" => emit.fadd(left, right),
        "fmul" => emit.fmul(left, right),
        "fmin" => intrinsic("minnum"),
        "fmax" => intrinsic("maxnum"),
        "smin" | "smax" | "umin" | "umax" => intrinsic(operation),
        _ => return None,
    })
}
