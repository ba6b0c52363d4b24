//! Inlines all that touches the kernel's state or memory, so that the later passes see it in one
//! function. Large functions of plain numbers stay, to keep the module small.

use crate::legalise::is_odd_integer;
use crate::pipeline::State;
use hipparcos_ir::{Primitive, Result, recursive_functions};
use hipparcos_job::spirv::{Ability, Quirk};
use hipparcos_llvm::{Builder, Module, Opcode, Position, Type, Value, ValueKind};
use hipparcos_simt::transforms::steps;
use std::collections::HashSet;

/// Below this many instructions a function is inlined anyway.
const SMALL_FUNCTION: usize = 60;

/// Intrinsics that only inform the optimiser.
const HINTS: [&str; 9] = [
    "llvm.assume",
    "llvm.dbg.",
    "llvm.donothing",
    "llvm.experimental.noalias",
    "llvm.fake.use",
    "llvm.invariant.",
    "llvm.lifetime.",
    "llvm.prefetch",
    "llvm.sideeffect",
];

const TIDY: &str = "function(sroa,early-cse,simplifycfg,instcombine<no-verify-fixpoint>,sroa,\
                    early-cse<memssa>,simplifycfg,adce)";

pub fn inline(module: &Module, state: &mut State) -> Result<()> {
    let (recursive, kept) = (recursive_functions(module), kept_functions(module, state));
    let mut changes = state.block.is_some();
    for function in module.defined_functions() {
        changes |= function.has_attribute(Position::Function, "optnone");
        for holder in function.calls().into_iter().chain([function]) {
            for name in ["optnone", "noinline", "alwaysinline"] {
                holder.remove_attribute(Position::Function, name);
            }
        }
        if function.is_used() && !recursive.contains(&function) && !kept.contains(&function) {
            function.add_flags(&["alwaysinline"]);
            changes = true;
        }
    }
    // The lowering leaves a debug build's variables in memory, where nothing is known of them.
    if changes || module.instructions().iter().any(|at| at.is(Opcode::Alloca)) {
        module.run("always-inline,globaldce,function(sroa)")?;
        steps::pin(module, state.block, |_| true)?;
        module.run(TIDY)?;
        steps::unpin(module);
    }
    drop_hints(module);
    Ok(())
}

fn kept_functions(module: &Module, state: &State) -> HashSet<Value> {
    let mut apart = HashSet::new();
    // In a shader, only the kernel can make the hidden zero that these workarounds need.
    let hides = [Quirk::SwapsMixedWords, Quirk::DividesInInactiveLanes];
    let needs_zero = state.target.has(Ability::SubnormalDots)
        || hides.into_iter().any(|it| state.works_around(it));
    if state.target.has(Ability::Shaders) && needs_zero {
        return apart;
    }
    let mut candidates = module.defined_functions();
    candidates.retain(|function| function.is_used() && works_on_numbers(*function, state));
    loop {
        let callees_are_apart = |function: &Value| {
            let mut callees = function
                .instructions()
                .into_iter()
                .filter_map(Value::called_function);
            callees.all(|callee| callee.intrinsic_name().is_some() || apart.contains(&callee))
        };
        let (ready, waiting): (Vec<_>, Vec<_>) =
            candidates.into_iter().partition(callees_are_apart);
        if ready.is_empty() {
            break;
        }
        apart.extend(ready);
        candidates = waiting;
    }
    apart.retain(|function| {
        function.calls().len() > 1 && function.instructions().len() >= SMALL_FUNCTION
    });
    apart
}

fn works_on_numbers(function: Value, state: &State) -> bool {
    let is_emulated = |ty: Type| {
        let lacks_doubles = !state.target.has(Ability::Doubles);
        is_odd_integer(ty) || ty == Type::half() || lacks_doubles && ty == Type::double()
    };
    let plain = |ty: Type| ty.is_scalar() && !ty.is_pointer() && !is_emulated(ty);
    let signature = function.value_type();
    let reaches_memory = |instruction: &Value| {
        let is_address = |operand: Value| {
            matches!(
                operand.kind(),
                ValueKind::Variable | ValueKind::ConstantExpression
            )
        };
        instruction.is(Opcode::IntToPtr) || instruction.operands().into_iter().any(is_address)
    };
    plain(signature.result())
        && signature.parameters().into_iter().all(plain)
        && !function.instructions().iter().any(reaches_memory)
}

/// Makes each way of ending a thread a return. All of them are in the kernel.
pub fn simplify_ends(module: &Module, _: &mut State) -> Result<()> {
    for call in Primitive::Exit.calls(module) {
        let block = call.block();
        hipparcos_llvm::Block::split_before(call, "dead");
        block.terminator().erase();
        Builder::at_end(block).ret(None);
    }
    hipparcos_ir::lower_switches(module)?;
    for instruction in module.instructions() {
        if instruction.is(Opcode::Unreachable) {
            let result = instruction.function().value_type().result();
            Builder::before(instruction).ret((!result.is_void()).then(|| Value::zero(result)));
            instruction.erase();
        } else if instruction.is(Opcode::Freeze) {
            let frozen = instruction.operand(0);
            instruction.replace(if frozen.is_undefined() {
                Value::zero(frozen.ty())
            } else {
                frozen
            });
        }
    }
    Ok(())
}

fn drop_hints(module: &Module) {
    for function in module.functions() {
        if HINTS.iter().any(|hint| function.name().starts_with(hint)) {
            function.calls().into_iter().for_each(Value::erase);
        }
    }
}
