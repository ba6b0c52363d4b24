//! The layout of a block's shared memory: static variables, then the dynamic bytes.

use crate::{expand_constant_users, space};
use hipparcos_llvm::{Builder, Module, Value};

/// The variable that all `extern __shared__` arrays become.
pub const DYNAMIC: &str = "__hipparcos_dynamic_shared";

/// The dynamic bytes start at a multiple of this, at least.
const DYNAMIC_ALIGNMENT: u32 = 16;

pub struct Layout {
    /// Every shared variable, the dynamic one last, with its offset.
    pub variables: Vec<(Value, u32)>,
    pub static_bytes: u32,
    pub dynamic_offset: u32,
    /// What the first byte needs.
    pub alignment: u32,
}

impl Layout {
    pub fn of(module: &Module) -> Self {
        let data = module.layout();
        let alignment = |at: &Value| at.alignment().max(data.alignment(at.value_type()));
        let mut all = module.variables();
        all.retain(|at| at.ty().address_space() == Some(space::SHARED));
        let (dynamic, mut fixed): (Vec<_>, Vec<_>) =
            all.iter().partition(|at| at.name() == DYNAMIC);
        fixed.sort_by_key(|at| std::cmp::Reverse(alignment(at)));

        let (mut variables, mut end) = (Vec::new(), 0_u32);
        for variable in fixed {
            let offset = end
                .checked_next_multiple_of(alignment(&variable))
                .unwrap_or(end);
            variables.push((variable, offset));
            end = offset.saturating_add(
                data.size(variable.value_type())
                    .try_into()
                    .unwrap_or(u32::MAX),
            );
        }
        let widest = |among: &[Value]| {
            among
                .iter()
                .map(alignment)
                .fold(DYNAMIC_ALIGNMENT, u32::max)
        };
        let dynamic_offset = end
            .checked_next_multiple_of(widest(&dynamic))
            .unwrap_or(end);
        variables.extend(dynamic.iter().map(|variable| (*variable, dynamic_offset)));
        Self {
            variables,
            static_bytes: end,
            dynamic_offset,
            alignment: widest(&all),
        }
    }

    /// Erases the variables. In each function that uses any, `base` gives the first byte of
    /// shared memory, as a pointer of their address space.
    pub fn place(self, mut base: impl FnMut(&Builder) -> Value) {
        for (variable, offset) in self.variables {
            expand_constant_users(variable);
            let mut addresses = std::collections::HashMap::new();
            for user in variable
                .users()
                .into_iter()
                .filter(|user| user.is_instruction())
            {
                let address = *addresses.entry(user.function()).or_insert_with(|| {
                    let builder = Builder::before(user.function().entry().first_after_phis());
                    builder.offset(base(&builder), Value::i64(offset.into()))
                });
                user.replace_operand(variable, address);
            }
            variable.erase();
        }
    }
}
