//! Trying an update on a store that cannot be written.

use rusqlite::Connection;

use crate::error::in_store;
use crate::{Cause, Error, Store, Story};

impl Store {
    /// A store in which an update of this story can be made and then dropped: this one, or if it is
    /// read-only, a copy of the story in memory.
    pub fn for_rehearsal(self, story: &Story) -> Result<Self, Error> {
        let path = self.path.clone();
        in_store(&path, || {
            if !self.connection.is_readonly(rusqlite::MAIN_DB)? {
                return Ok(self);
            }
            Ok(Self { connection: copy(&self.connection, story.id)?, ..self })
        })
    }
}

fn copy(source: &Connection, story: i64) -> Result<Connection, Cause> {
    let (reading, copy) = (source.unchecked_transaction()?, Connection::open_in_memory()?);
    // The tables come in the order of their names, not of their references.
    copy.pragma_update(None, "foreign_keys", false)?;
    for mark in ["application_id", "user_version"] {
        let value: i32 = reading.pragma_query_value(None, mark, |row| row.get(0))?;
        copy.pragma_update(None, mark, value)?;
    }
    let mut schema = reading.prepare(
        "SELECT type = 'table', name, sql FROM sqlite_schema
         WHERE name NOT LIKE 'sqlite%' ORDER BY type DESC, name",
    )?;
    for part in schema.query_map([], |row| <(bool, String, String)>::try_from(row))? {
        let (is_table, name, sql) = part?;
        copy.execute(&sql, [])?;
        if !is_table {
            continue;
        }
        let key = if name == "stories" { "id" } else { "story" };
        let mut rows = reading.prepare(&format!("SELECT * FROM {name} WHERE {key} = ?"))?;
        let columns = rows.column_count();
        let places = vec!["?"; columns].join(", ");
        let mut insert = copy.prepare(&format!("INSERT INTO {name} VALUES ({places})"))?;
        let mut rows = rows.query([story])?;
        while let Some(row) = rows.next()? {
            let values = (0..columns).map(|at| row.get::<_, rusqlite::types::Value>(at));
            insert.execute(rusqlite::params_from_iter(values.collect::<Result<Vec<_>, _>>()?))?;
        }
    }
    Ok(copy)
}
