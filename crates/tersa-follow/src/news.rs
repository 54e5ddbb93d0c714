//! The briefing of a plain run, which takes the documents that are new.

use rusqlite::Connection;
use rustc_hash::FxHashSet;
use tersa::stories::{News, excerpt};
use tersa::{Document, collapse};

use crate::batch::{Batch, Desk, unless_empty};
use crate::pending::{Pending, Reach, Turn};
use crate::{Cause, Terms, Told, intake, journal, shown};

pub(crate) fn brief(
    connection: &Connection,
    story: i64,
    read: Vec<Document>,
    terms: &Terms,
) -> Result<Told, Cause> {
    let (unread, mut briefing) = (intake::unread(connection, story, read)?, None);
    if !unread.is_empty() {
        let briefing = *briefing.insert(journal::open(connection, story, &terms.nothing().digest)?);
        intake::add(connection, (story, briefing), unread, terms.language)?;
    }
    let rows = due(connection, story, terms)?;
    if rows.is_empty() {
        return Ok(terms.nothing());
    }
    let mut desk = Desk::new(connection, story, terms)?;
    let mut batch = desk.load(rows)?;
    pass_over_trivial_edits(&desk, &mut batch)?;
    if batch.rows.is_empty() {
        return Ok(terms.nothing());
    }

    let shown = desk.known.len();
    desk.known.extend(unchanged(&desk, &batch)?);
    let told =
        terms.tell(std::mem::take(&mut batch.documents), &desk.known, |as_it_is| as_it_is)?;
    desk.known.truncate(shown);
    batch.documents = told.documents;

    let all: Vec<_> = (0..batch.rows.len()).collect();
    let (news, overflow) = desk.record(briefing, &told.digest, &mut batch, &all)?;
    for (row, news) in batch.rows.iter_mut().zip(news) {
        if !terms.is_query_passing {
            let is_off = news == News::OffQuery && row.reach != Reach::Quoted;
            row.turn = if is_off { Turn::Aside } else { Turn::Waiting };
        }
        desk.file(row, news)?;
    }
    let overflow = unless_empty(overflow).filter(|_| !told.digest.is_empty());
    Ok(Told { documents: batch.documents, overflow, ..told })
}

/// The new documents. What one query has set aside is new to any other.
fn due(connection: &Connection, story: i64, terms: &Terms) -> Result<Vec<Pending>, Cause> {
    let change = "UPDATE stories SET query = ?2 WHERE id = ?1 AND query IS NOT ?2";
    if !terms.is_query_passing && connection.execute(change, (story, terms.query))? > 0 {
        let renew = "UPDATE pending SET turn = ? WHERE story = ? AND turn = ?";
        connection.execute(renew, (Turn::New as u8, story, Turn::Aside as u8))?;
    }
    let last = if terms.is_query_passing { Turn::Aside } else { Turn::New };
    let mut rows = Pending::up_to(connection, story, last)?;
    rows.retain(|row| !terms.reading.leaves_out(row.date));
    Ok(rows)
}

/// A version that says nothing that the last one did not say only takes its place in the queue.
fn pass_over_trivial_edits(desk: &Desk, batch: &mut Batch) -> Result<(), Cause> {
    let (mut places, mut known) = (Vec::new(), Vec::new());
    for (at, baseline) in baselines(batch) {
        places.push(at);
        known.push(desk.screen.load(desk.connection, baseline)?.document);
    }
    if places.is_empty() {
        return Ok(());
    }
    known.splice(..0, desk.known.iter().cloned());
    let mut keeps = vec![true; batch.rows.len()];
    for (&at, news) in places.iter().zip(desk.terms.news(&batch.copies(&places), &known)?) {
        let row = &mut batch.rows[at];
        if news == News::Nothing {
            (row.turn, keeps[at]) = (Turn::Waiting, false);
            row.keep(desk.connection, desk.story)?;
        } else if shown::spans(desk.connection, row.document)?.is_empty() {
            row.reach = Reach::Untouched;
        }
    }
    batch.retain(&keeps);
    Ok(())
}

/// The last versions of the changed articles, which stand as known for this briefing so that it
/// tells what changed. A sentence that another article has is that one's news, and is left out.
fn unchanged(desk: &Desk, batch: &Batch) -> Result<Vec<Document>, Cause> {
    if baselines(batch).next().is_none() {
        return Ok(Vec::new());
    }
    let mut elsewhere = FxHashSet::default();
    for (_, other) in batch.rows.iter().zip(&batch.documents).filter(|it| it.0.baseline.is_none()) {
        let spans = tersa::sentences(other, desk.terms.language).into_iter();
        elsewhere.extend(spans.filter_map(|span| other.text.get(span).map(collapse)));
    }
    let own_part = |(_, baseline)| {
        let old = desk.screen.load(desk.connection, baseline)?.document;
        let mut spans = tersa::sentences(&old, desk.terms.language);
        spans.retain(|it| {
            old.text.get(it.clone()).is_some_and(|it| !elsewhere.contains(&collapse(it)))
        });
        Ok(excerpt(&old, &spans)?)
    };
    baselines(batch).map(own_part).collect()
}

/// The place of each changed article, and the id of its last version that had its turn.
fn baselines(batch: &Batch) -> impl Iterator<Item = (usize, i64)> {
    batch.rows.iter().enumerate().filter_map(|(at, row)| Some((at, row.baseline?)))
}
