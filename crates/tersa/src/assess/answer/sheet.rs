//! One question as the networks are fitted to it.

use super::clues::Clues;
use super::outside::framed;
use super::question::Question;
use crate::assess::Screen;
use crate::text::{Language, collapse};

/// The clues to a question's sentences, with their texts.
pub struct Sheet {
    /// It has a row for each sentence.
    pub clues: Clues,
    /// Each sentence as its document has it.
    pub texts: Vec<String>,
    /// Each as a scorer is given it.
    pub framed: Vec<String>,
    /// That of the documents.
    pub language: Language,
}

impl Sheet {
    pub(crate) fn new(screen: &Screen) -> Self {
        let clues =
            Clues::new(screen, &Question::new(screen.analysis, 0..screen.analysis.query.len()));
        Self {
            texts: clues.sentences.iter().map(|&at| collapse(screen.corpus.text(at))).collect(),
            framed: clues.sentences.iter().map(|&at| framed(screen, at)).collect(),
            language: screen.analysis.language,
            clues,
        }
    }
}
