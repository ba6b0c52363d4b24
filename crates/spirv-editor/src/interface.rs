//! Reads the kernels of another producer's module, and how to call them.

use super::{Module, SpirvError, op};
use hipparcos_container::MOST_ARGUMENT_BYTES;
use hipparcos_container::spirv_abi::{SpirvForm, SpirvParameter};
use hipparcos_container::{Kernel, Parameter, Slot, SlotKind};
use std::collections::{HashMap, HashSet};

const KERNEL_MODEL: u32 = 6;
const PACKED_DECORATION: u32 = 10;
const CONSTANT_STORAGE: u32 = 0;
const WORKGROUP_STORAGE: u32 = 4;
const GLOBAL_STORAGE: u32 = 5;
const FUNCTION_STORAGE: u32 = 7;

#[derive(Clone, Copy)]
struct Layout {
    size: u32,
    alignment: u32,
}

#[derive(Clone, Copy)]
enum Type {
    Value(Layout, SlotKind),
    Pointer { storage: u32, pointee: u32 },
}

/// A kernel's table and calling form, or why it cannot be launched.
pub type EntryPoint = Result<(Kernel, SpirvForm), SpirvError>;

/// Each kernel by name. A launch passes the kernel's parameters in order, except a pointer to
/// local memory, which receives the launch's dynamic shared memory.
pub fn entry_points(module: &Module) -> HashMap<String, EntryPoint> {
    let types = Types::read(module);
    let signatures = signatures(module);
    let kernels = module.all(op::ENTRY_POINT).filter_map(|entry| {
        let [KERNEL_MODEL, function, ..] = entry.operands() else {
            return None;
        };
        let name = entry.text(2);
        let described = describe(&name, signatures.get(function)?, &types);
        Some((name, described))
    });
    kernels.collect()
}

/// The types of each function's parameters.
fn signatures(module: &Module) -> HashMap<u32, Vec<u32>> {
    let mut signatures = HashMap::new();
    let mut current = &mut Vec::new();
    for instruction in module.instructions() {
        match (instruction.opcode(), instruction.operands()) {
            (op::FUNCTION, [_, id, ..]) => current = signatures.entry(*id).or_default(),
            (op::FUNCTION_PARAMETER, [type_id, ..]) => current.push(*type_id),
            _ => {}
        }
    }
    signatures
}

fn describe(name: &str, signature: &[u32], types: &Types) -> EntryPoint {
    let mut kernel = Kernel {
        name: name.into(),
        ..Kernel::default()
    };
    let mut form = SpirvForm {
        entry: name.into(),
        ..SpirvForm::default()
    };
    for (index, type_id) in signature.iter().enumerate() {
        let refuse = || SpirvError::Parameter {
            kernel: name.into(),
            index,
        };
        let (layout, kind) = match *types.0.get(type_id).ok_or_else(refuse)? {
            Type::Value(layout, kind) => (layout, kind),
            Type::Pointer { storage, pointee } => match storage {
                GLOBAL_STORAGE | CONSTANT_STORAGE => (Layout::POINTER, SlotKind::Pointer),
                FUNCTION_STORAGE => (types.layout(pointee).ok_or_else(refuse)?, SlotKind::Bytes),
                WORKGROUP_STORAGE if !form.parameters.contains(&SpirvParameter::Shared) => {
                    form.parameters.push(SpirvParameter::Shared);
                    continue;
                }
                _ => return Err(refuse()),
            },
        };
        let size = layout.size;
        let offset = (kernel.argument_bytes)
            .checked_next_multiple_of(layout.alignment)
            .ok_or_else(refuse)?;
        kernel.argument_bytes = offset.saturating_add(size);
        if kernel.argument_bytes > MOST_ARGUMENT_BYTES {
            return Err(refuse());
        }
        kernel.parameters.push(Parameter { offset, size });
        kernel.slots.push(Slot { offset, size, kind });
        form.parameters.push(match kind {
            SlotKind::Pointer => SpirvParameter::Pointer { offset },
            _ => SpirvParameter::Value { offset, size },
        });
    }
    Ok((kernel, form))
}

impl Layout {
    const POINTER: Self = Self::natural(8);

    const fn natural(size: u32) -> Self {
        let alignment = size;
        Self { size, alignment }
    }
}

/// The types that have a layout in memory, by their ids.
struct Types(HashMap<u32, Type>);

impl Types {
    fn read(module: &Module) -> Self {
        let mut types = Self(HashMap::new());
        let mut constants = HashMap::new();
        let mut packed = HashSet::new();
        for instruction in module.instructions() {
            match (instruction.opcode(), instruction.operands()) {
                (op::CONSTANT, [_, id, value] | [_, id, value, 0]) => {
                    constants.insert(*id, *value);
                }
                (op::DECORATE, [id, PACKED_DECORATION]) => {
                    packed.insert(*id);
                }
                (op::GROUP_DECORATE, [group, members @ ..]) if packed.contains(group) => {
                    packed.extend(members);
                }
                (opcode, [id, rest @ ..]) => {
                    let defined = types.define(opcode, rest, packed.contains(id), &constants);
                    types.0.extend(defined.map(|defined| (*id, defined)));
                }
                _ => {}
            }
        }
        types
    }

    fn define(
        &self,
        opcode: u16,
        operands: &[u32],
        packed: bool,
        constants: &HashMap<u32, u32>,
    ) -> Option<Type> {
        let scalar = |bits: u32, kind| Type::Value(Layout::natural(bits / 8), kind);
        let aggregate = |layout| Type::Value(layout, SlotKind::Bytes);
        Some(match (opcode, operands) {
            (op::TYPE_INT, [bits @ 8..=64, ..]) => scalar(*bits, SlotKind::Integer),
            (op::TYPE_FLOAT, [bits @ 8..=64, ..]) => scalar(*bits, SlotKind::Float),
            (op::TYPE_POINTER, &[storage, pointee]) => Type::Pointer { storage, pointee },
            (op::TYPE_FORWARD_POINTER, _) => Type::Value(Layout::POINTER, SlotKind::Pointer),
            (op::TYPE_VECTOR, [element, count @ 2..=16]) => {
                let element = self.layout(*element)?.size;
                aggregate(Layout::natural(
                    element.checked_mul(count.next_power_of_two())?,
                ))
            }
            (op::TYPE_ARRAY, [element, count]) => {
                let element = self.layout(*element)?;
                let size = element.size.checked_mul(*constants.get(count)?)?;
                aggregate(Layout { size, ..element })
            }
            (op::TYPE_STRUCT, members) => aggregate(self.structure(members, packed)?),
            _ => return None,
        })
    }

    fn structure(&self, members: &[u32], packed: bool) -> Option<Layout> {
        let (mut size, mut alignment) = (0_u32, 1);
        for member in members {
            let member = self.layout(*member)?;
            let member_alignment = if packed { 1 } else { member.alignment };
            size = (size.checked_next_multiple_of(member_alignment)?).checked_add(member.size)?;
            alignment = alignment.max(member_alignment);
        }
        let size = size.checked_next_multiple_of(alignment)?;
        Some(Layout { size, alignment })
    }

    fn layout(&self, id: u32) -> Option<Layout> {
        Some(match self.0.get(&id)? {
            Type::Value(layout, _) => *layout,
            Type::Pointer { .. } => Layout::POINTER,
        })
    }
}

/// Whether a kernel of the module has a `VecTypeHint`.
pub fn has_vector_hint(bytes: &[u8]) -> bool {
    const VEC_TYPE_HINT: u32 = 30;
    Module::parse(bytes).is_ok_and(|module| {
        (module.instructions()).any(|it| {
            matches!(
                (it.opcode(), it.operands()),
                (op::EXECUTION_MODE, [_, VEC_TYPE_HINT, ..])
            )
        })
    })
}

#[cfg(test)]
mod tests {
    use super::super::tests::assemble;
    use super::*;

    fn kernel_taking(types: &[u32]) -> EntryPoint {
        let operands: Vec<[u32; 2]> = types.iter().map(|type_id| [*type_id, 90]).collect();
        let mut instructions: Vec<(u16, &[u32], &str)> = vec![
            (op::ENTRY_POINT, &[KERNEL_MODEL, 50], "scale"),
            (op::TYPE_INT, &[1, 8, 0], ""),
            (op::TYPE_FLOAT, &[2, 32], ""),
            (op::TYPE_VECTOR, &[3, 2, 3], ""),
            (op::CONSTANT, &[1, 4, 5], ""),
            (op::TYPE_ARRAY, &[5, 1, 4], ""),
            (op::TYPE_STRUCT, &[6, 5, 2], ""),
            (op::TYPE_POINTER, &[7, FUNCTION_STORAGE, 6], ""),
            (op::TYPE_POINTER, &[8, GLOBAL_STORAGE, 2], ""),
            (op::TYPE_POINTER, &[9, WORKGROUP_STORAGE, 2], ""),
            (op::FUNCTION, &[20, 50, 0, 21], ""),
        ];
        instructions.extend(
            operands
                .iter()
                .map(|o| (op::FUNCTION_PARAMETER, &o[..], "")),
        );
        let module = Module::parse(&assemble(&instructions)).unwrap();
        entry_points(&module).remove("scale").unwrap()
    }

    #[test]
    fn parameters_lie_at_their_natural_alignment() {
        let (kernel, form) = kernel_taking(&[1, 7, 9, 8, 3]).unwrap();
        let value = |offset, size| SpirvParameter::Value { offset, size };
        let (shared, pointer) = (
            SpirvParameter::Shared,
            SpirvParameter::Pointer { offset: 16 },
        );
        let expected = [value(0, 1), value(4, 12), shared, pointer, value(32, 16)];
        assert_eq!(form.parameters, expected);
        assert_eq!((kernel.parameters.len(), kernel.argument_bytes), (4, 48));
    }

    #[test]
    fn a_parameter_that_cannot_be_passed_is_named() {
        let (kernel, index) = ("scale".to_owned(), 1);
        let refusal = Err(SpirvError::Parameter { kernel, index });
        assert_eq!(kernel_taking(&[2, 77]), refusal);
        assert_eq!(kernel_taking(&[9, 9]), refusal);
    }
}
