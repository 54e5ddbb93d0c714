//! `tersa summarize`, and the options that other commands share with it.

mod annotator;
mod guide_args;
mod method_args;
mod prepared;
mod settings;
mod summarize;
mod thread_args;

pub use annotator::Chooser;
pub use guide_args::GuideArgs;
pub use prepared::Prepared;
pub use settings::Settings;
pub use summarize::Summarize;
pub use thread_args::ThreadArgs;
