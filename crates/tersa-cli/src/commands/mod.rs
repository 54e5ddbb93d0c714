//! The subcommands, a folder to each family.

mod batch;
mod corpus;
mod fit;
mod follow;
mod linguistics;
mod manual;
mod research;
mod sentences;
mod summary;
mod topic;

pub use summary::Chooser;

use crate::console::Outcome;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Summarize files, folders, URLs or standard input
    Summarize(Box<summary::Summarize>),
    /// Summarize each task of a JSON Lines file, giving one JSON summary per task, in order
    Batch(Box<batch::Batch>),
    /// Show what was read, as one JSON object per sentence
    Sentences(sentences::Sentences),
    #[command(flatten)]
    Follow(follow::Command),
    #[command(flatten)]
    Research(research::Command),
    /// Fit the weights of the coverage method to tasks that have references
    Fit(fit::Fit),
    #[command(flatten)]
    Corpus(corpus::Command),
    #[command(flatten)]
    Linguistics(linguistics::Command),
    #[command(flatten)]
    Topic(topic::Command),
    #[command(flatten)]
    Manual(manual::Command),
}

impl Command {
    pub fn run(self) -> anyhow::Result<Outcome> {
        match self {
            Self::Summarize(command) => command.run(),
            Self::Batch(command) => command.run(),
            Self::Sentences(command) => command.run(),
            Self::Follow(command) => command.run(),
            Self::Research(command) => command.run(),
            Self::Fit(command) => command.run(),
            Self::Corpus(command) => command.run(),
            Self::Linguistics(command) => command.run(),
            Self::Topic(command) => command.run(),
            Self::Manual(command) => command.run(),
        }
    }
}
