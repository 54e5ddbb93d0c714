//! Coreference: mentions of the same thing.

use std::ops::Range;

/// Two or more mentions of the same thing.
#[derive(Clone, Debug, PartialEq)]
pub struct Chain {
    /// The mentions, in text order.
    pub mentions: Vec<Mention>,
    /// The index of the mention that names the thing best: the fullest name, if it has one.
    pub representative: usize,
}

impl Chain {
    /// The mention that names the thing best.
    pub fn representative(&self) -> &Mention {
        &self.mentions[self.representative]
    }
}

/// A phrase that refers to something.
#[derive(Clone, Debug, PartialEq)]
pub struct Mention {
    /// The index of its sentence in `Annotation::sentences`.
    pub sentence: usize,
    /// Its tokens in that sentence. A name comes without titles, appositives or a possessive *'s*.
    pub tokens: Range<usize>,
    /// The index in the sentence of its head token.
    pub head: usize,
    /// How it refers.
    pub kind: MentionKind,
    /// Whether this is a pronoun whose link is sure enough for a summary to print the chain's
    /// representative in its place.
    pub substitutable: bool,
}

/// How a mention refers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MentionKind {
    /// By name: *Ada Okafor*.
    Name,
    /// By a common noun: *the mayor*.
    Description,
    /// By a pronoun, which may be possessive: *she*, *her*.
    Pronoun,
}
