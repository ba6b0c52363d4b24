//! Defines the `__device__` functions that host code names. As under nvcc, host code may take the
//! address of one, or hold a call that never runs. A call that does run ends the program.

use super::kernels::readable;
use hipparcos_llvm::{Builder, Linkage, Module, Position, Type, Value};
use hipparcos_lower::OTHER_SIDE_SECTION;

const STANDARD_ERROR: u32 = 2;

pub fn define(module: &Module) {
    for function in module.functions() {
        if function.is_declaration() && function.section() == OTHER_SIDE_SECTION {
            define_failing(module, function);
        }
    }
}

fn define_failing(module: &Module, function: Value) {
    // The optimiser would drop a call that it takes for pure.
    for holder in function.calls().into_iter().chain([function]) {
        for promise in ["memory", "willreturn"] {
            holder.remove_attribute(Position::Function, promise);
        }
    }
    function.set_section("");
    function.set_linkage(Linkage::Internal);
    function.set_metadata("dbg", None);
    let name = readable(&function.name());
    let message = format!("hipparcos: host code called the __device__ function '{name}'\n");
    let bytes = Value::bytes(message.as_bytes());
    let text = module.add_variable("message", bytes.ty(), 0);
    text.set_initializer(bytes);
    text.set_linkage(Linkage::Private);
    text.set_read_only(true);
    let builder = Builder::at_end(function.add_block(""));
    let length = Value::i64(message.len() as u64);
    builder.call_named(
        "write",
        Type::i64(),
        &[Value::i32(STANDARD_ERROR), text, length],
    );
    builder.call_named("abort", Type::void(), &[]);
    builder.unreachable();
}
