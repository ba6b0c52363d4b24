//! A task ends before the code that makes it goes on, so its record needs no heap.

use crate::edit::{calls_of, refuse_later};
use hipparcos_llvm::{Builder, Module, Opcode, Type, Value};

/// A record is aligned as `malloc`'s blocks are. This is also the room for `Header` of
/// `devlib/openmp/tasks.cpp`.
const ALIGNMENT: u32 = 16;

pub fn keep_on_stack(module: &Module) {
    // An untied task asks to be resumed by starting itself, rather than a record just made.
    for call in calls_of(module, "__kmpc_omp_task") {
        if !call.operand(2).is(Opcode::Call) {
            let resume = module.declare("__hipparcos_omp_resume_task", call.call_type());
            call.set_operand(call.operand_count() - 1, resume);
        }
    }
    for call in calls_of(module, "__kmpc_omp_task_alloc") {
        let [_, _, flags, task_bytes, shared_bytes, routine] = call.arguments()[..] else {
            continue;
        };
        let Some((task_bytes, shared_bytes)) = task_bytes.as_u64().zip(shared_bytes.as_u64())
        else {
            refuse_later(call, "a task's variables must have constant sizes");
            continue;
        };
        let builder = Builder::before(call);
        let [record, shared] = [u64::from(ALIGNMENT) + task_bytes, shared_bytes]
            .map(|bytes| builder.alloca(Type::i8().array(bytes.max(1))));
        record.set_alignment(ALIGNMENT);
        shared.set_alignment(16);
        let task = builder.offset(record, Value::i64(ALIGNMENT.into()));
        builder.call_named(
            "__hipparcos_omp_make_task",
            Type::void(),
            &[task, shared, flags, routine],
        );
        call.replace(task);
    }
}
