//! LLVM writes every `atomicrmw` that PTX has as relaxed and of the device's scope, whatever it
//! asks for. This puts the order and the scope back.

use hipparcos_ir::{Result, space};
use hipparcos_llvm::{AtomicOperation, Builder, Module, Opcode, Ordering, Type, Value};

const SYSTEM: &str = "";

pub fn keep_order_and_scope(module: &Module) -> Result<()> {
    for atomic in module.instructions() {
        if !atomic.is(Opcode::AtomicRmw) {
            continue;
        }
        let mut narrower = ["singlethread", "block", "device"].into_iter();
        let scope = narrower.find(|name| atomic.has_scope(name));
        add_fences(atomic, scope.unwrap_or(SYSTEM));
        let in_shared = atomic.operand(0).ty().address_space() == Some(space::SHARED);
        if scope.is_none() && !in_shared {
            widen_to_system(atomic);
        }
    }
    Ok(())
}

fn add_fences(atomic: Value, scope: &str) {
    let (before, after) = match atomic.ordering() {
        Ordering::Acquire => (None, true),
        Ordering::Release => (Some(Ordering::Release), false),
        Ordering::AcquireRelease => (Some(Ordering::Release), true),
        Ordering::Sequential => (Some(Ordering::Sequential), true),
        _ => return,
    };
    atomic.set_ordering(Ordering::Relaxed);
    if scope == "singlethread" {
        return;
    }
    if let Some(ordering) = before {
        Builder::before(atomic).fence(ordering, scope);
    }
    if after {
        Builder::after(atomic).fence(Ordering::Acquire, scope);
    }
}

/// Leaves alone what LLVM turns into a loop, since compare-and-swap keeps its scope.
fn widen_to_system(atomic: Value) {
    let registers = [
        (Type::i32(), 32, 'r'),
        (Type::i64(), 64, 'l'),
        (Type::half(), 16, 'h'),
        (Type::float(), 32, 'f'),
        (Type::double(), 64, 'd'),
    ];
    let Some((ty, bits, register)) = registers.into_iter().find(|row| row.0 == atomic.ty()) else {
        return;
    };
    let Some(operation) = operation_name(atomic.atomic_operation(), bits) else {
        return;
    };
    let builder = Builder::before(atomic);
    let address = builder.to_space(atomic.operand(0), space::FLAT);
    let value = match atomic.atomic_operation() {
        AtomicOperation::Sub => builder.sub(Value::zero(ty), atomic.operand(1)),
        _ => atomic.operand(1),
    };
    let signature = Type::function(ty, &[address.ty(), ty]);
    let code = format!("atom.sys.{operation}{bits} $0, [$1], $2;");
    let constraints = format!("={register},l,{register},~{{memory}}");
    let assembly = Value::inline_assembly(signature, &code, &constraints, true);
    atomic.replace(builder.call_as(signature, assembly, &[address, value]));
}

/// With the letter of its type.
fn operation_name(operation: AtomicOperation, bits: u32) -> Option<&'static str> {
    Some(match (operation, bits) {
        (AtomicOperation::FAdd, 16) => "add.noftz.f",
        (_, 16) => return None,
        (AtomicOperation::FAdd, _) => "add.f",
        (AtomicOperation::Add | AtomicOperation::Sub, _) => "add.u",
        (AtomicOperation::Exchange, _) => "exch.b",
        (AtomicOperation::And, _) => "and.b",
        (AtomicOperation::Or, _) => "or.b",
        (AtomicOperation::Xor, _) => "xor.b",
        (AtomicOperation::Max, _) => "max.s",
        (AtomicOperation::Min, _) => "min.s",
        (AtomicOperation::UMax, _) => "max.u",
        (AtomicOperation::UMin, _) => "min.u",
        (AtomicOperation::IncrementWrap, 32) => "inc.u",
        (AtomicOperation::DecrementWrap, 32) => "dec.u",
        _ => return None,
    })
}
