//! Starting, changing, listing and forgetting stories.

use rusqlite::{Connection, OptionalExtension};
use serde::{Deserialize, Serialize};
use tersa::Date;
use tersa::secrets::Secrets;
use tersa_read::{ReadOptions, Visits};

use crate::error::in_store;
use crate::secrets::Screen;
use crate::store::{lock, now};
use crate::{Call, Cause, Error, Store};

/// A story's visits in SQL. They are only a cache, so damaged ones are as good as none.
pub(crate) const VISITS: &str = "iif(json_valid(visits), visits, '{}')";

/// A story that is followed.
#[derive(Clone, Debug)]
pub struct Story {
    pub(crate) id: i64,
    /// What the user calls it.
    pub name: String,
    /// Its sources and options.
    pub call: Call,
    /// When it was first followed.
    pub started: Date,
    visits: Option<String>,
}

/// Visits, with the options of the reading that made them.
#[derive(Deserialize)]
struct Visited {
    options: ReadOptions,
    visits: Visits,
}

/// A story in a list.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Overview {
    /// What the user calls it.
    pub name: String,
    /// Its sources and options.
    #[serde(flatten)]
    pub call: Call,
    /// When its sources were last read.
    pub checked: Option<Date>,
    /// How many of its briefings had news.
    pub briefings: u32,
    /// How many documents it has read.
    pub documents: u32,
}

impl Story {
    /// What [`tersa_read::read_again`] need not read again with these options.
    ///
    /// Other options may find more in the same sources, so they start afresh.
    pub fn visits(&self, options: &ReadOptions) -> Visits {
        let visited = self.visits.as_deref().and_then(|json| serde_json::from_str(json).ok());
        match visited {
            Some(Visited { options: same, visits }) if same == *options => visits,
            other => other.map(|visited| visited.visits.afresh()).unwrap_or_default(),
        }
    }
}

impl Store {
    /// The story of this name, if there is one.
    pub fn story(&self, name: &str) -> Result<Option<Story>, Error> {
        in_store(&self.path, || find(&self.connection, name))
    }

    /// Changes a story's sources and options, after starting the story if it is new.
    pub fn amend(&mut self, name: &str, change: impl FnOnce(&mut Call)) -> Result<Story, Error> {
        in_store(&self.path, || {
            let transaction = lock(&mut self.connection)?;
            let before = find(&transaction, name)?;
            let mut call = before.as_ref().map(|story| story.call.clone()).unwrap_or_default();
            change(&mut call);
            let goes = |it: &String| !Secrets::of(it).is_empty() && !call.sources.contains(it);
            if let Some(story) = before.as_ref().filter(|it| it.call.sources.iter().any(goes)) {
                Screen::of(&transaction, story.id)?.rewrite(&transaction, story.id)?;
            }
            if before.is_none_or(|story| story.call != call) {
                transaction.execute(
                    "INSERT INTO stories (name, call, started) VALUES (?1, ?2, ?3)
                     ON CONFLICT (name) DO UPDATE SET call = ?2",
                    (name, serde_json::to_string(&call)?, now()),
                )?;
            }
            let story = find(&transaction, name)?.ok_or_else(|| Cause::NoStory(name.into()))?;
            transaction.commit()?;
            Ok(story)
        })
    }

    /// All the stories, by name.
    pub fn stories(&self) -> Result<Vec<Overview>, Error> {
        in_store(&self.path, || {
            let mut query = self.connection.prepare(
                "SELECT name, call, checked,
                    (SELECT count(*) FROM briefings WHERE story = stories.id AND NOT is_empty),
                    (SELECT count(*) FROM documents WHERE story = stories.id)
                 FROM stories ORDER BY name",
            )?;
            let overviews = query.query_and_then([], |row| {
                let (name, call, checked, briefings, documents): (_, String, Option<String>, _, _) =
                    row.try_into()?;
                let checked = checked.map(|time| time.parse()).transpose()?;
                Ok(Overview {
                    name,
                    call: serde_json::from_str(&call)?,
                    checked,
                    briefings,
                    documents,
                })
            })?;
            overviews.collect()
        })
    }

    /// Removes a story, and overwrites all that was kept of it.
    pub fn forget(&mut self, name: &str) -> Result<(), Error> {
        in_store(&self.path, || {
            let transaction = lock(&mut self.connection)?;
            if transaction.execute("DELETE FROM stories WHERE name = ?", [name])? == 0 {
                return Err(Cause::NoStory(name.into()));
            }
            transaction.commit()?;
            // This only gives the space back. Where it fails, later runs use the space.
            let _ = self.connection.execute_batch("VACUUM");
            Ok(())
        })
    }
}

fn find(connection: &Connection, name: &str) -> Result<Option<Story>, Cause> {
    let query = "SELECT id, call, started, visits FROM stories WHERE name = ?";
    let row = connection.query_row(query, [name], |row| <(_, String, String, _)>::try_from(row));
    let Some((id, call, started, visits)) = row.optional()? else { return Ok(None) };
    let (call, started) = (serde_json::from_str(&call)?, started.parse()?);
    Ok(Some(Story { id, name: name.into(), call, started, visits }))
}
