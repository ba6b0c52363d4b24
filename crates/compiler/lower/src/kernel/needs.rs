//! Records what the kernel asks of the device and of the runtime.

use crate::State;
use hipparcos_ir::{Error, Primitive, Result, kernel_function, recursive_functions, shared};
use hipparcos_llvm::{DataLayout, Module, Opcode, Type, Value};
use std::collections::HashMap;

/// CUDA's limit.
pub const MOST_STATIC_SHARED_BYTES: u32 = 48 << 10;

/// How the names of the library's functions start that need more than the services block.
const PRINT: &str = "__hipparcos_print";
const MALLOC: &str = "__hipparcos_malloc";
const FREE: &str = "__hipparcos_free";
const GRID_BARRIER: &str = "__hipparcos_grid_barrier";

/// Whether [`note_services`] must still find calls of this function.
pub fn is_service(function: Value) -> bool {
    let name = function.name();
    [PRINT, MALLOC, FREE, GRID_BARRIER]
        .iter()
        .any(|start| name.starts_with(start))
}

/// Runs before the library's functions are inlined.
pub fn note_services(module: &Module, state: &mut State) -> Result<()> {
    let names: Vec<_> = module.functions().into_iter().map(Value::name).collect();
    let uses = |prefix| names.iter().any(|name| name.starts_with(prefix));
    let needs = &mut state.kernel.needs;
    needs.print = uses(PRINT);
    needs.heap = uses(MALLOC) || uses(FREE);
    needs.grid_barrier = uses(GRID_BARRIER);
    Ok(())
}

pub fn run(module: &Module, state: &mut State) -> Result<()> {
    let (function, kernel) = (kernel_function(module)?, &mut state.kernel);
    let uses = |primitive: Primitive| !primitive.calls(module).is_empty();
    let needs = &mut kernel.needs;
    needs.data = uses(Primitive::Data);
    needs.progress = uses(Primitive::Yield);
    needs.time = Primitive::all().any(|primitive| primitive.reads_time() && uses(primitive));
    // A target may read the time there, or report a stack's overflow or a wait that cannot end.
    needs.services = uses(Primitive::Services)
        || needs.progress
        || needs.time
        || !recursive_functions(module).is_empty();
    needs.print &= needs.services;
    needs.heap &= needs.services;
    needs.grid_barrier &= needs.services;
    needs.cluster = hipparcos_ir::uses_cluster(module);
    needs.fp64 = module.instructions().into_iter().any(has_double);
    let stack = stack_bytes(&module.layout(), function, &mut HashMap::new());
    kernel.private_bytes = stack.try_into().unwrap_or(u32::MAX);
    kernel.static_shared_bytes = shared::Layout::of(module).static_bytes;
    if kernel.static_shared_bytes > MOST_STATIC_SHARED_BYTES {
        let message = format!(
            "the kernel's __shared__ variables take {} bytes, and the limit is \
             {MOST_STATIC_SHARED_BYTES}",
            kernel.static_shared_bytes
        );
        return Err(Error::unsupported(function, message));
    }
    Ok(())
}

fn has_double(instruction: Value) -> bool {
    let mut values = instruction.operands().into_iter().chain([instruction]);
    values.any(|value| value.ty().scalar() == Type::double())
}

/// The frames on the deepest chain of calls. A recursive function counts once.
fn stack_bytes(layout: &DataLayout, function: Value, known: &mut HashMap<Value, u64>) -> u64 {
    if let Some(bytes) = known.get(&function) {
        return *bytes;
    }
    known.insert(function, 0);
    let (mut frame, mut deepest) = (0, 0);
    for at in function.instructions() {
        if at.is(Opcode::Alloca) {
            frame += layout.size(at.allocated_type()) * at.operand(0).as_u64().unwrap_or(1);
        } else if let Some(callee) = at.called_function() {
            deepest = deepest.max(stack_bytes(layout, callee, known));
        }
    }
    known.insert(function, frame + deepest);
    frame + deepest
}
