//! Which sentences of a relevant document are on the subject.

use super::context::Context;
use crate::assess::answer::Estimate;
use crate::assess::{Fault, Screen};
use crate::text::{Token, informative};
use crate::{Layout, tuning};

/// For each sentence, whether it has a word of the query, or enough in common with those that do.
pub(super) fn on_subject(
    screen: &Screen,
    is_asked: &[bool],
    relevance: &[f32],
    context: &Context,
) -> Vec<bool> {
    let corpus = screen.corpus;
    let matches = |tokens: &[Token]| tokens.iter().any(|token| is_asked[token.term as usize]);
    let open: Vec<_> = corpus.sentences.iter().map(|it| relevance[it.document] > 0.0).collect();
    let has_word = |at| matches(screen.tokens(at)) || context.inherited(at).next().is_some();
    let mut on: Vec<_> = (0..corpus.len()).map(|at| open[at] && has_word(at)).collect();
    // A question on a detail of several reports has a few answers, and the rest is another matter.
    let count = |flags: &[bool]| flags.iter().filter(|&&flag| flag).count();
    let is_detail = corpus.parts.len() > 1 && count(&on) * tuning::DETAIL_RATIO < count(&open);
    for part in
        corpus.parts.iter().filter(|part| !part.sentences.is_empty() && open[part.sentences.start])
    {
        // Without a match in its text, a document is here for its title or its likeness to the rest.
        if !on[part.sentences.clone()].contains(&true) && (!is_detail || matches(&part.title)) {
            on[part.sentences.clone()].fill(true);
        }
    }
    let mut spread = vec![false; corpus.len()];
    let mut on_senses = vec![false; is_asked.len()];
    for _ in 0..if is_detail { 1 } else { tuning::SPREADING_ROUNDS } {
        for sentence in (0..corpus.len())
            .filter(|&sentence| on[sentence] && !std::mem::replace(&mut spread[sentence], true))
        {
            informative(screen.tokens(sentence))
                .for_each(|token| on_senses[token.sense as usize] = true);
        }
        for paragraph in corpus.paragraphs() {
            // A story stays with its subject for a while, without naming it again.
            let document = &corpus.part(paragraph.start).sentences;
            let reach = (document.len() / tuning::SUBJECT_RATIO).min(tuning::SUBJECT_REACH);
            let near = on[paragraph.start.saturating_sub(reach).max(document.start)
                ..document.end.min(paragraph.end + reach)]
                .contains(&true);
            for sentence in paragraph {
                if on[sentence] || !open[sentence] {
                    continue;
                }
                let senses = || informative(screen.tokens(sentence));
                let shared = senses().filter(|token| on_senses[token.sense as usize]).count();
                let follows = sentence > corpus.part(sentence).sentences.start && on[sentence - 1];
                on[sentence] = follows && screen.flaw(sentence) == Some(Fault::Leans)
                    || near && shared >= 1
                    || shared >= 2 && shared * if is_detail { 2 } else { 4 } >= senses().count();
            }
        }
    }
    on
}

/// Puts on the subject what may answer the query in other words, and takes near misses off it.
pub(super) fn add_answers(screen: &Screen, estimate: &Estimate, on: &mut [bool]) {
    let best = estimate.best.map_or(0.0, |it| estimate.of(it).share);
    let bar = best
        * match screen.analysis.input.layout {
            Layout::Prose => estimate.bar().max(tuning::WORTH_ANOTHER_SUBJECT),
            Layout::Context => estimate.bar(),
        };
    let has_none = !on.contains(&true);
    for (sentence, answer) in estimate.all() {
        let part = if screen.is_speech(sentence) {
            tuning::SPOKEN_PART_OF_ANSWER
        } else {
            tuning::PART_OF_ANSWER
        };
        let may_answer = estimate.likelihood(sentence) >= tuning::POSSIBLE_ANSWER
            && answer.share >= bar
            || answer.chance >= part
            || has_none && 2.0 * answer.share >= best;
        on[sentence] = (on[sentence] || may_answer) && !answer.is_near_miss;
    }
}
