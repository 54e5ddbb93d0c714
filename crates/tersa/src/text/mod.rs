//! Text to sentences, terms and offsets.

mod corpus;
mod extract;
mod furniture;
mod language;
mod languages;
mod layout;
mod lexicon;
mod outline;
mod pieces;
mod porter2;
mod punctuation;
mod scan;
mod sentences;
mod structure;
mod vocabulary;
mod word_map;
mod words;

use std::ops::Range;

pub(crate) use corpus::{Corpus, Part};
pub(crate) use extract::Extract;
pub use extract::{Edit, EditKind};
pub(crate) use furniture::FURNITURE;
pub use language::Language;
pub(crate) use layout::list_marker;
pub(crate) use lexicon::{Class, english_class, linking_words};
pub(crate) use punctuation::Marks;
use sentences::is_cased;
pub(crate) use sentences::{footnote_mark, is_terminated, needs_no_stop, without_closers};
pub(crate) use vocabulary::{Term, Token, Vocabulary, distinct, fold, informative};
pub use words::{collapse, count_words};
pub(crate) use words::{is_listed, is_space, is_unspaced, words};

use crate::{Block, Document, Error, MAX_TEXT_BYTES};

/// What the units of a document are.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Layout {
    /// Sentences of running text, for people to read.
    #[default]
    Prose,
    /// For a language model's context: list items are kept whole, each unit has its own line, and
    /// nothing is left out for reading badly.
    Context,
}

/// All the blocks of a document: its own, and those guessed in the rest of its text.
///
/// It fails if the range of a sentence, a block or a cell does not fit the text.
///
/// ```
/// let blocks = tersa::blocks(&tersa::Document::new("## Retries\nThe timeout is 90 seconds."))?;
/// assert_eq!((blocks[0].kind, &blocks[0].span), (tersa::BlockKind::Heading, &(3..10)));
/// # Ok::<(), tersa::Error>(())
/// ```
pub fn blocks(document: &Document) -> Result<Vec<Block>, Error> {
    check_spans(std::slice::from_ref(document))?;
    Ok(structure::blocks(document, is_cased(&document.text)))
}

/// The byte ranges of a document's sentences, headings, rows and code, without bullets or speakers'
/// names. The language is detected when it is `None`. If a block's range is bad, there are none,
/// and [`blocks`] says why.
///
/// ```
/// let document = tersa::Document::new("Dr. Lee left at 9 a.m. She was late.");
/// assert_eq!(tersa::sentences(&document, None), [0..22, 23..36]);
/// ```
pub fn sentences(document: &Document, language: Option<Language>) -> Vec<Range<usize>> {
    if let Some(spans) = &document.spans {
        return spans.clone();
    }
    if document.bad_range().is_some() {
        return Vec::new();
    }
    let (text, cased) = (document.text.as_str(), is_cased(&document.text));
    let language = language.unwrap_or_else(|| Language::detect([text]));
    let (blocks, splitter) =
        (structure::blocks(document, cased), sentences::Splitter { text, language, cased });
    pieces::pieces(document, &blocks, &splitter, Layout::Prose)
        .into_iter()
        .map(|it| it.span)
        .collect()
}

/// The documents, the known documents and the query of one job, over one vocabulary.
pub(crate) struct Analysis<'a> {
    pub input: Input<'a>,
    pub language: Language,
    pub vocabulary: Vocabulary<'a>,
    /// The documents to summarize.
    pub fresh: Corpus<'a>,
    /// The documents that the reader has read.
    pub known: Corpus<'a>,
    /// Empty when there is no query.
    pub query: Vec<Token>,
}

/// What an analysis is made from.
#[derive(Clone, Copy, Default)]
pub(crate) struct Input<'a> {
    pub documents: &'a [Document],
    pub known: &'a [Document],
    pub query: Option<&'a str>,
    pub language: Option<Language>,
    pub layout: Layout,
}

impl<'a> Analysis<'a> {
    pub fn new(input: Input<'a>) -> Result<Self, Error> {
        let all = || input.documents.iter().chain(input.known);
        let bytes = all().map(|document| document.text.len()).sum();
        if bytes > MAX_TEXT_BYTES {
            return Err(Error::TooLarge { bytes });
        }
        [input.documents, input.known].iter().try_for_each(|documents| check_spans(documents))?;
        let texts = all().map(|document| document.text.as_str());
        let language = input.language.unwrap_or_else(|| Language::detect(texts));
        let mut vocabulary = Vocabulary::new(language, bytes);
        Ok(Self {
            fresh: Corpus::new(input.documents, language, input.layout, &mut vocabulary),
            known: Corpus::new(input.known, language, input.layout, &mut vocabulary),
            query: vocabulary.tokenize(input.query.unwrap_or_default()),
            input,
            language,
            vocabulary,
        })
    }

    /// Fails if there is no word, unless this is an update, to which that is no news.
    pub fn of_words(input: Input<'a>) -> Result<Self, Error> {
        let analysis = Self::new(input)?;
        let has_words = !analysis.fresh.all_tokens().is_empty();
        (has_words || analysis.is_update()).then_some(analysis).ok_or(Error::NoText)
    }

    /// The terms of a text from outside the job, with `None` for a word that the job lacks.
    pub fn terms_of(&self, text: &str) -> Vec<Option<Term>> {
        let mut own = Vocabulary::new(self.language, text.len());
        own.tokenize(text).iter().map(|token| self.vocabulary.term(own.stem(token.term))).collect()
    }

    pub fn is_update(&self) -> bool {
        !self.known.parts.is_empty()
    }
}

fn check_spans(documents: &[Document]) -> Result<(), Error> {
    for (index, document) in documents.iter().enumerate() {
        if let Some(span) = document.bad_range().cloned() {
            return Err(Error::BadSpan { document: document.name(index), span });
        }
    }
    Ok(())
}
