//! What tersa summarizes: a text, and what is known about it.

mod block;
mod date;
mod excerpt;
mod json;
mod months;
mod spelling;

use std::ops::Range;

pub(crate) use block::is_default;
pub use block::{Block, BlockKind};
pub use date::{Date, DateError};
use serde::Serialize;

/// A text with its title, date and address.
///
/// In JSON it is an object in which only `text` is required, or a bare string.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Document {
    /// The name that citations use. When it is empty they use the document's place, from 1.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub id: String,
    /// The headline. It informs the summary and is never a sentence of it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub title: Option<String>,
    /// When the document was published.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub date: Option<Date>,
    /// Where the document was published.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub url: Option<String>,
    /// What a retriever made of it for the query: higher is better, on any scale.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub score: Option<f64>,
    /// The text. A summary's offsets are UTF-8 byte offsets into it.
    pub text: String,
    /// The byte ranges of the sentences, in order, when the caller has split the text.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub spans: Option<Vec<Range<usize>>>,
    /// What is known of the text's structure, in text order and without overlap. Text that no block
    /// covers is plain text, whose structure is guessed.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub blocks: Vec<Block>,
}

impl Document {
    /// A document that is only a text.
    pub fn new(text: impl Into<String>) -> Self {
        Self { text: text.into(), ..Self::default() }
    }

    /// A document whose sentences are already split. Its text has one sentence to a line.
    pub fn from_sentences(sentences: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        let (mut text, mut spans) = (String::new(), Vec::new());
        for sentence in sentences {
            let start = text.len();
            text.push_str(sentence.as_ref());
            spans.push(start..text.len());
            text.push('\n');
        }
        Self { text, spans: Some(spans), ..Self::default() }
    }

    /// The id, or for a document without one its place from 1, given its index.
    pub fn name(&self, index: usize) -> String {
        if self.id.is_empty() { (index + 1).to_string() } else { self.id.clone() }
    }

    /// The first range of a sentence, a block or a cell that is out of order, out of the text, or
    /// cuts a character.
    pub(crate) fn bad_range(&self) -> Option<&Range<usize>> {
        fn first_bad<'a>(
            text: &str,
            mut spans: impl Iterator<Item = &'a Range<usize>>,
        ) -> Option<&'a Range<usize>> {
            let mut end = 0;
            spans.find(|&span| {
                span.start < std::mem::replace(&mut end, span.end)
                    || text.get(span.clone()).is_none()
            })
        }
        let mut cells = self.blocks.iter().flat_map(|block| &block.cells);
        first_bad(&self.text, self.spans.iter().flatten())
            .or_else(|| first_bad(&self.text, self.blocks.iter().map(|block| &block.span)))
            .or_else(|| cells.find(|&cell| self.text.get(cell.clone()).is_none()))
    }

    /// Sets the id.
    pub fn with_id(self, id: impl Into<String>) -> Self {
        Self { id: id.into(), ..self }
    }

    /// Sets the title.
    pub fn with_title(self, title: impl Into<String>) -> Self {
        Self { title: Some(title.into()), ..self }
    }

    /// Sets the date.
    pub fn with_date(self, date: Date) -> Self {
        Self { date: Some(date), ..self }
    }

    /// Sets the retriever's score.
    pub fn with_score(self, score: f64) -> Self {
        Self { score: Some(score), ..self }
    }

    /// Sets the address.
    pub fn with_url(self, url: impl Into<String>) -> Self {
        Self { url: Some(url.into()), ..self }
    }
}

impl From<&str> for Document {
    fn from(text: &str) -> Self {
        Self::new(text)
    }
}

impl From<String> for Document {
    fn from(text: String) -> Self {
        Self::new(text)
    }
}
