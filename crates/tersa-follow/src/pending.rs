//! The documents that may have more to tell.

use rusqlite::{Connection, Params, Row};
use tersa::Date;

use crate::Cause;
use crate::spans::{self, Spans};

/// Which run takes a document. `--more` takes any.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Turn {
    /// The next plain run.
    New = 0,
    /// The next run with another query than the remembered one, which it is off.
    Aside = 1,
    /// None, as a briefing had no room for it.
    Waiting = 2,
}

/// How near briefings have come to a document. `--more` goes in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Reach {
    Untouched = 0,
    /// Another document of its story was quoted.
    Touched = 1,
    Quoted = 2,
}

impl Reach {
    pub const ALL: [Self; 3] = [Self::Untouched, Self::Touched, Self::Quoted];
}

/// A row of `pending`, which says what its fields mean.
#[derive(Clone, Debug)]
pub(crate) struct Pending {
    pub document: i64,
    pub date: Option<Date>,
    pub turn: Turn,
    pub reach: Reach,
    pub baseline: Option<i64>,
    pub dropped: Option<Spans>,
}

impl Pending {
    pub fn new(document: i64, turn: Turn, reach: Reach) -> Self {
        Self { document, date: None, turn, reach, baseline: None, dropped: None }
    }

    pub fn of(connection: &Connection, document: i64) -> Result<Option<Self>, Cause> {
        Ok(select(connection, "document = ?", [document])?.pop())
    }

    /// Those of a story whose turn is no later than `last`, in the order in which they were read.
    pub fn up_to(connection: &Connection, story: i64, last: Turn) -> Result<Vec<Self>, Cause> {
        let mut all = select(connection, "pending.story = ? AND turn <= ?", (story, last as u8))?;
        all.sort_unstable_by_key(|it| it.document);
        Ok(all)
    }

    pub fn keep(&self, connection: &Connection, story: i64) -> Result<(), Cause> {
        let Self { document, turn, reach, baseline, .. } = *self;
        let dropped = self.dropped.as_deref().map(spans::packed);
        let mut keep =
            connection.prepare_cached("REPLACE INTO pending VALUES (?, ?, ?, ?, ?, ?)")?;
        keep.execute((document, story, turn as u8, reach as u8, baseline, dropped))?;
        Ok(())
    }

    /// Makes the document done.
    pub fn finish(&self, connection: &Connection) -> Result<(), Cause> {
        let mut delete = connection.prepare_cached("DELETE FROM pending WHERE document = ?")?;
        delete.execute([self.document])?;
        Ok(())
    }
}

fn select(connection: &Connection, test: &str, values: impl Params) -> Result<Vec<Pending>, Cause> {
    let mut query = connection.prepare_cached(&format!(
        "SELECT document, date, turn, reach, baseline, dropped
         FROM pending JOIN documents ON id = document WHERE {test}"
    ))?;
    query.query_and_then(values, pending)?.collect()
}

fn pending(row: &Row) -> Result<Pending, Cause> {
    fn code<T: Copy>(row: &Row, column: &str, all: [T; 3]) -> Result<T, Cause> {
        let known = all.get(usize::from(row.get::<_, u8>(column)?)).copied();
        known.ok_or_else(|| Cause::Damaged(format!("a document's {column} is unknown")))
    }
    Ok(Pending {
        document: row.get("document")?,
        date: row.get::<_, Option<String>>("date")?.map(|date| date.parse()).transpose()?,
        turn: code(row, "turn", [Turn::New, Turn::Aside, Turn::Waiting])?,
        reach: code(row, "reach", Reach::ALL)?,
        baseline: row.get("baseline")?,
        dropped: row.get::<_, Option<Vec<u8>>>("dropped")?.as_deref().map(spans::unpacked),
    })
}
