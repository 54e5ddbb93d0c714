//! Tests of `summarize`, `batch`, `--by-story`, following and the network. All texts were written
//! for these tests.

mod by_story;
#[cfg(unix)]
mod crashes;
mod days;
mod history;
#[cfg(all(feature = "fetch", feature = "hub"))]
mod network;
mod options;
mod queries;
mod reach;
mod rerank;
mod store;
mod structure;
mod summarize;
mod support;
#[cfg(unix)]
mod upgrade;
mod versions;
mod waiting;
