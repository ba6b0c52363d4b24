//! Turns the primitives into NVPTX's intrinsics.

use hipparcos_container::WARP_SIZE;
use hipparcos_ir::{Primitive, Result, space};
use hipparcos_llvm::{Builder, Module, Position, Type, Value};

pub fn replace(module: &Module) -> Result<()> {
    for primitive in Primitive::all() {
        for call in primitive.calls(module) {
            call.replace(translate(&Builder::before(call), primitive, call));
        }
    }
    Ok(())
}

/// Calls `llvm.nvvm.NAME`.
pub fn nvvm(builder: &Builder, name: &str, result: Type, arguments: &[Value]) -> Value {
    // Before LLVM 22 the name ended in a letter, not in a type.
    let name = match name.starts_with("ex2.") && hipparcos_llvm::version() < 22 {
        true => name.trim_end_matches("32"),
        false => name,
    };
    builder.call_named(&format!("llvm.nvvm.{name}"), result, arguments)
}

/// For an instruction that has no intrinsic in some LLVM that we support.
pub fn assembly(builder: &Builder, code: &str, constraints: &str, call: Value) -> Value {
    let has_effects = constraints.contains("memory");
    let code = Value::inline_assembly(call.call_type(), code, constraints, has_effects);
    let result = builder.call_as(call.call_type(), code, &call.arguments());
    result.add_flags(&["nounwind"]);
    if has_effects {
        result.add_flags(&["convergent"]);
    }
    result
}

const COUNTING_BARRIER: &str =
    "{ .reg .pred counted; setp.ne.u32 counted, $1, 0; barrier.red.popc.u32 $0, 0, counted; }";

fn translate(builder: &Builder, primitive: Primitive, call: Value) -> Value {
    let given = call.arguments();
    let simple = |name: &str, arguments: &[Value]| nvvm(builder, name, call.ty(), arguments);
    let register = |name: &str| {
        let value = simple(&format!("read.ptx.sreg.{name}"), &[]);
        if let Some(range) = call.attribute(Position::Result, "range") {
            value.add_attribute(Position::Result, range);
        }
        value
    };
    let on_axis = |name| {
        register(&format!(
            "{name}.{}",
            ["x", "y", "z"][Primitive::axis(call)]
        ))
    };
    let is_in = |name| builder.zext(nvvm(builder, name, Type::i1(), &given), Type::i32());
    match primitive {
        Primitive::ThreadIndex => on_axis("tid"),
        Primitive::BlockIndex => on_axis("ctaid"),
        Primitive::BlockSize => on_axis("ntid"),
        Primitive::GridSize => on_axis("nctaid"),
        Primitive::Lane => register("laneid"),
        Primitive::Clock => register("clock64"),
        Primitive::Nanoseconds => register("globaltimer"),
        Primitive::DynamicSharedBytes => {
            assembly(builder, "mov.u32 $0, %dynamic_smem_size;", "=r", call)
        }
        // Not the `aligned` forms, as the lanes of a warp may be at different barriers.
        Primitive::Barrier => simple("barrier.cta.sync.all", &[Value::i32(0)]),
        Primitive::BarrierCount => assembly(builder, COUNTING_BARRIER, "=r,r,~{memory}", call),
        Primitive::ActiveMask | Primitive::ConvergedMask => simple("activemask", &[]),
        Primitive::SyncWarp => simple("bar.warp.sync", &given),
        Primitive::Ballot => simple(
            "vote.ballot.sync",
            &[given[0], builder.is_not_zero(given[1])],
        ),
        Primitive::Shuffle => simple(
            "shfl.sync.idx.i32",
            &[given[0], given[1], given[2], Value::i32(WARP_SIZE - 1)],
        ),
        Primitive::Exit => simple("exit", &[]),
        Primitive::IsShared => is_in("isspacep.shared"),
        Primitive::IsPrivate => is_in("isspacep.local"),
        Primitive::SharedOffset => {
            builder.ptr_to_int(builder.to_space(given[0], space::SHARED), Type::i32())
        }
        Primitive::SharedPointer => builder.to_space(
            builder.int_to_ptr(given[0], Type::pointer(space::SHARED)),
            space::FLAT,
        ),
        Primitive::Yield => assembly(builder, crate::waits::YIELD, "~{memory}", call),
        Primitive::Step
        | Primitive::HasParked
        | Primitive::PatientYield
        | Primitive::ClusterRecord => {
            unreachable!("only other targets add them")
        }
        Primitive::Data | Primitive::Services => unreachable!("they are parameters by now"),
    }
}
