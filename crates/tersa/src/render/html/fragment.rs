//! A summary as a piece of another page.

use askama::Template;

use super::label::{Label, When, notices};
use super::prose::{Prose, direction};
use crate::render::citation;
use crate::{Sentence, Summary};

#[derive(Template)]
#[template(path = "fragment.html", whitespace = "minimize")]
struct Fragment {
    direction: &'static str,
    notices: Vec<String>,
    sentences: Vec<(Prose, usize, Option<When>)>,
    sources: Vec<Label>,
}

/// A summary with numbered citations, for a notebook or another page. It has no script, style sheet
/// or id, and takes its font and colours from its surroundings.
///
/// ```
/// let documents = [tersa::Document::new("Shares of <b> & Co rose on the news.")];
/// let html = tersa::render::html::fragment(&tersa::Summarizer::new().summarize(&documents)?);
/// assert!(html.contains("rose on the news.") && !html.contains("<b>"));
/// # Ok::<(), tersa::Error>(())
/// ```
pub fn fragment(summary: &Summary) -> String {
    let cited = |sentence: &Sentence| {
        let (number, date) = citation(summary, sentence);
        (Prose::new(&sentence.text), number, date.map(When::of))
    };
    let fragment = Fragment {
        direction: direction(&summary.text),
        notices: notices(&summary.notices),
        sentences: summary.sentences.iter().map(cited).collect(),
        sources: summary.sources.iter().map(Label::of).collect(),
    };
    fragment.to_string()
}
