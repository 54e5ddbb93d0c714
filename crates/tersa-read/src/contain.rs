//! Keeps a panic in a parser to the one input that caused it.

use std::cell::Cell;
use std::panic::{self, AssertUnwindSafe};
use std::sync::Once;

use crate::Cause;

thread_local! {
    static IS_CONTAINED: Cell<bool> = const { Cell::new(false) };
}

/// Runs `parse`, turning a panic into an error and printing nothing. Other panics print as before.
///
/// A callback that cannot return an error may unwind with a [`Cause`], which is given back.
pub(crate) fn contained<T>(parse: impl FnOnce() -> Result<T, Cause>) -> Result<T, Cause> {
    static HOOK: Once = Once::new();
    HOOK.call_once(|| {
        let usual = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            if !IS_CONTAINED.get() {
                usual(panic);
            }
        }));
    });
    let was_contained = IS_CONTAINED.replace(true);
    let result = panic::catch_unwind(AssertUnwindSafe(parse));
    IS_CONTAINED.set(was_contained);
    result.unwrap_or_else(|payload| {
        Err(payload.downcast().map(|cause| *cause).unwrap_or_else(|payload| {
            let message = payload.downcast_ref::<String>().map(String::as_str);
            Cause::Panic(message.or(payload.downcast_ref().copied()).unwrap_or("a panic").into())
        }))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_panic_becomes_an_error() {
        let error = contained::<()>(|| panic!("index {} is out", 7)).unwrap_err();
        assert_eq!(error.to_string(), "too damaged to read (index 7 is out)");
        assert!(!IS_CONTAINED.get());
    }
}
