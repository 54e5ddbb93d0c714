//! `tersa score`.

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Context, ensure};
use serde_json::json;
use tersa_eval::rouge::{Metric, Rouge, Score, Settings};

use super::rouge_args::RougeArgs;
use super::wrong_call;
use crate::console::Outcome;

#[derive(clap::Args)]
pub struct Args {
    /// The summary's text file, with a sentence on each line, or - for standard input
    summary: PathBuf,
    /// A text file for each reference
    #[arg(required = true, value_name = "REFERENCE")]
    references: Vec<PathBuf>,
    /// What to compute: 1, 2, 3, ..., L, W, W-1.2, S4, SU4, S* or SU*
    #[arg(long, value_name = "LIST", value_delimiter = ',', default_value = "1,2,L,SU4")]
    metrics: Vec<Metric>,
    /// Take each line as a summary, score it against the same line of each reference, and average
    #[arg(long)]
    by_line: bool,
    /// How to print the scores
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    format: Format,
    #[command(flatten)]
    rouge: RougeArgs,
}

#[derive(Clone, Copy, Default, clap::ValueEnum)]
enum Format {
    #[default]
    Text,
    Json,
}

impl Args {
    pub fn run(self) -> anyhow::Result<Outcome> {
        let settings = Settings { metrics: self.metrics.clone(), ..self.rouge.settings() };
        let rouge = Rouge::new(settings).map_err(wrong_call)?;
        let paths = || std::iter::once(&self.summary).chain(&self.references);
        if paths().filter(|path| path.as_os_str() == "-").count() > 1 {
            return Err(wrong_call("only one text can come from standard input"));
        }
        let texts = paths().map(tersa_read::read_text).collect::<Result<Vec<_>, _>>()?;
        let (summary, references) = (&texts[0], &texts[1..]);
        let scores = if self.by_line {
            let each = rouge.score_all(&self.pairs(summary, references)?);
            each.map(|each| {
                let mean = |metric| Score::mean(each.iter().map(|scores| scores[metric]));
                (0..self.metrics.len()).map(mean).collect()
            })
        } else {
            rouge.score(summary, references)
        };
        let scores = scores.with_context(|| format!("cannot score {}", self.summary.display()))?;
        self.print(&scores, rouge.settings())?;
        Ok(Outcome::Done)
    }

    fn pairs<'a>(
        &self,
        summaries: &'a str,
        references: &'a [String],
    ) -> anyhow::Result<Vec<(&'a str, Vec<&'a str>)>> {
        // Blank lines at the end of the file are summaries only if there are references for them.
        let (least, most) = (summaries.trim_end().lines().count(), summaries.lines().count());
        let mut pairs: Vec<_> = summaries.lines().map(|line| (line, Vec::new())).collect();
        for (path, text) in self.references.iter().zip(references) {
            let lines = text.trim_end().lines().count();
            ensure!(
                (least..=most).contains(&lines),
                "{} has {least} lines, but {} has {lines}",
                self.summary.display(),
                path.display()
            );
            pairs.iter_mut().zip(text.lines()).for_each(|(pair, line)| pair.1.push(line));
        }
        // A line that is blank in every file is spacing, not a summary that scores nothing.
        pairs.retain(|(summary, each)| each.iter().chain([summary]).any(|s| !s.trim().is_empty()));
        Ok(pairs)
    }

    fn print(&self, scores: &[Score], settings: &Settings) -> io::Result<()> {
        let named = self.metrics.iter().map(Metric::to_string).zip(scores);
        let mut out = io::stdout().lock();
        match self.format {
            Format::Text => {
                writeln!(out, "{:12} {:>9} {:>9} {:>9}", "", "recall", "precision", "F")?;
                for (name, Score { recall, precision, f }) in named {
                    writeln!(out, "{name:12} {recall:9.5} {precision:9.5} {f:9.5}")?;
                }
                writeln!(out, "\n{settings}")
            }
            Format::Json => {
                let scores: serde_json::Map<_, _> =
                    named.map(|(name, s)| (name, json!(s))).collect();
                writeln!(out, "{}", json!({"scores": scores, "signature": settings.to_string()}))
            }
        }
    }
}
