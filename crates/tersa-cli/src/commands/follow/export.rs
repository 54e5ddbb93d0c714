//! `tersa export`.

use serde::Serialize;
use tersa::{Date, render};
use tersa_follow::Call;

use super::sources::public;
use super::store_args::StoryArgs;
use super::timeline::Entry;
use crate::commands::summary::write_out;

/// The version of the export's form.
const VERSION: u32 = 1;

#[derive(Serialize)]
struct Export<'a> {
    version: u32,
    name: &'a str,
    started: Date,
    #[serde(flatten)]
    call: Call,
    briefings: Vec<Entry<'a>>,
}

pub fn run(story: &StoryArgs) -> anyhow::Result<()> {
    let (store, story) = story.open()?;
    let briefings = store.briefings(&story)?;
    let entry = |briefing| Ok(Entry::new(briefing, Some(store.documents(briefing)?)));
    let export = Export {
        version: VERSION,
        name: &story.name,
        started: story.started,
        call: public(story.call),
        briefings: briefings.iter().map(entry).collect::<anyhow::Result<_>>()?,
    };
    Ok(write_out(&(render::json(&export)? + "\n"))?)
}
