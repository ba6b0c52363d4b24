//! How far a form's accesses lie from its pointer arguments, as formulas that a launch fills in.
//! Only forms that are made for a device have these, so no container stores them.

use serde::{Deserialize, Serialize};

/// The place of a [`Number`] in [`Reach::numbers`]. A number names only earlier ones.
pub type Index = usize;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Reach {
    pub numbers: Vec<Number>,
    /// In the order of their pointers.
    pub accesses: Vec<Access>,
    /// The kernel touches no other global memory.
    pub is_complete: bool,
    /// Where these accesses stay within their allocations, the form is right with offsets of 32 bits.
    pub is_narrow: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Access {
    /// Where the pointer lies in the argument block.
    pub pointer: u32,
    /// From that pointer, in bytes.
    pub offset: Index,
    pub bytes: u32,
}

/// An integer of the kernel, which wraps.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Number {
    pub bits: u32,
    pub rule: Rule,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Rule {
    Any,
    Between(i64, i64),
    /// By its place in the argument block.
    Argument(u32),
    BlockIndex(usize),
    GridSize(usize),
    Binary(Operation, Index, Index),
    /// Cut, or extended with its sign.
    Signed(Index),
    /// Extended with zeros.
    Unsigned(Index),
    /// That number, where it passes the test.
    Tested(Index, Test),
    /// It rises from `start` by `step`, while its next value passes the test, or with `lags`, while it does.
    Counter {
        start: Index,
        step: Index,
        test: Test,
        lags: bool,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Operation {
    Add,
    Subtract,
    Multiply,
    SignedDivide,
    UnsignedDivide,
    UnsignedRemainder,
    ShiftLeft,
    SignedShiftRight,
    UnsignedShiftRight,
    And,
    /// Either kind of or.
    Mix,
    /// One operand or the other.
    Either,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Test {
    pub relation: Relation,
    pub is_signed: bool,
    pub limit: Index,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Relation {
    Less,
    AtMost,
    Greater,
    AtLeast,
    Equal,
    Unequal,
}

impl Relation {
    /// What holds with the operands exchanged.
    pub fn mirrored(self) -> Self {
        match self {
            Self::Less => Self::Greater,
            Self::AtMost => Self::AtLeast,
            Self::Greater => Self::Less,
            Self::AtLeast => Self::AtMost,
            other => other,
        }
    }

    pub fn negated(self) -> Self {
        match self {
            Self::Less => Self::AtLeast,
            Self::AtMost => Self::Greater,
            Self::Greater => Self::AtMost,
            Self::AtLeast => Self::Less,
            Self::Equal => Self::Unequal,
            Self::Unequal => Self::Equal,
        }
    }
}
