//! Writes one of PTX's tile products, of 16 by 16 and 16 by 8 elements, with cooperative matrices.
//!
//! A lane's registers become its elements of each matrix, in order. That is right only where a
//! trial has shown so. Bytes are multiplied 32 deep, so their second half is zero.

use rspirv::dr::{Builder, Error};
use rspirv::spirv::{CooperativeMatrixOperands, CooperativeMatrixUse, Scope, Word};

/// The sums that a lane has.
pub const TILE_SUMS: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Factors {
    Halves,
    SignedBytes,
    UnsignedBytes,
}

impl Factors {
    pub const ALL: [Self; 3] = [Self::Halves, Self::SignedBytes, Self::UnsignedBytes];

    pub fn in_word(self) -> usize {
        if self == Self::Halves { 2 } else { 4 }
    }

    /// The words that a lane has of each factor.
    pub fn words(self) -> [usize; 2] {
        [8 / self.in_word(), 4 / self.in_word()]
    }
}

/// `words` are those of both factors and then the sums, as unsigned integers. Gives the new sums.
pub fn tile_product(
    out: &mut Builder,
    factors: Factors,
    words: &[Word],
) -> Result<Vec<Word>, Error> {
    use CooperativeMatrixUse::{MatrixAKHR, MatrixAccumulatorKHR, MatrixBKHR};
    let (word, packed) = (out.type_int(32, 0), factors.in_word() as u32);
    let (factor, sum) = match factors {
        Factors::Halves => (out.type_float(16, None), out.type_float(32, None)),
        _ => (out.type_int(8, 0), word),
    };
    let (first, rest) = words.split_at(factors.words()[0]);
    let (second, addends) = rest.split_at(factors.words()[1]);
    let first_type = matrix_type(out, factor, [16, 8 * packed], MatrixAKHR);
    let second_type = matrix_type(out, factor, [8 * packed, 8], MatrixBKHR);
    let sums_type = matrix_type(out, sum, [16, 8], MatrixAccumulatorKHR);
    let first = matrix(out, first_type, factor, packed, first)?;
    let second = matrix(out, second_type, factor, packed, second)?;
    let addends = matrix(out, sums_type, sum, 1, addends)?;
    let signs = (factors == Factors::SignedBytes).then_some(
        CooperativeMatrixOperands::MATRIX_A_SIGNED_COMPONENTS_KHR
            | CooperativeMatrixOperands::MATRIX_B_SIGNED_COMPONENTS_KHR
            | CooperativeMatrixOperands::MATRIX_C_SIGNED_COMPONENTS_KHR
            | CooperativeMatrixOperands::MATRIX_RESULT_SIGNED_COMPONENTS_KHR,
    );
    let sums =
        out.cooperative_matrix_mul_add_khr(sums_type, None, first, second, addends, signs)?;
    let extract = |index| {
        let element = out.composite_extract(sum, None, sums, [index])?;
        out.bitcast(word, None, element)
    };
    (0..TILE_SUMS as u32).map(extract).collect()
}

fn matrix_type(
    out: &mut Builder,
    element: Word,
    [rows, columns]: [u32; 2],
    role: CooperativeMatrixUse,
) -> Word {
    let word = out.type_int(32, 0);
    let [scope, rows, columns, role] = [Scope::Subgroup as u32, rows, columns, role as u32]
        .map(|number| out.constant_bit32(word, number));
    out.type_cooperative_matrix_khr(element, scope, rows, columns, role)
}

fn matrix(
    out: &mut Builder,
    ty: Word,
    element: Word,
    packed: u32,
    words: &[Word],
) -> Result<Word, Error> {
    let mut whole = out.constant_null(ty);
    for (&word, first) in words.iter().zip((0..).step_by(packed as usize)) {
        let group = if packed == 1 {
            element
        } else {
            out.type_vector(element, packed)
        };
        let elements = out.bitcast(group, None, word)?;
        for index in 0..packed {
            let one = match packed {
                1 => elements,
                _ => out.composite_extract(element, None, elements, [index])?,
            };
            whole = out.composite_insert(ty, None, one, whole, [first + index])?;
        }
    }
    Ok(whole)
}
