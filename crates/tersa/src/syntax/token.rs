//! A word or a punctuation mark.

use super::{EntityKind, Label, Pos};

/// A word or a punctuation mark, with its annotations. Whitespace is never a token.
#[derive(Clone, Debug, PartialEq)]
pub struct Token {
    /// The byte offset in `Document.text` at which the token starts.
    pub start: usize,
    /// The byte offset just past its end.
    pub end: usize,
    /// The dictionary form. Names keep their capitals.
    pub lemma: Label,
    /// The fine part of speech: in English, a Penn Treebank tag such as `NNS` or `VBD`.
    pub tag: Label,
    /// The coarse part of speech.
    pub pos: Pos,
    /// The index in the sentence of the token that this one depends on. The root has none.
    pub head: Option<usize>,
    /// The relation to the head, by spaCy's English names: `ROOT`, `nsubj`, `dobj`, `prep`, `pobj`.
    ///
    /// Trees read from Universal Dependencies keep their shape, and the relations that spaCy
    /// lacks, such as `obl`, `cop` and `flat`.
    pub relation: Label,
    /// The kind of the named entity that the token is a part of.
    pub entity: Option<EntityKind>,
    /// Whether the token is the first of its entity.
    pub starts_entity: bool,
}

impl Token {
    /// The token as it is written in `text`, which is its document's text.
    pub fn text<'a>(&self, text: &'a str) -> &'a str {
        &text[self.start..self.end]
    }
}
