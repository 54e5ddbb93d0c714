//! `lexrank`: continuous LexRank (Erkan and Radev 2004), which is PageRank on the cosine graph.

use super::parameters::parameters;
use super::toolkit::{Draft, Field, Graph};
use crate::Error;
use crate::select::Selection;
use crate::summarizer::Job;

parameters! {
    /// The parameters of the `lexrank` method.
    LexRank {
        /// The chance that the walk follows an edge, and does not jump to any sentence.
        damping: f64 = 0.85, 0.0..=0.99;
        /// The largest cosine that a sentence may have with a chosen one.
        redundancy: f64 = 0.4, 0.0..=1.0;
    }
}

impl LexRank {
    pub(super) fn select(&self, job: &Job) -> Result<Selection, Error> {
        let field = Field::new(job);
        let vectors = field.vectors(None);
        let uniform = vec![1.0; vectors.len()];
        let scores = Graph::new(&vectors, field.sentences()).pagerank(self.damping, &uniform);
        let draft = Draft::unfiltered(field, scores)?.without_repeats(&vectors, self.redundancy);
        draft.by_rank(None, "is central in the graph of sentences")
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use crate::Document;
    use crate::method::toolkit::testing::*;

    proptest! {
        #![proptest_config(seeded(48))]

        #[test]
        fn scores_are_the_stationary_distribution(text in sentences(40, 1..25), damping in 0.0..0.99) {
            let summarizer = summarizer(&format!("lexrank:damping={damping}"));
            let summary = summarizer.summarize(&[Document::from_sentences(&text)])?;
            let (nodes, uniform) = (Vec::from_iter(0..text.len()), vec![1.0; text.len()]);
            assert_scores(&summary, &pagerank(&cosines(&text, &text), &nodes, damping, &uniform));
        }
    }
}
