//! Marks CUDA's `__managed__` variables. clang ignores the attribute in CUDA mode, so the headers
//! say `annotate("managed")`.

use crate::State;
use crate::edit::{base_and_offset, constant_text};
use hipparcos_ir::Result;
use hipparcos_llvm::{Metadata, Module, Value, ValueKind};

/// The metadata that marks a managed variable.
pub const MANAGED: &str = "hipparcos.managed";

pub fn run(module: &Module, _: &mut State) -> Result<()> {
    let annotations = module.variable("llvm.global.annotations");
    let layout = module.layout();
    for entry in (annotations.and_then(Value::initializer)).map_or(Vec::new(), Value::operands) {
        let (target, _) = base_and_offset(&layout, entry.operand(0));
        let text = constant_text(&layout, entry.operand(1)).unwrap_or_default();
        if target.kind() == ValueKind::Variable && text == b"managed" {
            target.set_metadata(MANAGED, Some(Metadata::node(&[])));
            target.set_externally_initialized(true);
        }
    }
    Ok(())
}
