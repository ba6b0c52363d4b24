//! Splits what LLVM's scalariser leaves whole.

use hipparcos_llvm::{Builder, DataLayout, Module, Opcode, Type, Value};

/// Loads and stores of structures and arrays, and of 128-bit integers, go member by member.
pub fn split_accesses(module: &Module, kernel: Value) {
    let layout = module.layout();
    for access in kernel.instructions() {
        if !(access.is(Opcode::Load) || access.is(Opcode::Store))
            || !access.accessed_type().is_aggregate()
        {
            continue;
        }
        let place = Place {
            builder: Builder::before(access),
            layout: &layout,
            access,
        };
        if access.is(Opcode::Load) {
            access.replace(place.load(access.ty(), 0));
        } else {
            place.store(access.operand(0), 0);
            access.erase();
        }
    }
}

/// A volatile vector is moved at once, so that a flag and its value arrive together. As one
/// integer it stays whole through the scalariser.
pub fn pack_volatile_vectors(module: &Module, kernel: Value) {
    let layout = module.layout();
    for access in kernel.instructions() {
        let is_plain = access.is(Opcode::Load) || access.is(Opcode::Store);
        if !is_plain || !access.is_volatile() {
            continue;
        }
        let (ty, builder) = (access.accessed_type(), Builder::before(access));
        if !ty.is_vector() || ty.scalar().is_pointer() {
            continue;
        }
        let whole = Type::int(layout.bits(ty) as u32);
        if access.is(Opcode::Store) {
            access.set_operand(0, builder.bitcast(access.operand(0), whole));
        } else {
            let load = builder.load_aligned(whole, access.operand(0), access.alignment());
            load.set_volatile(true);
            access.replace(builder.bitcast(load, ty));
        }
    }
}

struct Place<'a> {
    builder: Builder,
    layout: &'a DataLayout,
    access: Value,
}

impl Place<'_> {
    fn at(&self, offset: u64) -> (Value, u32) {
        let base = self.access.address().expect("a load or a store");
        let alignment = 1 << (offset | u64::from(self.access.alignment())).trailing_zeros();
        (self.builder.offset(base, Value::i64(offset)), alignment)
    }

    fn load(&self, ty: Type, offset: u64) -> Value {
        if !ty.is_aggregate() {
            let (address, alignment) = self.at(offset);
            return self.builder.load_aligned(ty, address, alignment);
        }
        (0..)
            .zip(ty.members())
            .fold(Value::poison(ty), |whole, (index, member)| {
                let loaded = self.load(member, offset + self.layout.member_offset(ty, index));
                self.builder.insert_value(whole, loaded, index)
            })
    }

    fn store(&self, value: Value, offset: u64) {
        if !value.ty().is_aggregate() {
            let (address, alignment) = self.at(offset);
            self.builder.store_aligned(value, address, alignment);
            return;
        }
        for index in 0..value.ty().members().len() as u32 {
            let member = self.builder.extract_value(value, index);
            self.store(
                member,
                offset + self.layout.member_offset(value.ty(), index),
            );
        }
    }
}

/// A cast between a vector and a scalar becomes shifts, so that the vector is never needed.
pub fn split_casts(module: &Module, kernel: Value) {
    let layout = module.layout();
    for cast in kernel
        .instructions()
        .into_iter()
        .filter(|at| at.is(Opcode::BitCast))
    {
        let (source, builder) = (cast.operand(0), Builder::before(cast));
        if !source.ty().is_vector() && !cast.ty().is_vector() {
            continue;
        }
        let whole = Type::int(layout.bits(cast.ty()) as u32);
        let piece = |ty: Type| layout.bits(ty.scalar()) as u32;
        let shift = |ty: Type, lane: u32| Value::int(whole, (lane * piece(ty)).into());
        let bits = match source.ty().vector_length() {
            None => builder.bitcast(source, whole),
            Some(length) => (0..length).fold(Value::zero(whole), |sum, lane| {
                // One undefined member must not spoil the others.
                let member = builder.freeze(builder.extract_element(source, Value::i32(lane)));
                let member = builder.zext(
                    builder.bitcast(member, Type::int(piece(source.ty()))),
                    whole,
                );
                builder.or(sum, builder.shl(member, shift(source.ty(), lane)))
            }),
        };
        cast.replace(match cast.ty().vector_length() {
            None => builder.bitcast(bits, cast.ty()),
            Some(length) => (0..length).fold(Value::poison(cast.ty()), |vector, lane| {
                let member = builder.trunc(
                    builder.lshr(bits, shift(cast.ty(), lane)),
                    Type::int(piece(cast.ty())),
                );
                builder.insert_element(
                    vector,
                    builder.bitcast(member, cast.ty().scalar()),
                    Value::i32(lane),
                )
            }),
        });
    }
}
