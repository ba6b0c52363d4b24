//! The primitives, whose meaning `include/hipparcos/primitives.h` gives.

use hipparcos_llvm::{Attribute, Builder, Module, Position, Type, Value};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Primitive {
    ThreadIndex,
    BlockIndex,
    BlockSize,
    GridSize,
    Lane,
    DynamicSharedBytes,
    Barrier,
    BarrierCount,
    ActiveMask,
    SyncWarp,
    Ballot,
    Shuffle,
    Yield,
    Exit,
    Clock,
    Data,
    Services,
    IsShared,
    IsPrivate,
    SharedOffset,
    SharedPointer,
}

use Primitive::*;

const NAMES: [(Primitive, &str); 21] = [
    (ThreadIndex, "__hipparcos_thread_index"),
    (BlockIndex, "__hipparcos_block_index"),
    (BlockSize, "__hipparcos_block_size"),
    (GridSize, "__hipparcos_grid_size"),
    (Lane, "__hipparcos_lane"),
    (DynamicSharedBytes, "__hipparcos_dynamic_shared_bytes"),
    (Barrier, "__hipparcos_barrier"),
    (BarrierCount, "__hipparcos_barrier_count"),
    (ActiveMask, "__hipparcos_active_mask"),
    (SyncWarp, "__hipparcos_sync_warp"),
    (Ballot, "__hipparcos_ballot"),
    (Shuffle, "__hipparcos_shuffle"),
    (Yield, "__hipparcos_yield"),
    (Exit, "__hipparcos_exit"),
    (Clock, "__hipparcos_clock"),
    (Data, "__hipparcos_data"),
    (Services, "__hipparcos_services"),
    (IsShared, "__hipparcos_is_shared"),
    (IsPrivate, "__hipparcos_is_private"),
    (SharedOffset, "__hipparcos_shared_offset"),
    (SharedPointer, "__hipparcos_shared_pointer"),
];

impl Primitive {
    pub fn all() -> impl Iterator<Item = Self> {
        NAMES.iter().map(|(primitive, _)| *primitive)
    }

    pub fn name(self) -> &'static str {
        NAMES[self as usize].1
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::all().find(|primitive| primitive.name() == name)
    }

    /// The primitive that `value` calls, if it is such a call.
    pub fn called_by(value: Value) -> Option<Self> {
        Self::named(&value.called_function()?.name())
    }

    pub fn calls(self, module: &Module) -> Vec<Value> {
        module
            .function(self.name())
            .map(Value::calls)
            .unwrap_or_default()
    }

    /// The axis of a call of one of the first four.
    pub fn axis(call: Value) -> usize {
        call.operand(0)
            .as_u64()
            .filter(|axis| *axis < 3)
            .expect("a constant axis") as usize
    }

    pub fn is_barrier(self) -> bool {
        matches!(self, Barrier | BarrierCount)
    }

    pub fn is_warp_call(self) -> bool {
        matches!(self, ActiveMask | SyncWarp | Ballot | Shuffle)
    }

    /// Its result depends only on its arguments and on which thread calls it.
    pub fn is_pure(self) -> bool {
        !(self.is_barrier() || self.is_warp_call() || matches!(self, Yield | Exit | Clock))
    }

    /// Pointers are flat, as in the header.
    pub fn result(self) -> Type {
        match self {
            Barrier | SyncWarp | Yield | Exit => Type::void(),
            Clock => Type::i64(),
            Data | Services | SharedPointer => Type::pointer(crate::space::FLAT),
            _ => Type::i32(),
        }
    }

    pub fn call(self, builder: &Builder, arguments: &[Value]) -> Value {
        let call = builder.call_named(self.name(), self.result(), arguments);
        self.describe(call.callee());
        call
    }

    /// Tells LLVM what the primitive's declaration may do.
    pub fn describe(self, declaration: Value) {
        declaration.add_flags(&["nounwind", "nocallback"]);
        declaration.remove_attribute(Position::Function, "convergent");
        if self.is_pure() {
            declaration.add_flags(&["willreturn", "speculatable", "nosync"]);
            declaration.add_attribute(Position::Function, Attribute::number("memory", 0));
        } else if self == Exit {
            declaration.add_flags(&["noreturn"]);
        } else if self.is_barrier() || self.is_warp_call() {
            declaration.add_flags(&["convergent"]);
        }
    }
}
