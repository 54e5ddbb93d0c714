//! `tersa summarize`, and the options that other commands share with it.

mod guide_args;
mod method_args;
mod settings;
mod summarize;

pub use settings::{Prepared, Settings};
pub use summarize::Summarize;
