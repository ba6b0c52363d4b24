//! Keeps kernels from reading the services block, which lies in the host's memory. Each read
//! crosses the bus, and takes longer than a barrier of the whole grid.

use hipparcos_container::services::Services;
use hipparcos_ir::Primitive;
use hipparcos_llvm::{Builder, DataLayout, Module, Opcode, Type, Value};
use std::mem::offset_of;

/// Gives zero, unless the count of polls is a multiple of 65,536.
const RARE_READ: &str = "{
    .reg .pred %due;
    and.b32 $0, $2, 0xffff;
    setp.eq.u32 %due, $0, 0;
    mov.u32 $0, 0;
    @%due ld.volatile.u32 $0, [$1];
}";

/// The loads of the field at `offset`.
pub fn loads(module: &Module, offset: usize, ty: Type) -> Vec<Value> {
    let (layout, mut loads) = (module.layout(), Vec::new());
    for block in Primitive::Services.calls(module) {
        find_loads(&layout, block, offset as i64, &mut loads);
    }
    loads.retain(|load| load.ty() == ty);
    loads
}

fn find_loads(layout: &DataLayout, pointer: Value, offset: i64, loads: &mut Vec<Value>) {
    for user in pointer.users() {
        match user.opcode() {
            Some(Opcode::Load) if offset == 0 => loads.push(user),
            Some(Opcode::AddrSpaceCast) => find_loads(layout, user, offset, loads),
            Some(Opcode::GetElementPtr) => {
                let (bytes, indices) = layout.address_terms(user);
                if indices.is_empty() {
                    find_loads(layout, user, offset - bytes, loads);
                }
            }
            _ => {}
        }
    }
}

/// Only a wait reads the status, to give up once another thread has failed. That may come late.
pub fn poll_status_rarely(module: &Module) {
    for load in loads(module, offset_of!(Services, status), Type::i32()) {
        let at_start = Builder::before(load.function().entry().first_after_phis());
        let polls = at_start.alloca(Type::i32());
        at_start.store(Value::i32(0), polls);
        let builder = Builder::before(load);
        let count = builder.add(builder.load(Type::i32(), polls), Value::i32(1));
        builder.store(count, polls);
        let address = builder.to_space(load.operand(0), hipparcos_ir::space::FLAT);
        let signature = Type::function(Type::i32(), &[address.ty(), count.ty()]);
        let code = Value::inline_assembly(signature, RARE_READ, "=&r,l,r", true);
        load.replace(builder.call_as(signature, code, &[address, count]));
    }
}
