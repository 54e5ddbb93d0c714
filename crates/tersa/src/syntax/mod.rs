//! Linguistic annotations, and the annotator that a caller supplies.
//!
//! This crate only describes annotations. The `tersa-syntax` crate makes them, or reads them from
//! CoNLL-U and CoreNLP files.

mod chain;
mod file_format;
mod labels;
mod sentence;
mod token;

use std::error::Error;
use std::ops::Range;

pub use chain::{Chain, Mention, MentionKind};
pub use file_format::FileFormat;
pub use labels::{EntityKind, Label, Pos};
pub use sentence::{Entity, ParsedSentence, TreeError};
pub use token::Token;

use crate::Document;

/// What an annotator found in some sentences of one document.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Annotation {
    /// One parsed sentence for each range that was asked for, in the same order.
    pub sentences: Vec<ParsedSentence>,
    /// The groups of mentions, within these sentences, that refer to the same thing.
    pub chains: Vec<Chain>,
}

impl Annotation {
    /// Every mention with its chain.
    pub fn mentions(&self) -> impl Iterator<Item = (&Chain, &Mention)> {
        self.chains.iter().flat_map(|chain| chain.mentions.iter().map(move |m| (chain, m)))
    }

    /// Where a mention lies in the document's text.
    pub fn span(&self, mention: &Mention) -> Range<usize> {
        self.sentences[mention.sentence].span(mention.tokens.clone())
    }
}

/// Gives sentences their tags, lemmas, trees, entities and coreference.
pub trait Annotator: Send + Sync {
    /// Annotates the given byte ranges of `document.text`, each as one sentence.
    ///
    /// The ranges are in text order, and may be all of the sentences or only some passages. A
    /// sentence's parse does not depend on the others. A pronoun is resolved only across
    /// sentences that adjoin in the text, so include the two before any that matters.
    fn annotate(
        &self,
        document: &Document,
        sentences: &[Range<usize>],
    ) -> Result<Annotation, AnnotateError>;
}

/// Why a document could not be annotated.
#[derive(Debug, thiserror::Error)]
pub enum AnnotateError {
    /// A range is outside the text, or cuts a character.
    #[error("bytes {}..{} are not a part of the document's text", .0.start, .0.end)]
    Range(Range<usize>),
    /// The annotator serves stored annotations, and has none for the document with this id.
    #[error("the document {0:?} came without annotations")]
    NotAnnotated(String),
    /// Any other failure of an annotator.
    #[error(transparent)]
    Other(Box<dyn Error + Send + Sync>),
}
