//! The flags that name a TAC or DUC corpus.

use std::path::{Path, PathBuf};

use tersa::Task;
use tersa_read::tac::{Corpus, SENTENCE_FLAG};

use crate::console;

/// Where the documents and references of a file of topics are.
#[derive(Clone, Debug, clap::Args)]
#[command(next_help_heading = "TAC and DUC corpora")]
pub struct CorpusArgs {
    /// A folder in which to find the topics' documents by their ids; may be repeated
    #[arg(long, value_name = "FOLDER")]
    documents: Vec<PathBuf>,
    /// A folder of reference summaries named like D0901-A.M.100.A.C; may be repeated
    #[arg(long, value_name = "FOLDER", requires = "documents")]
    references: Vec<PathBuf>,
    /// The attribute of <s> in clean data that is 1 for the sentences to use
    #[arg(long, value_name = "NAME", default_value = SENTENCE_FLAG)]
    sentence_flag: String,
}

impl CorpusArgs {
    /// Whether the flags name a corpus, which makes the command's input a file of topics.
    pub fn is_given(&self) -> bool {
        !self.documents.is_empty()
    }

    /// Loads the corpus and reports what is missing. Gives the tasks and the count of failures.
    pub fn load(&self, topics: &Path) -> anyhow::Result<(Vec<Task>, usize)> {
        let Self { documents, references, sentence_flag } = self.clone();
        let sentence_flag = Some(sentence_flag);
        let (tasks, errors) =
            Corpus { topics: topics.into(), documents, references, sentence_flag }.load()?;
        errors.iter().for_each(console::say);
        Ok((tasks, errors.len()))
    }
}
