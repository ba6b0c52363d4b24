//! Gives the cluster's replaceable functions bodies that reach the other blocks, through a
//! [`ClusterRecord`]. It runs before either executor's passes.

use hipparcos_ir::{CLUSTER_PREFIX, Primitive, Result, kernel_function, space};
use hipparcos_job::cpu_abi::{ClusterRecord, HAS_ENDED};
use hipparcos_llvm::{
    Builder, IntPredicate, Linkage, Metadata, Module, Opcode, Ordering, Position, Type, Value,
};
use std::mem::offset_of;

/// Emits a body with these parameters, and gives its result.
type Body = fn(&Builder, &[Value]) -> Option<Value>;

const BODIES: [(&str, Body); 8] = [
    ("width", |builder, _| Some(size(builder, 0))),
    ("height", |builder, _| Some(size(builder, 1))),
    ("depth", |builder, _| Some(size(builder, 2))),
    ("arrive", arrive),
    ("wait", wait),
    ("map", map),
    ("pointer", pointer),
    ("owner", owner),
];

pub fn join_blocks(module: &Module) -> Result<()> {
    count_addresses_from_first_block(module);
    let find = |name: &str| module.function(&format!("{CLUSTER_PREFIX}{name}"));
    if find("wait").is_some() {
        note_ends(module)?;
    }
    for (name, body) in BODIES {
        let Some(function) = find(name) else { continue };
        function.clear_body();
        function.set_linkage(Linkage::Internal);
        for holder in function.calls().into_iter().chain([function]) {
            holder.remove_attribute(Position::Function, "memory");
        }
        let builder = Builder::at_end(function.add_block(""));
        let result = body(&builder, &function.parameters());
        builder.ret(result);
    }
    Ok(())
}

fn place_of(builder: &Builder, offset: usize) -> Value {
    let record = Primitive::ClusterRecord.call(builder, &[]);
    builder.offset(record, Value::i64(offset as u64))
}

fn constant(builder: &Builder, offset: usize) -> Value {
    let load = builder.load(Type::i32(), place_of(builder, offset));
    load.set_metadata("invariant.load", Some(Metadata::node(&[])));
    load
}

fn size(builder: &Builder, axis: usize) -> Value {
    constant(
        builder,
        offset_of!(ClusterRecord, sizes) + size_of::<u32>() * axis,
    )
}

fn spacing(builder: &Builder) -> Value {
    constant(builder, offset_of!(ClusterRecord, spacing))
}

/// The address at which this block's shared memory starts.
fn own_start(builder: &Builder) -> Value {
    let rank = constant(builder, offset_of!(ClusterRecord, rank));
    builder.shl(rank, spacing(builder))
}

fn own_memory(builder: &Builder) -> Value {
    Primitive::SharedPointer.call(builder, &[Value::i32(0)])
}

/// A 32-bit address then means the same in every block of the cluster.
fn count_addresses_from_first_block(module: &Module) {
    for call in Primitive::SharedOffset.calls(module) {
        let builder = Builder::before(call);
        let offset = Primitive::SharedOffset.call(&builder, &call.arguments());
        call.replace(builder.add(offset, own_start(&builder)));
    }
    for call in Primitive::SharedPointer.calls(module) {
        let builder = Builder::before(call);
        let offset = builder.sub(call.operand(0), own_start(&builder));
        call.replace(builder.offset(own_memory(&builder), builder.sext(offset, Type::i64())));
    }
}

/// The first block's shared memory, as an integer, since no analysis may take it for this one's.
fn first_memory(builder: &Builder) -> Value {
    let own = builder.ptr_to_int(own_memory(builder), Type::i64());
    builder.sub(own, builder.zext(own_start(builder), Type::i64()))
}

fn pointer(builder: &Builder, given: &[Value]) -> Option<Value> {
    let address = builder.add(first_memory(builder), builder.zext(given[0], Type::i64()));
    Some(builder.int_to_ptr(address, Type::pointer(space::FLAT)))
}

fn distance_from_first(builder: &Builder, pointer: Value) -> Value {
    builder.sub(
        builder.ptr_to_int(pointer, Type::i64()),
        first_memory(builder),
    )
}

fn has_rank(builder: &Builder, rank: Value) -> Value {
    let blocks = constant(builder, offset_of!(ClusterRecord, blocks));
    builder.icmp(IntPredicate::Ult, rank, builder.zext(blocks, rank.ty()))
}

/// A rank that no block has gives null.
fn map(builder: &Builder, given: &[Value]) -> Option<Value> {
    let (rank, spacing) = (given[1], spacing(builder));
    let address = builder.trunc(distance_from_first(builder, given[0]), Type::i32());
    let offset = builder.and(
        address,
        builder.not(builder.shl(Value::i32(u32::MAX), spacing)),
    );
    let mapped = pointer(builder, &[builder.add(offset, builder.shl(rank, spacing))])?;
    Some(builder.select(has_rank(builder, rank), mapped, Value::zero(mapped.ty())))
}

fn owner(builder: &Builder, given: &[Value]) -> Option<Value> {
    let spacing = builder.zext(spacing(builder), Type::i64());
    let rank = builder.lshr(distance_from_first(builder, given[0]), spacing);
    // A vectorised block's private memory lies between the shared memories.
    let is_public = builder.is_zero(Primitive::IsPrivate.call(builder, given));
    let is_inside = builder.and(has_rank(builder, rank), is_public);
    Some(builder.select(
        is_inside,
        builder.trunc(rank, Type::i32()),
        Value::i32(u32::MAX),
    ))
}

fn own_arrivals(builder: &Builder) -> Value {
    let thread = (0..3)
        .rev()
        .map(Value::i32)
        .fold(Value::i32(0), |outer, axis| {
            let rows = builder.mul(outer, Primitive::BlockSize.call(builder, &[axis]));
            builder.add(rows, Primitive::ThreadIndex.call(builder, &[axis]))
        });
    let arrivals = place_of(builder, offset_of!(ClusterRecord, arrivals));
    builder.gep(Type::i32(), arrivals, &[builder.zext(thread, Type::i64())])
}

fn arrive(builder: &Builder, _: &[Value]) -> Option<Value> {
    builder.fence(Ordering::Release, "block");
    let own = own_arrivals(builder);
    builder.store(
        builder.add(builder.load(Type::i32(), own), Value::i32(1)),
        own,
    );
    None
}

fn wait(builder: &Builder, _: &[Value]) -> Option<Value> {
    let arrivals = builder.load(Type::i32(), own_arrivals(builder));
    let [done, look] = ["done", "look"].map(|name| builder.add_block(name));
    builder.br(look);
    builder.position_at_end(look);
    // The device learns of this thread's own arrival only between turns.
    Primitive::Yield.call(builder, &[]);
    let completed = builder.load(
        Type::i32(),
        place_of(builder, offset_of!(ClusterRecord, completed)),
    );
    completed.set_volatile(true);
    builder.cond_br(
        builder.icmp(IntPredicate::Ult, completed, arrivals),
        look,
        done,
    );
    builder.position_at_end(done);
    builder.fence(Ordering::Acquire, "block");
    None
}

/// A thread that has ended holds up no barrier.
fn note_ends(module: &Module) -> Result<()> {
    let mut ends = kernel_function(module)?.instructions();
    ends.retain(|instruction| instruction.is(Opcode::Ret));
    for end in ends.into_iter().chain(Primitive::Exit.calls(module)) {
        let builder = Builder::before(end);
        builder.store(Value::i32(HAS_ENDED), own_arrivals(&builder));
    }
    Ok(())
}
