//! `tersa summarize`.

use std::ffi::OsString;
use std::io::{self, IsTerminal, Write};
use std::sync::Arc;

use serde::Serialize;
use tersa::{Document, Summary, render};
use tersa_syntax::Stored;

use super::Settings;
use crate::commands::linguistics::model_args::unpack;
use crate::console::{self, Outcome, WrongCall};

#[derive(clap::Args)]
pub struct Summarize {
    /// Files, folders or URLs, or - for standard input [default: standard input, if it is piped]
    #[arg(value_name = "PATH")]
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
    pub fn run(mut self) -> anyhow::Result<Outcome> {
        if self.sources.is_empty() {
            if io::stdin().is_terminal() {
                let advice = "name the files, folders or URLs to summarize, or - to type the text";
                return Err(WrongCall(advice.into()).into());
            }
            self.sources.push("-".into());
        }
        let prepared = self.settings.prepare()?;
        let (mut documents, mut failures) = self.settings.read.read(&self.sources);
        let mut stored = Stored::default();
        failures += unpack(&mut documents, &mut stored);
        if documents.is_empty() && failures > 0 {
            return Ok(Outcome::SomeFailed);
        }
        let summary = prepared.summarizer(&documents, Arc::new(stored)).summarize(&documents)?;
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
