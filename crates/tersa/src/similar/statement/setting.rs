//! Where a sentence stands: under which title and headings, in whose mouth, on which day.

use super::Word;
use crate::similar::thesaurus::Traits;
use crate::text::{Analysis, Corpus, Language, Part, Term, Token};
use crate::{Date, tuning};

/// A sentence of the new or of the known documents.
#[derive(Clone, Copy)]
pub(crate) struct Setting<'a> {
    pub analysis: &'a Analysis<'a>,
    pub corpus: &'a Corpus<'a>,
    pub sentence: usize,
    /// Its text and its tokens, without any dateline.
    pub text: &'a str,
    pub tokens: &'a [Token],
}

impl<'a> Setting<'a> {
    pub fn is_english(&self) -> bool {
        self.analysis.language == Language::ENGLISH
    }

    pub fn part(&self) -> &'a Part<'a> {
        self.corpus.part(self.sentence)
    }

    pub fn date(&self) -> Option<Date> {
        self.part().document.date
    }

    /// Whether the title, a heading or the speaker gives a word, or the sentences just before do if it
    /// is a name or says who speaks.
    pub fn names(&self, word: &Word, is_source: bool) -> bool {
        let is_name = is_source || word.is(Traits::NAME) && !word.is(Traits::NUMBER);
        let mut labels = self.labels().chain(self.corpus.speaker(self.sentence)).peekable();
        let is_worthwhile = is_name || labels.peek().is_some();
        let token = is_worthwhile.then(|| self.analysis.vocabulary.spelled(&word.text));
        let Some(token) = token.flatten() else { return false };
        let is_it = |other: &Token| other.term == token.term;
        let first =
            self.sentence.saturating_sub(tuning::NAMED_WITHIN).max(self.part().sentences.start);
        let mut said_before =
            self.corpus.tokens_of(first..self.sentence).iter().chain(&self.part().title);
        is_name && said_before.any(is_it) || labels.any(is_it)
    }

    /// Whether the sentence or the opening of its document has a word.
    pub fn has(&self, word: &Word) -> bool {
        self.analysis.vocabulary.spelled(&word.text).is_some_and(|it| self.mentions(it.sense))
    }

    /// The words of what it stands under, and of a title that is short enough to name a subject.
    pub fn labels(&self) -> impl Iterator<Item = &'a Token> + Clone {
        let (corpus, title) = (self.corpus, &self.part().title);
        let above = std::iter::successors(corpus.under(self.sentence), |&at| corpus.under(at));
        let headings = above.filter(|&at| !corpus.is_headline(at)).flat_map(|at| corpus.tokens(at));
        headings.chain(title.iter().filter(|_| title.len() <= tuning::LONGEST_SUBJECT))
    }

    pub fn lead(&self) -> &'a [Token] {
        let mut sentences = self.part().sentences.clone().take(tuning::LEAD_WITHIN);
        let lead = sentences.find(|&at| self.corpus.tokens(at).len() >= tuning::FEWEST_TOKENS);
        lead.map_or(self.tokens, |at| self.corpus.tokens(at))
    }

    /// Whether the sentence, the title or the opening of the document has a word of this sense.
    pub fn mentions(&self, sense: Term) -> bool {
        self.tokens
            .iter()
            .chain(&self.part().title)
            .chain(self.opening())
            .any(|it| it.sense == sense)
    }

    pub fn opening(&self) -> impl Iterator<Item = &'a Token> {
        self.corpus.tokens_of(self.part().sentences.clone()).iter().take(tuning::OPENING_TOKENS)
    }
}
