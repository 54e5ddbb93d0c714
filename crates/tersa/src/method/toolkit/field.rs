//! The sentences that a method ranks: as they stand, or as the readability rules leave them.

use crate::analyze::{Corpus, Token, Vectors};
use crate::candidates::Screen;
use crate::realize::Extract;
use crate::summarizer::Job;

/// The sentences of a job.
pub(crate) struct Field<'a> {
    pub job: &'a Job<'a>,
    pub corpus: &'a Corpus<'a>,
    /// Always there when the job asks for a readable summary.
    pub screen: Option<Screen<'a>>,
}

impl<'a> Field<'a> {
    pub fn new(job: &'a Job<'a>) -> Self {
        let screen = job.settings.readable.then(|| Screen::new(job));
        Self { job, corpus: &job.analysis.fresh, screen }
    }

    /// For a method that has a filter for datelines and noise of its own.
    pub fn screened(job: &'a Job<'a>) -> Self {
        Self { job, corpus: &job.analysis.fresh, screen: Some(Screen::new(job)) }
    }

    pub fn sentences(&self) -> std::ops::Range<usize> {
        0..self.corpus.len()
    }

    /// A sentence's tokens. Once screened, a dateline has none, and neither has page furniture.
    pub fn tokens(&self, sentence: usize) -> &'a [Token] {
        match &self.screen {
            Some(screen) if screen.is_content(sentence) => screen.tokens(sentence),
            Some(_) => &[],
            None => self.corpus.tokens(sentence),
        }
    }

    pub fn words(&self, sentence: usize) -> usize {
        self.corpus.sentences[sentence].words
    }

    pub fn extract(&self, sentence: usize) -> Extract {
        match &self.screen {
            Some(screen) => screen.extract(sentence),
            None => Extract::whole(self.corpus, sentence),
        }
    }

    /// One row for each sentence, and then one for `extra`, if any.
    pub fn vectors(&self, extra: Option<&[Token]>) -> Vectors {
        let rows = self.sentences().map(|sentence| self.tokens(sentence)).chain(extra);
        Vectors::new(rows, self.job.analysis.vocabulary.len())
    }

    /// Each sentence's place in its document, from 1. Those without tokens take up no place.
    pub fn positions(&self) -> Vec<f64> {
        let mut positions = Vec::with_capacity(self.corpus.len());
        for part in &self.corpus.parts {
            let mut position = 1.0;
            for sentence in part.sentences.clone() {
                positions.push(position);
                position += f64::from(!self.tokens(sentence).is_empty());
            }
        }
        positions
    }

    /// Each document's first sentence with tokens.
    pub fn leads(&self) -> impl Iterator<Item = Option<usize>> {
        let has_tokens = |&sentence: &usize| !self.tokens(sentence).is_empty();
        self.corpus.parts.iter().map(move |part| part.sentences.clone().find(has_tokens))
    }
}
