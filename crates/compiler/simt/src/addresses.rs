//! Takes an address apart into a sum of terms that is proved to equal it.
//!
//! ```text
//! &tile[row + 1][column]    // tile + 132 * row + 4 * column + 132
//! ```
//!
//! There is one rule for wrapping. An operation is taken apart only if it is at least as wide as the
//! bits of the address that the caller needs, or if it cannot wrap.

use hipparcos_llvm::{DataLayout, Opcode, Value};

/// Keeps the work for one index bounded.
const DEEPEST: u32 = 8;

/// `value`, extended to 64 bits, times `scale`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Term {
    pub value: Value,
    pub signed: bool,
    pub scale: i64,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Address {
    pub root: Value,
    pub terms: Vec<Term>,
    pub offset: i64,
}

pub struct Reading<'a> {
    pub layout: &'a DataLayout,
    /// The sum equals the address in this many low bits.
    pub exact_bits: u32,
    /// Whether the caller wants this offset or arithmetic taken apart, if it can be.
    pub opens: &'a dyn Fn(Value) -> bool,
}

impl Address {
    pub fn of(pointer: Value, reading: &Reading) -> Self {
        let mut address = Self {
            root: pointer,
            terms: Vec::new(),
            offset: 0,
        };
        loop {
            match address.root.expression_opcode() {
                Some(Opcode::AddrSpaceCast) => {}
                Some(Opcode::GetElementPtr) if (reading.opens)(address.root) => {
                    address.add_indices(reading)
                }
                _ => return address,
            }
            address.root = address.root.operand(0);
        }
    }

    fn add_indices(&mut self, reading: &Reading) {
        let (constant, indices) = reading.layout.address_terms(self.root);
        self.offset = self.offset.wrapping_add(constant);
        for (index, scale) in indices {
            let (constant, terms) = Term {
                scale,
                ..Term::whole(index)
            }
            .take_apart(reading);
            self.offset = self.offset.wrapping_add(constant);
            self.terms.extend(terms);
        }
    }
}

impl Term {
    pub fn whole(value: Value) -> Self {
        Self {
            value,
            signed: true,
            scale: 1,
        }
    }

    /// A constant, and terms, that add up to this one.
    pub fn take_apart(self, reading: &Reading) -> (i64, Vec<Self>) {
        let (mut offset, mut terms, mut pending) = (0_i64, Vec::new(), vec![(self, DEEPEST)]);
        while let Some((term, depth)) = pending.pop() {
            if let Some(constant) = term.constant(term.value) {
                offset = offset.wrapping_add(constant.wrapping_mul(term.scale));
            } else if let Some(parts) = term.parts(reading).filter(|_| depth > 0) {
                pending.extend(parts.into_iter().rev().map(|part| (part, depth - 1)));
            } else {
                terms.push(term);
            }
        }
        (offset, terms)
    }

    /// A constant, extended as this term's value is.
    pub fn constant(self, value: Value) -> Option<i64> {
        match self.signed {
            true => value.as_i64(),
            false => value.as_u64().map(|number| number as i64),
        }
    }

    fn parts(self, reading: &Reading) -> Option<Vec<Self>> {
        let Self { value, signed, .. } = self;
        let (opcode, bits) = (
            value.opcode()?,
            value.ty().int_bits().filter(|bits| *bits <= 64)?,
        );
        let is_wide = bits >= reading.exact_bits;
        let part = |index: usize, factor: i64| Self {
            value: value.operand(index),
            signed,
            scale: self.scale.wrapping_mul(factor),
        };
        let never_wraps = || {
            value.is_disjoint()
                || if signed {
                    value.no_signed_wrap()
                } else {
                    value.no_unsigned_wrap()
                }
        };
        Some(match opcode {
            _ if !(reading.opens)(value) => return None,
            Opcode::SExt if !signed && !is_wide => return None,
            Opcode::SExt | Opcode::ZExt => {
                let hides_extension = value.operand(0).ty().int_bits() >= Some(reading.exact_bits);
                let signed = opcode == Opcode::SExt || value.is_non_negative() || hides_extension;
                vec![Self {
                    signed,
                    ..part(0, 1)
                }]
            }
            Opcode::Trunc if is_wide && value.operand(0).ty().int_bits() <= Some(64) => {
                vec![part(0, 1)]
            }
            _ if !opcode.is_binary() || !is_wide && !never_wraps() => return None,
            Opcode::Add => vec![part(0, 1), part(1, 1)],
            Opcode::Or if value.is_disjoint() => vec![part(0, 1), part(1, 1)],
            Opcode::Sub => vec![part(0, 1), part(1, -1)],
            Opcode::Mul => vec![part(0, self.constant(value.operand(1))?)],
            Opcode::Shl => vec![part(
                0,
                1 << value.operand(1).as_u64().filter(|shift| *shift < 63)?,
            )],
            _ => return None,
        })
    }
}
