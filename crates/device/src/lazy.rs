//! What is made at its first use.

use crate::{ErrorKind, Result};
use once_cell::sync::OnceCell;

/// A failure is kept too, unless another try may succeed: the program may free memory, and a
/// compiler may come back.
pub struct Lazy<T>(OnceCell<Result<T>>);

impl<T> Default for Lazy<T> {
    fn default() -> Self {
        Self(OnceCell::new())
    }
}

impl<T> From<T> for Lazy<T> {
    fn from(made: T) -> Self {
        Self(Ok(made).into())
    }
}

impl<T> Lazy<T> {
    #[inline]
    pub fn get_or_make(&self, make: impl FnOnce() -> Result<T>) -> Result<&T> {
        let may_pass = |kind| matches!(kind, ErrorKind::OutOfMemory | ErrorKind::CompilerLost);
        let made = self.0.get_or_try_init(|| match make() {
            Err(error) if may_pass(error.kind) => Err(error),
            made => Ok(made),
        });
        made?.as_ref().map_err(Clone::clone)
    }
}

#[test]
fn only_a_passing_failure_is_tried_again() {
    let fail = |kind| move || Err(crate::Error::new(kind, ""));
    let lazy = Lazy::default();
    assert!(lazy.get_or_make(fail(ErrorKind::OutOfMemory)).is_err());
    assert!(lazy.get_or_make(fail(ErrorKind::CompilerLost)).is_err());
    assert_eq!(lazy.get_or_make(|| Ok(7)), Ok(&7));
    assert_eq!(lazy.get_or_make(|| Ok(8)), Ok(&7));
    let lazy = Lazy::default();
    assert!(lazy.get_or_make(fail(ErrorKind::Compile)).is_err());
    assert!(lazy.get_or_make(|| Ok(7)).is_err());
}
