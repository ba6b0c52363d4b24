//! Errors that tell the program's fault from ours.

use hipparcos_llvm::{SourceLocation, Value};

pub type Result<T> = std::result::Result<T, Error>;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Error {
    /// The program uses something that cannot run, or is over a limit.
    #[error("{}", diagnostic(message, locations))]
    Unsupported {
        message: String,
        /// The construct's place, then the calls that it was inlined through.
        locations: Vec<SourceLocation>,
    },
    /// A target cannot run the kernel well or rightly, and leaves it to another.
    #[error("declined: {0}")]
    Declined(&'static str),
    /// Our bug.
    #[error("internal error, please report it: {0}")]
    Internal(String),
}

impl Error {
    /// Refuses an instruction, a function or a variable, at its place in the source.
    pub fn unsupported(at: Value, message: impl Into<String>) -> Self {
        let (mut message, mut locations) = (message.into(), at.locations());
        if locations.is_empty() && at.is_instruction() {
            message += &format!(", in {}", at.function().name());
            locations = at.function().locations();
        }
        Self::Unsupported { message, locations }
    }

    /// An error of the input that belongs to no place in the source.
    pub fn refusal(message: impl Into<String>) -> Self {
        Self::Unsupported {
            message: message.into(),
            locations: Vec::new(),
        }
    }

    pub fn internal(message: impl Into<String>) -> Self {
        Self::Internal(message.into())
    }
}

impl From<hipparcos_llvm::Error> for Error {
    fn from(error: hipparcos_llvm::Error) -> Self {
        Self::Internal(error.0)
    }
}

fn diagnostic(message: &str, locations: &[SourceLocation]) -> String {
    let Some((first, calls)) = locations.split_first() else {
        return format!("error: {message}");
    };
    let notes = calls
        .iter()
        .map(|call| format!("\n{call}: note: called from here"));
    format!("{first}: error: {message}{}", notes.collect::<String>())
}
