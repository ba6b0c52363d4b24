//! Stores that go past the caches. They save reading each line before it is overwritten, which
//! pays where a kernel's results would not stay cached anyway. Only timing can tell.

use crate::processor::Processor;
use hipparcos_ir::{Error, Result, only_if};
use hipparcos_job::cpu_abi::RUN_BLOCKS;
use hipparcos_llvm::{Builder, Metadata, Module, Opcode, Position, Type, Value, ValueKind};

/// Marks a store of whole cache lines to an array that the kernel never reads.
const MARK: &str = "hipparcos.may_stream";
const LINE_BYTES: u64 = 64;

/// `root` is what the scalar kernel's store was derived from.
pub fn note_store(store: Value, bytes: u64, root: Value) {
    let is_only_written = |parameter: Value| {
        let kernel = parameter.function();
        let index = kernel.parameters().iter().position(|it| *it == parameter);
        index.is_some_and(|index| kernel.has_attribute(Position::Parameter(index), "writeonly"))
    };
    let mut objects = hipparcos_ir::underlying_objects(root).into_iter();
    if bytes.is_multiple_of(LINE_BYTES)
        && objects.all(|it| it.kind() == ValueKind::Argument && is_only_written(it))
    {
        store.set_metadata(MARK, Some(Metadata::node(&[])));
    }
}

/// Such stores keep no order with others, so the kernel must not talk to threads of other blocks.
pub fn stream_stores(module: &Module, processor: &Processor) -> Result<()> {
    let mut stores = module.instructions();
    let talks = stores
        .iter()
        .any(|it| it.is(Opcode::Fence) || it.is_atomic());
    stores.retain(|it| it.metadata(MARK).is_some());
    if talks || stores.is_empty() || !processor.gathers {
        return Err(Error::Declined("it has no store that could stream"));
    }
    stores.into_iter().for_each(stream_if_aligned);
    let entry = module.function(RUN_BLOCKS).expect("the entry point");
    for end in entry
        .instructions()
        .into_iter()
        .filter(|it| it.is(Opcode::Ret))
    {
        Builder::before(end).call_named("llvm.x86.sse.sfence", Type::void(), &[]);
    }
    Ok(())
}

fn stream_if_aligned(store: Value) {
    let (builder, value, pointer) = (Builder::before(store), store.operand(0), store.operand(1));
    let address = builder.ptr_to_int(pointer, Type::i64());
    let is_aligned = builder.is_zero(builder.and(address, Value::i64(LINE_BYTES - 1)));
    let is_unaligned = builder.not(is_aligned);
    only_if(is_unaligned, store).store_aligned(value, pointer, 1);
    let streaming = only_if(is_aligned, store).store_aligned(value, pointer, LINE_BYTES as u32);
    let one = Metadata::value(Value::i32(1));
    streaming.set_metadata("nontemporal", Some(Metadata::node(&[one])));
    store.erase();
}
