//! `coverage`, the default: learned weights on bigrams, and the passages that cover most of them.
//!
//! The objective is that of Gillick and Favre (2009), with predicted weights in place of counts.

mod explain;
mod pool;

use std::sync::Arc;

pub(crate) use pool::Pool;

use crate::Error;
use crate::realize::in_reading_order;
use crate::select::Selection;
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
        let pool = Pool::new(&evidence, self.concept_weights(&evidence));
        let chosen = pool.choose();
        let mut choices = pool.choices(&chosen);
        in_reading_order(&job.analysis.fresh, &mut choices, pool.opener(&chosen));
        let verdicts =
            if job.settings.explain { explain::verdicts(&pool, &chosen) } else { Vec::new() };
        Ok(Selection { choices, notices: evidence.notice.into_iter().collect(), verdicts })
    }

    fn concept_weights(&self, evidence: &Evidence) -> Vec<f32> {
        let weights = self.weights.clone().unwrap_or_else(Weights::built_in);
        evidence.weigh(&weights, self.known_discount)
    }
}
