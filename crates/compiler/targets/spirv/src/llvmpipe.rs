//! Works around faults of Mesa's CPU compiler.
//!
//! It runs both sides of a short branch, and loads from an address that all lanes share even if none
//! of them is active. So `p ? *p : 0` crashes, unless the address seems to differ between lanes.
//!
//! It also lays the lanes' private memory side by side with no padding, and then rounds their
//! addresses down to an access's size. So each private variable takes whole 64-bit words,
//! and an access to shared memory that is not aligned is made in pieces that are.

use crate::builtin::{self, GLOBAL, SHARED};
use crate::edit::after_allocas;
use crate::emit::Emit;
use crate::floats::whole_number;
use crate::indices;
use crate::pipeline::State;
use hipparcos_ir::{Result, kernel_function, split_access};
use hipparcos_job::spirv::{Ability, Quirk};
use hipparcos_llvm::{Module, Opcode, Type, Value};
use rspirv::spirv::{BuiltIn, Op};

pub fn run(module: &Module, state: &mut State) -> Result<()> {
    if state.target.has(Ability::Shaders) {
        return Ok(());
    }
    if state.works_around(Quirk::LoadsInInactiveLanes) && vary_addresses(kernel_function(module)?) {
        // Told that a row has one thread, the driver would see that all lanes share each address.
        state.block.take_if(|[row, ..]| *row == 1);
    }
    if state.works_around(Quirk::LeavesLargeDoubles) {
        module
            .instructions()
            .into_iter()
            .for_each(round_by_integers);
    }
    if state.works_around(Quirk::PacksPrivateMemory) {
        let cells = module
            .instructions()
            .into_iter()
            .filter(|it| it.is(Opcode::Alloca));
        cells.for_each(|cell| cell.set_alignment(cell.alignment().max(8)));
        let layout = module.layout();
        for access in module.instructions() {
            let is_plain = access.is(Opcode::Load) || access.is(Opcode::Store);
            let space = || access.address()?.ty().address_space();
            if is_plain
                && space() == Some(SHARED)
                && u64::from(access.alignment()) < layout.store_size(access.accessed_type())
            {
                split_access(access, &layout, access.alignment().into(), 1);
            }
        }
    }
    Ok(())
}

fn round_by_integers(call: Value) {
    const NAMES: [&str; 5] = [
        "llvm.floor",
        "llvm.ceil",
        "llvm.trunc",
        "llvm.rint",
        "llvm.round",
    ];
    if let Some(name) = call
        .called_intrinsic()
        .filter(|it| NAMES.contains(&it.as_str()))
        && call.ty() == Type::double()
    {
        let emit = Emit::before(call);
        let bits = emit.term(call.operand(0)).reinterpret(Type::i64());
        call.replace(whole_number(&name, bits).reinterpret(call.ty()).value);
    }
}

/// Says whether any load needs that.
fn vary_addresses(kernel: Value) -> bool {
    let mut loads = kernel.instructions();
    loads.retain(|load| {
        let reads = load.is(Opcode::Load) || builtin::is(*load, Op::AtomicLoad);
        let space = || load.operand(0).ty().address_space();
        reads && load.block() != kernel.entry() && matches!(space(), Some(GLOBAL | SHARED))
    });
    if loads.is_empty() {
        return false;
    }
    let start = Emit::before(after_allocas(kernel));
    let zero =
        builtin::variable(&start, BuiltIn::LocalInvocationId, 0) & indices::hidden_zero(&start);
    for load in loads {
        let varying = Emit::before(load)
            .term(load.operand(0))
            .at(zero.value)
            .value;
        load.set_operand(0, varying);
    }
    true
}
