//! How a value differs from lane to lane.

/// The lanes of a gang fall into aligned runs of equal length. In each run, an active lane's
/// value is the run's *base* plus `stride` times its place in the run, wrapping as the type does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Runs {
    /// [`WHOLE_GANG`] for one run, whatever the gang's width.
    pub length: u32,
    pub stride: i64,
    /// Every base is a multiple of two to this power.
    pub zeros: u32,
}

pub const WHOLE_GANG: u32 = 64;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    Runs(Runs),
    Varying,
}

impl Shape {
    pub const UNIFORM: Self = Self::uniform(0);

    pub const fn uniform(zeros: u32) -> Self {
        Self::Runs(Runs {
            length: WHOLE_GANG,
            stride: 0,
            zeros,
        })
    }

    pub fn runs(self) -> Option<Runs> {
        match self {
            Self::Runs(runs) => Some(runs),
            Self::Varying => None,
        }
    }

    pub fn is_uniform(self) -> bool {
        self.runs()
            .is_some_and(|runs| runs.length == WHOLE_GANG && runs.stride == 0)
    }

    pub fn is_varying(self) -> bool {
        self == Self::Varying
    }

    /// A shape that describes both.
    pub fn join(self, other: Self) -> Self {
        match (self, other) {
            (Self::Runs(a), Self::Runs(b)) if a.stride == b.stride => {
                let length = a.length.min(b.length);
                let zeros = a.cut(length).zeros.min(b.cut(length).zeros);
                Self::Runs(Runs { length, zeros, ..a })
            }
            _ => Self::Varying,
        }
    }
}

impl Runs {
    /// Lanes in each run of a gang of this width.
    pub fn lanes(self, gang: u32) -> u32 {
        self.length.min(gang)
    }

    /// The same value, seen as runs that are no longer than `length`.
    pub fn cut(self, length: u32) -> Self {
        if length >= self.length {
            return self;
        }
        let zeros = self
            .zeros
            .min(self.stride.wrapping_mul(length.into()).trailing_zeros());
        Self {
            length,
            zeros,
            ..self
        }
    }

    /// The distance from a run's first value to its last.
    pub fn span(self, gang: u32) -> i128 {
        i128::from(self.stride) * i128::from(self.lanes(gang) - 1)
    }

    /// The number of low bits that tell a run's lanes apart, if those bits are zero in the bases.
    /// Then nothing carries out of them, and the higher bits are the base's in every lane.
    pub fn lane_bits(self, gang: u32) -> Option<u32> {
        let bits = 128 - u128::try_from(self.span(gang)).ok()?.leading_zeros();
        (bits <= self.zeros).then_some(bits)
    }
}
