//! Turns each `parallel` construct into a direct call of a *region function*.

use crate::edit::{calls_of, refuse_later};
use hipparcos_ir::space;
use hipparcos_llvm::{Attribute, Builder, Linkage, Module, Position, Type, Value, ValueKind};

/// The attribute of a region function.
pub const REGION: &str = "hipparcos-region";
/// Stands for whether the kernel itself starts a region, which is known once all else is inlined.
pub const MAY_SPREAD: &str = "__hipparcos_omp_may_spread";

/// What a region takes over from the code around it, as `omp_enter` lists it.
const INHERITED: [&str; 5] = [
    "get_level",
    "team_threads",
    "most_threads",
    "schedule_kind",
    "schedule_chunk",
];

pub fn call_directly(module: &Module) {
    for name in ["__kmpc_parallel_51", "__kmpc_parallel_60"] {
        for call in calls_of(module, name) {
            replace(module, call);
        }
    }
}

fn replace(module: &Module, call: Value) {
    let [_, _, is_parallel, asked, _, body, _, list, ..] = call.arguments()[..] else {
        return;
    };
    if body.kind() != ValueKind::Function {
        return refuse_later(call, "this parallel region cannot be translated");
    }
    let builder = Builder::before(call);
    let ask = |what: &str, arguments: &[Value]| {
        builder.call_named(&format!("__hipparcos_omp_{what}"), Type::i32(), arguments)
    };
    let may_spread = builder.call_named(MAY_SPREAD, Type::i32(), &[]);
    let mut arguments = vec![may_spread, ask("wanted_threads", &[is_parallel, asked])];
    arguments.extend(INHERITED.map(|what| ask(what, &[])));
    let entering = arguments.len();
    // The body's first two parameters point to thread numbers.
    for (index, ty) in (0..).zip(body.value_type().parameters().into_iter().skip(2)) {
        let pointer = Type::pointer(space::FLAT);
        let place = builder.gep_in_bounds(pointer, list, &[Value::i64(index)]);
        let captured = builder.load(pointer, place);
        arguments.push(match ty.is_pointer() {
            true => captured,
            false => builder.ptr_to_int(captured, ty),
        });
    }
    let function = region_function(module, body, &arguments, entering);
    builder.call(function, &arguments);
    call.erase();
}

/// The first `entering` parameters say which threads run `body`, and the others go to it.
fn region_function(module: &Module, body: Value, arguments: &[Value], entering: usize) -> Value {
    let types: Vec<_> = arguments.iter().map(|argument| argument.ty()).collect();
    let function = module.add_function("region", Type::function(Type::void(), &types));
    function.set_linkage(Linkage::Internal);
    function.add_flags(&["noinline", "convergent", "nounwind"]);
    function.add_attribute(Position::Function, Attribute::text(REGION, ""));
    let [entry, work, leave] = ["", "work", "leave"].map(|name| function.add_block(name));
    let (builder, parameters) = (Builder::at_end(entry), function.parameters());
    let is_active = builder.call_named(
        "__hipparcos_omp_enter",
        Type::i32(),
        &parameters[..entering],
    );
    builder.cond_br(builder.is_not_zero(is_active), work, leave);
    builder.position_at_end(work);
    let numbers = [(); 2].map(|()| builder.alloca(Type::i32()));
    for number in numbers {
        builder.store(Value::i32(0), number);
    }
    builder.call(body, &[&numbers, &parameters[entering..]].concat());
    builder.br(leave);
    builder.position_at_end(leave);
    builder.call_named("__hipparcos_omp_leave", Type::void(), &[]);
    builder.ret(None);
    function
}
