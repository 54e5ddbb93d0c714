//! `tersa summarize`.

use std::ffi::OsString;
use std::io::{self, Write};

use serde::Serialize;
use tersa::{Document, Summary, render};

use super::Settings;
use crate::console::{self, Outcome};

#[derive(clap::Args)]
pub struct Summarize {
    /// Files, folders or URLs, or - for standard input
    #[arg(value_name = "PATH", default_value = "-")]
    sources: Vec<OsString>,
    /// The form of the output
    #[arg(long, value_enum, default_value_t)]
    format: Format,
    /// With --format json, include the documents that the offsets point into
    #[arg(long)]
    with_documents: bool,
    #[command(flatten)]
    settings: Settings,
}

#[derive(Clone, Copy, Default, clap::ValueEnum)]
enum Format {
    #[default]
    Text,
    Markdown,
    Json,
}

#[derive(Serialize)]
struct WithDocuments<'a> {
    #[serde(flatten)]
    summary: &'a Summary,
    #[serde(skip_serializing_if = "Option::is_none")]
    documents: Option<&'a [Document]>,
}

impl Summarize {
    pub fn run(self) -> anyhow::Result<Outcome> {
        let prepared = self.settings.prepare()?;
        let (documents, failures) = self.settings.read.read(&self.sources);
        if documents.is_empty() && failures > 0 {
            return Ok(Outcome::SomeFailed);
        }
        let summary = prepared.summarizer().summarize(&documents)?;
        summary.notices.iter().for_each(console::say);
        let documents = self.with_documents.then_some(&documents[..]);
        let output = match self.format {
            Format::Text => render::text(&summary),
            Format::Markdown => render::markdown(&summary),
            Format::Json => render::json(&WithDocuments { summary: &summary, documents })? + "\n",
        };
        io::stdout().write_all(output.as_bytes())?;
        Ok(Outcome::after(failures + prepared.failures))
    }
}
