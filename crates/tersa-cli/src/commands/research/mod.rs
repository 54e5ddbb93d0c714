//! Commands that score summaries and compare methods.

mod evaluate;
mod ready_made;
mod rouge_args;
mod score;
mod script;

use crate::console::Outcome;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Compute ROUGE for a summary against its references
    Score(score::Args),
    /// Compare methods, or ready-made summaries, on tasks that have references
    Evaluate(Box<evaluate::Args>),
    /// Stand in for ROUGE-1.5.5.pl, with the same arguments and the same output
    #[command(name = "rouge-1.5.5")]
    Script(script::Args),
}

impl Command {
    pub fn run(self) -> anyhow::Result<Outcome> {
        match self {
            Self::Score(args) => args.run(),
            Self::Evaluate(args) => args.run(),
            Self::Script(args) => args.run(),
        }
    }
}

fn wrong_call(error: impl ToString) -> anyhow::Error {
    crate::console::WrongCall(error.to_string()).into()
}
