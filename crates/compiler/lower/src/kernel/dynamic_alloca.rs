//! Serves `alloca` of a size that is not constant from an arena in the function's frame.

use crate::State;
use crate::edit::{fail, open_before};
use hipparcos_container::services::Failure;
use hipparcos_ir::Result;
use hipparcos_llvm::{Builder, DataLayout, IntPredicate, Module, Opcode, Type, Value};

/// Eight times the whole stack that CUDA gives a thread by default.
const ARENA_BYTES: u64 = 8192;
const LEAST_ALIGNMENT: u32 = 16;

struct Arena {
    bytes: Value,
    /// Holds the offset of the first free byte.
    top: Value,
}

pub fn run(module: &Module, _: &mut State) -> Result<()> {
    let layout = module.layout();
    for function in module.defined_functions() {
        let (instructions, entry) = (function.instructions(), function.entry());
        let is_static = |at: &Value| at.block() == entry && at.operand(0).is_constant();
        let allocas = instructions
            .iter()
            .copied()
            .filter(|at| at.is(Opcode::Alloca));
        let (fixed, dynamic): (Vec<_>, Vec<_>) = allocas.partition(is_static);
        let widest = dynamic.iter().map(|at| at.alignment()).max();
        let arena = widest.map(|alignment| Arena::new(function, alignment));
        for at in instructions {
            replace_stack_call(at, arena.as_ref());
        }
        let Some(arena) = arena else { continue };
        // The entry block may be split below.
        for at in fixed {
            Builder::before(arena.top).move_here(at);
        }
        for at in dynamic {
            arena.allocate(&layout, at);
        }
    }
    Ok(())
}

fn replace_stack_call(call: Value, arena: Option<&Arena>) {
    match (call.called_intrinsic().as_deref(), arena) {
        (Some("llvm.stacksave"), Some(arena)) => {
            let builder = Builder::before(call);
            call.replace(builder.offset(arena.bytes, builder.load(Type::i64(), arena.top)));
        }
        (Some("llvm.stackrestore"), Some(arena)) => {
            let builder = Builder::before(call);
            let [saved, start] =
                [call.operand(0), arena.bytes].map(|at| builder.ptr_to_int(at, Type::i64()));
            builder.store(builder.sub(saved, start), arena.top);
            call.erase();
        }
        (Some("llvm.stacksave" | "llvm.stackrestore"), None) => call.erase(),
        _ => {}
    }
}

impl Arena {
    fn new(function: Value, alignment: u32) -> Self {
        let builder = Builder::before(function.entry().first_after_phis());
        let bytes = builder.alloca(Type::i8().array(ARENA_BYTES));
        bytes.set_alignment(alignment.max(LEAST_ALIGNMENT));
        let top = builder.alloca(Type::i64());
        builder.store(Value::i64(0), top);
        Self { bytes, top }
    }

    fn allocate(&self, layout: &DataLayout, alloca: Value) {
        for user in alloca.users() {
            if (user.called_intrinsic()).is_some_and(|name| name.starts_with("llvm.lifetime")) {
                user.erase();
            }
        }
        let (builder, rest) = open_before(alloca);
        let slack = Value::i64(u64::from(alloca.alignment().max(LEAST_ALIGNMENT)) - 1);
        let top = builder.load(Type::i64(), self.top);
        let start = builder.and(builder.add(top, slack), builder.not(slack));
        let count = builder.resize(alloca.operand(0), Type::i64(), false);
        let bytes = builder.mul(count, Value::i64(layout.size(alloca.allocated_type())));
        let end = builder.add(start, bytes);
        builder.store(end, self.top);
        let fits = |number| builder.icmp(IntPredicate::Ule, number, Value::i64(ARENA_BYTES));
        let (address, overflow) = (
            builder.offset(self.bytes, start),
            builder.add_block("overflow"),
        );
        builder.cond_br(builder.and(fits(count), fits(end)), rest, overflow);
        builder.position_at_end(overflow);
        fail(&builder, Failure::StackOverflow);
        alloca.replace(address);
    }
}
