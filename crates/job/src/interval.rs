//! Intervals of integers, which the compiler proves and a launch works out.

/// The least and the greatest value, read as signed. Any product of two such bounds fits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Interval {
    pub least: i128,
    pub greatest: i128,
}

impl Interval {
    pub fn new(least: i128, greatest: i128) -> Self {
        Self { least, greatest }
    }

    /// All that an integer of at most 64 bits can hold.
    pub fn of_bits(bits: u32) -> Self {
        let half = 1_i128 << (bits - 1);
        Self::new(-half, half - 1)
    }

    pub fn join(self, other: Self) -> Self {
        Self::new(
            self.least.min(other.least),
            self.greatest.max(other.greatest),
        )
    }

    pub fn holds(self, other: Self) -> bool {
        self.join(other) == self
    }

    pub fn unless_negative(self) -> Option<Self> {
        (self.least >= 0).then_some(self)
    }

    /// For an operation that has its extremes where its operands have theirs.
    pub fn combine(self, other: Self, operation: impl Fn(i128, i128) -> i128) -> Self {
        let with = |left| {
            let [first, last] = [other.least, other.greatest].map(|right| operation(left, right));
            Self::new(first.min(last), first.max(last))
        };
        with(self.least).join(with(self.greatest))
    }
}
