//! The options for guides and editing.

use tersa::Summarizer;

#[derive(clap::Args, Clone)]
pub struct GuideArgs {}

impl GuideArgs {
    /// Gives `summarizer` the guide and the editing that these options ask for.
    pub fn apply<'k>(&self, summarizer: Summarizer<'k>) -> anyhow::Result<Summarizer<'k>> {
        Ok(summarizer)
    }
}
