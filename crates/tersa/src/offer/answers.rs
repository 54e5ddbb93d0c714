//! What a likely answer is allowed that another sentence is not.

use crate::assess::{Assessments, Fault};
use crate::text::Token;
use crate::tuning;

/// The gravest fault that does not keep a sentence out, given its chance of answering.
pub(super) fn forgiven(assessed: &Assessments, sentence: usize) -> Option<Fault> {
    let estimate = assessed.estimate().filter(|_| !assessed.corpus.asks(sentence))?;
    let is_likely = estimate.likelihood(sentence) >= tuning::LIKELY_ANSWER;
    let is_prose = assessed.corpus.sentences[sentence].kind.is_prose();
    // Few people speak in whole sentences.
    let is_spoken = assessed.is_speech(sentence)
        && estimate.of(sentence).chance >= tuning::SPOKEN_PART_OF_ANSWER;
    if is_prose && is_best(assessed, sentence) {
        Some(Fault::Boilerplate)
    } else {
        (is_likely || is_spoken).then_some(Fault::Fragment)
    }
}

/// Whether an answer may come without all that it leans on. After a sentence from elsewhere it would
/// seem to lean on that, unless its title came between.
pub(super) fn stands_alone(assessed: &Assessments, sentence: usize) -> bool {
    let likelihood = assessed.likelihood(sentence);
    likelihood >= tuning::LIKELY_ANSWER && needs_title(assessed, sentence)
        || likelihood >= tuning::PROBABLE_ANSWER && is_beside_answer(assessed, sentence)
}

/// Whether an answer would be read as being about another document's subject, unless its title stood
/// before it.
pub(super) fn needs_title(assessed: &Assessments, sentence: usize) -> bool {
    let part = assessed.corpus.part(sentence);
    let has = |word: &Token| assessed.tokens(sentence).iter().any(|it| it.term == word.term);
    let is_unnamed = || !part.title.iter().filter(|it| it.is_content()).any(has);
    assessed.estimate().is_some_and(|it| it.is_narrow())
        && assessed.corpus.parts.len() > 1
        // A dated document's title is a headline, which says something of its own.
        && part.document.date.is_none()
        && (1..=tuning::LONGEST_TITLE).contains(&part.title.len())
        && (assessed.points_back(sentence) || !is_beside_answer(assessed, sentence) && is_unnamed())
}

/// Whether a sentence is in the document of the likeliest answer, which is given first.
fn is_beside_answer(assessed: &Assessments, sentence: usize) -> bool {
    let best = assessed.estimate().and_then(|it| it.best);
    best.is_some_and(|best| assessed.corpus.part(sentence).sentences.contains(&best))
}

/// Whether a sentence is the likeliest to have the one fact that is wanted.
pub(super) fn is_best(assessed: &Assessments, sentence: usize) -> bool {
    assessed.estimate().is_some_and(|it| it.is_narrow() && it.best == Some(sentence))
}

/// Whether a sentence may be given when the likeliest is over the budget. One that is only likely for
/// standing beside that would say nothing without it.
pub(super) fn may_stand_in(assessed: &Assessments, sentence: usize) -> bool {
    let Some(relevance) = &assessed.relevance else { return true };
    let (estimate, tokens) = (&relevance.estimate, assessed.tokens(sentence));
    let best = estimate.best.map_or(0.0, |it| estimate.of(it).share);
    let has_word = tokens.iter().any(|it| relevance.is_asked[it.term as usize]);
    estimate.of(sentence).share >= best * if has_word { estimate.bar() } else { 0.5 }
}
