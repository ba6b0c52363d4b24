//! Compiles in what is known of a texture's descriptor, so that the code for other formats drops out.

use hipparcos_llvm::{Builder, DataLayout, Opcode, Type, Value};

/// Replaces the loads of known words at constant offsets from the handle.
pub fn compile_in(handle: Value, words: &[Option<u32>], layout: &DataLayout) {
    let mut pending = vec![(handle, 0_i64)];
    while let Some((address, offset)) = pending.pop() {
        for user in address.users() {
            let step = match user.opcode() {
                Some(Opcode::IntToPtr | Opcode::AddrSpaceCast) => Some(0),
                Some(Opcode::Add) => user.operand(1).as_i64(),
                Some(Opcode::GetElementPtr) => {
                    let (constant, terms) = layout.address_terms(user);
                    terms.is_empty().then_some(constant)
                }
                _ => None,
            };
            pending.extend(step.map(|step| (user, offset.wrapping_add(step))));
            if user.is(Opcode::Load)
                && let Some(known) = read(words, offset, user.ty(), layout)
            {
                user.replace_uses(known);
            }
        }
    }
}

fn read(words: &[Option<u32>], offset: i64, ty: Type, layout: &DataLayout) -> Option<Value> {
    let (start, bits) = (usize::try_from(offset).ok()?, layout.bits(ty));
    let is_number = ty.scalar().is_int() || ty.scalar().is_float();
    if !is_number || bits > 128 || !bits.is_multiple_of(8) {
        return None;
    }
    let mut number = 0;
    for place in (start..start + bits as usize / 8).rev() {
        number = number << 8 | u128::from((*words.get(place / 4)?)?.to_le_bytes()[place % 4]);
    }
    Some(Builder::detached().bitcast(Value::wide_int(Type::int(bits as u32), number), ty))
}
