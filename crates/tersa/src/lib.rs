//! Summarizes many documents in their own sentences: in general, focused on a question, or as an
//! update that leaves out what the reader has already read.
//!
//! ```
//! use tersa::{Document, Summarizer};
//!
//! let documents = [
//!     Document::new("A storm closed the harbour of Lindvik on Monday. Two boats sank at the quay."),
//!     Document::from_sentences(["The harbour of Lindvik was closed by a storm on Monday."]),
//! ];
//! let summary = Summarizer::new().words(10).summarize(&documents)?;
//! assert!(summary.text.contains("harbour of Lindvik"));
//! # Ok::<(), tersa::Error>(())
//! ```
//!
//! This crate touches no files and no network. Data goes one way, and each stage is a module:
//! `text`, `similar`, `assess`, `offer`, `objective`, `solve`, `realize`, [`render`].

#[macro_use]
mod spelled;

mod assess;
mod budget;
#[doc(hidden)]
pub mod contain;
mod document;
mod edit;
mod error;
pub mod guide;
pub mod method;
mod objective;
mod offer;
mod parse;
mod realize;
pub mod render;
mod request;
mod scorer;
pub mod secrets;
mod similar;
mod solve;
pub mod stories;
mod summarizer;
mod summary;
pub mod syntax;
mod task;
pub mod terms;
mod text;
mod tuning;

/// What matters: for each bigram of stems, the chance that a person's summary would hold it.
///
/// The chance comes from a small network over features of the bigram, its words and its sentences.
/// [`Weights`](weigh::Weights) holds the networks, and [`examples`](weigh::examples) gives what
/// they are fitted to.
pub mod weigh {
    pub use crate::assess::{FUNCTION_WORDS, Kind};
    pub use crate::objective::{
        Examples, FEATURE_NAMES, FEATURES, Features, HIDDEN, INPUTS, Network, Weights,
    };
    pub use crate::summarizer::examples;
}

/// What the estimate of answers is made of, for `tersa-eval` to fit it. It may change in any release.
#[doc(hidden)]
pub mod answer {
    pub use crate::assess::answer::{
        Clues, Layers, Networks, QUESTION_CLUES, RERANKED_CLUES, SENTENCE_CLUES, Sheet, UNITS,
        reranking_clues, shortlist, sigmoid, softmax,
    };
    pub use crate::summarizer::sheet;
}

pub use budget::{Budget, TokenCounter};
pub use document::{Block, BlockKind, Date, DateError, Document};
use error::Result;
pub use error::{Error, MAX_TEXT_BYTES};
pub use guide::Guide;
pub use method::Method;
pub use request::Request;
pub use scorer::{Scorer, Scores};
pub use summarizer::Summarizer;
pub use summary::{Citation, Location, Notice, Ranked, Sentence, Source, Summary};
pub use task::Task;
pub use text::{Edit, EditKind, Language, Layout, blocks, collapse, count_words, sentences};
