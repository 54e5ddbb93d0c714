//! `tersa timeline`.

use serde::Serialize;
use tersa::render::html::{Report, Section};
use tersa::render::{self, escape_markdown};
use tersa::stories::Digest;
use tersa::{Date, Document};
use tersa_follow::Briefing;

use super::store_args::StoryArgs;
use super::{counted, shown};
use crate::commands::summary::{Format, write_out};
use crate::console;

#[derive(clap::Args)]
pub struct Timeline {
    #[command(flatten)]
    story: StoryArgs,
    /// Show only the latest N briefings
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    last: Option<u32>,
    /// The form of the output; json has a line for each briefing
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    format: Format,
}

/// A briefing in JSON.
#[derive(Serialize)]
pub struct Entry<'a> {
    time: Date,
    #[serde(flatten)]
    digest: &'a Digest,
    #[serde(skip_serializing_if = "Option::is_none")]
    documents: Option<Vec<Document>>,
}

impl<'a> Entry<'a> {
    pub fn new(briefing: &'a Briefing, documents: Option<Vec<Document>>) -> Self {
        Self { time: briefing.time, digest: &briefing.digest, documents }
    }
}

impl Timeline {
    pub fn run(self) -> anyhow::Result<()> {
        let (store, story) = self.story.open()?;
        let briefings = store.timeline(&story, self.last.unwrap_or(u32::MAX))?;
        if briefings.is_empty() {
            console::say("this story has had no briefing yet");
        }
        let each = |part: &dyn Fn(&Briefing) -> String| {
            briefings.iter().map(part).collect::<Vec<_>>().join("\n")
        };
        let output = match self.format {
            Format::Text => each(&|it| format!("{}\n\n{}", heading(it), it.digest.text())),
            Format::Markdown => {
                let parts = each(&|it| format!("## {}\n\n{}", heading(it), it.digest.markdown(3)));
                format!("# {}\n\n{parts}", escape_markdown(&story.name))
            }
            Format::Json => {
                let line = |briefing| Ok(render::json(&Entry::new(briefing, None))? + "\n");
                briefings.iter().map(line).collect::<anyhow::Result<_>>()?
            }
            Format::Html => {
                Report::new([]).title(&story.name).timeline(sections(&briefings)).to_string()
            }
        };
        Ok(write_out(&output)?)
    }
}

fn heading(briefing: &Briefing) -> String {
    let new = counted(briefing.documents, "new document");
    let earlier = counted(briefing.earlier_documents() as u64, "earlier document");
    let sources = match (briefing.documents, briefing.earlier_documents()) {
        (_, 0) => new,
        (0, _) => earlier,
        _ => format!("{new} and {earlier}"),
    };
    format!("{}, from {sources}", shown(briefing.time))
}

/// The briefings as a page's timeline, which starts with the latest.
pub fn sections(briefings: &[Briefing]) -> Vec<Section<'_>> {
    let dated = briefings.iter().rev().flat_map(|briefing| {
        briefing.digest.sections(&[]).into_iter().map(|section| section.date(briefing.time))
    });
    dated.collect()
}
