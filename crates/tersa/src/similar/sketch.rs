//! A document's sentences in a few bytes each, to be kept and searched.

use std::any::TypeId;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::ops::Range;

use crate::text::{Analysis, Input, informative};
use crate::{Document, Error, Language};

/// The senses of a longer sentence are cut off here.
const MOST_SENSES: usize = 255;

/// What a document's sentences say, in about 30 bytes each, for a [`Recall`](super::Recall).
///
/// Sketches compare only if one [`maker`](Self::maker) made them, for one language.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Sketch {
    /// The byte ranges of the sentences.
    pub spans: Vec<Range<usize>>,
    /// What they say.
    pub bytes: Vec<u8>,
}

/// A hash of one sense, in little-endian order.
pub(super) type Sense = [u8; 2];

/// One sentence of a sketch.
#[derive(Clone, Copy)]
pub(super) struct Line<'a> {
    /// A hash of all its terms in order.
    pub wording: u32,
    /// The senses of its informative words, in order.
    pub senses: &'a [Sense],
}

impl Sketch {
    /// The release, with a digest of all of this crate's sources.
    pub const VERSION: &str = concat!(env!("CARGO_PKG_VERSION"));

    /// A mark that changes with anything that a sketch may depend on: the sources, the libraries
    /// that bring stems and stop lists, and the compiler with its Unicode tables.
    pub fn maker() -> String {
        // Cargo mixes the versions of the compiler and of every dependency into a crate's type ids.
        let build = BuildHasherDefault::<DefaultHasher>::new().hash_one(TypeId::of::<Self>());
        format!("{}.{build:016x}", Self::VERSION)
    }

    /// The sketch of each document.
    pub fn of(documents: &[Document], language: Language) -> Result<Vec<Self>, Error> {
        let input = Input { documents, language: Some(language), ..Input::default() };
        let Analysis { vocabulary, fresh: corpus, .. } = Analysis::new(input)?;
        let stems = (0..vocabulary.len()).map(|term| vocabulary.stem(term as u32));
        let codes: Vec<u32> = stems.map(|stem| fnv(stem.bytes())).collect();
        let sketch = |sentences: Range<usize>| {
            let mut sketch = Self::default();
            for sentence in sentences {
                let tokens = corpus.tokens(sentence);
                let terms =
                    tokens.iter().flat_map(|token| codes[token.term as usize].to_le_bytes());
                let senses = || informative(tokens).take(MOST_SENSES);
                sketch.spans.push(corpus.sentences[sentence].span.clone());
                sketch.bytes.push(senses().count() as u8);
                sketch.bytes.extend(fnv(terms).to_le_bytes());
                for code in senses().map(|token| codes[token.sense as usize]) {
                    sketch.bytes.extend(((code ^ code >> 16) as u16).to_le_bytes());
                }
            }
            sketch
        };
        Ok(corpus.parts.iter().map(|part| sketch(part.sentences.clone())).collect())
    }
}

/// The sentences in a sketch's bytes, as far as they are whole.
pub(super) fn lines(mut bytes: &[u8]) -> impl Iterator<Item = Line<'_>> {
    std::iter::from_fn(move || {
        let (&[count, wording @ ..], rest) = bytes.split_first_chunk::<5>()?;
        let senses;
        (senses, bytes) = rest.split_at_checked(2 * usize::from(count))?;
        Some(Line { wording: u32::from_le_bytes(wording), senses: senses.as_chunks().0 })
    })
}

/// FNV-1a. Unlike the hashes of tables, it is the same on every machine and in every release.
fn fnv(bytes: impl Iterator<Item = u8>) -> u32 {
    bytes.fold(0x811c_9dc5, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193))
}
