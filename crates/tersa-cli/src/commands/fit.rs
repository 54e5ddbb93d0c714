//! `tersa fit`.

use std::fs;
use std::path::PathBuf;

use anyhow::Context;
use tersa_read::TaskLines;

use crate::console::{self, Outcome};

#[derive(clap::Args)]
pub struct Fit {
    /// JSON Lines files of tasks with references. Each file counts alike, whatever its size
    #[arg(value_name = "TASKS.jsonl", required = true)]
    tasks: Vec<PathBuf>,
    /// Where to write the weights, for `--weights`
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
}

impl Fit {
    pub fn run(self) -> anyhow::Result<Outcome> {
        let (mut sets, mut failures) = (Vec::new(), 0);
        for path in &self.tasks {
            let mut tasks = Vec::new();
            for line in TaskLines::open(path)? {
                match line?.parse() {
                    Ok(task) => tasks.push(task),
                    Err(error) => {
                        console::say(error);
                        failures += 1;
                    }
                }
            }
            sets.push(tasks);
        }
        let fitted = tersa_eval::fit::fit(&sets)?;
        for (set, task, error) in &fitted.skipped {
            console::say(format_args!(
                "{}: task {}: {error}",
                self.tasks[*set].display(),
                sets[*set][*task].name()
            ));
        }
        fs::write(&self.output, fitted.weights.to_json())
            .with_context(|| self.output.display().to_string())?;
        Ok(Outcome::after(failures + fitted.skipped.len()))
    }
}
