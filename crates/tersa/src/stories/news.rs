//! Which documents have anything to tell that the known ones have not told.

use crate::assess::{Assessments, Fault, Novelty};
use crate::similar::Space;
use crate::{BlockKind, Document, Error, Notice, Summarizer};

/// What a document could add to a summary, whatever the budget.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum News {
    /// Each sentence is known, or out of date, or of a kind that no summary quotes.
    Nothing,
    /// It has news, but none on the subject of the query.
    OffQuery,
    /// It has news that a summary could quote.
    Quotable,
}

impl Summarizer<'_> {
    /// For each document, whether it adds anything to the known ones.
    ///
    /// ```
    /// use tersa::stories::News;
    ///
    /// let read = [tersa::Document::new("A storm closed the harbour of Lindvik on Monday.")];
    /// let today = [read[0].clone(), "Divers cleared the channel overnight.".into()];
    /// let news = tersa::Summarizer::new().known(&read).news(&today)?;
    /// assert_eq!(news, [News::Nothing, News::Quotable]);
    /// # Ok::<(), tersa::Error>(())
    /// ```
    pub fn news(&self, documents: &[Document]) -> Result<Vec<News>, Error> {
        let analysis = match self.analyse(documents) {
            Err(Error::NoText) => return Ok(vec![News::Nothing; documents.len()]),
            analysis => analysis?,
        };
        let space = Space::new(&analysis);
        let assessed = Assessments::new(&space, self.scorer.as_deref())?;
        let novelty = Novelty::new(&assessed);
        let is_unmatched =
            matches!(assessed.notice, Some(Notice::QueryUnmatched | Notice::QueryIgnored));
        let is_asked = |&at: &usize| !is_unmatched && assessed.fault(at) != Some(Fault::OffSubject);
        let is_news = |at: usize| novelty.judge(at).is_ok();
        let is_within = |at: usize, worst: Fault| {
            let kind = analysis.fresh.sentences[at].kind;
            // Of two copies that were both left out, neither has been read.
            (assessed.flaw(at) <= Some(worst) || assessed.flaw(at) == Some(Fault::Copy))
                && !matches!(kind, BlockKind::Heading | BlockKind::Header)
        };
        let judge = |part: &crate::text::Part| {
            // A fragment is quoted only from a document that has nothing better.
            let has_prose = part.sentences.clone().any(|at| is_within(at, Fault::Quotation));
            let worst = if has_prose { Fault::Quotation } else { Fault::Heading };
            let usable = || part.sentences.clone().filter(|&at| is_within(at, worst));
            if usable().filter(is_asked).any(is_news) {
                News::Quotable
            } else if usable().filter(|at| !is_asked(at)).any(is_news) {
                News::OffQuery
            } else {
                News::Nothing
            }
        };
        Ok(analysis.fresh.parts.iter().map(judge).collect())
    }
}
