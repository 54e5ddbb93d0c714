//! Documents as rows.

use std::ops::Range;

use rusqlite::types::FromSql;
use rusqlite::{Connection, Params, Row};
use tersa::Document;

use crate::{Cause, blocks, spans};

/// What tells a text from every other.
pub(crate) fn hash(document: &Document) -> [u8; 16] {
    let (low, high) = mur3::murmurhash3_x64_128(document.text.as_bytes(), 0);
    (u128::from(high) << 64 | u128::from(low)).to_le_bytes()
}

/// A document as the store has it.
pub(crate) struct Kept {
    /// As it was read.
    pub document: Document,
    /// How it was split then.
    pub sentences: Vec<Range<usize>>,
}

impl Kept {
    /// The document with its sentences as its spans.
    pub fn split(mut self) -> Document {
        self.document.spans = Some(self.sentences);
        self.document
    }
}

/// Adds a document with its sentences, and gives its id.
pub(crate) fn insert(
    connection: &Connection,
    (story, briefing): (i64, i64),
    document: &Document,
    sentences: &[Range<usize>],
) -> Result<i64, Cause> {
    let mut insert = connection.prepare_cached(
        "INSERT INTO documents
            (story, briefing, hash, name, title, date, url, spans, text, blocks, is_split)
         VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
    )?;
    let Document { id, title, date, url, text, .. } = document;
    Ok(insert.insert((
        story,
        briefing,
        hash(document),
        id,
        title,
        date.map(|date| date.to_string()),
        url,
        spans::packed(sentences),
        text,
        blocks::packed(&document.blocks)?,
        document.spans.is_some(),
    ))?)
}

pub(crate) fn load(connection: &Connection, id: i64) -> Result<Kept, Cause> {
    // The columns depend on the store's version, which another run may raise at any time.
    let mut query = connection.prepare_cached("SELECT * FROM documents WHERE id = ?")?;
    let mut rows = query.query([id])?;
    let row = rows.next()?.ok_or(rusqlite::Error::QueryReturnedNoRows)?;
    let mut document = Document::new(row.get::<_, String>("text")?);
    (document.id, document.title, document.url) =
        (row.get("name")?, row.get("title")?, row.get("url")?);
    document.date = row.get::<_, Option<String>>("date")?.map(|date| date.parse()).transpose()?;
    let sentences = spans::unpacked(&row.get::<_, Vec<u8>>("spans")?);
    if let Some(bytes) = if_present::<Vec<u8>>(row, "blocks")? {
        document.blocks = blocks::unpacked(&bytes)?;
    }
    document.spans = (if_present(row, "is_split")? == Some(true)).then(|| sentences.clone());
    Ok(Kept { document, sentences })
}

/// The value of a column that an older version lacks.
pub(crate) fn if_present<T: FromSql>(row: &Row, column: &str) -> Result<Option<T>, Cause> {
    let Ok(column) = row.as_ref().column_index(column) else { return Ok(None) };
    Ok(row.get(column)?)
}

/// The ids that a query selects.
pub(crate) fn ids(
    connection: &Connection,
    query: &str,
    values: impl Params,
) -> Result<Vec<i64>, Cause> {
    let mut query = connection.prepare_cached(query)?;
    let ids = query.query_map(values, |row| row.get(0))?;
    Ok(ids.collect::<Result<_, _>>()?)
}

/// The ids of the documents that a briefing's run was the first to read.
pub(crate) fn of_briefing(connection: &Connection, briefing: i64) -> Result<Vec<i64>, Cause> {
    ids(connection, "SELECT id FROM documents WHERE briefing = ? ORDER BY id", [briefing])
}
