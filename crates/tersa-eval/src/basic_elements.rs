//! Basic Elements (Hovy, Lin, Zhou and Fukumoto 2006): texts compared on their triples of head,
//! modifier and relation.
//!
//! The triples come from the caller's parser, where NIST's came from Minipar. So the scores rank
//! systems in the same spirit as NIST's, but are not its numbers.

use rustc_hash::FxHashMap;
use tersa::syntax::{AnnotateError, Annotator, ParsedSentence};
use tersa::{Document, Language};

use crate::rouge::Overlap;

/// Relations of words that only carry grammar, or whose meaning is unknown.
const FUNCTION_RELATIONS: &[&str] = &[
    "agent", "aux", "auxpass", "case", "cc", "cop", "dep", "det", "expl", "mark", "preconj",
    "predet", "prep", "punct",
];

/// A head, one of its modifiers, and the relation between them. Words are lemmas in lower case.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Element {
    /// The word that is modified.
    pub head: String,
    /// The word that depends on it.
    pub modifier: String,
    /// The parser's relation, or the preposition that links the two.
    pub relation: String,
}

/// The elements of a text, with how often each occurs.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct BasicElements(FxHashMap<Element, usize>);

impl BasicElements {
    /// Parses English text in which a line break always ends a sentence.
    pub fn of_text(text: &str, annotator: &dyn Annotator) -> Result<Self, AnnotateError> {
        let document = Document::new(text.replace('\n', "\n\n"));
        let sentences = tersa::sentences(&document, Some(Language::ENGLISH));
        Ok(Self::of_sentences(&annotator.annotate(&document, &sentences)?.sentences))
    }

    /// The elements of parsed sentences.
    pub fn of_sentences(sentences: &[ParsedSentence]) -> Self {
        let mut counts = FxHashMap::default();
        for sentence in sentences {
            for element in (0..sentence.len()).filter_map(|token| element(sentence, token)) {
                *counts.entry(element).or_default() += 1;
            }
        }
        Self(counts)
    }

    /// The distinct elements, sorted.
    pub fn elements(&self) -> Vec<&Element> {
        let mut elements: Vec<_> = self.0.keys().collect();
        elements.sort();
        elements
    }

    /// What a summary with these elements shares with a reference.
    pub fn overlap(&self, reference: &Self) -> Overlap {
        let shared = |(element, ours): (_, &usize)| Some(*ours.min(reference.0.get(element)?));
        let hits = self.0.iter().filter_map(shared).sum();
        Overlap::of_counts(hits, reference.0.values().sum(), self.0.values().sum())
    }
}

/// The element in which `token` is the modifier. As in Minipar's trees, a preposition is a
/// relation, and a passive has the subject and the object of its active form.
fn element(sentence: &ParsedSentence, token: usize) -> Option<Element> {
    let lemma = |token: usize| sentence[token].lemma.as_str().to_lowercase();
    let head = sentence[token].head?;
    let (head, relation) = match sentence[token].relation.as_str() {
        "pobj" if sentence[head].relation == "agent" => (sentence[head].head?, "nsubj".to_owned()),
        "pobj" | "pcomp" => (sentence[head].head?, lemma(head)),
        "nsubjpass" => (head, "dobj".to_owned()),
        relation if FUNCTION_RELATIONS.contains(&relation) => return None,
        relation => (head, relation.to_owned()),
    };
    Some(Element { head: lemma(head), modifier: lemma(token), relation })
}
