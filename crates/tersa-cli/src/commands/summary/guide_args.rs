//! The options for guides and editing.

use std::path::{Path, PathBuf};

use tersa::{Guide, Summarizer};

use crate::console::WrongCall;

#[derive(clap::Args, Clone)]
pub struct GuideArgs {
    /// Cover a checklist of aspects: accident, attack, health, resource, trial, auto, or a TOML file
    #[arg(long, value_name = "NAME|FILE")]
    guide: Option<PathBuf>,
    /// Let sentences be shortened, and mend their names and pronouns [default: with a guide]
    #[arg(long, overrides_with = "no_edit")]
    edit: bool,
    /// Keep sentences as they are, even with a guide
    #[arg(long, overrides_with = "edit")]
    no_edit: bool,
}

impl GuideArgs {
    /// Gives `summarizer` the guide and the editing that these options ask for.
    pub fn apply<'k>(&self, mut summarizer: Summarizer<'k>) -> anyhow::Result<Summarizer<'k>> {
        if let Some(guide) = &self.guide {
            summarizer = summarizer.guide(read(guide)?);
        }
        if self.edit || self.no_edit {
            summarizer = summarizer.edit(self.edit);
        }
        summarizer.check().map_err(|error| WrongCall(error.to_string()))?;
        Ok(summarizer)
    }
}

/// A built-in name wins over a file of that name, which `./attack` still reaches.
fn read(argument: &Path) -> anyhow::Result<Guide> {
    let is_bare = argument.extension().is_none() && argument.components().count() <= 1;
    match argument.to_string_lossy().parse() {
        Ok(guide) => Ok(guide),
        Err(error) if is_bare && !argument.is_file() => {
            Err(WrongCall(format!("{error}, and no file has that name")).into())
        }
        Err(_) => {
            let text =
                tersa_read::read_text(argument).map_err(|error| WrongCall(error.to_string()))?;
            let named = |error| WrongCall(format!("{}: {error}", argument.display())).into();
            Guide::from_toml(&text).map_err(named)
        }
    }
}
