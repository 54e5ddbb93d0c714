//! Commands that follow a story from day to day.

mod edits;
mod export;
mod given;
mod list;
mod run;
mod sources;
mod store_args;
mod timeline;

use self::store_args::StoryArgs;
use crate::console::Outcome;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Summarize a story's sources, and from then on only what is new in them
    Follow(Box<run::Follow>),
    /// List the stories that are followed
    #[command(alias = "list")]
    Stories(list::List),
    /// Show a story's past briefings
    Timeline(timeline::Timeline),
    /// Write a story's briefings and all that it has read as JSON
    Export(StoryArgs),
    /// Stop following a story, and erase all that was kept of it
    Forget(StoryArgs),
}

impl Command {
    pub fn run(self) -> anyhow::Result<Outcome> {
        match self {
            Self::Follow(command) => return command.run(),
            Self::Stories(command) => command.run()?,
            Self::Timeline(command) => command.run()?,
            Self::Export(story) => export::run(&story)?,
            Self::Forget(story) => story.open()?.0.forget(&story.name)?,
        }
        Ok(Outcome::Done)
    }
}

/// "1 document", or "3 documents".
fn counted(count: impl Into<u64>, noun: &str) -> String {
    let count = count.into();
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// A time of the store, such as "2024-03-25 07:30 UTC".
fn shown(time: tersa::Date) -> String {
    let time = time.to_string().replace('T', " ");
    format!("{} UTC", time.get(.."2024-03-25 07:30".len()).unwrap_or(&time))
}
