//! The flags for reading documents and corpora, and the command that converts a corpus.

pub mod read_args;

use crate::console::Outcome;

#[derive(clap::Subcommand)]
pub enum Command {}

impl Command {
    pub fn run(self) -> anyhow::Result<Outcome> {
        match self {}
    }
}
