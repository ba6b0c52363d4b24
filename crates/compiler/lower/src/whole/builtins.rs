//! Replaces the NVVM intrinsics that clang's builtins become.

use crate::State;
use crate::edit::{refuse_later, replace_call};
use hipparcos_ir::{Primitive, Result};
use hipparcos_llvm::{Builder, Module, Ordering, Value};

pub fn run(module: &Module, _: &mut State) -> Result<()> {
    for function in module.functions() {
        let name = function.name();
        let Some(name) = name.strip_prefix("llvm.nvvm.") else {
            continue;
        };
        for call in function.calls() {
            match translate(&Builder::before(call), name) {
                Some(result) => replace_call(call, Some(result)),
                None => refuse_later(call, &format!("the builtin nvvm.{name} is not supported")),
            }
        }
        function.erase();
    }
    Ok(())
}

fn translate(builder: &Builder, name: &str) -> Option<Value> {
    if let Some(register) = name.strip_prefix("read.ptx.sreg.") {
        let (register, axis) = register.split_once('.')?;
        let primitive = match register {
            "tid" => Primitive::ThreadIndex,
            "ntid" => Primitive::BlockSize,
            "ctaid" => Primitive::BlockIndex,
            "nctaid" => Primitive::GridSize,
            _ => return None,
        };
        return Some(primitive.call(builder, &[Value::i32("xyz".find(axis)? as u32)]));
    }
    Some(match name {
        "barrier.cta.sync.aligned.all" => Primitive::Barrier.call(builder, &[]),
        "membar.cta" => builder.fence(Ordering::Sequential, "block"),
        "membar.gl" => builder.fence(Ordering::Sequential, "device"),
        "membar.sys" => builder.fence(Ordering::Sequential, ""),
        _ => return None,
    })
}
