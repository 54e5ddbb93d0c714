//! What fits the budget.

mod budget;
mod cover;

pub use budget::{Budget, TokenCounter};
pub(crate) use cover::{Item, Problem, cover};

use crate::Notice;
use crate::candidates::Passage;
use crate::guide::Survey;

/// What a method chose.
#[derive(Default)]
pub(crate) struct Selection {
    /// In reading order.
    pub choices: Vec<Choice>,
    pub notices: Vec<Notice>,
    /// One for each sentence of the documents, when the job asks for an explanation.
    pub verdicts: Vec<Verdict>,
    /// What the documents say to the guide, if the method has chosen by one.
    pub survey: Option<Box<Survey>>,
}

/// A passage that is in the summary.
pub(crate) struct Choice {
    pub passage: Passage,
    pub score: f32,
}

/// Why a sentence is or is not in the summary.
#[derive(Clone, Default)]
pub(crate) struct Verdict {
    pub score: f32,
    /// Reads on from "This sentence…".
    pub reason: String,
    pub phrases: Vec<(String, f32)>,
}
