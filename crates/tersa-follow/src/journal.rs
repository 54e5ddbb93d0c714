//! Writing a briefing down.

use rusqlite::Connection;
use rustc_hash::FxHashMap;
use tersa::Summary;
use tersa::stories::Digest;

use crate::store::now;
use crate::{Cause, documents};

/// Starts a briefing that says nothing yet, and gives its id.
pub(crate) fn open(connection: &Connection, story: i64, nothing: &Digest) -> Result<i64, Cause> {
    connection.execute(
        "INSERT INTO briefings (story, time, is_empty, digest) VALUES (?, ?, 1, ?)",
        (story, now(), serde_json::to_string(nothing)?),
    )?;
    Ok(connection.last_insert_rowid())
}

/// Fills it with a digest of the documents with these `ids`. Of those that earlier runs read, it
/// keeps only the ones that it cites, so that an export does not repeat all that waited.
pub(crate) fn fill(
    connection: &Connection,
    briefing: i64,
    digest: &Digest,
    ids: &[i64],
) -> Result<(), Cause> {
    let own = documents::of_briefing(connection, briefing)?;
    let mut places: FxHashMap<_, usize> = own.iter().copied().zip(0..).collect();
    let mut earlier = Vec::new();
    let mut renumber = |index: &mut usize| {
        *index = *places.entry(ids[*index]).or_insert_with(|| {
            earlier.push(ids[*index]);
            own.len() + earlier.len() - 1
        });
    };
    let mut digest = digest.clone();
    match &mut digest {
        Digest::Whole(summary) => condense(summary, &mut renumber),
        Digest::ByStory { stories } => {
            for story in stories {
                story.documents.iter_mut().for_each(|source| renumber(&mut source.index));
                condense(&mut story.summary, &mut renumber);
            }
        }
    }
    let earlier = (!earlier.is_empty()).then(|| serde_json::to_string(&earlier)).transpose()?;
    connection.execute(
        "UPDATE briefings SET is_empty = ?, digest = ?, earlier = ? WHERE id = ?",
        (digest.is_empty(), serde_json::to_string(&digest)?, earlier, briefing),
    )?;
    Ok(())
}

fn condense(summary: &mut Summary, renumber: &mut impl FnMut(&mut usize)) {
    // A ranking holds every sentence of the documents once more.
    summary.ranking.clear();
    summary.sources.iter_mut().for_each(|source| renumber(&mut source.index));
    for sentence in &mut summary.sentences {
        renumber(&mut sentence.index);
        sentence.also.iter_mut().for_each(|citation| renumber(&mut citation.index));
    }
}
