//! Loads, stores, atomics, fences and addresses. A shared address is an offset in shared memory;
//! all others are flat pointers.

use super::bits::{pack, unpack};
use super::machine::Machine;
use super::module::pointers::from_shared_address;
use super::parse::{Instruction, Operand};
use super::types::Ty;
use super::{Outcome, bulk, cluster, library, mbarrier, unknown};
use hipparcos_ir::{Primitive, space};
use hipparcos_llvm::{AtomicOperation, Builder, IntPredicate, Ordering, Type, Value};

const SHARED: [&str; 2] = ["shared", "shared::cta"];
/// Stands for the shared memory of any block of the cluster. Pointers into that are flat.
pub const CLUSTER: u32 = u32::MAX;

pub fn translate(m: &Machine, at: &mut Instruction) -> Outcome {
    let is_cache_hint = |name: &String| name.starts_with("L1") || name.starts_with("L2");
    if at.take("L2::cache_hint") {
        at.operands.pop();
    }
    at.modifiers.retain(|name| !is_cache_hint(name));
    if matches!(&*at.opcode, "st" | "red") && at.take("async") {
        return bulk::store(m, at);
    }
    match at.opcode.as_str() {
        "ld" | "ldu" | "st" => access(m, at),
        "atom" | "red" => atomic(m, at),
        "membar" | "fence" => fence(m, at),
        "cvta" => convert_address(m, at),
        "isspacep" => test_space(m, at),
        "cp" => copy(m, at),
        _ => {
            take_space(at);
            at.take("tensormap");
            Ok(())
        }
    }
}

pub fn take_space(at: &mut Instruction) -> u32 {
    let found = (at.modifiers.iter().enumerate())
        .find_map(|(place, name)| Some((place, space_named(name)?)));
    let Some((place, space)) = found else {
        return space::FLAT;
    };
    at.modifiers.remove(place);
    space
}

fn space_named(name: &str) -> Option<u32> {
    match name {
        "global" | "const" => Some(space::GLOBAL),
        "local" | "param" | "param::entry" | "param::func" => Some(space::FLAT),
        "shared::cluster" => Some(CLUSTER),
        _ => SHARED.contains(&name).then_some(space::SHARED),
    }
}

pub fn flat_pointer(m: &Machine, operand: &Operand) -> Outcome<Value> {
    Ok(match m.given_pointer(operand) {
        Some(pointer) => m.to_space(pointer, space::FLAT),
        None if m.is_narrow(operand) => return Err("only a shared address may have 32 bits".into()),
        None => m.int_to_ptr(m.read(operand, Ty::ADDRESS)?, Type::pointer(space::FLAT)),
    })
}

fn shared_pointer(m: &Machine, operand: &Operand) -> Outcome<Value> {
    Ok(match m.is_of_module() {
        true => from_shared_address(m, m.read(operand, Ty::ADDRESS)?),
        false => Primitive::SharedPointer.call(m, &[m.read(operand, Ty::WORD)?]),
    })
}

pub fn cluster_pointer(builder: &Builder, address: Value) -> Value {
    let flat = Type::pointer(space::FLAT);
    library(builder, "native_cluster_pointer", flat, &[address])
}

fn terms_of(address: &Operand) -> Outcome<&[Operand]> {
    match address {
        Operand::Address(terms) => Ok(terms),
        _ => Err("an address must stand in square brackets".into()),
    }
}

/// The 32 bits of an address in the shared memory of this block, or of its cluster.
pub fn shared_address(m: &Machine, operand: &Operand) -> Outcome<Value> {
    terms_of(operand)?
        .iter()
        .try_fold(Value::i32(0), |sum, term| {
            let term = match m.given_pointer(term) {
                Some(pointer) => {
                    Primitive::SharedOffset.call(m, &[m.to_space(pointer, space::FLAT)])
                }
                None => m.read(term, Ty::WORD)?,
            };
            Ok(m.add(term, sum))
        })
}

pub fn address(m: &Machine, operand: &Operand, space: u32) -> Outcome<Value> {
    if space == CLUSTER {
        return Ok(cluster_pointer(m, shared_address(m, operand)?));
    }
    let terms = terms_of(operand)?;
    let mut pointer = match space == space::SHARED && m.given_pointer(&terms[0]).is_none() {
        true => shared_pointer(m, &terms[0])?,
        false => flat_pointer(m, &terms[0])?,
    };
    for term in &terms[1..] {
        pointer = m.offset(pointer, m.read(term, Ty::WORD)?);
    }
    Ok(m.to_space(pointer, space))
}

fn take_ordering(at: &mut Instruction) -> Option<Ordering> {
    Some(
        match at.take_any(&["relaxed", "acquire", "release", "acq_rel", "sc"])? {
            "relaxed" => Ordering::Relaxed,
            "acquire" => Ordering::Acquire,
            "release" => Ordering::Release,
            "acq_rel" => Ordering::AcquireRelease,
            _ => Ordering::Sequential,
        },
    )
}

fn take_scope(at: &mut Instruction) -> &'static str {
    match at.take_any(&["cta", "cluster", "gpu", "gl", "sys"]) {
        Some("cta") => "block",
        Some("sys") => "",
        _ => "device",
    }
}

/// Programs count on a vector being moved at once, such as a flag together with its value.
pub fn access(m: &Machine, at: &mut Instruction) -> Outcome {
    let (ty, space, stores) = (at.take_type()?, take_space(at), at.opcode == "st");
    let (ordering, scope) = (take_ordering(at), take_scope(at));
    // Programs poll with the accesses that pass the nearest cache by.
    let is_volatile = at.take_any(&["volatile", "cg", "cv", "wt"]).is_some();
    while at
        .take_any(&["weak", "nc", "ca", "cs", "lu", "wb"])
        .is_some()
    {}
    let count = at
        .take_any(&["v2", "v4"])
        .map_or(1, |name| if name == "v2" { 2 } else { 4 });
    at.expect_operands(2)?;
    let registers = at.operands[usize::from(stores)].members();
    let pointer = address(m, &at.operands[usize::from(!stores)], space)?;
    if registers.len() != count as usize || ty.bits < 8 {
        return Err("its registers do not fit its type".into());
    }
    let (lane, bits) = (ty.storage(), ty.storage().bits * count);
    let is_vector = bits > 64;
    let fence_if = |wanted, needed: Ordering| {
        (wanted && is_vector && ordering == Some(needed)).then(|| m.fence(needed, scope))
    };
    fence_if(stores, Ordering::Release);
    let moved = match (stores, is_vector) {
        (true, false) if count == 1 => m.store(m.read(&registers[0], ty)?, pointer),
        (true, false) => m.store(pack(m, registers, Ty::unsigned(bits))?, pointer),
        (true, true) => m.store(vector(m, registers, lane)?, pointer),
        (false, false) => m.load(Type::int(bits), pointer),
        (false, true) => m.load(lane.llvm().vector(count), pointer),
    };
    fence_if(!stores, Ordering::Acquire);
    moved.set_alignment(bits / 8);
    moved.set_volatile(is_volatile || is_vector && ordering.is_some());
    if let Some(ordering) = ordering.filter(|_| !is_vector) {
        moved.set_ordering(ordering);
        moved.set_scope(scope);
    }
    match (stores, is_vector) {
        (true, _) => Ok(()),
        (false, false) => unpack(m, registers, moved, ty.is_signed()),
        (false, true) => (0..).zip(registers).try_for_each(|(index, register)| {
            m.write_extended(
                register,
                m.extract_element(moved, Value::i32(index)),
                ty.is_signed(),
            )
        }),
    }
}

pub fn vector(m: &Machine, registers: &[Operand], lane: Ty) -> Outcome<Value> {
    let mut whole = Value::poison(lane.llvm().vector(registers.len() as u32));
    for (index, register) in (0..).zip(registers) {
        whole = m.insert_element(whole, m.read(register, lane)?, Value::i32(index));
    }
    Ok(whole)
}

pub fn write_lanes(m: &Machine, registers: &[Operand], vector: Value) -> Outcome {
    let write = |(index, register)| m.write(register, m.extract_element(vector, Value::i32(index)));
    (0..).zip(registers).try_for_each(write)
}

fn atomic(m: &Machine, at: &mut Instruction) -> Outcome {
    use AtomicOperation::*;
    let (ty, space, scope) = (at.take_type()?, take_space(at), take_scope(at));
    let ordering = take_ordering(at).unwrap_or(Ordering::Relaxed);
    if ty.bits < 16 {
        return Err("it takes only types of 16 bits or more".into());
    }
    at.take("noftz");
    let names = [
        "add", "min", "max", "inc", "dec", "and", "or", "xor", "exch", "cas",
    ];
    let (name, first) = (at.require(&names)?, usize::from(at.opcode == "atom"));
    at.expect_operands(first + 2 + usize::from(name == "cas"))?;
    let pointer = address(m, &at.operands[first], space)?;
    let value = m.read(&at.operands[first + 1], ty)?;
    let update = |operation| m.atomic_rmw(operation, pointer, value, ordering, scope);
    let old = match (name, ty.is_signed()) {
        ("add", _) if ty.is_real() && ty.bits == 16 => {
            let bits = m.bitcast(value, ty.storage().llvm());
            let name = format!(
                "ptx_atomic_add_{}",
                at.text.rsplit('.').next().unwrap_or_default()
            );
            library(
                m,
                &name,
                bits.ty(),
                &[m.to_space(pointer, space::FLAT), bits],
            )
        }
        ("add", _) if ty.is_real() => update(FAdd),
        _ if ty.is_real() => return unknown(),
        ("add", _) => update(Add),
        ("min", true) => update(Min),
        ("min", false) => update(UMin),
        ("max", true) => update(Max),
        ("max", false) => update(UMax),
        ("inc", _) => update(IncrementWrap),
        ("dec", _) => update(DecrementWrap),
        ("and", _) => update(And),
        ("or", _) => update(Or),
        ("xor", _) => update(Xor),
        ("exch", _) => update(Exchange),
        _ => {
            let new = m.read(&at.operands[first + 2], ty)?;
            m.extract_value(m.cmpxchg(pointer, value, new, ordering, scope), 0)
        }
    };
    if first == 0 { Ok(()) } else { m.give(at, old) }
}

fn fence(m: &Machine, at: &mut Instruction) -> Outcome {
    if at.take_any(&["proxy", "mbarrier_init"]).is_some() {
        return bulk::fence(m, at);
    }
    let ordering = match take_ordering(at) {
        None if at.opcode == "membar" => Ordering::Sequential,
        None | Some(Ordering::Relaxed) => Ordering::AcquireRelease,
        Some(ordering) => ordering,
    };
    m.fence(ordering, take_scope(at));
    at.expect_operands(0)
}

fn convert_address(m: &Machine, at: &mut Instruction) -> Outcome {
    let (ty, from_flat, space) = (at.take_type()?, at.take("to"), take_space(at));
    let [address] = m.sources(at, [ty])?;
    let result = match (space, from_flat) {
        (space::SHARED | CLUSTER, true) => {
            Primitive::SharedOffset.call(m, &[flat_pointer(m, &at.operands[1])?])
        }
        (space::SHARED, false) => shared_pointer(m, &at.operands[1])?,
        (CLUSTER, false) => cluster_pointer(m, m.read(&at.operands[1], Ty::WORD)?),
        // The program thus says that a number which it has loaded is a pointer.
        (space::GLOBAL, true) if m.is_of_module() => m.to_space(
            m.to_space(flat_pointer(m, &at.operands[1])?, space),
            space::FLAT,
        ),
        _ => address,
    };
    m.give(at, result)
}

fn test_space(m: &Machine, at: &mut Instruction) -> Outcome {
    let pointer = flat_pointer(m, at.operand(1)?)?;
    let [shared, local] = [Primitive::IsShared, Primitive::IsPrivate]
        .map(|test| m.is_not_zero(test.call(m, &[pointer])));
    let result = match at.require(&["global", "local", "shared::cluster", SHARED[0], SHARED[1]])? {
        "global" => m.not(m.or(shared, local)),
        "shared::cluster" => m.icmp(IntPredicate::Sge, cluster::owner(m, pointer), Value::i32(0)),
        "local" => local,
        _ => shared,
    };
    m.give(at, result)
}

/// `cp.async` copies at once, so there is nothing to wait for.
fn copy(m: &Machine, at: &mut Instruction) -> Outcome {
    at.require(&["async"])?;
    if at.take("bulk") {
        return bulk::copy(m, at);
    }
    if at.take("mbarrier") {
        return mbarrier::arrive_after_copies(m, at);
    }
    if at
        .take_any(&["commit_group", "wait_group", "wait_all"])
        .is_some()
    {
        return Ok(());
    }
    for choices in [&["ca", "cg"][..], &SHARED, &["global"]] {
        at.require(choices)?;
    }
    let to = address(m, at.operand(0)?, space::SHARED)?;
    let from = address(m, at.operand(1)?, space::GLOBAL)?;
    let bytes = m.read(at.operand(2)?, Ty::WORD)?;
    let present = match at.operands.get(3) {
        None => bytes,
        Some(ignore) if m.is_predicate(ignore) => {
            m.select(m.read(ignore, Ty::PREDICATE)?, Value::i32(0), bytes)
        }
        Some(present) => m.read(present, Ty::WORD)?,
    };
    let [to, from] = [to, from].map(|pointer| m.to_space(pointer, space::FLAT));
    library(m, "ptx_copy", Type::void(), &[to, from, bytes, present]);
    Ok(())
}
