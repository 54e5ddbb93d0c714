//! What fits the budget.

mod cover;
mod disputes;
mod solver;

pub(crate) use cover::Problem;
pub(crate) use solver::Solver;

use crate::Notice;
use crate::assess::answer::Estimate;
use crate::guide::Survey;
use crate::objective::Verdict;
use crate::offer::Passage;

/// What a method chose.
#[derive(Default)]
pub(crate) struct Selection {
    /// In reading order.
    pub choices: Vec<Choice>,
    pub notice: Option<Notice>,
    /// One for each sentence of the documents, when an explanation is asked for.
    pub verdicts: Vec<Verdict>,
    /// What the documents say to the guide.
    pub survey: Option<Survey>,
    /// How each sentence stands to the query.
    pub estimate: Option<Estimate>,
}

/// A passage that is in the summary.
pub(crate) struct Choice {
    pub passage: Passage,
    pub score: f32,
}
