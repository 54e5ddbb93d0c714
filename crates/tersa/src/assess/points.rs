//! Which piece of news is the point of its document, and so comes first in an update.

use std::cell::OnceCell;

use rustc_hash::FxHashMap;

use super::formulas::Formula;
use super::{Assessments, Fault};
use crate::similar::{Neighbour, Respects, Signature};
use crate::text::{Corpus, distinct};
use crate::tuning;

/// How much a point matters, the gravest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Gravity {
    Figure,
    Reversal,
    Slight,
}

pub(super) struct Points<'a> {
    assessments: &'a Assessments<'a>,
    known: &'a Corpus<'a>,
    /// For each document, how much of it repeats a known one.
    borrowings: Vec<OnceCell<usize>>,
}

impl<'a> Points<'a> {
    pub fn new(assessments: &'a Assessments<'a>) -> Self {
        let borrowings = vec![OnceCell::new(); assessments.corpus.parts.len()];
        Self { assessments, known: &assessments.analysis.known, borrowings }
    }

    /// `changed` is the known sentence that this one changes, and `nearest` those most like it.
    pub fn of(
        &self,
        sentence: usize,
        changed: Option<(usize, Respects)>,
        nearest: &[Neighbour],
    ) -> Option<Gravity> {
        let is_grave = changed.is_some_and(|it| !Respects::SLIGHT.contains(it.1));
        if self.is_bulletin(sentence, is_grave, nearest) {
            return Some(Gravity::Figure);
        }
        let (old, respects) = changed.filter(|it| it.1 != Respects::SUBJECT)?;
        let least =
            Signature::of(self.assessments.tokens(sentence)).len() * tuning::REISSUED_PERCENT;
        let is_close = nearest.iter().any(|it| it.at == old && it.shared * 100 >= least);
        let gravity = match () {
            () if respects.contains(Respects::FIGURE) => Gravity::Figure,
            () if respects.intersects(Respects::POLARITY | Respects::ROLE) => Gravity::Reversal,
            () => Gravity::Slight,
        };
        (is_close && is_grave && self.are_leads(sentence, old) || self.borrowed(sentence) > 50)
            .then_some(gravity)
    }

    /// Whether it gives this issue's figures in the set phrase of a series.
    fn is_bulletin(&self, sentence: usize, is_grave: bool, nearest: &[Neighbour]) -> bool {
        let formula = |tokens| Formula::new(&self.assessments.analysis.vocabulary, tokens);
        let ours = formula(self.assessments.tokens(sentence));
        let is_series = || is_grave || self.borrowed(sentence) >= tuning::SERIES_PERCENT;
        ours.has_amounts()
            && nearest.iter().take(tuning::NEIGHBOURS_COMPARED).any(|old| {
                let theirs = formula(self.known.tokens(old.at));
                ours.reopens(&theirs) && self.are_leads(sentence, old.at)
                    || ours.refills(&theirs) && is_series()
            })
    }

    fn are_leads(&self, sentence: usize, old: usize) -> bool {
        let (assessed, first) = (self.assessments, self.known.part(old).sentences.start);
        let mut before = (assessed.corpus.part(sentence).sentences.start..sentence).rev();
        before.all(|at| assessed.flaw(at) >= Some(Fault::Fragment))
            && self.known.tokens_of(first..old).len() < tuning::BEFORE_LEAD
    }

    /// The percentage of the words of a sentence's document that closely follow one known document.
    fn borrowed(&self, sentence: usize) -> usize {
        let assessed = self.assessments;
        let document = assessed.corpus.sentences[sentence].document;
        *self.borrowings[document].get_or_init(|| {
            let (mut total, mut borrowed) = (0, FxHashMap::<usize, usize>::default());
            for tokens in
                assessed.corpus.parts[document].sentences.clone().map(|at| assessed.tokens(at))
            {
                let least = Signature::of(tokens).len() * tuning::REISSUED_PERCENT;
                let neighbours = assessed.space.known.of(tokens, tuning::REISSUED_PERCENT);
                let close = neighbours.iter().filter(|it| it.shared * 100 >= least);
                for source in distinct(close.map(|it| self.known.sentences[it.at].document)) {
                    *borrowed.entry(source).or_default() += tokens.len();
                }
                total += tokens.len();
            }
            (borrowed.into_values().max().unwrap_or(0) * 100).div_ceil(total.max(1))
        })
    }
}
