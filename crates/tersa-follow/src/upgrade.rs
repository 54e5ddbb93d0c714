//! Bringing an older store up to date.

use rusqlite::Connection;
use tersa::stories::Digest;

use crate::pending::{Pending, Reach, Turn};
use crate::secrets::Screen;
use crate::store::SCHEMA_VERSION;
use crate::{Cause, documents, intake, shown};

/// It is a part of the locked transaction that first needs it. Until then an older store is used as
/// it is, so it may be read-only.
pub(crate) fn upgrade(connection: &Connection) -> Result<(), Cause> {
    let stored: i32 = connection.pragma_query_value(None, "user_version", |row| row.get(0))?;
    if stored == SCHEMA_VERSION {
        return Ok(());
    }
    connection.execute_batch(include_str!("progress.sql"))?;
    for story in documents::ids(connection, "SELECT id FROM stories", [])? {
        let screen = Screen::of(connection, story)?;
        let briefings = "SELECT id FROM briefings WHERE story = ? ORDER BY id";
        for briefing in documents::ids(connection, briefings, [story])? {
            replay(connection, (story, &screen), briefing)?;
        }
    }
    if stored == 1 {
        connection.execute_batch("ALTER TABLE documents ADD COLUMN blocks BLOB")?;
    }
    connection.execute_batch(include_str!("upgrade.sql"))?;
    Ok(connection.pragma_update(None, "user_version", SCHEMA_VERSION)?)
}

/// What a briefing showed becomes known, and its documents wait. `--more` finds which are done.
fn replay(connection: &Connection, story: (i64, &Screen), briefing: i64) -> Result<(), Cause> {
    let query = "SELECT digest FROM briefings WHERE id = ?";
    let digest: String = connection.query_row(query, [briefing], |row| row.get(0))?;
    let digest: Digest = serde_json::from_str(&digest)?;
    let ids = documents::of_briefing(connection, briefing)?;
    shown::add(connection, story, &digest, &ids)?;
    for id in ids {
        let is_quoted = !shown::spans(connection, id)?.is_empty();
        let reach = if is_quoted { Reach::Quoted } else { Reach::Untouched };
        intake::queue(connection, story.0, Pending::new(id, Turn::Waiting, reach))?;
    }
    Ok(())
}
