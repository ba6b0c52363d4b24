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
    Nanoseconds,
    Data,
    Services,
    IsShared,
    IsPrivate,
    SharedOffset,
    SharedPointer,
    ConvergedMask,
    /// A point that the converged lanes of a warp pass together. No stored module has one.
    Step,
    /// Whether any lane of the warp has called this with an argument of one. No stored module asks.
    HasParked,
    /// A yield, whose argument says whether lanes that could run are held back for it. No stored
    /// module has one.
    PatientYield,
    /// What the CPU device keeps for a block of a cluster. No stored module asks.
    ClusterRecord,
}

use Primitive::*;

const NAMES: &[(Primitive, &str)] = &[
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
    (Nanoseconds, "__hipparcos_nanoseconds"),
    (Data, "__hipparcos_data"),
    (Services, "__hipparcos_services"),
    (IsShared, "__hipparcos_is_shared"),
    (IsPrivate, "__hipparcos_is_private"),
    (SharedOffset, "__hipparcos_shared_offset"),
    (SharedPointer, "__hipparcos_shared_pointer"),
    (ConvergedMask, "__hipparcos_converged_mask"),
    (Step, "hipparcos.step"),
    (HasParked, "hipparcos.has_parked"),
    (PatientYield, "hipparcos.patient_yield"),
    (ClusterRecord, "hipparcos.cluster_record"),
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
        matches!(self, ActiveMask | ConvergedMask) || self.has_mask()
    }

    /// It waits for the lanes that its first operand names.
    pub fn has_mask(self) -> bool {
        matches!(self, SyncWarp | Ballot | Shuffle)
    }

    /// Whether no lane passes this call while another of its warp is further back, even in a wait.
    pub fn meets_whole_warp(instruction: Value) -> bool {
        Self::called_by(instruction).is_some_and(|primitive| match primitive.has_mask() {
            true => instruction.operand(0).as_i64() == Some(-1),
            false => primitive.is_barrier() || primitive == ConvergedMask,
        })
    }

    pub fn reads_time(self) -> bool {
        matches!(self, Clock | Nanoseconds)
    }

    /// Its effect depends on which threads call it together.
    fn is_convergent(self) -> bool {
        self.is_barrier() || self.is_warp_call() || matches!(self, Step | HasParked | PatientYield)
    }

    /// Its result depends only on its arguments and on which thread calls it.
    pub fn is_pure(self) -> bool {
        !(self.is_convergent() || self.reads_time() || matches!(self, Yield | Exit))
    }

    /// Pointers are flat, as in the header.
    pub fn result(self) -> Type {
        match self {
            Barrier | SyncWarp | Step | Yield | PatientYield | Exit => Type::void(),
            Clock | Nanoseconds => Type::i64(),
            Data | Services | ClusterRecord | SharedPointer => Type::pointer(crate::space::FLAT),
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
        } else if self.is_convergent() {
            declaration.add_flags(&["convergent"]);
        }
    }
}
