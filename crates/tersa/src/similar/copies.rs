//! The same sentence twice, and the same article twice.

use std::hash::{Hash, Hasher};

use rustc_hash::{FxHashMap, FxHasher};

use super::statement::is_sign;
use crate::text::{Corpus, Token};
use crate::tuning;

/// A sentence's terms as one number.
pub(crate) fn fingerprint<'t>(tokens: impl IntoIterator<Item = &'t Token>) -> u64 {
    let mut hasher = FxHasher::default();
    tokens.into_iter().for_each(|token| (token.term + 1).hash(&mut hasher));
    hasher.finish()
}

/// Whether two texts differ at most in letter case, spacing and punctuation. A fingerprint does not
/// see endings or signs, and so takes $20 for £20 and −5 for 5.
pub(crate) fn are_spelled_alike(one: &str, other: &str) -> bool {
    fn letters(text: &str) -> impl Iterator<Item = char> {
        let is_minus = |at: usize| {
            text[at..].strip_prefix('-').is_some_and(|it| it.starts_with(char::is_numeric))
        };
        let kept = text
            .char_indices()
            .filter(move |&(at, c)| c.is_alphanumeric() || is_sign(c) || is_minus(at));
        kept.flat_map(|(_, c)| c.to_lowercase())
    }
    one == other || letters(one).eq(letters(other))
}

/// Which sentences and documents repeat earlier ones.
pub(crate) struct Copies {
    /// For each sentence, the first one with the same terms, which may be itself.
    pub first: Vec<usize>,
    /// For each document, the one that it is a copy of, which may be itself.
    pub original: Vec<usize>,
}

impl Copies {
    /// `tokens` gives a sentence's tokens without any dateline, or none to leave it out.
    pub fn find<'t>(corpus: &Corpus, tokens: impl Fn(usize) -> &'t [Token]) -> Self {
        let mut seen = FxHashMap::with_capacity_and_hasher(corpus.len(), Default::default());
        let mut first_like = |sentence| match tokens(sentence) {
            [] => sentence,
            tokens => *seen.entry(fingerprint(tokens)).or_insert(sentence),
        };
        let first: Vec<_> = (0..corpus.len()).map(&mut first_like).collect();
        let mut original: Vec<usize> = Vec::with_capacity(corpus.parts.len());
        for (document, part) in corpus.parts.iter().enumerate() {
            let mut borrowed = FxHashMap::<usize, usize>::default();
            for sentence in
                part.sentences.clone().filter(|&sentence| first[sentence] < part.sentences.start)
            {
                let source = original[corpus.sentences[first[sentence]].document];
                *borrowed.entry(source).or_default() += tokens(sentence).len();
            }
            let total: usize = part.sentences.clone().map(|sentence| tokens(sentence).len()).sum();
            let source = borrowed
                .into_iter()
                .find(|&(_, words)| words as f32 >= tuning::COPIED_SHARE * total as f32);
            original.push(source.map_or(document, |(source, _)| source));
        }
        Self { first, original }
    }
}
