//! Clocks and sleeps. The device tells the time, since the processor's own counter runs at a rate
//! that nothing reports.

use hipparcos_ir::{NATIVE_PREFIX, Primitive, space};
use hipparcos_job::cpu_abi::{CLOCKS, Clocks};
use hipparcos_llvm::{Builder, IntPredicate, Linkage, Module, Type, Value};
use std::mem::offset_of;

/// As on NVIDIA's GPUs.
const LONGEST_SLEEP_NANOSECONDS: u32 = 1_000_000;

/// Makes a sleep yield until its time is over. It runs before either executor's passes.
pub fn lengthen_sleeps(module: &Module) {
    let Some(sleep) = module.function(&format!("{NATIVE_PREFIX}sleep")) else {
        return;
    };
    sleep.clear_body();
    sleep.set_linkage(Linkage::Internal);
    let [start, wait, done] = ["", "wait", "done"].map(|name| sleep.add_block(name));
    let builder = Builder::at_end(start);
    let bounds = [sleep.parameters()[0], Value::i32(LONGEST_SLEEP_NANOSECONDS)];
    let duration = builder.intrinsic("llvm.umin", &[Type::i32()], &bounds);
    let now = || Primitive::Nanoseconds.call(&builder, &[]);
    let end = builder.add(now(), builder.zext(duration, Type::i64()));
    builder.br(wait);
    builder.position_at_end(wait);
    Primitive::Yield.call(&builder, &[]);
    builder.cond_br(builder.icmp(IntPredicate::Ult, now(), end), wait, done);
    builder.position_at_end(done);
    builder.ret(None);
}

/// Both executors read LLVM's two counters. This turns those readings into calls of the device.
pub fn ask_device(module: &Module) {
    let counters = [
        ("llvm.readcyclecounter", offset_of!(Clocks, cycles)),
        ("llvm.readsteadycounter", offset_of!(Clocks, nanoseconds)),
    ];
    for (name, offset) in counters {
        for reading in module.function(name).map(Value::calls).unwrap_or_default() {
            let builder = Builder::before(reading);
            let place = builder.offset(clocks(module), Value::i64(offset as u64));
            let clock = builder.load(Type::pointer(space::FLAT), place);
            reading.replace(builder.call_as(reading.call_type(), clock, &[]));
        }
    }
}

fn clocks(module: &Module) -> Value {
    module.variable(CLOCKS).unwrap_or_else(|| {
        let ty = Type::i8().array(size_of::<Clocks>() as u64);
        let variable = module.add_variable(CLOCKS, ty, space::FLAT);
        variable.set_initializer(Value::zero(ty));
        variable.set_alignment(align_of::<Clocks>() as u32);
        variable
    })
}
