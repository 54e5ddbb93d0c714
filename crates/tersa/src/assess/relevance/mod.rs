//! What is on the subject of the query.

mod context;
mod documents;
mod sentences;

use context::Context;

use super::Screen;
use super::answer::Estimate;
use crate::text::{Class, distinct};
use crate::{Layout, Notice, Result, Scorer, Scores, tuning};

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
        let is_dictated = scorer.is_some_and(|it| it.scores() == Scores::Ranks);
        if terms.is_empty() && !is_dictated {
            return Ok(Err(Notice::QueryWithoutSubject));
        }
        let (mut estimate, matched) =
            (Estimate::new(screen, scorer)?, documents::match_query(screen, &terms));
        if let Some(notice) = refusal(screen, &estimate, matched.is_some()).filter(|_| !is_dictated)
        {
            return Ok(Err(notice));
        }
        let (is_asked, documents) = matched.unwrap_or_else(|| {
            (vec![false; screen.analysis.vocabulary.len()], vec![0.0; screen.corpus.parts.len()])
        });
        if documents.len() > 1 && documents.iter().all(|&share| share > 0.0) {
            estimate.hedge();
        }
        let context = Context::new(screen, &terms);
        let mut is_on_subject = sentences::on_subject(screen, &is_asked, &documents, &context);
        sentences::add_answers(screen, &estimate, &mut is_on_subject);
        if is_dictated {
            is_on_subject.fill(true);
        } else {
            is_on_subject
                .iter_mut()
                .zip(context.rivals(screen))
                .for_each(|(on, rival)| *on &= !rival);
        }
        Ok(Ok(Self { is_asked, documents, is_on_subject, context, estimate }))
    }
}

/// Key words are refused only if the documents have none of them, since they may follow a story.
fn refusal(screen: &Screen, estimate: &Estimate, has_words: bool) -> Option<Notice> {
    let is_lone = screen.original.iter().all(|&original| original == 0)
        && screen.analysis.input.layout == Layout::Prose;
    let is_short = screen.corpus.len() < tuning::SHORT_INPUT;
    // Key words that occur nowhere are more often mistyped than meant for their like.
    let is_lenient = match has_words {
        true => is_lone || is_short || !estimate.is_narrow(),
        false => is_short && estimate.may_be_unanswered,
    };
    let bar = if is_lenient { tuning::ANSWERED_AT_LEAST } else { tuning::ANSWERED };
    let chance = estimate.all().map(|it| it.1.chance).fold(0.0, f32::max);
    let is_far = !has_words && chance < tuning::ANSWERS_IN_OTHER_WORDS;
    (is_far || estimate.answered < bar && (estimate.may_be_unanswered || !has_words))
        .then_some(if is_lone { Notice::QueryIgnored } else { Notice::QueryUnmatched })
}
