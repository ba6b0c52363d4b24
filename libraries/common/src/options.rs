//! The options that several libraries have.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operation {
    Plain,
    Transposed,
    /// Transposed and conjugated.
    Adjoint,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Fill {
    #[default]
    Lower,
    Upper,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Diagonal {
    #[default]
    Stored,
    Unit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Left,
    Right,
}

/// Where a call's scalars are, both those that it is given and those that it returns.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum PointerMode {
    #[default]
    Host,
    Device,
}

impl Operation {
    /// The rows and columns of a matrix after the operation, or before it.
    pub fn shape(self, rows: i64, columns: i64) -> (i64, i64) {
        match self {
            Self::Plain => (rows, columns),
            _ => (columns, rows),
        }
    }
}

impl Fill {
    pub fn opposite(self) -> Self {
        match self {
            Self::Lower => Self::Upper,
            Self::Upper => Self::Lower,
        }
    }
}
