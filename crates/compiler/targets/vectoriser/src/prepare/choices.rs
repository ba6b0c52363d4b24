//! Turns a read from a short private or constant array into a choice among its elements, which then need no
//! memory at all. A few blends cost far less than a gather.
//!
//! ```text
//! const Step *steps[] = {&add, &shift};
//! steps[word & 1]                          // word & 1 ? &shift : &add
//! ```

use hipparcos_llvm::{Builder, DataLayout, IntPredicate, Module, Opcode, Type, Value};
use hipparcos_simt::addresses::{Address, Reading};

const MOST_ELEMENTS: u64 = 8;

pub fn select_from_short_arrays(module: &Module, kernel: Value) {
    let layout = &module.layout();
    let mut arrays = kernel.instructions();
    arrays.retain(|it| it.is(Opcode::Alloca) && it.operand(0).as_u64() == Some(1));
    arrays.extend(
        module
            .variables()
            .into_iter()
            .filter(|it| it.is_read_only()),
    );
    for array in arrays {
        let bytes = size_of_array(array, layout);
        for load in indexed_loads(array, layout).unwrap_or_default() {
            // Its index may be a load that has just been replaced.
            let address = address_of(load.operand(0), layout);
            let (term, size) = (address.terms[0], layout.store_size(load.ty()));
            let builder = Builder::before(load);
            let element = |offset| {
                builder.load_aligned(load.ty(), builder.offset(array, Value::i64(offset)), 1)
            };
            let first = address.offset.rem_euclid(term.scale) as u64;
            let offsets = (first..=bytes - size).step_by(term.scale as usize);
            let index_of = |offset| (offset as i64 - address.offset) / term.scale;
            let index = builder.resize(term.value, Type::i64(), term.signed);
            let choose = |rest, offset| {
                let wanted = Value::signed(index.ty(), index_of(offset));
                builder.select(
                    builder.icmp(IntPredicate::Eq, index, wanted),
                    element(offset),
                    rest,
                )
            };
            load.replace(offsets.skip(1).fold(element(first), choose));
        }
    }
}

fn size_of_array(array: Value, layout: &DataLayout) -> u64 {
    layout.size(match array.is_instruction() {
        true => array.allocated_type(),
        false => array.value_type(),
    })
}

fn address_of(pointer: Value, layout: &DataLayout) -> Address {
    let reading = Reading {
        layout,
        exact_bits: 64,
        opens: &|value| !value.ty().is_int(),
    };
    Address::of(pointer, &reading)
}

/// `None` unless these are all that keeps the array in memory, and each has few places to read.
fn indexed_loads(array: Value, layout: &DataLayout) -> Option<Vec<Value>> {
    let bytes = size_of_array(array, layout);
    let (mut pending, mut loads) = (vec![array], Vec::new());
    while let Some(pointer) = pending.pop() {
        let address = address_of(pointer, layout);
        for user in pointer.users() {
            let is_hint =
                || (user.called_intrinsic()).is_some_and(|it| it.starts_with("llvm.lifetime"));
            match (user.expression_opcode()?, &address.terms[..]) {
                (Opcode::GetElementPtr | Opcode::AddrSpaceCast, _) => pending.push(user),
                _ if !user.is_instruction() => return None,
                (Opcode::Call, _) if is_hint() => {}
                _ if user.address() != Some(pointer) || user.is_volatile() || user.is_atomic() => {
                    return None;
                }
                (Opcode::Store, []) if user.operand(0) != pointer => {}
                (Opcode::Load, []) => {}
                (Opcode::Load, [term]) if term.scale > 0 && user.ty().is_scalar() => {
                    let first = address.offset.rem_euclid(term.scale) as u64;
                    let room = bytes.checked_sub(first + layout.store_size(user.ty()))?;
                    (room / (term.scale as u64) < MOST_ELEMENTS).then_some(())?;
                    loads.push(user);
                }
                _ => return None,
            }
        }
    }
    Some(loads)
}
