//! What a story's documents repeat of known documents that belong to other stories.
//!
//! All that is known is analysed once. To give it to the summary of each story would take time in
//! proportion to the number of stories times its size.

use std::ops::Range;

use super::excerpt;
use crate::assess::Novelty;
use crate::{Document, Error, Summary};

/// Judges the sentences of all the documents against all the known ones.
pub(super) struct Repeats<'a>(pub Novelty<'a>);

impl Repeats<'_> {
    /// Whether a summary, whose indices count among all the documents, repeats anything.
    pub fn are_in(&self, summary: &Summary) -> bool {
        summary.sentences.iter().any(|quoted| {
            let corpus = self.0.assessments.corpus;
            let own = corpus.parts[quoted.index].sentences.clone();
            let before =
                corpus.sentences[own.clone()].partition_point(|it| it.span.end <= quoted.start);
            let mut within = (own.start + before..own.end)
                .take_while(|&at| corpus.sentences[at].span.start < quoted.end);
            within.any(|at| self.is_known(at))
        })
    }

    /// The sentences of a document that are known, which stand in for those that they repeat.
    pub fn of(&self, document: usize) -> Result<Option<Document>, Error> {
        let corpus = self.0.assessments.corpus;
        let part = &corpus.parts[document];
        let known = part.sentences.clone().filter(|&at| self.is_known(at));
        let spans: Vec<Range<usize>> = known.map(|at| corpus.sentences[at].span.clone()).collect();
        (!spans.is_empty()).then(|| excerpt(part.document, &spans)).transpose()
    }

    /// A figure that has since changed is as little news as a repeat.
    fn is_known(&self, sentence: usize) -> bool {
        self.0.judge(sentence).is_err()
    }
}
