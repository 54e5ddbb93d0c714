//! `tersa export-run`: the summaries of a batch as a TAC run.

use std::collections::HashSet;
use std::fs;
use std::path::PathBuf;

use anyhow::{Context, anyhow, bail, ensure};
use serde::Deserialize;
use tersa_read::tac::run_file_name;

use crate::console::{self, Outcome};

#[derive(clap::Args)]
pub struct ExportRun {
    /// What `tersa batch` wrote, or - for standard input
    summaries: PathBuf,
    /// The folder to write to, which is made if it is missing
    folder: PathBuf,
    /// The run's id, the last part of a name such as D0901-A.M.100.A.1
    #[arg(long, value_name = "ID", default_value = "1", value_parser = run_id)]
    run: String,
    /// The budget that the names state
    #[arg(short, long, value_name = "N", default_value_t = 100)]
    words: usize,
    /// Name the files as in a submission: D0901-A
    #[arg(long, conflicts_with_all = ["run", "words"])]
    submission: bool,
}

#[derive(Deserialize)]
struct Summary {
    id: String,
    sentences: Option<Vec<Sentence>>,
    error: Option<String>,
}

#[derive(Deserialize)]
struct Sentence {
    text: String,
}

fn run_id(id: &str) -> Result<String, &'static str> {
    let is_plain = !id.is_empty() && id.chars().all(|c| c.is_alphanumeric() || "-_".contains(c));
    if is_plain { Ok(id.to_owned()) } else { Err("expected letters, digits, - and _") }
}

impl ExportRun {
    pub fn run(self) -> anyhow::Result<Outcome> {
        let text = tersa_read::read_text(&self.summaries)?;
        fs::create_dir_all(&self.folder).with_context(|| self.folder.display().to_string())?;
        let (mut written, mut failures) = (HashSet::new(), 0);
        for (number, line) in (1..).zip(text.lines()).filter(|line| !line.1.trim().is_empty()) {
            if let Err(error) = self.write(line, &mut written) {
                console::say(format_args!("{}:{number}: {error:#}", self.summaries.display()));
                failures += 1;
            }
        }
        Ok(Outcome::after(failures))
    }

    fn write(&self, line: &str, written: &mut HashSet<String>) -> anyhow::Result<()> {
        let Summary { id, sentences, error } =
            serde_json::from_str(line).context("not a summary from `tersa batch`")?;
        let Some(sentences) = sentences else {
            bail!("{id} has no summary: {}", error.as_deref().unwrap_or("`sentences` is missing"));
        };
        let run = (!self.submission).then_some(self.run.as_str());
        let name = run_file_name(&id, self.words, run)
            .ok_or_else(|| anyhow!("the id {id:?} is not like D0901A-A, so it has no TAC name"))?;
        let path = self.folder.join(&name);
        ensure!(written.insert(name), "{id} has a summary on an earlier line");
        let lines = sentences.iter().map(|sentence| sentence.text.replace('\n', " ") + "\n");
        fs::write(&path, lines.collect::<String>()).with_context(|| path.display().to_string())
    }
}
