//! Why a summary could not be made.

use std::ops::Range;

use crate::syntax::AnnotateError;

/// The most text that one summary takes, known documents included.
pub const MAX_TEXT_BYTES: usize = 2 << 30;

pub(crate) type Result<T, E = Error> = std::result::Result<T, E>;

/// Why a summary could not be made.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A setting has a value that it cannot take.
    #[error("{0}")]
    Setting(String),
    /// A file of weights or counts is something else, or is damaged.
    #[error("{0}")]
    File(String),
    /// The documents are missing or hold no words.
    #[error("there is no text to summarize")]
    NoText,
    /// Even the shortest sentence is over the budget.
    #[error("no sentence fits in {limit} {unit}; a budget of {needed} {unit} would do")]
    BudgetTooSmall {
        /// The budget that was given.
        limit: usize,
        /// The smallest budget that gives a summary.
        needed: usize,
        /// What the budget counts.
        unit: &'static str,
    },
    /// The documents hold more than [`MAX_TEXT_BYTES`].
    #[error(
        "the documents hold {bytes} bytes of text, and one summary takes at most {MAX_TEXT_BYTES}"
    )]
    TooLarge {
        /// How much they hold.
        bytes: usize,
    },
    /// The range of a sentence or a block is out of order, out of the text, or cuts a character.
    #[error("document {document}: {span:?} is not a range of its text that follows the one before")]
    BadSpan {
        /// The document's id.
        document: String,
        /// The range.
        span: Range<usize>,
    },
    /// The caller's token counter failed.
    #[error("the token counter failed: {0}")]
    Counter(Box<dyn std::error::Error + Send + Sync>),
    /// The scorer failed, or gave something other than one finite score for each sentence.
    #[error("the scorer failed: {0}")]
    Scorer(Box<dyn std::error::Error + Send + Sync>),
    /// The job needs an annotator and none was supplied. The text names what needs it.
    #[error("{0} needs an annotator")]
    NoAnnotator(&'static str),
    /// A guide, or editing, was asked for in a language that it is not written for.
    #[error(
        "{what} is for the language {expected:?}, and the documents are in {found:?}; name their \
         language if that is wrong"
    )]
    Language {
        /// What was asked for.
        what: String,
        /// The code of its language.
        expected: &'static str,
        /// The code of the documents' language.
        found: &'static str,
    },
    /// The annotator failed.
    #[error(transparent)]
    Annotate(#[from] AnnotateError),
    /// A method cannot run on this input, for the reason given.
    #[error("{0}")]
    Method(String),
}
