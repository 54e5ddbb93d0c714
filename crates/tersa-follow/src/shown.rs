//! The sentences that briefings showed, which are all that counts as known.

use std::collections::BTreeMap;

use rusqlite::{Connection, OptionalExtension};
use tersa::Document;
use tersa::stories::{Digest, excerpt};

use crate::Cause;
use crate::secrets::Screen;
use crate::spans::{self, Spans};

/// An excerpt of each document that was quoted, the latest last.
pub(crate) fn all(connection: &Connection, story: i64) -> Result<Vec<Document>, Cause> {
    let mut query = connection.prepare("SELECT excerpt FROM shown WHERE story = ? ORDER BY id")?;
    let parse = |row: &rusqlite::Row| Ok(serde_json::from_str(&row.get::<_, String>(0)?)?);
    query.query_and_then([story], parse)?.collect()
}

/// What was shown of one document.
pub(crate) fn spans(connection: &Connection, document: i64) -> Result<Spans, Cause> {
    let mut query = connection.prepare_cached("SELECT spans FROM shown WHERE document = ?")?;
    let bytes: Option<Vec<u8>> = query.query_row([document], |row| row.get(0)).optional()?;
    Ok(spans::unpacked(&bytes.unwrap_or_default()))
}

/// Adds the sentences of a digest of the documents with these `ids`. Gives their new excerpts.
pub(crate) fn add(
    connection: &Connection,
    (story, screen): (i64, &Screen),
    digest: &Digest,
    ids: &[i64],
) -> Result<Vec<Document>, Cause> {
    let mut quoted = BTreeMap::<i64, Spans>::new();
    for sentence in digest.summaries().into_iter().flat_map(|summary| &summary.sentences) {
        let missing = || Cause::Damaged("a briefing cites a document that is missing".into());
        let id = ids.get(sentence.index).ok_or_else(missing)?;
        quoted.entry(*id).or_default().push(sentence.start..sentence.end);
    }
    let keep = |(id, quoted): (i64, Spans)| {
        let kept = screen.load(connection, id)?;
        // A sentence that was shortened is known whole, or it would be shortened and shown again.
        let whole = quoted.iter().flat_map(|span| spans::overlapping(&kept.sentences, span));
        let all = whole.chain(&quoted).cloned().chain(spans(connection, id)?);
        let all = spans::united(all.collect());
        let excerpt = excerpt(&kept.document, &all)?;
        let keep = "REPLACE INTO shown (story, document, spans, excerpt) VALUES (?, ?, ?, ?)";
        let row = (story, id, spans::packed(&all), serde_json::to_string(&excerpt)?);
        connection.prepare_cached(keep)?.execute(row)?;
        Ok(excerpt)
    };
    quoted.into_iter().map(keep).collect()
}
