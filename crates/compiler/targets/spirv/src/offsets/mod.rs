//! States how far a kernel's accesses lie from its pointer arguments. A launch can then prove that they stay
//! within those pointers' allocations, and so use offsets of 32 bits, or move no other memory to the device.
//!
//! ```text
//! if (i < n) y[i] = x[columns[i]];   // `y` and `columns` reach from 0 to 4 * n; `x` is unknown
//! ```

mod formulas;
mod narrow;

use crate::builtin::{GENERIC, GLOBAL};
use crate::edit::in_flow_order;
use crate::pipeline::State;
use formulas::Formulas;
use hipparcos_container::reach::{Access, Reach};
use hipparcos_ir::{Result, kernel_function, normalise_flow};
use hipparcos_job::spirv::Ability;
use hipparcos_llvm::{DataLayout, Module, Opcode, Value};
use hipparcos_simt::Structure;

/// An address in bytes: the base, plus the constant, plus each term's index times its scale.
struct Sum {
    base: Value,
    constant: i64,
    terms: Vec<(Value, i64)>,
}

impl Sum {
    fn of_step(step: Value, layout: &DataLayout) -> Self {
        let (constant, terms) = layout.address_terms(step);
        Self {
            base: step.operand(0),
            constant,
            terms,
        }
    }

    fn of(address: Value, layout: &DataLayout) -> Self {
        let mut sum = Self {
            base: address,
            constant: 0,
            terms: Vec::new(),
        };
        while sum.base.is(Opcode::GetElementPtr) {
            let step = Self::of_step(sum.base, layout);
            sum.base = step.base;
            sum.constant = sum.constant.wrapping_add(step.constant);
            sum.terms.extend(step.terms);
        }
        sum
    }
}

pub fn run(module: &Module, state: &mut State) -> Result<()> {
    let (kernel, layout) = (kernel_function(module)?, module.layout());
    // Without wide offsets, the driver drops what keeps a volatile access from the caches.
    let is_volatile = |it: &Value| it.is_volatile() && touches_global_memory(*it);
    let is_narrow =
        state.target.has(Ability::NarrowOffsets) && !kernel.instructions().iter().any(is_volatile);
    let is_wanted = (is_narrow || state.target.has(Ability::LentMemory)) && !state.kernel.debug;
    let Some(block) = state.block.filter(|_| is_wanted) else {
        return Ok(());
    };
    normalise_flow(module)?;
    let structure = Structure::of(kernel);
    let mut formulas = Formulas::new(&structure, kernel, &state.kernel.slots, block);
    let describe = |access: Value| {
        let is_plain = access.is(Opcode::Load) || access.is(Opcode::Store);
        let sum = Sum::of(
            access.address().filter(|it| is_plain && is_global(*it))?,
            &layout,
        );
        let described = Access {
            pointer: formulas.place_of(sum.base)?,
            offset: formulas.offset(&sum, access)?,
            bytes: layout.store_size(access.accessed_type()) as u32,
        };
        Some((described, (access, sum)))
    };
    let mut all = in_flow_order(kernel);
    all.retain(|instruction| touches_global_memory(*instruction));
    let (mut accesses, bounded): (Vec<_>, Vec<_>) =
        all.iter().copied().filter_map(describe).unzip();
    accesses.sort_by_key(|access| access.pointer);
    let (is_complete, is_narrow) = (bounded.len() == all.len(), is_narrow && !bounded.is_empty());
    state.form.reach = (is_complete || is_narrow).then(|| Reach {
        numbers: formulas.finish(),
        accesses,
        is_complete,
        is_narrow,
    });
    if is_narrow {
        narrow::rewrite(kernel, &bounded, &layout);
        module.run("function(instsimplify,early-cse,adce)")?;
    }
    Ok(())
}

fn is_global(pointer: Value) -> bool {
    matches!(pointer.ty().address_space(), Some(GLOBAL | GENERIC))
}

/// Atomic instructions are calls by now.
fn touches_global_memory(instruction: Value) -> bool {
    match instruction.is(Opcode::Call) {
        true => instruction.arguments().into_iter().any(is_global),
        false => instruction.address().is_some_and(is_global),
    }
}
