//! The arguments that name a store, and a story in it.

use std::path::PathBuf;

use anyhow::Context;
use tersa_follow::{Store, Story};

#[derive(clap::Args)]
pub struct StoreArgs {
    /// The file that keeps the stories [default: tersa/stories.db in your data folder]
    #[arg(long, value_name = "FILE", env = "TERSA_STORE")]
    store: Option<PathBuf>,
}

#[derive(clap::Args)]
pub struct StoryArgs {
    /// What you call the story
    #[arg(value_parser = name)]
    pub name: String,
    #[command(flatten)]
    pub store: StoreArgs,
}

fn name(text: &str) -> Result<String, &'static str> {
    if text.trim().is_empty() || tersa::render::printable(text) != text {
        return Err("a name must not be blank or hold control characters");
    }
    // A URL in this place is a source whose name was left out, and may hold a password.
    if tersa_read::is_url(text) {
        return Err("give the story a name before its sources");
    }
    Ok(text.trim().into())
}

impl StoreArgs {
    pub fn path(&self) -> anyhow::Result<PathBuf> {
        let path = self.store.clone().or_else(Store::default_path);
        path.context("there is no data folder to keep stories in; name a file with --store")
    }
}

impl StoryArgs {
    /// The story and its store, if it is followed.
    pub fn find(&self) -> anyhow::Result<Option<(Store, Story)>> {
        let Some(store) = Store::open_existing(self.store.path()?)? else { return Ok(None) };
        Ok(store.story(&self.name)?.map(|story| (store, story)))
    }

    /// The story, which must be followed, and its store.
    pub fn open(&self) -> anyhow::Result<(Store, Story)> {
        self.find()?.ok_or_else(|| self.unknown())
    }

    pub fn unknown(&self) -> anyhow::Error {
        match self.store.path() {
            Ok(path) => anyhow::anyhow!(
                "no story is called {:?} in {}. `tersa stories` lists them, and `tersa follow NAME \
                 SOURCE...` starts one",
                self.name,
                path.display()
            ),
            Err(error) => error,
        }
    }
}
