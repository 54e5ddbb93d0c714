//! What a story's reader was told, and when.

use tersa::stories::Digest;
use tersa::{Date, Document};

use crate::error::in_store;
use crate::secrets::Screen;
use crate::{Error, Store, Story, documents};

/// What one run said.
#[derive(Clone, Debug)]
pub struct Briefing {
    id: i64,
    story: i64,
    /// When it was made.
    pub time: Date,
    /// What was written out. It is empty if the documents held nothing new.
    pub digest: Digest,
    /// How many documents were new.
    pub documents: u32,
    earlier: Vec<i64>,
}

impl Briefing {
    /// How many documents it cites that an earlier run had read.
    pub fn earlier_documents(&self) -> usize {
        self.earlier.len()
    }
}

impl Store {
    /// All of a story's briefings, the empty ones too, from the oldest.
    pub fn briefings(&self, story: &Story) -> Result<Vec<Briefing>, Error> {
        self.latest(story, true, u32::MAX)
    }

    /// The latest `count` briefings that had news, from the oldest.
    pub fn timeline(&self, story: &Story, count: u32) -> Result<Vec<Briefing>, Error> {
        self.latest(story, false, count)
    }

    /// The documents that a briefing's indices and offsets point into.
    pub fn documents(&self, briefing: &Briefing) -> Result<Vec<Document>, Error> {
        in_store(&self.path, || {
            let ids = documents::of_briefing(&self.connection, briefing.id)?;
            let screen = Screen::of(&self.connection, briefing.story)?;
            let load = |id| Ok(screen.load(&self.connection, id)?.split());
            ids.into_iter().chain(briefing.earlier.iter().copied()).map(load).collect()
        })
    }

    fn latest(&self, story: &Story, with_empty: bool, count: u32) -> Result<Vec<Briefing>, Error> {
        in_store(&self.path, || {
            let screen = Screen::of(&self.connection, story.id)?;
            let mut query = self.connection.prepare(
                "SELECT *, (SELECT count(*) FROM documents WHERE briefing = briefings.id) AS new
                 FROM briefings WHERE story = ? AND (? OR NOT is_empty) ORDER BY id DESC LIMIT ?",
            )?;
            let briefings = query.query_and_then((story.id, with_empty, count), |row| {
                let earlier = documents::if_present::<String>(row, "earlier")?;
                Ok(Briefing {
                    id: row.get("id")?,
                    story: story.id,
                    time: row.get::<_, String>("time")?.parse()?,
                    digest: serde_json::from_value(
                        screen.digest(&row.get::<_, String>("digest")?)?,
                    )?,
                    documents: row.get("new")?,
                    earlier: serde_json::from_str(earlier.as_deref().unwrap_or("[]"))?,
                })
            })?;
            let mut briefings = briefings.collect::<Result<Vec<_>, crate::Cause>>()?;
            briefings.reverse();
            Ok(briefings)
        })
    }
}
