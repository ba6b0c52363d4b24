//! Reads what the headers say with `annotate`, since clang ignores `managed` in CUDA, and takes
//! `cluster_dims` only for later targets than the one that it parses for.

use crate::State;
use crate::edit::{base_and_offset, constant_text};
use hipparcos_ir::{Error, Result};
use hipparcos_llvm::{Attribute, Metadata, Module, Position, Value, ValueKind};

/// The metadata that marks a managed variable.
pub const MANAGED: &str = "hipparcos.managed";
/// The attribute that gives the three sizes of a kernel's clusters, with commas between them.
pub const CLUSTER_SIZES: &str = "nvvm.cluster_dim";

pub fn run(module: &Module, _: &mut State) -> Result<()> {
    let annotations = module.variable("llvm.global.annotations");
    let layout = module.layout();
    for entry in (annotations.and_then(Value::initializer)).map_or(Vec::new(), Value::operands) {
        let (target, _) = base_and_offset(&layout, entry.operand(0));
        let text = constant_text(&layout, entry.operand(1)).unwrap_or_default();
        match (target.kind(), &text[..]) {
            (ValueKind::Variable, b"managed") => {
                target.set_metadata(MANAGED, Some(Metadata::node(&[])));
                target.set_externally_initialized(true);
            }
            (ValueKind::Function, b"cluster") => {
                note_cluster(target, base_and_offset(&layout, entry.operand(4)).0)?
            }
            _ => {}
        }
    }
    Ok(())
}

/// With no arguments, the launch gives the sizes.
fn note_cluster(kernel: Value, arguments: Value) -> Result<()> {
    let is_given = arguments.kind() == ValueKind::Variable;
    let Some(given) = is_given.then(|| arguments.initializer()).flatten() else {
        return Ok(());
    };
    let size = |axis| given.member(axis).and_then(Value::as_i64);
    let sizes: Option<Vec<_>> = (0..given.ty().members().len())
        .map(|axis| {
            Some(
                size(axis)
                    .filter(|size| (1..=16).contains(size))?
                    .to_string(),
            )
        })
        .collect();
    let why = "__cluster_dims__ takes up to three sizes, each from 1 to 16";
    let sizes = sizes.filter(|sizes| sizes.len() <= 3);
    let sizes = sizes.ok_or_else(|| Error::unsupported(kernel, why))?;
    kernel.add_attribute(
        Position::Function,
        Attribute::text(CLUSTER_SIZES, &sizes.join(",")),
    );
    Ok(())
}
