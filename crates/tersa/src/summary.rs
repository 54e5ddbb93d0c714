//! The result: sentences that point back to their sources.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::document::is_default;
use crate::guide::Aspect;
use crate::text::collapse;
use crate::{BlockKind, Date, Document, Edit, secrets};

/// A summary. It displays as its text.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Summary {
    /// The sentences, joined. Each item, row and piece of code has a line of its own.
    pub text: String,
    /// The words in `text`, as [`count_words`](crate::count_words) counts them.
    pub words: usize,
    /// The sentences in reading order.
    pub sentences: Vec<Sentence>,
    /// The documents that the sentences come from, in the order of first citation.
    #[serde(default)]
    pub sources: Vec<Source>,
    /// The name of the guide that was followed: for `auto`, the one that it chose.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub guide: Option<String>,
    /// Every aspect of that guide, with the phrases that answer it.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub aspects: Vec<Aspect>,
    /// What the reader should be told, such as why the summary is empty.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub notices: Vec<Notice>,
    /// With [`explain`](crate::Summarizer::explain), every sentence from the best to the worst.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub ranking: Vec<Ranked>,
}

/// A sentence of a summary.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Sentence {
    /// The span with its edits applied and, unless it is code, its whitespace collapsed.
    pub text: String,
    /// The id of its document.
    pub document: String,
    /// The index of its document among those summarized.
    pub index: usize,
    /// The byte offset in the document's text at which it starts.
    pub start: usize,
    /// The byte offset just past its end.
    pub end: usize,
    /// The page, section, speaker and time at which it starts.
    #[serde(flatten)]
    pub location: Location,
    /// The kind of block that it is, or is in.
    #[serde(default, skip_serializing_if = "is_default")]
    pub kind: BlockKind,
    /// If it starts a list item that is printed in its list, the bullet or number: `-` or `2.`,
    /// after two spaces for each list that this list is within. It is no part of `text`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub marker: Option<String>,
    /// How much the method values it. Scores compare only within one summary.
    pub score: f32,
    /// With a query, the chance from 0 to 1 that it is a part of the answer. It compares between
    /// summaries.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub relevance: Option<f32>,
    /// What was changed in the span, in text order.
    pub edits: Vec<Edit>,
    /// Whether it says "yesterday", "on Monday" or the like, and so needs its document's date.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub relative_date: bool,
    /// With [`corroborate`](crate::Summarizer::corroborate), where other documents say the same.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub also: Vec<Citation>,
}

/// Where a person would look for a sentence, as far as its document says.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Location {
    /// The page, from 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub page: Option<u32>,
    /// The heading that it stands under.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub section: Option<String>,
    /// Who says it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub speaker: Option<String>,
    /// When, in seconds on the recording's clock.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub time: Option<f64>,
}

/// A place in a document.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Citation {
    /// The document's id.
    pub document: String,
    /// The index of the document among those summarized.
    pub index: usize,
    /// The byte offset in the document's text at which the place starts.
    pub start: usize,
    /// The byte offset just past its end.
    pub end: usize,
    /// The page, section, speaker and time at which it starts.
    #[serde(flatten)]
    pub location: Location,
}

/// A document that a summary cites.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Source {
    /// The document's id.
    pub id: String,
    /// The index of the document among those summarized.
    pub index: usize,
    /// Its title.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub title: Option<String>,
    /// Its date.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub date: Option<Date>,
    /// Its address.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub url: Option<String>,
}

impl Source {
    pub(crate) fn of(document: &Document, index: usize) -> Self {
        let url = document.url.as_deref().map(|url| secrets::shown(url).into_owned());
        let title = document.title.as_deref().map(collapse);
        Self { id: document.name(index), index, title, date: document.date, url }
    }
}

/// Something that the reader of a summary should be told. It displays as a message.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Notice {
    /// The documents add nothing to the known ones, and the summary is empty.
    NothingNew,
    /// Nothing in the documents answers the query, and the summary is empty.
    QueryUnmatched,
    /// Nothing in the one document answers the query, and the summary is a general one.
    QueryIgnored,
    /// The query names no subject, as in "What happened?", and the summary is a general one.
    QueryWithoutSubject,
    /// The guide `auto` found none of the built-in guides fitting, and the summary is unguided.
    NoGuideFits,
    /// The method, with its parameters, chooses without the query.
    QueryUnused,
    /// The method, with its parameters, chooses without the known documents.
    KnownUnused,
    /// The method chooses without the guide, and its summary is only checked against it.
    GuideUnused,
    /// There is no query, so the cross-encoder or the scorer was not used.
    RerankUnused,
}

impl fmt::Display for Notice {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::NothingNew => "nothing is new",
            Self::QueryUnmatched => {
                "nothing in the documents answers the query, so there is no summary"
            }
            Self::QueryIgnored => {
                "nothing in the document answers the query, so this is a general summary"
            }
            Self::NoGuideFits => "no built-in guide fits the documents, so the summary is unguided",
            Self::QueryWithoutSubject => "the query names no subject, so this is a general summary",
            Self::QueryUnused => "the method ignores the query, so this is a general summary",
            Self::KnownUnused => {
                "the method ignores the known documents, so the summary may repeat them"
            }
            Self::GuideUnused => {
                "the method ignores the guide, so the summary is only checked against it"
            }
            Self::RerankUnused => "there is no query, so nothing was reranked",
        })
    }
}

/// A sentence of the documents, with why it is or is not in the summary.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Ranked {
    /// The sentence, with its whitespace collapsed.
    pub text: String,
    /// Where it is.
    #[serde(flatten)]
    pub place: Citation,
    /// How much the method values it.
    pub score: f32,
    /// Whether it is in the summary.
    pub chosen: bool,
    /// What earned it its place, or why it has none.
    pub reason: String,
    /// The phrases that weigh most in it, with their weights.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub phrases: Vec<(String, f32)>,
}

impl fmt::Display for Summary {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.text)
    }
}
