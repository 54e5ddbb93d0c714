//! The next briefing from the documents that wait.

use std::cmp::Reverse;

use rusqlite::Connection;
use tersa::stories::{Digest, News};

use crate::batch::{Batch, Desk, count, unless_empty};
use crate::pending::{Pending, Reach, Turn};
use crate::{Cause, Terms, Told, shown, spans};

/// The most documents that are summarized together, so that years of them cost no more than a week.
const WINDOW: usize = 500;

pub(crate) fn brief(connection: &Connection, story: i64, terms: &Terms) -> Result<Told, Cause> {
    let mut rows = Pending::up_to(connection, story, Turn::Waiting)?;
    rows.retain(|row| !terms.reading.leaves_out(row.date));
    rows.sort_unstable_by_key(|row| (row.reach, Reverse(row.document)));
    let mut search = Search { desk: Desk::new(connection, story, terms)?, is_budget_short: false };
    for (number, window) in (1..).zip(rows.chunks(WINDOW)) {
        let mut window = window.to_vec();
        // Where dates do not decide, a later document is taken for a later report.
        window.sort_unstable_by_key(|row| row.document);
        let mut batch = search.desk.load(window)?;
        let Some((told, offered)) = search.first_in(&mut batch)? else { continue };
        let (news, mut overflow) = search.desk.record(None, &told.digest, &mut batch, &offered)?;
        batch.rows.iter().zip(news).try_for_each(|(row, news)| search.desk.file(row, news))?;
        // Whether the others bear on a query is not known until they are loaded.
        if terms.query.is_none() {
            count(&mut overflow, rows.iter().skip(number * WINDOW));
        }
        return Ok(Told { overflow: unless_empty(overflow), ..told });
    }
    let unreached = Pending::up_to(connection, story, Turn::Waiting)?.len();
    Ok(Told { unreached, is_budget_short: search.is_budget_short, ..terms.nothing() })
}

struct Search<'a, 't> {
    desk: Desk<'a, 't>,
    is_budget_short: bool,
}

enum Attempt {
    Told(Box<Told>),
    Nothing,
    NoRoom,
}

impl Search<'_, '_> {
    /// A briefing from the documents that have been reached least, and their places in the batch.
    /// Those that prove to have nothing to tell leave it.
    fn first_in(&mut self, batch: &mut Batch) -> Result<Option<(Told, Vec<usize>)>, Cause> {
        let mut news = self.desk.terms.news(&batch.documents, &self.desk.known)?;
        let found = self.search(batch, &mut news)?;
        for (row, _) in batch.rows.iter().zip(&news).filter(|it| *it.1 == News::Nothing) {
            self.desk.file(row, News::Nothing)?;
        }
        let keeps: Vec<_> = news.iter().map(|&news| news != News::Nothing).collect();
        batch.retain(&keeps);
        let moved = |at: usize| keeps[..at].iter().filter(|&&keeps| keeps).count();
        Ok(found.map(|(told, offered)| (told, offered.into_iter().map(moved).collect())))
    }

    fn search(
        &mut self,
        batch: &Batch,
        news: &mut [News],
    ) -> Result<Option<(Told, Vec<usize>)>, Cause> {
        for reach in Reach::ALL {
            let is_due = |&at: &usize| batch.rows[at].reach == reach && news[at] == News::Quotable;
            let offered: Vec<_> = (0..news.len()).filter(is_due).collect();
            match self.attempt(batch, &offered)? {
                Attempt::Told(told) => return Ok(Some((*told, offered))),
                Attempt::Nothing if self.desk.terms.query.is_none() => {}
                Attempt::Nothing | Attempt::NoRoom => continue,
            }
            // One document can keep another out, as prose does a fragment, so each has a last try.
            for at in offered {
                match self.attempt(batch, &[at])? {
                    Attempt::Told(told) => return Ok(Some((*told, vec![at]))),
                    Attempt::Nothing => news[at] = News::Nothing,
                    Attempt::NoRoom => {}
                }
            }
        }
        Ok(None)
    }

    fn attempt(&mut self, batch: &Batch, offered: &[usize]) -> Result<Attempt, Cause> {
        if offered.is_empty() {
            return Ok(Attempt::Nothing);
        }
        let Desk { connection, terms, known, .. } = &self.desk;
        // Without the readability rules, most published methods would not look at what is known.
        let mut told = match terms.tell(batch.copies(offered), known, |it| it.readable(true)) {
            Err(tersa::Error::BudgetTooSmall { .. }) => {
                self.is_budget_short = true;
                return Ok(Attempt::NoRoom);
            }
            told => told?,
        };
        if let Digest::ByStory { stories } = &mut told.digest {
            stories.retain(|story| !story.summary.sentences.is_empty());
        }
        // Each briefing must show a part that none has, so that there is a last one.
        for sentence in told.digest.summaries().into_iter().flat_map(|it| &it.sentences) {
            let shown = shown::spans(connection, batch.rows[offered[sentence.index]].document)?;
            let (start, end) = (sentence.start, sentence.end);
            let around = spans::overlapping(&shown, &(start..end));
            if !around.iter().any(|it| it.start <= start && end <= it.end) {
                return Ok(Attempt::Told(Box::new(told)));
            }
        }
        Ok(Attempt::Nothing)
    }
}
