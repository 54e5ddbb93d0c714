//! `first-sentences`: a round robin over the documents, from the earliest to the latest.

use super::parameters::parameters;
use super::toolkit::{Draft, Field};
use crate::Error;
use crate::select::Selection;
use crate::summarizer::Job;

parameters! {
    /// The `first-sentences` method, which has no parameters.
    FirstSentences {}
}

impl FirstSentences {
    pub(super) fn select(&self, job: &Job) -> Result<Selection, Error> {
        let (field, corpus) = (Field::new(job), &job.analysis.fresh);
        let places = corpus.chronology();
        let turn = |(position, sentence): (f64, usize)| {
            let place = places[corpus.sentences[sentence].document];
            (position + place as f64 / places.len() as f64).recip()
        };
        let scores = field.positions().into_iter().zip(0..).map(turn).collect();
        Draft::unfiltered(field, scores)?.by_rank(None, "comes early in its document")
    }
}
