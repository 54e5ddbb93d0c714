//! One run on one story, from what was read to what counts as known.

use std::path::Path;

use rusqlite::Transaction;
use tersa::Document;
use tersa_read::{ReadOptions, Visits};

use crate::error::in_store;
use crate::store::{lock, now};
use crate::story::VISITS;
use crate::upgrade::upgrade;
use crate::{Cause, Error, Store, Story, Terms, Told, more, news};

/// A change to a story. Nothing is kept until [`commit`](Self::commit), which belongs after the
/// briefing has reached its reader.
///
/// Other runs wait for as long as it lives, so that no two report the same news.
pub struct Update<'s> {
    transaction: Transaction<'s>,
    path: &'s Path,
    story: i64,
}

impl Store {
    /// Starts an update, which also brings an older store up to date.
    pub fn update(&mut self, story: &Story) -> Result<Update<'_>, Error> {
        let Self { connection, path } = self;
        let path: &Path = path;
        in_store(path, || {
            let transaction = lock(connection)?;
            if !transaction.prepare("SELECT 1 FROM stories WHERE id = ?")?.exists([story.id])? {
                return Err(Cause::NoStory(story.name.clone()));
            }
            upgrade(&transaction)?;
            Ok(Update { transaction, path, story: story.id })
        })
    }
}

impl Update<'_> {
    /// Takes in those of `documents` whose text the story has not read, and makes a briefing of all
    /// that is new. What it has no room for waits for [`more`](Self::more).
    pub fn brief(&self, documents: Vec<Document>, terms: &Terms) -> Result<Told, Error> {
        in_store(self.path, || news::brief(&self.transaction, self.story, documents, terms))
    }

    /// Makes the next briefing from what was read and not shown: from untouched stories, then from
    /// documents that were not quoted, and then from the rest of those that were.
    pub fn more(&self, terms: &Terms) -> Result<Told, Error> {
        in_store(self.path, || more::brief(&self.transaction, self.story, terms))
    }

    /// Keeps the visits of the reading that the documents came from, for [`Story::visits`].
    pub fn record_visits(&self, options: ReadOptions, visits: Visits) -> Result<(), Error> {
        in_store(self.path, || {
            let (options, visits) =
                (serde_json::to_string(&options)?, serde_json::to_string(&visits)?);
            let keep = format!(
                "UPDATE stories SET checked = ?,
                    visits = json_set({VISITS}, '$.options', json(?), '$.visits', json(?))
                 WHERE id = ?"
            );
            self.transaction.execute(&keep, (now(), options, visits, self.story))?;
            Ok(())
        })
    }

    /// Keeps what was read, and makes what was shown count as known.
    pub fn commit(self) -> Result<(), Error> {
        in_store(self.path, || Ok(self.transaction.commit()?))
    }
}
