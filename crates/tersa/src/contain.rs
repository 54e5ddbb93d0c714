//! Keeps a panic in another project's parser to the one input that caused it.

use std::any::Any;
use std::cell::Cell;
use std::panic::{self, AssertUnwindSafe, PanicHookInfo};

thread_local! {
    static IS_CONTAINED: Cell<bool> = const { Cell::new(false) };
}

type Hook = Box<dyn Fn(&PanicHookInfo) + Send + Sync>;

/// A panic hook that passes over the panics which reading returns as errors, and gives all others to
/// `hook`. Whether to set it is up to the program.
///
/// ```
/// std::panic::set_hook(tersa::contain::unless_contained(std::panic::take_hook()));
/// ```
pub fn unless_contained(hook: Hook) -> Hook {
    Box::new(move |panic| {
        if !IS_CONTAINED.get() {
            hook(panic);
        }
    })
}

/// Runs `parse`, and gives what it unwinds with if it does.
pub fn contained<T>(parse: impl FnOnce() -> T) -> Result<T, Box<dyn Any + Send>> {
    let was_contained = IS_CONTAINED.replace(true);
    let result = panic::catch_unwind(AssertUnwindSafe(parse));
    IS_CONTAINED.set(was_contained);
    result
}

/// What a panic said.
pub fn message(payload: &(dyn Any + Send)) -> &str {
    let message = payload.downcast_ref::<String>().map(String::as_str);
    message.or(payload.downcast_ref().copied()).unwrap_or("a panic")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    #[expect(clippy::disallowed_methods, reason = "the test stands for a program")]
    fn the_program_decides_whether_a_contained_panic_is_shown() {
        thread_local! {
            static SHOWN: Cell<u32> = const { Cell::new(0) };
        }
        let usual = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            SHOWN.set(SHOWN.get() + 1);
            usual(panic);
        }));
        contained::<()>(|| panic!("shown")).unwrap_err();
        assert_eq!(SHOWN.get(), 1);

        panic::set_hook(unless_contained(panic::take_hook()));
        contained::<()>(|| panic!("passed over")).unwrap_err();
        assert_eq!(SHOWN.get(), 1);
        panic::catch_unwind(|| panic!("shown")).unwrap_err();
        assert_eq!(SHOWN.get(), 2);
    }
}
