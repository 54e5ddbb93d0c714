//! Gathers all that the default method knows about a job before it weighs anything.

use std::cmp::Reverse;

use super::concepts::Concepts;
use super::features::{self, Features};
use super::signals::Signals;
use crate::candidates::{Passage, Screen};
use crate::focus::Focus;
use crate::summarizer::Job;
use crate::{Error, Notice};

/// Only this many passages, and two more for each word of the budget, have their bigrams weighed.
/// The whole text still counts as evidence. This keeps a long input's tables small.
const SHORTLIST: usize = 600;

/// The passages that may be chosen, their bigrams, and what the documents say about them.
pub(crate) struct Evidence<'a> {
    pub job: &'a Job<'a>,
    pub screen: Screen<'a>,
    pub signals: Signals,
    /// In text order.
    pub passages: Vec<Passage>,
    pub concepts: Concepts,
    /// Whether a query focuses the summary.
    pub focused: bool,
    pub notice: Option<Notice>,
}

impl<'a> Evidence<'a> {
    pub fn gather(job: &'a Job<'a>) -> Result<Self, Error> {
        let mut screen = Screen::new(job);
        let (focus, notice) =
            match job.settings.query.as_ref().map(|_| Focus::new(job, &mut screen)) {
                Some(Ok(focus)) => (Some(focus), None),
                Some(Err(notice)) => (None, Some(notice)),
                None => (None, None),
            };
        let signals = Signals::new(job, &screen, focus.as_ref());
        let mut order: Vec<usize> = (0..job.analysis.fresh.len()).collect();
        let limit =
            job.settings.budget.approximate_words().saturating_mul(2).saturating_add(SHORTLIST);
        if notice == Some(Notice::QueryUnmatched) {
            order.clear();
        } else if order.len() > limit {
            order.sort_by_cached_key(|&sentence| Reverse(signals.promise(sentence).to_bits()));
        }
        let passages = screen.passages(&order, limit)?;
        let concepts = Concepts::new(job, &screen, &signals, &passages);
        Ok(Self { job, screen, signals, passages, concepts, focused: focus.is_some(), notice })
    }

    /// The features of each concept.
    pub fn features(&self) -> impl Iterator<Item = Features> + '_ {
        let task = features::of_task(self.job, &self.signals);
        self.concepts
            .tallies
            .iter()
            .map(move |tally| features::of_concept(tally, &self.signals, task))
    }
}
