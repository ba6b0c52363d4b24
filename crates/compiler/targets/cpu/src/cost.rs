//! Bounds a thread's work, so that the device can tell a launch that is sure to be short.

use hipparcos_ir::{Flow, Result, kernel_function};
use hipparcos_llvm::{Module, Value};
use std::collections::HashMap;

/// `None` if the kernel has a loop, recursion or a copy of unknown length.
pub fn longest_path(module: &Module) -> Result<Option<u64>> {
    Ok(Costs::default().of_function(kernel_function(module)?))
}

#[derive(Default)]
struct Costs(HashMap<Value, Option<u64>>);

impl Costs {
    fn of_function(&mut self, function: Value) -> Option<u64> {
        if let Some(known) = self.0.get(&function) {
            return *known;
        }
        // A recursive call finds this mark.
        self.0.insert(function, None);
        let flow = Flow::of(function);
        let mut from = vec![0_u64; flow.blocks.len()];
        for (index, block) in flow.blocks.iter().enumerate().rev() {
            for next in &flow.successors[index] {
                from[index] = from[index].max((*next > index).then(|| from[*next])?);
            }
            for instruction in block.instructions() {
                from[index] = from[index].checked_add(self.of_instruction(instruction)?)?;
            }
        }
        self.0.insert(function, Some(from[0]));
        Some(from[0])
    }

    fn of_instruction(&mut self, instruction: Value) -> Option<u64> {
        match instruction.called_function() {
            Some(callee) if !callee.is_declaration() => self.of_function(callee),
            Some(callee) if callee.name().starts_with("llvm.mem") => {
                instruction.operand(2).as_u64()
            }
            _ if instruction.address().is_some() && instruction.is_atomic() => Some(64),
            _ => Some(1),
        }
    }
}
