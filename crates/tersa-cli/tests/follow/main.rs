//! Tests of `summarize`, `batch`, `--by-story` and following. All texts were written for these tests.

mod by_story;
#[cfg(unix)]
mod crashes;
mod days;
mod history;
mod options;
mod store;
mod summarize;
mod support;
#[cfg(feature = "fetch")]
mod web;
