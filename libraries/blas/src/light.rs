//! cuBLASLt and hipBLASLt, which describe a product in objects.

use crate::description::{Description, Key};
use crate::epilogue::Epilogue;
use crate::exports::Coded;
use crate::matrices::{Compute, check_types, factor_type};
use hipparcos_dense::{Batch, Matrix, Sink};
use hipparcos_maths::{
    Dialect, Operation, Pointer, PointerMode, Result, Scalar, Stream, Type, require, supported,
};

pub type Product = Description<Attribute>;
pub type Layout = Description<LayoutAttribute>;
pub type Preference = Description<PreferenceAttribute>;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Attribute {
    Compute,
    FactorType,
    PointerMode,
    OperationA,
    OperationB,
    OperationC,
    Epilogue,
    BiasType,
    AuxiliaryType,
    Processors,
    FastSums,
    Bias,
    BiasStep,
    Auxiliary,
    AuxiliaryPitch,
    AuxiliaryStep,
    ScaleA,
    ScaleB,
    ScaleC,
    ScaleD,
}

impl Key for Attribute {
    const WORDS: usize = 32;
    const MARK: u32 = u32::from_be_bytes(*b"prod");

    fn place(self) -> usize {
        8 * (self as usize + 1)
    }

    fn bytes(self) -> i64 {
        match self {
            Self::FastSums => 1,
            _ if (self as u8) < Self::FastSums as u8 => 4,
            _ => 8,
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum LayoutAttribute {
    Type,
    Order,
    Count,
    Rows,
    Columns,
    Pitch,
    Step,
}

impl Key for LayoutAttribute {
    const WORDS: usize = 8;
    const MARK: u32 = u32::from_be_bytes(*b"layo");

    fn place(self) -> usize {
        8 * (self as usize + 1)
    }

    fn bytes(self) -> i64 {
        if matches!(self, Self::Type | Self::Order | Self::Count) {
            4
        } else {
            8
        }
    }
}

/// There is one algorithm, and it suits every preference.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum PreferenceAttribute {
    Search,
    Reductions,
    AlignmentA,
    AlignmentB,
    AlignmentC,
    AlignmentD,
    Waves,
    Workspace,
    Implementations,
}

impl Key for PreferenceAttribute {
    const WORDS: usize = 8;
    const MARK: u32 = u32::from_be_bytes(*b"pref");

    fn place(self) -> usize {
        match self {
            Self::Implementations => 40,
            _ => 4 * (self as usize + 1),
        }
    }

    fn bytes(self) -> i64 {
        if matches!(self, Self::Workspace | Self::Implementations) {
            8
        } else {
            4
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Order {
    ByColumns,
    ByRows,
}

/// A type that follows from the others.
const DEFAULT_TYPE: i64 = -1;

impl Layout {
    pub fn of(kind: i64, rows: i64, columns: i64, pitch: i64) -> Self {
        use LayoutAttribute::*;
        Self::new(&[
            (Type, kind),
            (Rows, rows),
            (Columns, columns),
            (Pitch, pitch),
            (Count, 1),
        ])
    }

    fn matrix(&self, dialect: Dialect, data: Pointer) -> Result<Matrix> {
        use LayoutAttribute as Is;
        let [rows, columns, pitch] = [Is::Rows, Is::Columns, Is::Pitch].map(|it| self.value(it));
        supported(rows >= 0 && columns >= 0, "no memory could hold the matrix")?;
        let operation = match Order::decode(dialect, self.value(Is::Order))? {
            Order::ByColumns => Operation::Plain,
            Order::ByRows => Operation::Transposed,
        };
        let kind = Type::decode(self.value(Is::Type))?;
        Matrix::operand(kind, data, operation, (rows, columns), pitch)?.spaced(self.value(Is::Step))
    }
}

/// A product's operands, once they are known to fit one another.
pub struct Checked {
    matrices: [Matrix; 4],
    count: i64,
    factors: Type,
    epilogue: Epilogue,
}

impl Product {
    pub fn of(dialect: Dialect, compute: i64, factors: i64) -> Self {
        let plain = Operation::Plain.encode(dialect).into();
        let values = [
            (Attribute::Compute, compute),
            (Attribute::FactorType, factors),
            (Attribute::OperationA, plain),
            (Attribute::OperationB, plain),
            (Attribute::OperationC, plain),
            (Attribute::Epilogue, Epilogue::PLAIN.0.into()),
            (Attribute::BiasType, DEFAULT_TYPE),
            (Attribute::AuxiliaryType, DEFAULT_TYPE),
        ];
        Self::new(&values)
    }

    /// The operands are a, b, c and d.
    pub fn check(&self, dialect: Dialect, operands: [(&Layout, Pointer); 4]) -> Result<Checked> {
        let [a, b, c, d] = operands.map(|(layout, data)| layout.matrix(dialect, data));
        let operation = |attribute| Operation::decode(dialect, self.value(attribute));
        let a = a?.after(operation(Attribute::OperationA)?);
        let b = b?.after(operation(Attribute::OperationB)?);
        let (c, d) = (c?.after(operation(Attribute::OperationC)?), d?);
        let fit = a.columns == b.rows && (a.rows, b.columns) == d.shape() && c.shape() == d.shape();
        let counts = operands.map(|(layout, _)| layout.value(LayoutAttribute::Count));
        require(
            fit && counts == [counts[0]; 4],
            "the matrices' shapes or counts do not fit",
        )?;
        let factors = factor_type(dialect, self.value(Attribute::Compute), d.kind)?;
        check_types([a.kind, b.kind, c.kind, d.kind], factors)?;
        let scales = [
            Attribute::ScaleA,
            Attribute::ScaleB,
            Attribute::ScaleC,
            Attribute::ScaleD,
        ];
        supported(
            scales.iter().all(|it| self.value(*it) == 0),
            "matrices cannot have scales",
        )?;
        let has_types = Type::decode(self.value(Attribute::FactorType))? == factors;
        supported(has_types, "no product has these data types")?;
        let epilogue = Epilogue(self.value(Attribute::Epilogue) as u32);
        epilogue.check(d.kind)?;
        Ok(Checked {
            matrices: [a, b, c, d],
            count: counts[0],
            factors,
            epilogue,
        })
    }

    pub fn multiply(
        &self,
        dialect: Dialect,
        operands: [(&Layout, Pointer); 4],
        factors: [Pointer; 2],
        stream: Pointer,
    ) -> Result {
        let checked = self.check(dialect, operands)?;
        let [a, b, c, d] = checked.matrices;
        let mut batch = Batch::new(Stream::checked(stream)?, checked.count)?;
        let compute = Compute::decode(dialect, self.value(Attribute::Compute));
        batch.may_round_to_tf32 = compute.is_ok_and(|it| it == Compute::RoundedSingle);
        let lie_alike = c.spaced(0)? == d.spaced(0)? && (batch.count == 1 || c == d);
        require(
            c.data != d.data || d.data.is_null() || lie_alike,
            "in place, c and d must lie alike",
        )?;
        let mode = [PointerMode::Host, PointerMode::Device]
            .get(self.value(Attribute::PointerMode) as usize);
        supported(mode.is_some(), "the factors cannot be vectors")?;
        let mode = mode.copied().unwrap_or_default();
        let [alpha, beta] = factors.map(|it| Scalar::given(mode, it, checked.factors));
        let length = checked.epilogue.bias_length(d);
        let bias = Matrix::vector(
            self.type_beside(Attribute::BiasType, d)?,
            self.pointer(Attribute::Bias),
            length,
            1,
        )?;
        let steps = (1, self.value(Attribute::AuxiliaryPitch));
        let kind = self.type_beside(Attribute::AuxiliaryType, d)?;
        let auxiliary = Matrix::stepped(kind, self.pointer(Attribute::Auxiliary), d.shape(), steps);
        let bias = bias.spaced(self.value(Attribute::BiasStep))?;
        let auxiliary = auxiliary.spaced(self.value(Attribute::AuxiliaryStep))?;
        (checked.epilogue).multiply(batch, Sink { d, c, alpha, beta }, [a, b], bias, auxiliary)
    }

    fn type_beside(&self, attribute: Attribute, d: Matrix) -> Result<Type> {
        let kind = match self.value(attribute) {
            DEFAULT_TYPE => d.kind,
            given => Type::decode(given)?,
        };
        supported(
            kind.widened() == d.kind.widened(),
            "the bias's type does not suit the result's",
        )
        .map(|()| kind)
    }

    /// Tells the one algorithm, which needs no workspace, in a result that is all zeros.
    pub fn suggest(
        &self,
        dialect: Dialect,
        layouts: [&Layout; 4],
        wanted: i64,
        results: Pointer,
        count: Pointer,
    ) -> Result {
        const RESULT_BYTES: usize = 96;
        require(wanted > 0, "no algorithm is asked for")?;
        results.write([0u8; RESULT_BYTES])?;
        count.write(0)?;
        self.check(dialect, layouts.map(|layout| (layout, Pointer::NULL)))?;
        count.write(1)
    }
}
