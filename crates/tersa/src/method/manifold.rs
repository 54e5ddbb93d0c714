//! `manifold`: Li, Wang and Zhang, *TAC 2009 Update Summarization of ICL*, section 2.1.
//!
//! The topic description is the one labelled node of the sentence graph, and its score spreads to
//! the others. In an update, s(sᵢ) = fᵢ − b · overlap(sᵢ, old content).

use super::parameters::parameters;
use super::toolkit::{Draft, Field, Graph, Index, Space, Topic};
use crate::Error;
use crate::select::Selection;
use crate::summarizer::Job;

/// What a sentence of an update is compared with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OldContent {
    /// Every sentence of the known documents: the paper's "Set A".
    Documents,
    /// Their summary, by the same method, query and budget: "Sum A".
    Summary,
}

/// How its cosines with the old sentences become one number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Overlap {
    /// The largest: the paper's "maxsim".
    Maximum,
    /// Their mean: "avgsim".
    Average,
}

parameters! {
    /// The parameters of the `manifold` method.
    Manifold {
        /// The share of a sentence's score that comes from its neighbours.
        alpha: f64 = 0.85, 0.01..=0.99;
        /// The factor of the penalty for overlap with what is known.
        b: f64 = 0.005, 0.0..=1.0;
        /// What the penalty compares with: the known documents, or their summary.
        known: OldContent = OldContent::Documents,
            [("documents", OldContent::Documents), ("summary", OldContent::Summary)];
        /// Whether the penalty takes the maximum or the average similarity.
        overlap: Overlap = Overlap::Maximum, [("max", Overlap::Maximum), ("avg", Overlap::Average)];
        /// The largest cosine that a sentence may have with a chosen one.
        redundancy: f64 = 0.4, 0.0..=1.0;
        /// What stands in for a missing query.
        topic: Topic = Topic::Leads, Topic::NAMES;
    }
}

impl Manifold {
    pub(super) fn select(&self, job: &Job) -> Result<Selection, Error> {
        let field = Field::new(job);
        let space = match Space::new(&field, self.topic) {
            Ok(space) => space,
            Err(empty) => return Ok(empty),
        };
        let mut y = vec![0.0; space.vectors.len()];
        y[space.topic()] = 1.0;
        let mut f = Graph::new(&space.vectors, 0..y.len()).diffuse(self.alpha, &y);
        f.truncate(space.topic());
        let mut merit = "is close to the topic on the graph of sentences";
        if self.b > 0.0 && job.analysis.is_update() {
            let overlaps = self.overlaps(job, &space)?;
            f.iter_mut().zip(overlaps).for_each(|(f, overlap)| *f -= self.b * overlap);
            merit = "is close to the topic on the graph, after the penalty for what is known";
        }
        let draft = Draft::unfiltered(field, f)?.without_repeats(&space.vectors, self.redundancy);
        draft.by_rank(space.notice, merit)
    }

    /// overlap(sᵢ, old content), for each sentence.
    fn overlaps(&self, job: &Job, space: &Space) -> Result<Vec<f64>, Error> {
        let old = self.old_content(job)?;
        let rows = old.iter().map(|&sentence| space.embed(job.analysis.known.tokens(sentence)));
        Ok(match self.overlap {
            Overlap::Average => {
                space.cosines(rows.flatten().map(|(term, x)| (term, x / old.len() as f32)))
            }
            Overlap::Maximum => {
                let mut index = Index::new(space.vectors.isf.len());
                rows.enumerate().for_each(|(label, row)| index.add(label, &row));
                let closest = (0..space.topic()).map(|row| index.closest(space.vectors.row(row)));
                closest.map(|found| found.map_or(0.0, |(_, cosine)| cosine.into())).collect()
            }
        })
    }

    /// The known sentences that count as old content.
    fn old_content(&self, job: &Job) -> Result<Vec<usize>, Error> {
        if self.known == OldContent::Documents {
            return Ok((0..job.analysis.known.len()).collect());
        }
        let settings =
            job.settings.clone().known(&[]).language(job.analysis.language).explain(false);
        match Job::new(&settings, job.settings.known, &[]).and_then(|first| self.select(&first)) {
            Ok(summary) => {
                Ok(summary.choices.iter().flat_map(|choice| choice.passage.sentences()).collect())
            }
            Err(Error::NoText | Error::BudgetTooSmall { .. }) => Ok(Vec::new()),
            Err(error) => Err(error),
        }
    }
}
