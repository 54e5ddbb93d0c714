//! The options of `summarize`, which `follow` takes too.

use std::sync::Arc;

use serde::Serialize;
use tersa::render::Overflow;
use tersa::render::html::{Report, Section};
use tersa::stories::{Digest, are_unrelated};
use tersa::{Document, Summarizer, render};
use tersa_syntax::Stored;

use super::{Prepared, Settings};

#[derive(clap::Args, Clone)]
pub struct Options {
    /// The form of the output
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    pub format: Format,
    /// With --format json, include the documents that the offsets point into
    #[arg(long)]
    with_documents: bool,
    /// Group the documents by story and summarize each, in 50 words unless a budget is given
    #[arg(long, conflicts_with = "query")]
    pub by_story: bool,
    #[command(flatten)]
    pub settings: Settings,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Format {
    #[default]
    Text,
    #[value(alias = "md")]
    Markdown,
    Json,
    Html,
}

/// What the output has besides its summary.
#[derive(Default)]
pub struct Frame<'a> {
    pub title: &'a str,
    /// The past briefings, from the latest.
    pub timeline: Vec<Section<'a>>,
    /// The paths and URLs that could not be read.
    pub failed: Vec<&'a str>,
    /// What the summary had no room for, which every format ends with.
    pub overflow: Option<&'a Overflow>,
}

#[derive(Serialize)]
struct Output<'a> {
    #[serde(flatten)]
    digest: &'a Digest,
    #[serde(skip_serializing_if = "Option::is_none")]
    waiting: Option<&'a Overflow>,
    #[serde(skip_serializing_if = "Option::is_none")]
    documents: Option<&'a [Document]>,
}

impl Options {
    /// The summarizer for `documents`, given the annotations that came with them.
    pub fn summarizer<'p>(
        &self,
        prepared: &'p Prepared,
        documents: &[Document],
        stored: Arc<Stored>,
    ) -> Summarizer<'p> {
        prepared.summarizer(documents, stored).corroborate(self.format == Format::Html)
    }

    /// Summarizes the documents, given the annotations that came with them.
    pub fn digest(
        &self,
        prepared: &Prepared,
        documents: &[Document],
        stored: Stored,
    ) -> Result<Digest, tersa::Error> {
        let summarizer = self.summarizer(prepared, documents, Arc::new(stored));
        if !self.by_story {
            return Ok(summarizer.summarize(documents)?.into());
        }
        Ok(Digest::ByStory { stories: summarizer.summarize_stories(documents)? })
    }

    /// What the reader of a digest of these documents should be told.
    pub fn notices(&self, digest: &Digest, documents: &[Document]) -> Vec<String> {
        let notices = digest.summaries().into_iter().flat_map(|summary| &summary.notices);
        let mut notices: Vec<_> = notices.map(ToString::to_string).collect();
        let mut said = std::collections::HashSet::new();
        notices.retain(|notice| said.insert(notice.clone()));
        let request = self.settings.flags.request();
        let is_general = !self.by_story && !request.context && request.query().is_none();
        if digest.is_empty() && notices.is_empty() {
            notices.push(tersa::Notice::NothingNew.to_string());
        } else if is_general && !digest.is_empty() && are_unrelated(documents, request.language) {
            notices.push(
                "these documents seem to be about different things; --by-story summarizes each \
                 story, and --query picks one"
                    .into(),
            );
        }
        notices
    }

    /// The digest in the chosen format.
    pub fn render(
        &self,
        digest: &Digest,
        documents: &[Document],
        frame: Frame,
    ) -> anyhow::Result<String> {
        let ending = |form: fn(&Overflow) -> String| {
            frame.overflow.map(|overflow| format!("\n{}", form(overflow))).unwrap_or_default()
        };
        Ok(match self.format {
            Format::Text => digest.text() + &ending(Overflow::text),
            Format::Markdown => digest.markdown(2) + &ending(Overflow::markdown),
            Format::Json => {
                let documents = self.with_documents.then_some(documents);
                render::json(&Output { digest, waiting: frame.overflow, documents })? + "\n"
            }
            Format::Html => {
                // A page with no story on it must still say why.
                let nothing = nothing_new().into();
                let digest = if digest.summaries().is_empty() { &nothing } else { digest };
                let request = self.settings.flags.request();
                let report = Report::new(digest.sections(documents))
                    .query(request.query().unwrap_or_default())
                    .overflow(frame.overflow);
                report.title(frame.title).timeline(frame.timeline).failed(frame.failed).to_string()
            }
        })
    }
}

fn nothing_new() -> tersa::Summary {
    let mut summary = tersa::Summary::default();
    summary.notices.push(tersa::Notice::NothingNew);
    summary
}
