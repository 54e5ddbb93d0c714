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
mod page;
mod prose;
mod shelf;

use std::fmt;

pub use fragment::fragment;

use crate::{Date, Document, Summary};

/// A page of one or more summaries. It displays as HTML.
///
/// A page is made to be passed on, so it holds the text of no document that it does not cite.
#[derive(Clone, Debug)]
#[must_use]
pub struct Report<'a> {
    sections: Vec<Section<'a>>,
    timeline: Vec<Section<'a>>,
    title: Option<&'a str>,
    query: Option<&'a str>,
}

/// A summary on a page.
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct Section<'a> {
    summary: &'a Summary,
    documents: &'a [Document],
    heading: Option<&'a str>,
    date: Option<Date>,
}

impl<'a> Report<'a> {
    /// A page of these summaries, in this order.
    pub fn new(sections: impl IntoIterator<Item = Section<'a>>) -> Self {
        let sections = sections.into_iter().collect();
        Self { sections, timeline: Vec::new(), title: None, query: None }
    }

    /// Sets the title. Without one the page is named after its query or its documents.
    pub fn title(self, title: &'a str) -> Self {
        Self { title: filled(title), ..self }
    }

    /// Shows the query. Documents that are not cited are then counted but not named, since they may
    /// be about anything. A blank query is none.
    pub fn query(self, query: &'a str) -> Self {
        Self { query: filled(query), ..self }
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
        Self { summary, documents: &[], heading: None, date: None }
    }

    /// Gives the documents that were summarized, in the same order.
    pub fn documents(self, documents: &'a [Document]) -> Self {
        Self { documents, ..self }
    }

    /// Sets a heading, such as a story's headline.
    pub fn heading(self, heading: &'a str) -> Self {
        Self { heading: filled(heading), ..self }
    }

    /// Says when the summary was made.
    pub fn date(self, date: Date) -> Self {
        Self { date: Some(date), ..self }
    }
}

fn filled(text: &str) -> Option<&str> {
    Some(text.trim()).filter(|text| !text.is_empty())
}
