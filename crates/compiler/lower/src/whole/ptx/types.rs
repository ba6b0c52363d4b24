//! PTX's types.

use hipparcos_llvm::Type;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Class {
    /// Also untyped bits, and predicates, which have one bit.
    Unsigned,
    Signed,
    Float,
    BFloat,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ty {
    pub class: Class,
    /// Of each number.
    pub bits: u32,
    /// Two numbers in one register.
    pub is_pair: bool,
}

impl Ty {
    pub const PREDICATE: Self = Self::unsigned(1);
    pub const WORD: Self = Self::unsigned(32);
    pub const ADDRESS: Self = Self::unsigned(64);

    pub const fn unsigned(bits: u32) -> Self {
        Self {
            class: Class::Unsigned,
            bits,
            is_pair: false,
        }
    }

    pub fn named(name: &str) -> Option<Self> {
        if name == "pred" {
            return Some(Self::PREDICATE);
        }
        let scalar = name.strip_suffix("x2").unwrap_or(name);
        let (letters, digits) = scalar.split_at(scalar.find(|c: char| c.is_ascii_digit())?);
        let (bits, is_pair) = (digits.parse().ok()?, scalar != name);
        let class = match (letters, bits, is_pair) {
            ("b" | "u", 8 | 16 | 32 | 64, false) => Class::Unsigned,
            ("s", 8 | 16 | 32 | 64, false) => Class::Signed,
            ("f", 16, _) | ("f", 32 | 64, false) => Class::Float,
            ("bf", 16, _) => Class::BFloat,
            _ => return None,
        };
        Some(Self {
            class,
            bits,
            is_pair,
        })
    }

    pub fn is_real(self) -> bool {
        matches!(self.class, Class::Float | Class::BFloat)
    }

    pub fn is_signed(self) -> bool {
        self.class == Class::Signed
    }

    pub fn with_bits(self, bits: u32) -> Self {
        Self { bits, ..self }
    }

    /// The integer of the same size.
    pub fn storage(self) -> Self {
        Self::unsigned(self.bits << u32::from(self.is_pair))
    }

    pub fn llvm(self) -> Type {
        let scalar = match (self.class, self.bits) {
            (Class::Unsigned | Class::Signed, bits) => Type::int(bits),
            (Class::BFloat, _) => Type::bfloat(),
            (Class::Float, 16) => Type::half(),
            (Class::Float, 32) => Type::float(),
            (Class::Float, _) => Type::double(),
        };
        if self.is_pair {
            scalar.vector(2)
        } else {
            scalar
        }
    }
}
