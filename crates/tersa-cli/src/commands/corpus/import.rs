//! `tersa import`: a corpus as a task file.

use std::io::{self, BufWriter, Write};
use std::path::PathBuf;

use super::corpus_args::CorpusArgs;
use crate::console::{Outcome, WrongCall};

#[derive(clap::Args)]
pub struct Import {
    /// The file of topics
    topics: PathBuf,
    #[command(flatten)]
    corpus: CorpusArgs,
}

impl Import {
    pub fn run(self) -> anyhow::Result<Outcome> {
        if !self.corpus.is_given() {
            return Err(WrongCall("say where the documents are with --documents".into()).into());
        }
        let (tasks, failures) = self.corpus.load(&self.topics)?;
        let mut output = BufWriter::new(io::stdout().lock());
        for task in &tasks {
            serde_json::to_writer(&mut output, task)?;
            writeln!(output)?;
        }
        output.flush()?;
        Ok(Outcome::after(failures))
    }
}
