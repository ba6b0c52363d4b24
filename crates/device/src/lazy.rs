//! What is made at its first use.

use crate::{ErrorKind, Result};
use parking_lot::Mutex;
use std::sync::OnceLock;

/// A failure is kept too, unless another try may succeed: the program may free memory, and a
/// compiler may come back.
pub struct Lazy<T> {
    made: OnceLock<Result<T>>,
    making: Mutex<()>,
}

impl<T> Default for Lazy<T> {
    fn default() -> Self {
        let (made, making) = Default::default();
        Self { made, making }
    }
}

impl<T> From<T> for Lazy<T> {
    fn from(made: T) -> Self {
        let (made, making) = (Ok(made).into(), Mutex::default());
        Self { made, making }
    }
}

impl<T> Lazy<T> {
    #[inline]
    pub fn get_or_make(&self, make: impl FnOnce() -> Result<T>) -> Result<&T> {
        let made = match self.made.get() {
            Some(made) => made,
            None => self.make_once(make)?,
        };
        made.as_ref().map_err(Clone::clone)
    }

    #[cold]
    fn make_once(&self, make: impl FnOnce() -> Result<T>) -> Result<&Result<T>> {
        let _making = self.making.lock();
        if let Some(made) = self.made.get() {
            return Ok(made);
        }
        match make() {
            Err(error)
                if matches!(error.kind, ErrorKind::OutOfMemory | ErrorKind::CompilerLost) =>
            {
                Err(error)
            }
            made => Ok(self.made.get_or_init(|| made)),
        }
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
