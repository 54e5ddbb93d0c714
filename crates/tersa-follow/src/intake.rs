//! Taking documents into a story.

use rusqlite::Connection;
use rustc_hash::FxHashSet;
use tersa::{Document, Language};

use crate::pending::{Pending, Reach, Turn};
use crate::{Cause, documents, revision};

/// Those of the documents whose text the story has not read.
pub(crate) fn unread(
    connection: &Connection,
    story: i64,
    all: Vec<Document>,
) -> Result<Vec<Document>, Cause> {
    let mut query = connection.prepare("SELECT 1 FROM documents WHERE story = ? AND hash = ?")?;
    let (mut unread, mut met) = (Vec::new(), FxHashSet::default());
    for document in all {
        let hash = documents::hash(&document);
        if met.insert(hash) && !query.exists((story, hash))? {
            unread.push(document);
        }
    }
    Ok(unread)
}

/// Keeps documents as new, whatever becomes of their sources.
pub(crate) fn add(
    connection: &Connection,
    (story, briefing): (i64, i64),
    unread: Vec<Document>,
    language: Option<Language>,
) -> Result<(), Cause> {
    let texts = unread.iter().map(|document| document.text.as_str());
    let language = language.unwrap_or_else(|| Language::detect(texts));
    for document in unread {
        let sentences = tersa::sentences(&document, Some(language));
        let id = documents::insert(connection, (story, briefing), &document, &sentences)?;
        queue(connection, story, Pending::new(id, Turn::New, Reach::Untouched))?;
    }
    Ok(())
}

const EARLIER_VERSION: &str = "SELECT old.id FROM documents AS new JOIN documents AS old
    ON old.story = new.story AND coalesce(old.url, old.name) = coalesce(new.url, new.name)
    WHERE new.id = ? AND old.id < (SELECT min(id) FROM documents WHERE briefing = new.briefing)
    ORDER BY old.id DESC LIMIT 1";

/// Makes a stored document pending. A later version of an article takes the earlier one's place,
/// which stays only for the sentences that were dropped.
pub(crate) fn queue(connection: &Connection, story: i64, mut new: Pending) -> Result<(), Cause> {
    let load = |id| documents::load(connection, id).map(|kept| kept.document);
    if let Some(id) = documents::ids(connection, EARLIER_VERSION, [new.document])?.pop()
        && let Some(dropped) = revision::dropped(&load(id)?, &load(new.document)?)
    {
        let old = Pending::of(connection, id)?;
        new.reach = new.reach.max(old.as_ref().map_or(Reach::Quoted, |old| old.reach));
        new.baseline = match &old {
            Some(old) if old.turn != Turn::Waiting => old.baseline,
            _ => Some(id),
        };
        match old {
            Some(old) if dropped.is_empty() => old.finish(connection)?,
            Some(old) => Pending { dropped: Some(dropped), ..old }.keep(connection, story)?,
            None => {}
        }
    }
    new.keep(connection, story)
}
