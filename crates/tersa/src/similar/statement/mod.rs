//! A sentence as the comparison reads it: words, phrases, clauses, and where it stands.

mod context;
mod kin;
mod numbers;
mod phrases;
mod set;
mod setting;
mod word;

pub(super) use set::Set;
pub(super) use setting::Setting;
pub(super) use word::Word;
pub(crate) use word::is_sign;

use std::ops::Deref;
use std::rc::Rc;

use kin::Kin;

use super::thesaurus::{Entry, Traits};
use crate::BlockKind;
use crate::text::Analysis;

/// The words that say how far a claim holds, so that leaving one out changes it.
pub(super) const QUALIFYING: Traits =
    Traits::WILL.union(Traits::MAY).union(Traits::MUST).union(Traits::LIMIT);

/// One or more words that the thesaurus has as one.
#[derive(Clone, Copy, Debug)]
pub(super) struct Phrase {
    pub words: Set,
    pub meanings: Entry,
}

/// What a sentence asserts. It derefs to its wording.
pub(crate) struct Statement<'a> {
    pub(super) setting: Setting<'a>,
    pub(super) wording: Rc<Wording>,
}

/// What the words of a sentence assert, wherever it stands.
#[derive(Default)]
pub(crate) struct Wording {
    pub(super) words: Vec<Word>,
    /// The longest first. There are none, and the sets are empty, if the words are too many.
    pub(super) phrases: Vec<Phrase>,
    pub(super) kin: Kin,
    /// The words that assert something, other than negations.
    pub(super) content: Set,
    /// For each trait, the words that have it.
    by_trait: [Set; 32],
    /// The first word of each clause but the first.
    openings: Set,
    /// The words that say who says it.
    pub(super) source: Set,
}

impl Deref for Statement<'_> {
    type Target = Wording;

    fn deref(&self) -> &Wording {
        &self.wording
    }
}

impl Statement<'_> {
    pub(super) fn is_prose(&self) -> bool {
        self.setting.corpus.sentences[self.setting.sentence].kind.is_prose()
    }

    /// Whether the two have the same words and signs. Only in code does the letter case count.
    pub(super) fn is_spelled_as(&self, other: &Self) -> bool {
        let is_code = self.setting.corpus.sentences[self.setting.sentence].kind == BlockKind::Code;
        let mut pairs = self.words.iter().zip(&other.words);
        self.words.len() == other.words.len()
            && pairs.all(|(ours, theirs)| {
                ours.spelling == theirs.spelling
                    && (!is_code
                        || (&ours.text, ours.gap.trim()) == (&theirs.text, theirs.gap.trim()))
            })
    }
}

impl Wording {
    pub(super) fn new(analysis: &Analysis, text: &str) -> Self {
        let language = analysis.language;
        let mut words = word::read(analysis, text);
        numbers::join(&mut words, language);
        let mut wording = Self { words, ..Self::default() };
        if wording.words.len() <= Set::ROOM {
            wording.find_names(language);
            wording.find_phrases(language);
            wording.find_bounds();
            wording.find_labels();
            wording.index_traits();
            let silent = Traits::EMPTY
                | Traits::ARTICLE
                | Traits::SAYS
                | Traits::NOT
                | Traits::PASSIVE
                | Traits::BY;
            wording.content = (wording.all() - wording.with(silent))
                | wording.with(QUALIFYING | Traits::INFLECTED | Traits::NAME);
            wording.openings = wording.with(Traits::AFTER_BREAK | Traits::BUT);
            wording.source = wording.find_source();
            wording.kin = Kin::new(&wording.words, &wording.phrases);
        }
        wording
    }

    pub(super) fn all(&self) -> Set {
        Set::span(0..self.words.len())
    }

    /// The words that have any of these traits.
    #[inline]
    pub(super) fn with(&self, traits: Traits) -> Set {
        Set::of_bits(traits.bits()).iter().fold(Set::default(), |all, it| all | self.by_trait[it])
    }

    /// The same, while the traits are still being found.
    fn scan(&self, traits: Traits) -> Set {
        self.all().filter(|at| self.words[at].is(traits))
    }

    fn index_traits(&mut self) {
        for (at, word) in self.words.iter().enumerate() {
            Set::of_bits(word.traits.bits()).iter().for_each(|it| self.by_trait[it] |= Set::of(at));
        }
    }

    /// The words of the clause that a word is in.
    pub(super) fn clause(&self, at: usize) -> Set {
        let start = self.openings.before(at + 1).last().unwrap_or(0);
        Set::span(start..self.openings.after(at).first().unwrap_or(self.words.len()))
    }

    /// Whether a word comes before the first verb, and there is one. Only English has its verbs marked.
    pub(super) fn is_in_subject(&self, at: usize) -> bool {
        let verbs = self.with(Traits::PAST | Traits::VERB) - self.source;
        verbs.first().is_some_and(|verb| at < verb)
    }
}
