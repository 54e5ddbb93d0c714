//! Keeping secrets out of what is read back. Earlier releases stored URLs as they were given.

use rusqlite::Connection;
use serde_json::Value;
use tersa::Document;
use tersa::secrets::Secrets;

use crate::documents::Kept;
use crate::{Call, Cause, blocks, documents};

/// The fields of a digest that hold a document's words.
const QUOTING: [&str; 6] = ["text", "title", "headline", "section", "speaker", "replacement"];

/// The secrets of a story's sources.
pub(crate) struct Screen(Vec<Secrets>);

impl Screen {
    pub fn of(connection: &Connection, story: i64) -> Result<Self, Cause> {
        let query = "SELECT call FROM stories WHERE id = ?";
        let call: String = connection.query_row(query, [story], |row| row.get(0))?;
        let mut all = Secrets::of_each(&serde_json::from_str::<Call>(&call)?.sources);
        all.retain(|secrets| !secrets.is_empty());
        // Those of no source still hide what is named as a secret.
        all.push(Secrets::default());
        Ok(Self(all))
    }

    pub fn document(&self, mut document: Document) -> Document {
        self.0.iter().for_each(|secrets| secrets.hide_in(&mut document));
        document
    }

    /// A stored document, fit to be shown.
    pub fn load(&self, connection: &Connection, id: i64) -> Result<Kept, Cause> {
        let kept = documents::load(connection, id)?;
        Ok(Kept { document: self.document(kept.document), ..kept })
    }

    pub fn digest(&self, json: &str) -> Result<Value, Cause> {
        let mut digest = serde_json::from_str(json)?;
        self.0.iter().for_each(|secrets| hide(secrets, "", &mut digest));
        Ok(digest)
    }

    /// Takes the secrets out of the rows themselves, before a source goes and with it the knowledge
    /// of what they are.
    pub fn rewrite(&self, connection: &Connection, story: i64) -> Result<(), Cause> {
        for row in documents::ids(connection, "SELECT id FROM documents WHERE story = ?", [story])?
        {
            let stored = documents::load(connection, row)?.document;
            let shown = self.document(stored.clone());
            if shown != stored {
                let change =
                    "UPDATE documents SET name = ?, url = ?, title = ?, text = ? WHERE id = ?";
                connection.execute(change, (shown.id, shown.url, shown.title, shown.text, row))?;
            }
            if shown.blocks != stored.blocks {
                let change = "UPDATE documents SET blocks = ? WHERE id = ?";
                connection.execute(change, (blocks::packed(&shown.blocks)?, row))?;
            }
        }
        for row in documents::ids(connection, "SELECT id FROM briefings WHERE story = ?", [story])?
        {
            let query = "SELECT digest FROM briefings WHERE id = ?";
            let stored: String = connection.query_row(query, [row], |row| row.get(0))?;
            let change = "UPDATE briefings SET digest = ? WHERE id = ?";
            connection.execute(change, (self.digest(&stored)?.to_string(), row))?;
        }
        if !connection.table_exists(None, "shown")? {
            return Ok(());
        }
        for row in documents::ids(connection, "SELECT id FROM shown WHERE story = ?", [story])? {
            let query = "SELECT excerpt FROM shown WHERE id = ?";
            let stored: String = connection.query_row(query, [row], |row| row.get(0))?;
            let excerpt = serde_json::to_string(&self.document(serde_json::from_str(&stored)?))?;
            connection.execute("UPDATE shown SET excerpt = ? WHERE id = ?", (excerpt, row))?;
        }
        Ok(())
    }
}

fn hide(secrets: &Secrets, field: &str, value: &mut Value) {
    match value {
        Value::String(address) if matches!(field, "id" | "document" | "url") => {
            *address = secrets.shown(address).into_owned();
        }
        Value::String(text) if QUOTING.contains(&field) => {
            secrets.hide_in_text(text);
        }
        Value::Array(items) => items.iter_mut().for_each(|item| hide(secrets, field, item)),
        Value::Object(fields) => fields.iter_mut().for_each(|(name, it)| hide(secrets, name, it)),
        _ => {}
    }
}
