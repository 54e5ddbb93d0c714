//! What is news: not a repetition of the known documents, and not a figure that has since changed.

use std::cell::OnceCell;

use rustc_hash::FxHashMap;

use super::figures::{Figures, Revision};
use super::{Assessments, Fault};
use crate::similar::{Relation, Respects, are_spelled_alike, compare, fingerprint};
use crate::text::{Class, informative};
use crate::tuning;

/// What a sentence that is news does to what went before it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Change {
    pub revision: Revision,
    /// How it differs from a known sentence of the same shape, if there is one.
    pub respects: Respects,
    /// That is the point of its document, which opens with it or else repeats a known one.
    pub is_point: bool,
}

impl Change {
    pub fn is_some(self) -> bool {
        self != Self::default()
    }
}

/// It judges a sentence when asked, so a long input pays for only the comparisons that it needs.
pub(crate) struct Novelty<'a> {
    pub assessments: &'a Assessments<'a>,
    figures: Figures<'a>,
    /// The latest known sentence with each fingerprint, and the known titles.
    wordings: FxHashMap<u64, usize>,
    titles: FxHashMap<u64, &'a str>,
    /// For each document, whether most of it repeats a known one.
    reissues: Vec<OnceCell<bool>>,
}

impl<'a> Novelty<'a> {
    pub fn new(assessments: &'a Assessments<'a>) -> Self {
        let known = &assessments.analysis.known;
        let titles = known
            .parts
            .iter()
            .filter_map(|it| Some((fingerprint(&it.title), it.document.title.as_deref()?)));
        Self {
            assessments,
            figures: Figures::new(assessments),
            wordings: (0..known.len()).map(|at| (fingerprint(known.tokens(at)), at)).collect(),
            titles: titles.collect(),
            reissues: vec![OnceCell::new(); assessments.corpus.parts.len()],
        }
    }

    /// Why a sentence is not news, or else what it changes.
    pub fn judge(&self, sentence: usize) -> Result<Change, Fault> {
        let mut change = match self.assessments.analysis.is_update() {
            true => self.against_known(sentence)?,
            false => Change::default(),
        };
        if self.assessments.corpus.sentences[sentence].kind.is_prose() {
            change.revision = self.figures.revision(sentence)?;
        }
        Ok(change)
    }

    fn against_known(&self, sentence: usize) -> Result<Change, Fault> {
        let (assessed, known) = (self.assessments, &self.assessments.analysis.known);
        let (tokens, text) = (assessed.tokens(sentence), assessed.corpus.text(sentence));
        let wording = fingerprint(assessed.corpus.tokens(sentence));
        if self.titles.get(&wording).is_some_and(|title| are_spelled_alike(title, text)) {
            return Err(Fault::Known);
        }
        let senses = informative(tokens).count();
        let is_unheard = |word: &_| {
            !assessed.space.known.holds(crate::text::Token::clone(word).sense)
                && word.is(Class::CAPITAL)
                && !word.is(Class::STOP | Class::PADDING | Class::PERSON)
        };
        let has_new_name = tokens.iter().skip(1).any(is_unheard);
        let neighbours = assessed.space.known.of(tokens, tuning::REWORDED_PERCENT);
        let mut close = neighbours
            .iter()
            .filter(|it| {
                let may_repeat = !has_new_name
                    && senses <= it.shared + tuning::REWORDED_SENSES
                    && senses <= 2 * it.senses + 2
                    && it.shared * 100 >= senses * tuning::REWORDED_PERCENT;
                may_repeat || it.shared * 100 >= it.senses.min(senses) * tuning::CHANGED_PERCENT
            })
            .map(|it| it.at)
            .take(tuning::NEIGHBOURS_COMPARED)
            .peekable();
        let (closest, mut changed) = (close.peek().copied(), None);
        for old in self.wordings.get(&wording).copied().into_iter().chain(close) {
            match compare(
                &assessed.statement(sentence),
                &assessed.space.known_statement(old..old + 1),
            ) {
                // What was so, and has since been otherwise, is news when it is so again.
                Relation::Same if !self.was_overturned(old, &neighbours) => {
                    return Err(Fault::Known);
                }
                Relation::Same => changed = Some((old, Respects::POLARITY)),
                Relation::Changed(respects) => changed = changed.or(Some((old, respects))),
                Relation::Different { .. } => {}
            }
        }
        // One new sentence may join what two old ones said.
        let pairs =
            closest.filter(|_| !has_new_name && changed.is_none()).into_iter().flat_map(|at| {
                let within = &known.part(at).sentences;
                [at.max(within.start + 1) - 1, at]
                    .map(|it| it..it + 2)
                    .into_iter()
                    .filter(|it| it.end <= within.end)
            });
        for pair in pairs {
            let held = informative(tokens).filter(|word| {
                known.tokens_of(pair.clone()).iter().any(|it| it.sense == word.sense)
            });
            if held.count() * 100 >= senses * tuning::JOINED_PERCENT
                && compare(&assessed.statement(sentence), &assessed.space.known_statement(pair))
                    == Relation::Same
            {
                return Err(Fault::Known);
            }
        }
        let Some((old, respects)) = changed else { return Ok(Change::default()) };
        let mut before = assessed.corpus.part(sentence).sentences.start..sentence;
        let are_leads = before.all(|at| assessed.flaw(at) >= Some(Fault::Fragment))
            && known.tokens_of(known.part(old).sentences.start..old).len() < tuning::BEFORE_LEAD
            && !(respects - Respects::SLIGHT).is_empty()
            && neighbours
                .iter()
                .any(|it| it.at == old && it.shared * 100 >= senses * tuning::REISSUED_PERCENT);
        let is_point = respects != Respects::SUBJECT
            && (are_leads || self.is_reissue(assessed.corpus.sentences[sentence].document));
        Ok(Change { revision: Revision::None, respects, is_point })
    }

    /// Whether a known sentence is contradicted by one that the reader has read since.
    fn was_overturned(&self, old: usize, neighbours: &[crate::similar::Neighbour]) -> bool {
        let (space, known) = (self.assessments.space, &self.assessments.analysis.known);
        let is_later = |at: usize| {
            known
                .part(at)
                .document
                .date
                .zip(known.part(old).document.date)
                .is_some_and(|(ours, theirs)| ours.is_after(&theirs))
        };
        let mut later = neighbours
            .iter()
            .take(tuning::NEIGHBOURS_COMPARED)
            .map(|it| it.at)
            .filter(|&at| is_later(at));
        later.any(|at| {
            compare(&space.known_statement(at..at + 1), &space.known_statement(old..old + 1))
                .contradicts()
        })
    }

    fn is_reissue(&self, document: usize) -> bool {
        let (assessed, known) = (self.assessments, &self.assessments.analysis.known);
        *self.reissues[document].get_or_init(|| {
            let (mut total, mut borrowed) = (0, FxHashMap::<usize, usize>::default());
            for tokens in
                assessed.corpus.parts[document].sentences.clone().map(|at| assessed.tokens(at))
            {
                let senses = crate::similar::Signature::of(tokens).len();
                let neighbours = assessed.space.known.of(tokens, tuning::REISSUED_PERCENT);
                let close = neighbours
                    .iter()
                    .filter(|it| it.shared * 100 >= senses * tuning::REISSUED_PERCENT);
                for source in crate::text::distinct(close.map(|it| known.sentences[it.at].document))
                {
                    *borrowed.entry(source).or_default() += tokens.len();
                }
                total += tokens.len();
            }
            borrowed.into_values().any(|words| 2 * words > total)
        })
    }
}
