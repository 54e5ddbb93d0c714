//! Tests that need what a machine may lack.

use std::collections::BTreeMap;
use std::io::Write;
use std::path::Path;
use std::sync::Mutex;
use std::time::Duration;
use std::{env, fs};

/// How long after a failure to fetch the model the other test programs do not try for themselves.
const RETRY_TIME: Duration = Duration::from_secs(600);

fn may_skip() -> bool {
    env::var_os("TERSA_NO_SKIPS").is_none_or(|value| value.is_empty())
}

/// Says that the running test is skipped, and why. With `TERSA_NO_SKIPS` set, the test fails.
#[track_caller]
pub fn skip(why: &str) {
    assert!(may_skip(), "TERSA_NO_SKIPS is set, and this test cannot run: {why}");
    show(&format!("skipped {}: {why}", crate::test_name()));
}

/// The harness hides what a passing test gives to `eprintln!`, but not this.
fn show(message: &str) {
    std::io::stderr().write_all(format!("{message}\n").as_bytes()).expect("standard error is open");
}

/// Skips the test unless a model is at hand or can be fetched: the annotator's, or that of a crate's
/// `model` module which is named.
#[macro_export]
macro_rules! need_model {
    () => {
        $crate::need_model!(tersa_syntax, MANIFEST)
    };
    ($owner:ident, $manifest:ident) => {
        let model = &::$owner::model::$manifest;
        let locate = |is_offline: bool| {
            let mut cache = ::$owner::model::Cache::from_environment();
            cache.is_offline |= is_offline;
            cache.locate(model, &|_| ()).map(drop)
        };
        if !$crate::has_model(env!("CARGO_TARGET_TMPDIR"), model.name, locate) {
            return $crate::skip(&format!("it needs {}, which could not be fetched", model.name));
        }
    };
}

#[doc(hidden)]
pub fn has_model<E: ToString>(
    scratch: &str,
    name: &'static str,
    locate: impl FnOnce(bool) -> Result<(), E>,
) -> bool {
    static TRIED: Mutex<BTreeMap<&str, bool>> = Mutex::new(BTreeMap::new());
    *TRIED.lock().expect("no try has panicked").entry(name).or_insert_with(|| {
        let note = Path::new(scratch).join(format!("{name}-failure.txt"));
        let age = note.metadata().and_then(|note| note.modified()).map(|time| time.elapsed());
        let has_just_failed = may_skip() && matches!(age, Ok(Ok(age)) if age < RETRY_TIME);
        let Err(error) = locate(has_just_failed) else { return true };
        if !has_just_failed {
            fs::write(&note, error.to_string()).expect("cargo's folder for tests can be written");
        }
        show(&fs::read_to_string(note).unwrap_or_default());
        false
    })
}
