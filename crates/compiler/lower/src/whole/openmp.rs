//! Rewrites the calls of OpenMP's device runtime that the device library cannot serve.
//!
//! Each `parallel` construct becomes a direct call of a *region function*. The kernel pass
//! `teams` then decides which threads run the code around those calls.

use crate::State;
use crate::edit::{calls_of, is_kernel, refuse_later};
use hipparcos_container::openmp::{Mode, Region};
use hipparcos_ir::{Result, space};
use hipparcos_llvm::{
    Attribute, Builder, Linkage, Metadata, Module, Position, Type, Value, ValueKind,
};
use std::sync::Arc;

/// The attribute of a region function.
pub const REGION: &str = "hipparcos-region";
/// The metadata of an `alloca` whose variable the threads of a team share.
pub const TEAM_VARIABLE: &str = "hipparcos.team";

const KERNEL_PREFIX: &str = "__omp_offloading_";
const MOST_THREADS: u32 = 1024;

fn is_module(module: &Module) -> bool {
    module.flag("openmp-device").is_some()
}

pub fn run(module: &Module, state: &mut State) -> Result<()> {
    if !is_module(module) {
        return Ok(());
    }
    for kernel in module.defined_functions() {
        if is_kernel(kernel) && kernel.name().starts_with(KERNEL_PREFIX) {
            Arc::make_mut(&mut state.regions).insert(kernel.name(), start(module, kernel));
        }
    }
    // All threads go on to the program's code.
    for call in calls_of(module, "__kmpc_target_init") {
        call.replace(Value::ones(call.ty()));
    }
    for name in ["__kmpc_target_deinit", "__kmpc_free_shared"] {
        calls_of(module, name).into_iter().for_each(Value::erase);
    }
    calls_of(module, "__kmpc_alloc_shared")
        .into_iter()
        .for_each(allocate);
    for name in ["__kmpc_parallel_51", "__kmpc_parallel_60"] {
        for call in calls_of(module, name) {
            call_directly(module, call);
        }
    }
    hide_variables(module);
    Ok(())
}

/// Reads the kernel's environment, and has the kernel start its threads' state.
fn start(module: &Module, kernel: Value) -> Region {
    let environment = module.variable(&format!("{}_kernel_environment", kernel.name()));
    let settings = environment.and_then(|at| at.initializer()?.member(0));
    let setting = |index| Some(settings?.member(index)?.as_i64()?.max(0) as u32);
    let mode = match setting(2) {
        Some(1) => Mode::Generic,
        Some(2) => Mode::Spmd,
        _ => Mode::Bare,
    };
    let most_threads = setting(4).filter(|most| *most > 0).unwrap_or(MOST_THREADS);
    let bound = Attribute::text("nvvm.maxntid", &most_threads.min(MOST_THREADS).to_string());
    kernel.add_attribute(Position::Function, bound);
    let reduction_bytes = setting(7).unwrap_or(0);
    let arguments = [
        kernel.parameters()[0],
        Value::i32(if mode == Mode::Generic {
            most_threads
        } else {
            0
        }),
        Value::i32(reduction_bytes),
    ];
    let builder = Builder::before(kernel.entry().first_after_phis());
    builder.call_named("__hipparcos_omp_start", Type::void(), &arguments);
    Region {
        mode,
        reduction_bytes,
    }
}

fn allocate(call: Value) {
    let (builder, bytes) = (Builder::before(call), call.operand(0));
    let variable = match bytes.as_u64() {
        Some(bytes) => builder.alloca(Type::i8().array(bytes)),
        None => builder.alloca_here(Type::i8(), bytes),
    };
    variable.set_alignment(16);
    variable.set_metadata(TEAM_VARIABLE, Some(Metadata::node(&[])));
    call.replace(variable);
}

fn call_directly(module: &Module, call: Value) {
    let [_, _, is_parallel, asked, _, body, _, list, ..] = call.arguments()[..] else {
        return;
    };
    if body.kind() != ValueKind::Function {
        return refuse_later(call, "this parallel region cannot be translated");
    }
    let builder = Builder::before(call);
    let around = ["get_level", "team_threads", "most_threads"];
    let ask = |what| builder.call_named(&format!("__hipparcos_omp_{what}"), Type::i32(), &[]);
    let mut arguments = [&around.map(ask)[..], &[is_parallel, asked]].concat();
    let entering = arguments.len();
    // The body's first two parameters point to thread numbers.
    for (index, ty) in (0..).zip(body.value_type().parameters().into_iter().skip(2)) {
        let pointer = Type::pointer(space::FLAT);
        let captured = builder.load(
            pointer,
            builder.gep_in_bounds(pointer, list, &[Value::i64(index)]),
        );
        arguments.push(if ty.is_pointer() {
            captured
        } else {
            builder.ptr_to_int(captured, ty)
        });
    }
    builder.call(
        region_function(module, body, &arguments, entering),
        &arguments,
    );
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

/// The host has no use for clang's own variables.
fn hide_variables(module: &Module) {
    for variable in module.variables() {
        let name = variable.name();
        let is_clangs = name.starts_with("__omp_rtl_")
            || name.starts_with(KERNEL_PREFIX) && name.ends_with("_environment");
        if is_clangs && !variable.is_declaration() {
            variable.set_linkage(Linkage::Internal);
        }
    }
}
