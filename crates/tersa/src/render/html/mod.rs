//! The report: one self-contained page with a summary and, beside it, its sources.
//!
//! ```
//! use tersa::render::html::{Report, Section};
//! use tersa::{Document, Summarizer};
//!
//! let documents = [Document::new("A storm closed the harbour of Lindvik on Monday.")];
//! let summary = Summarizer::new().corroborate(true).summarize(&documents)?;
//! let page = Report::new([Section::new(&summary).documents(&documents)]).to_string();
//! assert!(page.starts_with("<!doctype html>"));
//! # Ok::<(), tersa::Error>(())
//! ```
//!
//! Only the templates write markup, and they escape every value that they are given.

mod briefing;
mod changes;
mod excerpt;
mod fragment;
mod label;
mod marks;
mod page;
mod passages;
mod pieces;
mod prose;
mod shelf;

use std::fmt;

pub use fragment::fragment;

use crate::render::Overflow;
use crate::{Date, Document, Source, Summary};

/// A page of one or more summaries. It displays as HTML.
///
/// A page is made to be passed on, so it names no folder, and of the documents that it does not
/// use it gives only the number.
#[derive(Clone, Debug)]
#[must_use]
pub struct Report<'a> {
    sections: Vec<Section<'a>>,
    timeline: Vec<Section<'a>>,
    title: Option<&'a str>,
    query: Option<&'a str>,
    failed: Vec<&'a str>,
    overflow: Option<&'a Overflow>,
}

/// A summary on a page.
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct Section<'a> {
    summary: &'a Summary,
    documents: &'a [Document],
    heading: Option<&'a str>,
    linked: &'a [Source],
    date: Option<Date>,
}

impl<'a> Report<'a> {
    /// A page of these summaries, in this order.
    pub fn new(sections: impl IntoIterator<Item = Section<'a>>) -> Self {
        let sections = sections.into_iter().collect();
        let (timeline, failed) = (Vec::new(), Vec::new());
        Self { sections, timeline, title: None, query: None, failed, overflow: None }
    }

    /// Sets the title. Without one the page is named after its query or its documents.
    pub fn title(self, title: &'a str) -> Self {
        Self { title: filled(title), ..self }
    }

    /// Shows the query. A blank query is none.
    pub fn query(self, query: &'a str) -> Self {
        Self { query: filled(query), ..self }
    }

    /// Says that these paths and URLs could not be read. Only their files' names and hosts are shown.
    pub fn failed(self, inputs: impl IntoIterator<Item = &'a str>) -> Self {
        Self { failed: inputs.into_iter().collect(), ..self }
    }

    /// Says after the summaries what they had no room for.
    pub fn overflow(self, overflow: Option<&'a Overflow>) -> Self {
        Self { overflow, ..self }
    }

    /// Adds a story's past briefings, in this order.
    pub fn timeline(self, briefings: impl IntoIterator<Item = Section<'a>>) -> Self {
        Self { timeline: briefings.into_iter().collect(), ..self }
    }
}

impl fmt::Display for Report<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        page::write(self, f)
    }
}

impl<'a> Section<'a> {
    /// A summary whose sources are shown only as far as it quotes them.
    pub fn new(summary: &'a Summary) -> Self {
        Self { summary, documents: &[], heading: None, linked: &[], date: None }
    }

    /// Gives the documents that were summarized, in the same order.
    pub fn documents(self, documents: &'a [Document]) -> Self {
        Self { documents, ..self }
    }

    /// Sets a heading, such as a story's headline.
    pub fn heading(self, heading: &'a str) -> Self {
        Self { heading: filled(heading), ..self }
    }

    /// Adds a link to each of these that has a web address, such as all of a story's documents.
    pub fn links(self, linked: &'a [Source]) -> Self {
        Self { linked, ..self }
    }

    /// Says when the summary was made.
    pub fn date(self, date: Date) -> Self {
        Self { date: Some(date), ..self }
    }
}

fn filled(text: &str) -> Option<&str> {
    Some(text.trim()).filter(|text| !text.is_empty())
}
