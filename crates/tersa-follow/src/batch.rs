//! Pending documents in memory, and what a briefing makes of them.

use rusqlite::Connection;
use tersa::Document;
use tersa::render::Overflow;
use tersa::stories::{Digest, News, headlines};

use crate::pending::{Pending, Reach};
use crate::secrets::Screen;
use crate::{Cause, Terms, journal, revision, shown};

/// How many of the stories that a briefing did not touch it names.
const HEADLINES: usize = 10;

/// What the steps of one briefing share.
pub(crate) struct Desk<'a, 't> {
    pub connection: &'a Connection,
    pub story: i64,
    pub screen: Screen,
    pub terms: &'a Terms<'t>,
    /// What the reader was shown, after what else they know.
    pub known: Vec<Document>,
}

/// Documents, each with its row.
#[derive(Default)]
pub(crate) struct Batch {
    pub rows: Vec<Pending>,
    pub documents: Vec<Document>,
}

impl Batch {
    pub fn retain(&mut self, keeps: &[bool]) {
        let (mut rows, mut documents) = (keeps.iter(), keeps.iter());
        self.rows.retain(|_| rows.next() == Some(&true));
        self.documents.retain(|_| documents.next() == Some(&true));
    }

    pub fn copies(&self, places: &[usize]) -> Vec<Document> {
        places.iter().map(|&at| self.documents[at].clone()).collect()
    }
}

impl<'a, 't> Desk<'a, 't> {
    pub fn new(
        connection: &'a Connection,
        story: i64,
        terms: &'a Terms<'t>,
    ) -> Result<Self, Cause> {
        let mut known = terms.known.to_vec();
        known.extend(shown::all(connection, story)?);
        Ok(Self { connection, story, screen: Screen::of(connection, story)?, terms, known })
    }

    pub fn load(&self, rows: Vec<Pending>) -> Result<Batch, Cause> {
        let load = |row: &Pending| {
            let whole = self.screen.load(self.connection, row.document)?.document;
            match &row.dropped {
                Some(dropped) => revision::remainder(whole, dropped),
                None => Ok(whole),
            }
        };
        Ok(Batch { documents: rows.iter().map(load).collect::<Result<_, _>>()?, rows })
    }

    /// Writes a row back, or makes its document done if it has no news.
    pub fn file(&self, row: &Pending, news: News) -> Result<(), Cause> {
        if news == News::Nothing && !self.terms.is_known_passing {
            row.finish(self.connection)
        } else {
            row.keep(self.connection, self.story)
        }
    }

    /// Records a digest of the documents at `offered`, in the `briefing` that the run has opened if
    /// it has. Gives what each document of the batch still has to tell, and what had no room.
    pub fn record(
        &mut self,
        briefing: Option<i64>,
        digest: &Digest,
        batch: &mut Batch,
        offered: &[usize],
    ) -> Result<(Vec<News>, Overflow), Cause> {
        let Self { connection, story, terms, .. } = *self;
        let ids: Vec<_> = offered.iter().map(|&at| batch.rows[at].document).collect();
        if !digest.is_empty() {
            let open = || journal::open(connection, story, &terms.nothing().digest);
            journal::fill(connection, briefing.map_or_else(open, Ok)?, digest, &ids)?;
            self.known.extend(shown::add(connection, (story, &self.screen), digest, &ids)?);
        }
        for source in digest.summaries().into_iter().flat_map(|summary| &summary.sources) {
            batch.rows[offered[source.index]].reach = Reach::Quoted;
        }
        let news = terms.news(&batch.documents, &self.known)?;
        let mut overflow = Overflow::default();
        for (headline, members) in self.stories(digest, batch, offered, &news)? {
            if members.iter().all(|&at| batch.rows[at].reach == Reach::Untouched) {
                overflow.headlines.push(headline);
                continue;
            }
            for at in members {
                batch.rows[at].reach = batch.rows[at].reach.max(Reach::Touched);
            }
        }
        overflow.more_stories = overflow.headlines.len().saturating_sub(HEADLINES);
        overflow.headlines.truncate(HEADLINES);
        let left = batch.rows.iter().zip(&news).filter(|(_, news)| **news == News::Quotable);
        count(&mut overflow, left.map(|(row, _)| row));
        Ok((news, overflow))
    }

    /// The stories among the offered documents that were quoted or have news, with their places in
    /// the batch.
    fn stories(
        &self,
        digest: &Digest,
        batch: &Batch,
        offered: &[usize],
        news: &[News],
    ) -> Result<Vec<(String, Vec<usize>)>, Cause> {
        if let Digest::ByStory { stories } = digest {
            let placed = |story: &tersa::stories::Story| {
                (
                    story.headline.clone(),
                    story.documents.iter().map(|it| offered[it.index]).collect(),
                )
            };
            return Ok(stories.iter().map(placed).collect());
        }
        let counts =
            |&at: &usize| news[at] == News::Quotable || batch.rows[at].reach == Reach::Quoted;
        let places: Vec<_> = offered.iter().copied().filter(counts).collect();
        if digest.is_empty() || places.iter().all(|&at| batch.rows[at].reach != Reach::Untouched) {
            return Ok(Vec::new());
        }
        let mut stories = headlines(&batch.copies(&places), self.terms.language)?;
        stories.iter_mut().flat_map(|story| &mut story.1).for_each(|at| *at = places[*at]);
        Ok(stories)
    }
}

/// Adds these documents to those that had no room.
pub(crate) fn count<'r>(overflow: &mut Overflow, rows: impl Iterator<Item = &'r Pending>) {
    for row in rows {
        match row.reach {
            Reach::Quoted => overflow.quoted += 1,
            Reach::Untouched | Reach::Touched => overflow.articles += 1,
        }
    }
}

/// An overflow, unless it counts nothing.
pub(crate) fn unless_empty(overflow: Overflow) -> Option<Overflow> {
    (overflow.articles + overflow.quoted > 0).then_some(overflow)
}
