//! `coverage`, the default: learned weights on bigrams, and the passages that cover most of them.
//!
//! The objective is that of Gillick and Favre (2009), with predicted weights in place of counts.

mod explain;
mod parsed;
mod pool;

use std::sync::Arc;

pub(crate) use pool::Pool;

use crate::Error;
use crate::guide::Survey;
use crate::realize::in_reading_order;
use crate::select::{Choice, Selection};
use crate::summarizer::Job;
use crate::weigh::{Evidence, Weights};

/// The parameters of the `coverage` method.
#[derive(Clone, Debug)]
pub struct Coverage {
    /// The fitted weights, or `None` for the built-in ones.
    pub weights: Option<Arc<Weights>>,
    /// The share of its weight that a bigram keeps when a known document holds it.
    pub known_discount: f32,
}

impl Default for Coverage {
    fn default() -> Self {
        Self { weights: None, known_discount: 0.4 }
    }
}

impl Coverage {
    pub(crate) fn select(&self, job: &Job) -> Result<Selection, Error> {
        let evidence = Evidence::gather(job)?;
        let mut pool = Pool::new(&evidence, self.concept_weights(&evidence));
        let (chosen, mut selection) = if job.settings.guide.is_some() || job.edits() {
            pool.choose_parsed()?
        } else {
            let chosen = pool.choose();
            let choices = pool.arranged(&chosen, None);
            (chosen, Selection { choices, ..Selection::default() })
        };
        if job.settings.explain {
            selection.verdicts = explain::verdicts(&pool, &chosen, selection.survey.as_deref());
        }
        selection.notices.extend(evidence.notice);
        Ok(selection)
    }

    fn concept_weights(&self, evidence: &Evidence) -> Vec<f32> {
        let weights = self.weights.clone().unwrap_or_else(Weights::built_in);
        evidence.weigh(&weights, self.known_discount)
    }
}

impl Pool<'_> {
    /// The chosen offers in reading order. A guided update starts with those that have new answers.
    fn arranged(&self, chosen: &[usize], survey: Option<&Survey>) -> Vec<Choice> {
        let analysis = &self.evidence.job.analysis;
        let mut choices = self.choices(chosen);
        in_reading_order(&analysis.fresh, &mut choices, self.opener(chosen));
        if let Some(survey) = survey.filter(|_| analysis.is_update()) {
            choices.sort_by_cached_key(|choice| survey.news_in(&choice.passage).is_empty());
        }
        choices
    }
}
