//! Levels 2 and 3. The table has already described each call's special matrix.

use crate::exports::Coded;
use hipparcos_dense::{Batch, Matrix, Sink, Symmetry};
use hipparcos_maths::{
    Context, Dialect, Operation, Pointer, Result, Scalar, Side, Type, require, supported,
};

/// The math mode that lets products round floats. Its other bits are flags.
const TF32_MODE: i32 = 3;
const MODE_BITS: i32 = 15;

/// A vector's address and step, or a general matrix's address and pitch.
pub type Given = (Pointer, i64);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Compute {
    Half,
    Single,
    /// The factors may be rounded to 11 significant bits.
    RoundedSingle,
    Double,
    Integer,
}

/// The type of the factors that go with a type to compute in. Older calls name a data type for that.
pub fn factor_type(dialect: Dialect, compute: i64, output: Type) -> Result<Type> {
    let real = match Compute::decode(dialect, compute) {
        Ok(Compute::Half) => Type::F16,
        Ok(Compute::Single | Compute::RoundedSingle) => Type::F32,
        Ok(Compute::Double) => Type::F64,
        Ok(Compute::Integer) => Type::I32,
        Err(_) => Type::decode(compute)?,
    };
    Ok(if output.real() == real { output } else { real })
}

/// The handle for one call, which its type to compute in may allow to round.
pub fn computing_in(handle: &Context, dialect: Dialect, compute: i64) -> Context {
    let rounds = Compute::decode(dialect, compute).is_ok_and(|it| it == Compute::RoundedSingle);
    let math_mode = if rounds { TF32_MODE } else { handle.math_mode };
    Context {
        math_mode,
        ..*handle
    }
}

/// Refuses the combinations that cuBLAS does not have either.
pub fn check_types([a, b, c, output]: [Type; 4], factors: Type) -> Result {
    let fits = match (a, output, factors) {
        (Type::F16 | Type::BF16 | Type::I8, Type::F32, Type::F32)
        | (Type::I8, Type::I32, Type::I32) => true,
        (Type::F16 | Type::BF16, _, Type::F32) => a == output,
        _ => a == output && a == factors && (a.is_basic() || a == Type::F16),
    };
    supported(
        a == b && c == output && fits,
        "no product has these data types",
    )
}

/// How the members of a batch are found.
#[derive(Clone, Copy)]
pub enum Members<const N: usize> {
    One,
    Listed(i64),
    /// The count, and each operand's step.
    Spaced(i64, [i64; N]),
}

impl<const N: usize> Members<N> {
    fn of(self, handle: &Context, mut operands: [Matrix; N]) -> Result<(Batch, [Matrix; N])> {
        let count = match self {
            Self::One => 1,
            Self::Listed(count) => {
                operands = operands.map(Matrix::listed);
                count
            }
            Self::Spaced(count, steps) => {
                for (operand, step) in operands.iter_mut().zip(steps) {
                    hipparcos_maths::require_sizes(&[count.saturating_mul(step.saturating_abs())])?;
                    *operand = operand.spaced(step)?;
                }
                count
            }
        };
        let mut batch = Batch::new(handle.stream, count)?;
        batch.may_round_to_tf32 = handle.math_mode & MODE_BITS == TF32_MODE;
        Ok((batch, operands))
    }
}

/// y = alpha a x + beta y.
pub fn times_vector(
    handle: &Context,
    factors: [Pointer; 2],
    a: Matrix,
    x: Given,
    y: Given,
    members: Members<3>,
) -> Result {
    let x = Matrix::vector(a.kind, x.0, a.columns, x.1)?;
    let y = Matrix::vector(a.kind, y.0, a.rows, y.1)?;
    let (batch, [a, x, y]) = members.of(handle, [a, x, y])?;
    let [alpha, beta] = factors.map(|it| handle.scalar(a.kind, it));
    // The reference BLAS does not even scale y then.
    match a.is_empty() {
        true => Ok(()),
        false => batch.multiply(Sink::new(y, alpha, beta), a, x),
    }
}

/// x = a x.
pub fn transform_vector(handle: &Context, a: Matrix, x: Given) -> Result {
    let x = Matrix::vector(a.kind, x.0, a.rows, x.1)?;
    triangular_product(handle, Side::Left, a, Scalar::ONE, x, x)
}

pub fn solve_vector(handle: &Context, a: Matrix, x: Given) -> Result {
    Batch::one(handle.stream).solve(a, Matrix::vector(a.kind, x.0, a.rows, x.1)?)
}

/// Adds alpha x y* to `a`, where * flips as `symmetry` says.
pub fn add_outer(
    handle: &Context,
    symmetry: Symmetry,
    alpha: Scalar,
    x: Given,
    y: Given,
    a: Matrix,
) -> Result {
    let x = Matrix::vector(a.kind, x.0, a.rows, x.1)?;
    let y = Matrix::vector(a.kind, y.0, a.columns, y.1)?;
    Batch::one(handle.stream).multiply(Sink::new(a, alpha, Scalar::ONE), x, y.flipped(symmetry))
}

/// Adds alpha x x* to the matrix of which `a` is a triangle.
pub fn update_by_one(
    handle: &Context,
    symmetry: Symmetry,
    alpha: Pointer,
    x: Given,
    a: Matrix,
) -> Result {
    let alpha = handle.scalar(kept_real(symmetry, a.kind), alpha);
    add_outer(handle, symmetry, alpha, x, x, a.mirrored(symmetry))
}

/// Adds alpha x y* and its mirror image.
pub fn update_by_two(
    handle: &Context,
    symmetry: Symmetry,
    alpha: Pointer,
    x: Given,
    y: Given,
    a: Matrix,
) -> Result {
    let (alpha, a) = (handle.scalar(a.kind, alpha), a.mirrored(symmetry));
    add_outer(handle, symmetry, alpha, x, y, a)?;
    add_outer(handle, symmetry, mirror_factor(symmetry, alpha), y, x, a)
}

/// The type of a factor that must not spoil the symmetry.
fn kept_real(symmetry: Symmetry, kind: Type) -> Type {
    if symmetry == Symmetry::Hermitian {
        kind.real()
    } else {
        kind
    }
}

fn mirror_factor(symmetry: Symmetry, alpha: Scalar) -> Scalar {
    if symmetry == Symmetry::Hermitian {
        alpha.conjugated()
    } else {
        alpha
    }
}

/// What all forms of `gemm` are given.
pub struct Gemm {
    operations: [Operation; 2],
    sizes: [i64; 3],
    factors: [Pointer; 2],
    operands: [Given; 3],
}

impl Gemm {
    /// The sizes are m, n and k, and the operands a, b and c.
    pub fn new(
        operations: [Operation; 2],
        sizes: [i64; 3],
        factors: [Pointer; 2],
        operands: [Given; 3],
    ) -> Self {
        Self {
            operations,
            sizes,
            factors,
            operands,
        }
    }

    pub fn run(self, handle: &Context, kind: Type, members: Members<3>) -> Result {
        self.run_mixed(handle, [kind; 3], kind, members)
    }

    pub fn run_mixed(
        self,
        handle: &Context,
        kinds: [Type; 3],
        factors: Type,
        members: Members<3>,
    ) -> Result {
        let members = match members {
            Members::One => Members::One,
            Members::Listed(count) => Members::Listed(count),
            Members::Spaced(count, [a, b, c]) => Members::Spaced(count, [a, b, c, c]),
        };
        let c = self.operands[2];
        self.run_apart(
            handle,
            c,
            ([kinds[0], kinds[1], kinds[2], kinds[2]], factors),
            members,
        )
    }

    /// With a result that need not lie where c does.
    pub fn run_apart(
        self,
        handle: &Context,
        d: Given,
        (kinds, factors): ([Type; 4], Type),
        members: Members<4>,
    ) -> Result {
        let ([m, n, k], [a, b, c]) = (self.sizes, self.operands);
        let a = Matrix::operand(kinds[0], a.0, self.operations[0], (m, k), a.1)?;
        let b = Matrix::operand(kinds[1], b.0, self.operations[1], (k, n), b.1)?;
        let (c, d) = (
            Matrix::new(kinds[2], c.0, m, n, c.1)?,
            Matrix::new(kinds[3], d.0, m, n, d.1)?,
        );
        let (batch, [a, b, c, d]) = members.of(handle, [a, b, c, d])?;
        check_types([a.kind, b.kind, c.kind, d.kind], factors)?;
        let [alpha, beta] = self.factors.map(|it| handle.scalar(factors, it));
        batch.multiply(Sink { d, c, alpha, beta }, a, b)
    }
}

/// The order of the square matrix that multiplies one of this shape from one side.
pub fn order(side: Side, rows: i64, columns: i64) -> i64 {
    if side == Side::Left { rows } else { columns }
}

fn from_side(batch: Batch, side: Side, sink: Sink, a: Matrix, b: Matrix) -> Result {
    match side {
        Side::Left => batch.multiply(sink, a, b),
        Side::Right => batch.multiply(sink, b, a),
    }
}

/// `symm` and `hemm`.
pub fn symmetric_product(
    handle: &Context,
    side: Side,
    a: Matrix,
    factors: [Pointer; 2],
    b: Matrix,
    c: Matrix,
) -> Result {
    let [alpha, beta] = factors.map(|it| handle.scalar(a.kind, it));
    from_side(
        Batch::one(handle.stream),
        side,
        Sink::new(c, alpha, beta),
        a,
        b,
    )
}

/// `trmm` and `dgmm`, whose result may take the place of `b`.
pub fn triangular_product(
    handle: &Context,
    side: Side,
    a: Matrix,
    alpha: Scalar,
    b: Matrix,
    c: Matrix,
) -> Result {
    let (batch, sink) = (Batch::one(handle.stream), Sink::new(c, alpha, Scalar::ZERO));
    match sink.has_work(batch, &[a, b])? && b.data == c.data {
        true => from_side(batch, side, sink, a, *batch.duplicate(b)?),
        false => from_side(batch, side, sink, a, b),
    }
}

pub fn triangular_solve(
    handle: &Context,
    side: Side,
    a: Matrix,
    alpha: Pointer,
    b: Matrix,
    members: Members<2>,
) -> Result {
    let (batch, [a, b]) = members.of(handle, [a, b])?;
    batch.solve_scaled(side, a, handle.scalar(a.kind, alpha), b)
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Rank {
    /// alpha a a*
    Single,
    /// alpha a b*, which the caller knows to be symmetric
    Mixed,
    /// alpha a b* and its mirror image
    Double,
}

/// `syrk`, `herk` and their kin, where `c` is a triangle and the factors have `depth` columns.
pub fn update_by_many(
    handle: &Context,
    (symmetry, rank): (Symmetry, Rank),
    (operation, depth): (Operation, i64),
    [alpha, beta]: [Pointer; 2],
    [a, b]: [Given; 2],
    c: Matrix,
) -> Result {
    let kind = c.kind;
    let wrong = if symmetry == Symmetry::Hermitian {
        Operation::Transposed
    } else {
        Operation::Adjoint
    };
    require(
        !kind.is_complex() || operation != wrong,
        "the operation would spoil the symmetry",
    )?;
    let operand =
        |(data, pitch): Given| Matrix::operand(kind, data, operation, (c.rows, depth), pitch);
    let (a, b, c) = (operand(a)?, operand(b)?, c.mirrored(symmetry));
    let beta = handle.scalar(kept_real(symmetry, kind), beta);
    let alpha = handle.scalar(
        if rank == Rank::Single {
            kept_real(symmetry, kind)
        } else {
            kind
        },
        alpha,
    );
    let batch = Batch::one(handle.stream);
    batch.multiply(Sink::new(c, alpha, beta), a, b.flipped(symmetry))?;
    if rank == Rank::Double {
        let sink = Sink::new(c, mirror_factor(symmetry, alpha), Scalar::ONE);
        batch.multiply(sink, b, a.flipped(symmetry))?;
    }
    Ok(())
}

/// `geam`.
pub fn add(
    handle: &Context,
    [alpha, beta]: [Pointer; 2],
    a: Matrix,
    b: Matrix,
    c: Matrix,
) -> Result {
    let [alpha, beta] = [alpha, beta].map(|it| handle.scalar(c.kind, it));
    let clashes =
        |input: Matrix, factor: Scalar| input.data == c.data && input != c && !factor.is(0.0);
    require(
        c.is_empty() || !(clashes(a, alpha) || clashes(b, beta)),
        "in place, an input must lie as the result does",
    )?;
    Batch::one(handle.stream).add(
        Sink {
            d: c,
            c: b,
            alpha,
            beta,
        },
        a,
    )
}
