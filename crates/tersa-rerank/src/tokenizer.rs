//! A Hugging Face `tokenizer.json`.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use tersa::{TokenCounter, contain};
use tokenizers::{Encoding, TruncationParams};

use crate::Error;

/// The number of "the" in the uncased and the cased vocabulary of the English BERT.
const ENGLISH_THE: [u32; 2] = [1996, 1103];
/// Text past this is never read by a model, and the library would pair up all that it cuts off.
const MOST_BYTES: usize = 1 << 13;

/// Counts tokens as the tokenizer in this file makes them. It adds no special tokens, and ignores
/// the file's truncation and padding.
pub fn token_counter(path: &Path) -> Result<TokenCounter, Error> {
    let Tokenizer { path, inner } = Tokenizer::read(path, None)?;
    Ok(Arc::new(move |text| Ok(guarded(&path, || inner.encode_fast(text, false))?.len())))
}

pub(crate) struct Tokenizer {
    path: PathBuf,
    inner: tokenizers::Tokenizer,
}

impl Tokenizer {
    /// With `most_tokens`, the longer text of a pair is cut until both fit.
    pub fn read(path: &Path, most_tokens: Option<usize>) -> Result<Self, Error> {
        let bytes = fs::read(path).map_err(Error::io(path))?;
        let limit =
            most_tokens.map(|max_length| TruncationParams { max_length, ..Default::default() });
        let inner = guarded(path, || {
            let mut inner = tokenizers::Tokenizer::from_bytes(bytes)?;
            inner.with_padding(None).with_truncation(limit)?;
            // A "[SEP]" in a document must not end a text of a pair.
            inner.set_encode_special_tokens(most_tokens.is_some());
            Ok(inner)
        })?;
        Ok(Self { path: path.to_owned(), inner })
    }

    /// A model's files do not name its languages, but the English ones share two vocabularies.
    pub fn is_english(&self) -> bool {
        self.inner.token_to_id("the").is_some_and(|id| ENGLISH_THE.contains(&id))
    }

    /// A query and a sentence as a model reads them.
    pub fn pair(&self, query: &str, sentence: &str) -> Result<Encoding, Error> {
        let texts = [query, sentence].map(|text| &text[..text.floor_char_boundary(MOST_BYTES)]);
        guarded(&self.path, || match self.inner.encode_fast(<(_, _)>::from(texts), true)? {
            pair if pair.is_empty() => Err("it makes no tokens of a query and a sentence".into()),
            pair => Ok(pair),
        })
    }
}

/// The library panics at some faults in a file, as it loads or only as it encodes.
fn guarded<T>(path: &Path, work: impl FnOnce() -> tokenizers::Result<T>) -> Result<T, Error> {
    let outcome = contain::contained(work).unwrap_or_else(|it| Err(contain::message(&*it).into()));
    outcome.map_err(|cause| {
        Error::unusable(path, format!("not a sound Hugging Face tokenizer.json: {cause}"))
    })
}
