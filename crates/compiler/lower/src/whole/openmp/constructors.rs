//! Makes a kernel of the constructors of `declare target` variables, and one of their destructors.

use hipparcos_container::openmp::{CONSTRUCTORS, DESTRUCTORS};
use hipparcos_ir::{KERNEL_ATTRIBUTE, space};
use hipparcos_llvm::{Attribute, Builder, Module, Position, Type, Value};

pub fn gather_in_kernels(module: &Module) {
    add_kernel(module, CONSTRUCTORS, take(module, "llvm.global_ctors"));
    let mut destructors = take(module, "llvm.global_dtors");
    destructors.reverse();
    add_kernel(module, DESTRUCTORS, destructors);
}

/// The functions of one of LLVM's lists, by rising priority.
fn take(module: &Module, name: &str) -> Vec<Value> {
    let Some(list) = module.variable(name) else {
        return Vec::new();
    };
    let rows = list.initializer().map(Value::operands).unwrap_or_default();
    let read = |row: Value| Some((row.member(0)?.as_u64()?, row.member(1)?));
    let mut rows: Vec<_> = rows.into_iter().filter_map(read).collect();
    rows.sort_by_key(|(priority, _)| *priority);
    list.erase();
    rows.into_iter().map(|(_, function)| function).collect()
}

fn add_kernel(module: &Module, name: &str, functions: Vec<Value>) {
    if functions.is_empty() {
        return;
    }
    let team_memory = Type::pointer(space::FLAT);
    let kernel = module.add_function(name, Type::function(Type::void(), &[team_memory]));
    kernel.add_attribute(Position::Function, Attribute::text(KERNEL_ATTRIBUTE, ""));
    kernel.add_flags(&["convergent", "nounwind"]);
    let builder = Builder::at_end(kernel.add_block(""));
    for function in functions {
        builder.call(function, &[]);
    }
    builder.ret(None);
}
