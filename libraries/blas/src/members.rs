//! Runs a routine once for each member of a batch, where no kernel takes the whole batch.

use hipparcos_maths::{Context, Pointer, Result, Type, require_sizes, supported};

pub enum Operand {
    /// An array on the device, with an address for each member.
    Listed(Pointer),
    /// The first member, the step to the next, and the type of the elements that it counts.
    Spaced(Pointer, i64, Type),
}

/// Reading a list waits for the stream.
pub fn for_each<const N: usize>(
    handle: &Context,
    count: i64,
    operands: [Operand; N],
    routine: impl Fn([Pointer; N]) -> Result,
) -> Result {
    require_sizes(&[count])?;
    let mut lists = [const { Vec::new() }; N];
    for (list, operand) in lists.iter_mut().zip(&operands) {
        match *operand {
            Operand::Listed(data) if count > 0 && !data.is_null() => {
                supported(
                    !handle.stream.is_capturing(),
                    "its lists cannot be captured",
                )?;
                *list = handle.stream.download::<Pointer>(data, count)?;
            }
            Operand::Listed(_) => {}
            Operand::Spaced(_, step, _) => {
                require_sizes(&[step.saturating_abs().saturating_mul(count)])?
            }
        }
    }
    (0..count).try_for_each(|member| {
        routine(std::array::from_fn(|which| match operands[which] {
            Operand::Listed(_) => lists[which]
                .get(member as usize)
                .copied()
                .unwrap_or_default(),
            Operand::Spaced(data, step, kind) => data.offset(member * step * kind.bytes()),
        }))
    })
}
