//! Commands that show linguistic analysis, and the flags for choosing an annotator.

mod annotate;
pub mod model_args;

use crate::console::Outcome;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Writes tags, lemmas, trees, entities and coreference as CoNLL-U.
    Annotate(annotate::Args),
}

impl Command {
    pub fn run(self) -> anyhow::Result<Outcome> {
        match self {
            Self::Annotate(args) => args.run(),
        }
    }
}
