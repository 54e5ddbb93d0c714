//! The subcommands, a folder to each family.

mod corpus;
mod linguistics;
mod research;

use crate::console::Outcome;

#[derive(clap::Subcommand)]
pub enum Command {
    #[command(flatten)]
    Research(research::Command),
    #[command(flatten)]
    Corpus(corpus::Command),
    #[command(flatten)]
    Linguistics(linguistics::Command),
}

impl Command {
    pub fn run(self) -> anyhow::Result<Outcome> {
        match self {
            Self::Research(command) => command.run(),
            Self::Corpus(command) => command.run(),
            Self::Linguistics(command) => command.run(),
        }
    }
}
