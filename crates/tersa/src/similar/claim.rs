//! The cheap test for two passages of one summary: whether they share enough to repeat each other.

use super::gist::Gist;
use crate::text::{Analysis, Class, Term, Token};
use crate::{Date, tuning};

/// What a passage says.
pub(crate) struct Claim<'a> {
    /// One for each of its sentences.
    gists: Vec<Gist>,
    /// The tokens of its last sentence.
    tokens: &'a [Token],
    /// The numbers in it, if it tells of deaths.
    tolls: Vec<Term>,
    /// Each number in it with the word that follows, as in "71 beagles".
    counts: Vec<(Term, Term)>,
    /// If it opens its document, that document's day.
    lead_of: Option<Option<Date>>,
}

impl<'a> Claim<'a> {
    /// `sentences` are the tokens as the document has them, and `printed` as editing left them.
    pub fn new(
        analysis: &Analysis,
        sentences: &[&'a [Token]],
        printed: &[&[Token]],
        lead_of: Option<Option<Date>>,
    ) -> Self {
        let tokens = || printed.iter().copied().flatten();
        let killed = analysis.vocabulary.term("kill");
        let numbers = tokens().filter(|token| token.is(Class::NUMBER)).map(|token| token.sense);
        let tells_of_deaths = tokens().any(|token| Some(token.sense) == killed);
        let counts = printed.iter().flat_map(|run| run.windows(2)).filter(|pair| {
            pair[0].is(Class::NUMBER)
                && !pair[1].is(Class::STOP | Class::PADDING | Class::AFTER_BREAK | Class::TIME)
                && analysis.vocabulary.stem(pair[0].sense).len() > 1
        });
        Self {
            gists: sentences.iter().map(|tokens| Gist::of(tokens)).collect(),
            tokens: sentences[sentences.len() - 1],
            tolls: if tells_of_deaths { numbers.collect() } else { Vec::new() },
            counts: counts.map(|pair| (pair[0].sense, pair[1].sense)).collect(),
            lead_of,
        }
    }

    /// The places of the sentences that do. `are_reports` is for different reports of one event, and
    /// `is_focused` for answers to one query.
    pub fn overlaps(
        &self,
        other: &Self,
        are_reports: bool,
        is_focused: bool,
    ) -> impl Iterator<Item = (usize, usize)> {
        let are_leads = self.lead_of.is_some() && self.lead_of == other.lead_of;
        let share_count = self.tolls.iter().any(|toll| other.tolls.contains(toll))
            || self.counts.iter().any(|count| other.counts.contains(count));
        // The reports of one day open with the same fact, however they word it. All of them share
        // the names, so it is the other words that tell.
        let share_words = move |theirs: &Gist| {
            let common = self
                .tokens
                .iter()
                .filter(|it| !it.is(Class::CAPITAL | Class::STOP | Class::PADDING));
            !is_focused && common.filter(|token| theirs.contains(token.sense)).count() >= 2
        };
        let repeats = move |ours: &Gist, theirs: &Gist| {
            ours.overlaps_much(theirs)
                || share_count && ours.overlaps(theirs, tuning::SAME_COUNT)
                || are_reports && ours.reports_the_same(theirs)
                || are_leads && ours.overlaps(theirs, tuning::SAME_LEAD)
                || are_leads
                    && ours.overlaps(theirs, tuning::SAME_LEAD_BY_WORDS)
                    && share_words(theirs)
        };
        let pairs =
            (0..self.gists.len()).flat_map(|at| (0..other.gists.len()).map(move |it| (at, it)));
        pairs.filter(move |&(ours, theirs)| repeats(&self.gists[ours], &other.gists[theirs]))
    }
}
