//! Lets a driver use offsets of 32 bits, for the accesses that a launch can prove to stay within the
//! allocation that their pointer argument points into.
//!
//! ```text
//! if (i < n) y[i] = x[columns[i]];   // `y` and `columns` reach from 0 to 4 * n; `x` is unknown
//! ```
//!
//! The driver takes such offsets wherever it can follow an address back to a parameter, and cuts an
//! index that it knows to be positive. So all other addresses become sums of integers, from a start that it
//! cannot follow.

mod formulas;

use crate::builtin::{GENERIC, GLOBAL};
use crate::edit::{after_allocas, in_flow_order};
use crate::emit::{Emit, Term};
use crate::indices;
use crate::pipeline::State;
use formulas::Formulas;
use hipparcos_container::reach::{Access, Reach};
use hipparcos_ir::{Result, kernel_function, normalise_flow};
use hipparcos_job::spirv::Ability;
use hipparcos_llvm::{DataLayout, Module, Opcode, Type, Value};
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

    fn offset<'a>(&self, emit: &'a Emit) -> Term<'a> {
        let scaled =
            |(index, scale): &(Value, i64)| emit.term(*index).signed(Type::i64()) * *scale as u64;
        let constant = emit.number(Type::i64(), self.constant as u64);
        (self.terms.iter().map(scaled)).fold(constant, |sum, term| term + sum)
    }
}

pub fn run(module: &Module, state: &mut State) -> Result<()> {
    // Without wide offsets, the driver drops what keeps a volatile access from the caches.
    let is_volatile = |it: &Value| it.is_volatile() && it.address().is_some_and(is_global);
    let is_able = state.target.has(Ability::NarrowOffsets) && !state.kernel.debug;
    let Some(block) = state.block.filter(|_| is_able) else {
        return Ok(());
    };
    if module.instructions().iter().any(is_volatile) {
        return Ok(());
    }
    normalise_flow(module)?;
    let (kernel, layout) = (kernel_function(module)?, module.layout());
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
    let (mut accesses, bounded): (Vec<_>, Vec<_>) = in_flow_order(kernel)
        .into_iter()
        .filter_map(describe)
        .unzip();
    if accesses.is_empty() {
        return Ok(());
    }
    accesses.sort_by_key(|access| access.pointer);
    let numbers = formulas.finish();
    state.form.reach = Some(Reach { numbers, accesses });

    hide_addresses(kernel, &layout);
    for (access, sum) in bounded {
        let emit = Emit::before(access);
        let address = emit.term(sum.base).at(sum.offset(&emit));
        access.set_operand(usize::from(access.is(Opcode::Store)), address.value);
    }
    Ok(module.run("function(instsimplify,early-cse,adce)")?)
}

fn is_global(pointer: Value) -> bool {
    matches!(pointer.ty().address_space(), Some(GLOBAL | GENERIC))
}

/// Small constant steps stay, since by them the driver merges neighbouring accesses.
fn hide_addresses(kernel: Value, layout: &DataLayout) {
    let start = Emit::before(after_allocas(kernel));
    let zero = indices::hidden_zero(&start).unsigned(Type::i64());
    for parameter in kernel.parameters().into_iter().filter(|it| is_global(*it)) {
        let users = parameter.users();
        let hidden =
            (start.term(parameter).address() ^ zero).cast(Opcode::IntToPtr, parameter.ty());
        for user in users {
            user.replace_operand(parameter, hidden.value);
        }
    }
    let mut steps = kernel.instructions();
    steps.retain(|it| it.is(Opcode::GetElementPtr) && is_global(*it));
    for step in steps {
        let sum = Sum::of_step(step, layout);
        if !sum.terms.is_empty() || i16::try_from(sum.constant).is_err() {
            let emit = Emit::before(step);
            let address = emit.term(sum.base).address() + sum.offset(&emit);
            step.replace(address.cast(Opcode::IntToPtr, step.ty()).value);
        }
    }
}
