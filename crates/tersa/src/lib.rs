//! Summarizes many documents in their own sentences.

mod document;
pub mod syntax;
mod task;

pub use document::{Date, DateError, Document};
pub use task::Task;
