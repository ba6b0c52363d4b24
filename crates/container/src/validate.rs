//! What a container's tables must satisfy. A checksum shows only that they are as their writer
//! left them, and back ends index memory by these numbers.

use crate::spirv_abi::{SpirvForm, SpirvParameter};
use crate::{DataSegment, Kernel, KernelCode, Slot, SlotKind, Storage};

/// CUDA allows 32 KiB.
pub const MOST_ARGUMENT_BYTES: u32 = 1 << 20;
/// More than any device has.
const MOST_SEGMENT_BYTES: u64 = 1 << 46;
/// What a SPIR-V form may set aside for each thread to exchange values.
const MOST_EXCHANGE_BYTES: u32 = 1 << 16;

type Verdict = Result<(), &'static str>;

fn require(holds: bool, otherwise: &'static str) -> Verdict {
    holds.then_some(()).ok_or(otherwise)
}

pub fn kernel(code: &KernelCode) -> Verdict {
    let kernel = &code.kernel;
    require(
        kernel.argument_bytes <= MOST_ARGUMENT_BYTES,
        "a kernel has more than 1 MiB of arguments",
    )?;
    let mut parameters = kernel.parameters.iter();
    require(
        parameters.all(|one| is_argument(kernel, one.offset, one.size))
            && kernel.slots.iter().all(|slot| is_slot(kernel, slot))
            && code.spirv.iter().all(|(form, _)| is_form(kernel, form)),
        "a kernel's parameters do not fit its arguments",
    )
}

fn is_argument(kernel: &Kernel, offset: u32, size: u32) -> bool {
    u64::from(offset) + u64::from(size) <= kernel.argument_bytes.into()
}

fn is_slot(kernel: &Kernel, slot: &Slot) -> bool {
    let suits_kind = match slot.kind {
        SlotKind::Pointer => slot.size == 8,
        SlotKind::Integer | SlotKind::Float => slot.size <= 8,
        SlotKind::Bytes => true,
    };
    suits_kind && is_argument(kernel, slot.offset, slot.size)
}

fn is_form(kernel: &Kernel, form: &SpirvForm) -> bool {
    form.shared_bytes_per_thread <= MOST_EXCHANGE_BYTES
        && form.parameters.iter().all(|parameter| match *parameter {
            SpirvParameter::Pointer { offset } => is_argument(kernel, offset, 8),
            SpirvParameter::Value { offset, size } => is_argument(kernel, offset, size),
            _ => true,
        })
}

pub fn data(data: &DataSegment) -> Verdict {
    require(
        data.bytes < MOST_SEGMENT_BYTES,
        "its variables take 64 TiB or more",
    )?;
    let fits = |offset: u64, size| offset.saturating_add(size) <= data.bytes;
    let variables_fit = data
        .variables
        .iter()
        .all(|variable| match variable.storage {
            Storage::Managed { pointer_offset } if !fits(pointer_offset, 8) => false,
            _ => fits(variable.offset, variable.size),
        });
    require(
        variables_fit && data.relocations.iter().all(|one| fits(one.offset, 8)),
        "its variables lie outside their segment",
    )
}
