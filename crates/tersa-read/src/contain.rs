//! A panic in a parser as a fault of its input.

pub use tersa::contain::unless_contained;
use tersa::contain::{self, message};

use crate::Cause;

/// Runs `parse`, turning a panic into an error.
///
/// A callback that cannot return an error may unwind with a [`Cause`], which is given back.
pub(crate) fn contained<T>(parse: impl FnOnce() -> Result<T, Cause>) -> Result<T, Cause> {
    contain::contained(parse).unwrap_or_else(|payload| {
        let panic = |payload: Box<_>| Cause::Panic(message(&*payload).into());
        Err(payload.downcast().map_or_else(panic, |cause| *cause))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_panic_becomes_an_error() {
        let error = contained::<()>(|| panic!("index {} is out", 7)).unwrap_err();
        assert_eq!(error.to_string(), "too damaged to read (index 7 is out)");
    }
}
