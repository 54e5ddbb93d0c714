//! A model from outside that says how well sentences answer a query.

use crate::Language;

/// Scores sentences against a query, as a cross-encoder does. It is called once for a summary.
pub trait Scorer: Send + Sync {
    /// One finite score for each of the sentences, higher for a better answer. Each starts with its
    /// title and heading, if it has them. The language is that of the documents.
    fn score(
        &self,
        query: &str,
        sentences: &[String],
        language: Language,
    ) -> Result<Vec<f32>, Box<dyn std::error::Error + Send + Sync>>;

    /// What its scores are.
    fn scores(&self) -> Scores {
        Scores::Ranks
    }
}

/// What the scores of a [`Scorer`] are, which decides what it is given and how it is believed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Scores {
    /// Any numbers. The scorer is given all the sentences, and its order is followed.
    Ranks,
    /// The logits of a cross-encoder trained on MS MARCO. It is given only a shortlist, and its
    /// scores are weighed with the built-in estimate.
    Logits,
}
