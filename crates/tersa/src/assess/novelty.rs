//! What is news: not a repetition of the known documents, and not a figure that has since changed.

use std::cell::OnceCell;
use std::hash::BuildHasher;

use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};

use super::figures::{Figures, Revision};
use super::points::{Gravity, Points};
use super::{Assessments, Fault};
use crate::similar::{
    Neighbour, Relation, Respects, Statement, are_spelled_alike, compare, fingerprint,
};
use crate::text::{Class, Corpus, Token, distinct, informative};
use crate::tuning;

/// What a sentence that is news does to what went before it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Change {
    pub revision: Revision,
    /// How it differs from a known sentence of the same shape, if there is one.
    pub respects: Respects,
    /// There is one if it is the point of its document.
    pub point: Option<Gravity>,
}

impl Change {
    pub fn is_some(self) -> bool {
        self != Self::default()
    }
}

/// It judges a sentence when asked, so a long input pays for only the comparisons that it needs.
pub(crate) struct Novelty<'a> {
    pub assessments: &'a Assessments<'a>,
    known: &'a Corpus<'a>,
    figures: Figures<'a>,
    /// The latest known sentence with each [`imprint`] and each fingerprint, and the known titles.
    wordings: FxHashMap<u64, usize>,
    titles: FxHashMap<u64, &'a str>,
    /// The id of each known excerpt, with the imprint of each of its sentences.
    quoted: FxHashSet<(&'a str, u64)>,
    /// For each document, the id that an excerpt of it has.
    excerpt_ids: Vec<OnceCell<String>>,
    /// The document and the fingerprint of each new sentence.
    new_wordings: OnceCell<FxHashSet<(usize, u64)>>,
    points: Points<'a>,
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
            known,
            figures: Figures::new(assessments),
            wordings: (0..known.len())
                .flat_map(|at| [(imprint(known, at), at), (fingerprint(known.tokens(at)), at)])
                .collect(),
            titles: titles.collect(),
            quoted: (0..known.len())
                .filter(|&at| known.part(at).document.is_excerpt())
                .map(|at| (known.part(at).document.id.as_str(), imprint(known, at)))
                .collect(),
            excerpt_ids: vec![OnceCell::new(); assessments.corpus.parts.len()],
            new_wordings: OnceCell::new(),
            points: Points::new(assessments),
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

    fn old(&self, sentence: usize) -> Statement<'a> {
        self.assessments.space.known_statement(sentence..sentence + 1)
    }

    fn against_known(&self, sentence: usize) -> Result<Change, Fault> {
        let assessed = self.assessments;
        let (tokens, wording) =
            (assessed.tokens(sentence), fingerprint(assessed.corpus.tokens(sentence)));
        let imprint = imprint(assessed.corpus, sentence);
        if self.was_quoted(sentence, imprint)
            || self
                .titles
                .get(&wording)
                .is_some_and(|it| are_spelled_alike(it, assessed.corpus.text(sentence)))
        {
            return Err(Fault::Known);
        }
        let has_new_name = self.has_new_name(tokens);
        let nearest = assessed.space.known.of(tokens, tuning::REWORDED_PERCENT);
        let most = nearest.first().map_or(0, |it| it.shared);
        let is_close = |it: &Neighbour| {
            it.may_be_changed() || !has_new_name && it.shared + 1 >= most && it.may_be_reworded()
        };
        let close = Vec::from_iter(
            nearest.iter().copied().filter(is_close).take(tuning::NEIGHBOURS_COMPARED),
        );

        // A copy is compared with its dateline, which the known sentence has too.
        let keys = [imprint, wording];
        let copy = keys
            .iter()
            .find_map(|key| self.wordings.get(key))
            .map(|&old| (assessed.space.statement(sentence, 0), old));
        let mut changed = None;
        for (new, old) in
            copy.into_iter().chain(close.iter().map(|it| (assessed.statement(sentence), it.at)))
        {
            match compare(&new, &self.old(old)) {
                // What was so, and has since been otherwise, is news when it is so again.
                Relation::Same if !self.was_overturned(sentence, old, &close) => {
                    return Err(Fault::Known);
                }
                Relation::Changed(respects) => changed = changed.or(Some((old, respects))),
                _ => {}
            }
        }
        if close.first().is_some_and(|it| !has_new_name && self.joins_two(sentence, it.at, &close))
        {
            return Err(Fault::Known);
        }
        Ok(Change {
            revision: Revision::None,
            respects: changed.map(|it| it.1).unwrap_or_default(),
            point: self.points.of(sentence, changed, &nearest),
        })
    }

    /// Whether a known excerpt of its own document has it. What else the excerpt has, or lacks, then
    /// tells nothing.
    fn was_quoted(&self, sentence: usize, imprint: u64) -> bool {
        let corpus = self.assessments.corpus;
        let id = &self.excerpt_ids[corpus.sentences[sentence].document];
        let id = || id.get_or_init(|| corpus.part(sentence).document.excerpt_id()).as_str();
        !self.quoted.is_empty() && self.quoted.contains(&(id(), imprint))
    }

    fn has_new_name(&self, tokens: &[Token]) -> bool {
        // German gives every noun a capital, and a month may be spelled another way.
        let assessed = self.assessments;
        let is_name =
            |word: &Token| word.is(Class::CAPITAL) && !word.is(Class::PERSON | Class::TIME);
        let names = informative(tokens.get(1..).unwrap_or_default()).filter(is_name);
        assessed.analysis.language.code() != "de"
            && names.filter(|it| !assessed.space.known.holds(it.sense)).nth(1).is_some()
    }

    /// Whether a sentence says no more than a known one and its neighbour do together.
    fn joins_two(&self, sentence: usize, old: usize, close: &[Neighbour]) -> bool {
        let (assessed, within) = (self.assessments, &self.known.part(old).sentences);
        let words = distinct(informative(assessed.tokens(sentence)).map(|it| it.sense));
        let pairs = [old.max(within.start + 1) - 1, old].map(|first| first..first + 2);
        pairs.into_iter().filter(|pair| pair.end <= within.end).any(|pair| {
            let theirs = self.known.tokens_of(pair.clone());
            let held =
                words.iter().filter(|&&sense| theirs.iter().any(|it| it.sense == sense)).count();
            // What one of them would account for alone has been judged.
            held > close[0].shared
                && held * 100 >= words.len() * tuning::JOINED_PERCENT
                && !self.was_overturned(sentence, old, close)
                && compare(&assessed.statement(sentence), &assessed.space.known_statement(pair))
                    == Relation::Same
        })
    }

    /// Whether a known sentence was changed by one that came between it and the new one.
    fn was_overturned(&self, sentence: usize, old: usize, close: &[Neighbour]) -> bool {
        let (new, first) =
            (self.assessments.corpus.part(sentence).document, self.known.part(old).document);
        let is_later = |&at: &usize| match (first.date, self.known.part(at).document.date) {
            (Some(first), Some(theirs)) if first != theirs => {
                theirs.is_after(&first) && new.date.is_none_or(|it| !theirs.is_after(&it))
            }
            _ => {
                self.known.sentences[at].document > self.known.sentences[old].document
                    && new.text != first.text
            }
        };
        let is_of_another = Respects::NAME | Respects::SUBJECT | Respects::WORD;
        // A round-up gives both, and so tells of no return.
        let corpus = self.assessments.corpus;
        let is_recalled = |at: usize| {
            let document = |at: usize| corpus.sentences[at].document;
            let wording = |at| (document(at), fingerprint(self.assessments.tokens(at)));
            let all = self.new_wordings.get_or_init(|| (0..corpus.len()).map(wording).collect());
            // The known sentence may open with a dateline.
            let tokens = self.known.tokens(at);
            let mut starts = 0..(tokens.len() / 2).clamp(1, tuning::LONGEST_DATELINE / 4);
            starts.any(|start| all.contains(&(document(sentence), fingerprint(&tokens[start..]))))
        };
        close.iter().map(|it| it.at).filter(is_later).any(|at| {
            match compare(&self.old(at), &self.old(old)) {
                Relation::Changed(it) => {
                    !it.intersects(is_of_another) && it != Respects::MODALITY && !is_recalled(at)
                }
                _ => false,
            }
        })
    }
}

/// A sentence's very text, with what it stands under and who says it, as one number.
fn imprint(corpus: &Corpus, sentence: usize) -> u64 {
    let above = corpus.under(sentence).map(|at| corpus.text(at));
    FxBuildHasher.hash_one((corpus.text(sentence), above, &corpus.block(sentence).speaker))
}
