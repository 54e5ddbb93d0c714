//! What is on the subject of the query.

mod context;
mod documents;
mod sentences;

use context::Context;

use super::Screen;
use super::answer::Estimate;
use crate::text::{Class, distinct};
use crate::{Layout, Notice, Result, Scorer, tuning};

/// How a query bears on the documents.
pub(crate) struct Relevance {
    /// For each term, whether it is a word of the query that the documents have.
    pub is_asked: Vec<bool>,
    /// For each document, how well it matches: 1 for the best, 0 if it is off the subject.
    pub documents: Vec<f32>,
    /// One for each sentence.
    pub is_on_subject: Vec<bool>,
    pub context: Context,
    pub estimate: Estimate,
}

impl Relevance {
    /// The inner error says why the query cannot focus the summary.
    pub fn new(screen: &Screen, scorer: Option<&dyn Scorer>) -> Result<Result<Self, Notice>> {
        let subject =
            screen.analysis.query.iter().filter(|it| !it.is(Class::STOP | Class::REQUEST));
        let terms = distinct(subject.map(|token| token.term));
        if terms.is_empty() && scorer.is_none_or(|it| it.scores() != crate::Scores::Ranks) {
            return Ok(Err(Notice::QueryWithoutSubject));
        }
        let (estimate, matched) =
            (Estimate::new(screen, scorer)?, documents::match_query(screen, &terms));
        let is_lone = screen.original.iter().all(|&original| original == 0)
            && screen.analysis.input.layout == Layout::Prose;
        let bar =
            if is_lone && matched.is_some() { tuning::ANSWERED_ALONE } else { tuning::ANSWERED };
        if estimate.answered < bar && (estimate.may_be_unanswered || matched.is_none()) {
            return Ok(Err(if is_lone { Notice::QueryIgnored } else { Notice::QueryUnmatched }));
        }
        let (is_asked, documents) = matched.unwrap_or_else(|| {
            (vec![false; screen.analysis.vocabulary.len()], vec![0.0; screen.corpus.parts.len()])
        });
        let context = Context::new(screen, &terms);
        let mut is_on_subject = sentences::on_subject(screen, &is_asked, &documents, &context);
        let is_empty = !is_on_subject.contains(&true);
        let least = tuning::x("POSSIBLE", tuning::POSSIBLE_ANSWER);
        for (sentence, answer) in estimate.all() {
            let could_answer = estimate.likelihood(sentence) >= least
                || is_empty && answer.share >= tuning::LIKELY_ANSWER
                || answer.chance >= tuning::x("SPOKEN", 0.1)
                    && screen.corpus.sentences[sentence].kind == crate::BlockKind::Turn;
            is_on_subject[sentence] =
                (is_on_subject[sentence] || could_answer) && !answer.is_near_miss;
        }
        if scorer.is_none_or(|it| it.scores() != crate::Scores::Ranks)
            && tuning::x("RIVALS", 1.0) > 0.0
        {
            is_on_subject
                .iter_mut()
                .zip(context.rivals(screen))
                .for_each(|(on, rival)| *on &= !rival);
        }
        Ok(Ok(Self { is_asked, documents, is_on_subject, context, estimate }))
    }
}
