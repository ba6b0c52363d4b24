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
        match self.pointer.is_null() {
            true if self.is(0.0) => Self::ZERO,
            true => Self::MINUS_ONE,
            false => Self { flags, ..self },
        }
    }

    /// False if the value is on the device, where the host cannot know it.
    pub fn is(self, value: f64) -> bool {
        self.pointer.is_null() && self.doubles == [value, 0.0]
    }

    /// An input may be null if its factor is zero.
    pub fn check_input(self, input: Pointer) -> Result {
        let may_be_zero = !self.required()?.pointer.is_null() || self.is(0.0);
        input.required_for((!may_be_zero).into()).map(drop)
    }
}

impl Argument for Scalar {}

/// A call's alpha and beta, as another library takes them: both on the host or both on the device.
#[derive(Clone, Copy)]
#[repr(C, align(16))]
pub struct Factors([Scalar; 2], Type);

impl Factors {
    /// `None` if they cannot be given as numbers of this type.
    pub fn new(factors: [Scalar; 2], kind: Type) -> Option<Self> {
        let is_on_device = !factors[0].pointer.is_null();
        let suits = |it: &Scalar| match it.pointer.is_null() {
            true => !is_on_device,
            false => is_on_device && it.stored_as == kind,
        };
        let are_plain = factors.iter().all(|it| it.flags == 0 && suits(it));
        (are_plain && kind.is_basic()).then_some(Self(factors, kind))
    }

    /// The number of the pointer mode, in cuBLAS and in cuSPARSE.
    pub fn mode(&self) -> i32 {
        (!self.0[0].pointer.is_null()).into()
    }

    /// Those on the host are valid while this is borrowed.
    pub fn addresses(&self) -> [Pointer; 2] {
        self.0.each_ref().map(|it| match self.1.real() {
            _ if !it.pointer.is_null() => it.pointer,
            Type::F64 => Pointer::lend(&raw const it.doubles[..]),
            _ => Pointer::lend(&raw const it.floats[..]),
        })
    }
}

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
