//! The options that `summarize`, `batch` and `follow` share.

use std::ffi::OsString;
use std::num::NonZeroUsize;

use tersa::{Budget, Document, Language, Layout, Summarizer, Summary, Task};

use super::guide_args::GuideArgs;
use super::method_args::MethodArgs;
use crate::commands::corpus::read_args::ReadArgs;

#[derive(clap::Args, Clone)]
pub struct Settings {
    /// A title, a narrative or a question to focus on
    #[arg(short, long, value_name = "TEXT")]
    query: Option<String>,
    /// The most words that the summary may have [default: 100]
    #[arg(short, long, value_name = "N", value_parser = positive, group = "budget")]
    words: Option<usize>,
    /// A budget in sentences
    #[arg(long, value_name = "N", value_parser = positive, group = "budget")]
    sentences: Option<usize>,
    /// A budget in characters
    #[arg(long, value_name = "N", value_parser = positive, group = "budget")]
    characters: Option<usize>,
    /// What the reader has already read, which the summary leaves out; may be repeated
    #[arg(long, value_name = "PATH")]
    known: Vec<OsString>,
    #[command(flatten)]
    method: MethodArgs,
    #[command(flatten)]
    guide: GuideArgs,
    /// The language's ISO 639 code [default: detected]
    #[arg(long, value_name = "CODE")]
    language: Option<Language>,
    /// Keep list items, table rows and code blocks whole, for a language model's context
    #[arg(long)]
    context: bool,
    /// Show what earned each sentence its place, and why strong ones were dropped
    #[arg(long)]
    explain: bool,
    /// How many threads to use [default: all cores]
    #[arg(long, value_name = "N", value_parser = positive)]
    threads: Option<usize>,
    #[command(flatten)]
    pub read: ReadArgs,
}

/// Settings whose files have been read.
pub struct Prepared {
    base: Summarizer<'static>,
    known: Vec<Document>,
    /// How many of the known inputs could not be read.
    pub failures: usize,
}

fn positive(text: &str) -> Result<usize, &'static str> {
    text.parse().map(NonZeroUsize::get).map_err(|_| "it must be a whole number of at least 1")
}

impl Settings {
    pub fn threads(&self) -> usize {
        let cores = std::thread::available_parallelism().map_or(1, NonZeroUsize::get);
        // Threads past a few for each core only take memory.
        self.threads.map_or(cores, |threads| threads.min(cores * 8))
    }

    /// Reads the known documents and any other files that the options name.
    pub fn prepare(&self) -> anyhow::Result<Prepared> {
        if self.threads.is_some() {
            // This fails only if the pool is already running, as in a second call from Python.
            let _ = rayon::ThreadPoolBuilder::new().num_threads(self.threads()).build_global();
        }
        let budgets = [
            self.words.map(Budget::Words),
            self.sentences.map(Budget::Sentences),
            self.characters.map(Budget::Characters),
        ];
        let mut base = Summarizer::new()
            .query(self.query.as_deref().unwrap_or_default())
            .budget(budgets.into_iter().flatten().next().unwrap_or_default())
            .layout(if self.context { Layout::Context } else { Layout::Prose })
            .explain(self.explain);
        if let Some(language) = self.language {
            base = base.language(language);
        }
        let base = self.guide.apply(self.method.apply(base)?)?;
        let (known, failures) = self.read.read_known(&self.known);
        Ok(Prepared { base, known, failures })
    }
}

impl Prepared {
    pub fn summarizer(&self) -> Summarizer<'_> {
        let base: Summarizer<'_> = self.base.clone();
        base.known(&self.known)
    }

    pub fn summarize_task(
        &self,
        summarizer: &Summarizer,
        task: &mut Task,
    ) -> anyhow::Result<Summary> {
        Ok(summarizer.summarize_task(task)?)
    }
}
