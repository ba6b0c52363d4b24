//! The prefixes under which a library is known, and the letters that name a call's type.

/// Such as `cublas`, `hipblasLt` or `rocrand`.
#[derive(Clone, PartialEq, Eq)]
pub struct Spelling(pub String);

impl Spelling {
    /// The variant of the libraries' `Dialect`. Spellings of one dialect share their types.
    pub fn dialect(&self) -> &'static str {
        match &self.0[..2] {
            "cu" => "Cuda",
            "ro" => "Roc",
            _ => "Hip",
        }
    }

    /// Puts the prefix in place of `@`, and in capitals in place of `@@`.
    pub fn apply(&self, text: &str) -> String {
        (text.replace("@@", &self.0.to_uppercase())).replace('@', &self.0)
    }

    /// Turns `SgemmBatched` into `cublasSgemmBatched` or `rocblas_sgemm_batched`.
    pub fn call(&self, name: &str) -> String {
        if self.dialect() != "Roc" {
            return format!("{}{name}", self.0);
        }
        let mut text = self.0.clone();
        for letter in name.chars() {
            text.extend(letter.is_uppercase().then_some('_'));
            text.push(letter.to_ascii_lowercase());
        }
        text
    }
}

/// The type of a call's elements.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Element {
    F16,
    F32,
    F64,
    C32,
    C64,
}

impl Element {
    /// The letters are those of the reference BLAS, where two mean a complex type and its real one.
    /// Of two capitals, the first counts.
    pub fn of(letters: &str) -> Self {
        let is_pair = letters.len() == 2 && letters.chars().all(char::is_uppercase);
        let letters = if is_pair { &letters[..1] } else { letters };
        match letters.to_lowercase().as_str() {
            "h" => Self::F16,
            "s" | "" => Self::F32,
            "d" | "double" => Self::F64,
            "c" | "sc" | "cs" => Self::C32,
            "z" | "dz" | "zd" => Self::C64,
            _ => panic!("`{letters}` names no type"),
        }
    }

    pub fn real(self) -> Self {
        match self {
            Self::C32 => Self::F32,
            Self::C64 => Self::F64,
            other => other,
        }
    }

    /// Its name in a table.
    pub fn name(self) -> &'static str {
        match self {
            Self::F16 => "Half",
            Self::F32 => "float",
            Self::F64 => "double",
            Self::C32 => "Complex",
            Self::C64 => "DoubleComplex",
        }
    }
}

/// Turns `I<s,d>amax` into two names, each with its type.
pub fn typed_names(pattern: &str) -> Vec<(String, Option<Element>)> {
    let [before, choices, after] = pattern.split(['<', '>']).collect::<Vec<_>>()[..] else {
        return vec![(pattern.to_owned(), None)];
    };
    let name = |one| (format!("{before}{one}{after}"), Some(Element::of(one)));
    choices.split(',').map(name).collect()
}
