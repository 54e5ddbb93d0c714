//! `tersa summarize`, and the options that other commands share with it.

mod annotator;
mod log_args;
mod options;
mod prepared;
mod request_args;
mod rerank;
mod settings;
mod summarize;
mod thread_args;

use std::io::{self, Write};

pub use annotator::Chooser;
pub use log_args::LogArgs;
pub use options::{Format, Frame, Options};
pub use prepared::Prepared;
pub use request_args::{StyleArgs, summarizer};
pub use settings::Settings;
pub use summarize::Summarize;
pub use thread_args::ThreadArgs;

/// Writes all of `text` to standard output.
pub fn write_out(text: &str) -> io::Result<()> {
    let mut out = io::stdout().lock();
    out.write_all(text.as_bytes())?;
    out.flush()
}
