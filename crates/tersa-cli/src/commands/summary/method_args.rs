//! The options that choose a method.

use std::path::PathBuf;
use std::sync::Arc;

use anyhow::Context;
use tersa::weigh::Weights;
use tersa::{Method, Summarizer};

#[derive(clap::Args, Clone)]
pub struct MethodArgs {
    /// The method
    #[arg(short, long, value_name = "NAME", default_value = "coverage")]
    method: Method,
    /// Weights for the coverage method, from `tersa fit`
    #[arg(long, value_name = "FILE")]
    weights: Option<PathBuf>,
}

impl MethodArgs {
    /// Gives `summarizer` the method that these options describe.
    pub fn apply<'k>(&self, summarizer: Summarizer<'k>) -> anyhow::Result<Summarizer<'k>> {
        let mut method = self.method.clone();
        if let (Method::Coverage(coverage), Some(path)) = (&mut method, &self.weights) {
            let weights = Weights::from_json(&tersa_read::read_text(path)?);
            coverage.weights = Some(Arc::new(weights.with_context(|| path.display().to_string())?));
        }
        Ok(summarizer.method(method))
    }
}
