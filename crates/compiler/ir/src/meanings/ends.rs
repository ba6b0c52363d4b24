//! Gives a way on to code that LLVM believes cannot be reached, and lets loops be endless.

use crate::Primitive;
use hipparcos_llvm::{Block, Builder, Metadata, Module, Opcode, Position, Value};
use std::collections::HashMap;

/// A branch never takes an edge that leads to nothing but `unreachable`, which costs no time. A
/// thread that gets there in another way returns.
pub fn define_unreachable(module: &Module) {
    for function in module.defined_functions() {
        for block in function.blocks() {
            let end = block.terminator();
            if !end.is(Opcode::Unreachable) || end.previous().is_some_and(never_returns) {
                continue;
            }
            // Where the result is an object, this is also how clang ends a function that lacks
            // its `return`.
            if end.previous().is_none() && !returns_object(function) {
                for from in block.predecessors() {
                    avoid(from, block);
                }
            }
            leave(end);
        }
    }
}

fn never_returns(call: Value) -> bool {
    let says_so = |holder: Value| holder.has_attribute(Position::Function, "noreturn");
    call.called_function().is_some_and(says_so)
}

fn returns_object(function: Value) -> bool {
    !function.parameters().is_empty() && function.has_attribute(Position::Parameter(0), "sret")
}

/// Takes away the edges from `from` to `dead`, if it has others.
fn avoid(from: Block, dead: Block) {
    let branch = from.terminator();
    let Some(other) = from.successors().into_iter().find(|next| *next != dead) else {
        return;
    };
    let builder = Builder::before(branch);
    let replacement = match branch.opcode() {
        Some(Opcode::Br) => builder.br(other),
        Some(Opcode::Switch) => {
            let mut cases = branch.cases();
            cases.retain(|(_, target)| *target != dead);
            if from.successors()[0] == dead {
                cases.remove(0);
            }
            builder.switch(branch.operand(0), other, &cases)
        }
        _ => return,
    };
    replacement.set_metadata("llvm.loop", branch.metadata("llvm.loop"));
    branch.erase();
}

/// A function that promises not to return ends its thread instead.
fn leave(end: Value) {
    let (builder, function) = (Builder::before(end), end.function());
    if function.has_attribute(Position::Function, "noreturn") {
        Primitive::Exit.call(&builder, &[]);
        return;
    }
    let result = function.value_type().result();
    builder.ret((!result.is_void()).then(|| Value::zero(result)));
    end.erase();
}

pub fn allow_endless_loops(module: &Module) {
    // All branches back to a loop's start must have the same node.
    let mut replacements = HashMap::new();
    for function in module.defined_functions() {
        for holder in function.calls().into_iter().chain([function]) {
            holder.remove_attribute(Position::Function, "mustprogress");
            holder.remove_attribute(Position::Function, "willreturn");
        }
        for branch in function.blocks().into_iter().map(Block::terminator) {
            if let Some(hints) = branch.metadata("llvm.loop") {
                let entry = replacements.entry(hints);
                let kept = entry.or_insert_with(|| without_progress(hints));
                branch.set_metadata("llvm.loop", *kept);
            }
        }
    }
}

fn without_progress(hints: Metadata) -> Option<Metadata> {
    let progress = Metadata::node(&[Metadata::text("llvm.loop.mustprogress")]);
    let mut kept: Vec<_> = hints.members().into_iter().skip(1).flatten().collect();
    kept.retain(|hint| *hint != progress);
    (!kept.is_empty()).then(|| Metadata::self_referring(&kept))
}
