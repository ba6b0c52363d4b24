//! Fits shared variables to what PTX can declare.

use hipparcos_container::{Kernel, ptx_abi};
use hipparcos_ir::shared::{DYNAMIC, Layout};
use hipparcos_ir::{Error, Result, space};
use hipparcos_llvm::{Module, Type, Value};

/// HIP allows more static shared memory than PTX does. Such a kernel's variables move to the
/// start of the dynamic bytes.
pub fn fit(module: &Module, kernel: &Kernel) -> Result<()> {
    let moved = ptx_abi::moved_shared_bytes(kernel);
    let mut layout = Layout::of(module);
    if moved == 0 {
        for (variable, _) in layout.variables {
            prepare(variable, layout.alignment);
        }
        return Ok(());
    }
    if layout.dynamic_offset > moved {
        return Err(Error::internal("the shared variables outgrew their table"));
    }
    for (variable, offset) in &mut layout.variables {
        if variable.name() == DYNAMIC {
            *offset = moved;
        }
    }
    let all = module.add_variable("__hipparcos_shared", Type::i8().array(0), space::SHARED);
    all.set_alignment(layout.alignment);
    layout.place(|_| all);
    Ok(())
}

fn prepare(variable: Value, widest_alignment: u32) {
    if variable.is_declaration() {
        variable.set_alignment(widest_alignment);
    } else {
        // PTX cannot initialise shared memory.
        variable.set_initializer(Value::undef(variable.value_type()));
    }
}
