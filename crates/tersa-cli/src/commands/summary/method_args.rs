//! The options that choose a method.

use std::fmt::Write;
use std::path::PathBuf;
use std::sync::Arc;

use anyhow::Context;
use tersa::weigh::Weights;
use tersa::{Method, Summarizer};

use crate::commands::topic::with_background;
use crate::console::WrongCall;

#[derive(clap::Args, Clone)]
pub struct MethodArgs {
    /// The method, as NAME or NAME:KEY=VALUE,KEY=VALUE; `tersa methods` lists them
    #[arg(short, long, value_name = "NAME", default_value = "coverage", long_help = long_help())]
    method: Method,
    /// Give a published method the readability rules that coverage always has
    #[arg(long)]
    readable: bool,
    /// Weights for the coverage method, from `tersa fit`
    #[arg(long, value_name = "FILE")]
    weights: Option<PathBuf>,
    /// Counts for the llr methods, from `tersa background` [default: built in]
    #[arg(long, value_name = "FILE")]
    background: Option<PathBuf>,
}

fn long_help() -> String {
    let mut help = String::from(
        "The method, as NAME or NAME:KEY=VALUE,KEY=VALUE; `tersa methods` lists the parameters\n",
    );
    for method in Method::all() {
        let _ = write!(help, "\n{:16} {}", method.name(), method.about());
    }
    help
}

impl MethodArgs {
    /// Gives `summarizer` the method that these options describe.
    pub fn apply<'k>(&self, summarizer: Summarizer<'k>) -> anyhow::Result<Summarizer<'k>> {
        let mut method = with_background(self.method.clone(), self.background.as_deref())?;
        if let Some(path) = &self.weights {
            let Method::Coverage(coverage) = &mut method else {
                let message = format!("--weights is for coverage, not for {}", method.name());
                return Err(WrongCall(message).into());
            };
            let weights = Weights::from_json(&tersa_read::read_text(path)?);
            coverage.weights = Some(Arc::new(weights.with_context(|| path.display().to_string())?));
        }
        Ok(summarizer.method(method).readable(self.readable))
    }
}
