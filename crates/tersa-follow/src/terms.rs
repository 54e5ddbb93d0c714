//! How a briefing is to be made, and what came of it.

use tersa::render::Overflow;
use tersa::stories::{Digest, News};
use tersa::{Document, Language, Notice, Summarizer, Summary};
use tersa_read::ReadOptions;

/// How a briefing is to be made.
#[non_exhaustive]
pub struct Terms<'a> {
    /// Gives the summarizer for some documents. Its known documents are replaced.
    pub summarizer: &'a dyn Fn(&[Document]) -> Summarizer<'a>,
    /// Whether each story has a summary of its own.
    pub by_story: bool,
    /// The summarizer's language, if it has one.
    pub language: Option<Language>,
    /// The summarizer's query, if it has one.
    pub query: Option<&'a str>,
    /// Whether later runs have another query. Then what this one does not show is still new.
    pub is_query_passing: bool,
    /// What the reader knows besides the briefings.
    pub known: &'a [Document],
    /// Whether later runs have other known documents. Then these make no document done.
    pub is_known_passing: bool,
    /// Stored documents from before its [`since`](ReadOptions::since) stay as they are.
    pub reading: ReadOptions,
}

/// What a run has to tell.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Told {
    /// The briefing, which is empty if there is no news.
    pub digest: Digest,
    /// The documents that its indices and offsets point into.
    pub documents: Vec<Document>,
    /// What it had no room for. An empty briefing has none.
    pub overflow: Option<Overflow>,
    /// Whether there were documents, and nothing in them answers the query.
    pub is_unmatched: bool,
    /// When [`more`](crate::Update::more) finds nothing, how many documents wait all the same.
    pub unreached: usize,
    /// Whether some of those have news, but no sentence of it that fits the budget.
    pub is_budget_short: bool,
}

impl<'a> Terms<'a> {
    /// One summary, with no query and nothing known but the briefings.
    pub fn new(summarizer: &'a dyn Fn(&[Document]) -> Summarizer<'a>) -> Self {
        Self {
            summarizer,
            by_story: false,
            language: None,
            query: None,
            is_query_passing: false,
            known: &[],
            is_known_passing: false,
            reading: ReadOptions::default(),
        }
    }

    pub(crate) fn nothing(&self) -> Told {
        let mut summary = Summary::default();
        summary.notices.push(Notice::NothingNew);
        Told {
            digest: if self.by_story {
                Digest::ByStory { stories: Vec::new() }
            } else {
                summary.into()
            },
            documents: Vec::new(),
            overflow: None,
            is_unmatched: false,
            unreached: 0,
            is_budget_short: false,
        }
    }

    /// Summarizes documents as an update on `known`, with any `change` to the summarizer.
    pub(crate) fn tell(
        &self,
        documents: Vec<Document>,
        known: &[Document],
        change: fn(Summarizer) -> Summarizer,
    ) -> Result<Told, tersa::Error> {
        let summarizer = change((self.summarizer)(&documents)).known(known);
        let digest = match self.by_story {
            true => {
                summarizer.summarize_stories(&documents).map(|stories| Digest::ByStory { stories })
            }
            false => summarizer.summarize(&documents).map(Digest::from),
        };
        let told = Told { documents, ..self.nothing() };
        let digest = match digest {
            Err(tersa::Error::NoText) => return Ok(told),
            digest => digest?,
        };
        // A general summary in place of an answer would use up what nobody asked for.
        let is_unmatched = digest
            .summaries()
            .iter()
            .flat_map(|it| &it.notices)
            .any(|notice| matches!(notice, Notice::QueryUnmatched | Notice::QueryIgnored));
        Ok(if is_unmatched { Told { is_unmatched, ..told } } else { Told { digest, ..told } })
    }

    pub(crate) fn news(
        &self,
        documents: &[Document],
        known: &[Document],
    ) -> Result<Vec<News>, tersa::Error> {
        (self.summarizer)(documents).known(known).news(documents)
    }
}
