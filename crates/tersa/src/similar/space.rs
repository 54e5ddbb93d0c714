//! The text of a job, ready to be compared.

use std::cell::RefCell;
use std::ops::Range;
use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::neighbours::Neighbours;
use super::statement::{Setting, Statement, Wording};
use crate::text::{Analysis, Token, informative, words};

/// The text of a job, with an index of what the reader knows.
pub(crate) struct Space<'a> {
    pub analysis: &'a Analysis<'a>,
    pub known: Neighbours,
    /// Few sentences are ever compared, and those often.
    wordings: RefCell<FxHashMap<Stretch, Rc<Wording>>>,
}

/// Whether some sentences are known, their numbers, and how many bytes of them are skipped.
type Stretch = (bool, Range<usize>, usize);

impl<'a> Space<'a> {
    pub fn new(analysis: &'a Analysis<'a>) -> Self {
        let sentences = (0..analysis.known.len()).map(|at| analysis.known.tokens(at));
        let known = Neighbours::new(analysis.vocabulary.len(), sentences);
        Self { analysis, known, wordings: RefCell::default() }
    }

    /// How many of the informative words no known sentence has.
    pub fn unread(&self, tokens: &[Token]) -> usize {
        informative(tokens).filter(|token| !self.known.holds(token.sense)).count()
    }

    /// What a new sentence asserts after the first `skipped` bytes, which are its dateline.
    pub fn statement(&self, sentence: usize, skipped: usize) -> Statement<'a> {
        self.read(false, sentence..sentence + 1, skipped)
    }

    /// What some neighbouring sentences of one known document assert.
    pub fn known_statement(&self, sentences: Range<usize>) -> Statement<'a> {
        self.read(true, sentences, 0)
    }

    fn read(&self, is_known: bool, sentences: Range<usize>, skipped: usize) -> Statement<'a> {
        let (analysis, sentence) = (self.analysis, sentences.start);
        let corpus = if is_known { &analysis.known } else { &analysis.fresh };
        let span =
            corpus.sentences[sentence].span.start..corpus.sentences[sentences.end - 1].span.end;
        let (dateline, text) = corpus.part(sentence).document.text[span].split_at(skipped);
        let tokens = &corpus.tokens_of(sentences.clone())[words(dateline).count()..];
        let mut wordings = self.wordings.borrow_mut();
        if wordings.len() > crate::tuning::STATEMENTS_KEPT {
            wordings.clear();
        }
        let wording = wordings
            .entry((is_known, sentences, skipped))
            .or_insert_with(|| Rc::new(Wording::new(analysis, text)));
        Statement {
            setting: Setting { analysis, corpus, sentence, text, tokens },
            wording: Rc::clone(wording),
        }
    }
}
