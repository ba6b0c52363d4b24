//! A factor, which is in host or device memory as the pointer mode says.

use crate::{Argument, Pointer, PointerMode, Result, Status, Type};

/// `kernels/numbers.h` has its twin. A value from the host is kept in each precision, so that
/// kernels of floats need no doubles.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct Scalar {
    doubles: [f64; 2],
    floats: [f32; 2],
    /// Null for a value from the host.
    pointer: Pointer,
    integer: i32,
    stored_as: Type,
    flags: i64,
}

const CONJUGATED: i64 = 1;
const GATE: i64 = 2;
const MISSING: i64 = 4;

impl Scalar {
    pub const ZERO: Self = Self::of(0.0, 0.0);
    pub const ONE: Self = Self::of(1.0, 0.0);
    pub const MINUS_ONE: Self = Self::of(-1.0, 0.0);

    pub const fn of(real: f64, imaginary: f64) -> Self {
        Self {
            doubles: [real, imaginary],
            floats: [real as f32, imaginary as f32],
            pointer: Pointer::NULL,
            integer: real as i32,
            stored_as: Type::F32,
            flags: 0,
        }
    }

    /// A null pointer is refused only by [`Self::required`], since a call with nothing to do takes one.
    pub fn given(mode: PointerMode, pointer: Pointer, stored_as: Type) -> Self {
        let missing = Self {
            flags: MISSING,
            ..Self::ONE
        };
        match mode {
            PointerMode::Device if !pointer.is_null() => Self {
                pointer,
                stored_as,
                ..Self::ZERO
            },
            _ => read(pointer, stored_as).map_or(missing, |[re, im]| Self::of(re, im)),
        }
    }

    pub fn required(self) -> Result<Self> {
        Status::InvalidPointer.unless(self.flags & MISSING == 0, "a scalar's pointer is null")?;
        Ok(self)
    }

    pub fn conjugated(self) -> Self {
        let flags = self.flags ^ CONJUGATED;
        Self { flags, ..self }
    }

    /// Zero if this is zero, and minus one otherwise.
    pub fn minus_one_unless_zero(self) -> Self {
        let flags = self.flags | GATE;
        Self { flags, ..self }
    }

    /// False if the value is on the device, where the host cannot know it.
    pub fn is(self, value: f64) -> bool {
        self.pointer.is_null() && self.flags & GATE == 0 && self.doubles == [value, 0.0]
    }

    /// An input may be null if its factor is zero.
    pub fn check_input(self, input: Pointer) -> Result {
        let may_be_zero = !self.required()?.pointer.is_null() || self.is(0.0);
        input.required_for((!may_be_zero).into()).map(drop)
    }
}

impl Argument for Scalar {}

fn read(pointer: Pointer, kind: Type) -> Result<[f64; 2]> {
    Ok(match kind {
        Type::F32 => [pointer.read::<f32>()?.into(), 0.0],
        Type::F64 => [pointer.read()?, 0.0],
        Type::C32 => pointer.read::<[f32; 2]>()?.map(f64::from),
        Type::C64 => pointer.read()?,
        Type::F16 => [from_half(pointer.read()?), 0.0],
        Type::BF16 => {
            let bits = u32::from(pointer.read::<u16>()?) << 16;
            [f32::from_bits(bits).into(), 0.0]
        }
        Type::I8 => [pointer.read::<i8>()?.into(), 0.0],
        Type::I32 => [pointer.read::<i32>()?.into(), 0.0],
        Type::I64 => [pointer.read::<i64>()? as f64, 0.0],
    })
}

fn from_half(bits: u16) -> f64 {
    let (exponent, fraction) = (i32::from(bits >> 10 & 31), f64::from(bits & 1023));
    let size = match exponent {
        0 => fraction * 2f64.powi(-24),
        31 if fraction == 0.0 => f64::INFINITY,
        31 => f64::NAN,
        _ => (1024.0 + fraction) * 2f64.powi(exponent - 25),
    };
    if bits >> 15 == 0 { size } else { -size }
}

#[cfg(test)]
mod tests {
    #[test]
    fn halves_are_widened_exactly() {
        let widened = [0x0001, 0x3c00, 0xc100, 0x7bff, 0xfc00].map(super::from_half);
        let smallest = 2f64.powi(-24);
        assert_eq!(widened, [smallest, 1.0, -2.5, 65504.0, -f64::INFINITY]);
    }
}
