//! The second step of a question: from what its best matches name to where that is described.

use super::matches::{Held, Matches};
use crate::assess::Screen;
use crate::text::{Class, Term, Token, distinct};
use crate::tuning;

/// The number of measures of a second step.
pub(super) const BRIDGES: usize = 4;

/// How well the best sentence that has a term matches, and that sentence's document.
type Lead = (f32, usize);

pub(super) struct Bridges {
    /// For each term that the question lacks, the lead from a best match, and from its document.
    leads: Vec<[Lead; 2]>,
    /// What the best match has of the question.
    first: Held,
}

impl Bridges {
    pub fn new(matches: &Matches, sentences: &[usize], rough: &[f32]) -> Self {
        let (screen, mut best) = (matches.screen, sentences.to_vec());
        best.sort_by(|&a, &b| rough[b].total_cmp(&rough[a]));
        best.truncate(tuning::FIRST_STEPS);
        let mut leads = vec![[(0.0, 0); 2]; screen.analysis.vocabulary.len()];
        for &sentence in best.iter().rev() {
            let (document, within) = (
                screen.corpus.sentences[sentence].document,
                &screen.corpus.part(sentence).sentences,
            );
            let lead = ((rough[sentence] / rough[best[0]].max(1e-6)).powi(2), document);
            let around = sentence.saturating_sub(3).max(within.start)..within.end.min(sentence + 4);
            for (reach, tokens) in
                [screen.tokens(sentence), screen.corpus.tokens_of(around)].iter().enumerate()
            {
                let fresh = tokens.iter().filter(|it| it.is_content() && !matches.is_asked(it));
                fresh.for_each(|token| leads[token.term as usize][reach] = lead);
            }
        }
        let first = best.first().map(|&at| matches.sentences[at].0 | matches.above(at));
        Self { leads, first: first.unwrap_or_default() }
    }

    /// How far another document's best match names a sentence's title, or a name in it; how far the
    /// text around that match names its title; and what it has of the question that the best lacks.
    pub fn measure(&self, matches: &Matches, sentence: usize) -> [f32; BRIDGES] {
        let (screen, corpus) = (matches.screen, matches.screen.corpus);
        let lead = |token: &Token, reach: usize| {
            let (strength, document) = self.leads[token.term as usize][reach];
            if document == corpus.sentences[sentence].document { 0.0 } else { strength }
        };
        // An untitled document names its subject as it opens.
        let part = corpus.part(sentence);
        let (title, length) = if part.title.is_empty() {
            (corpus.tokens(part.sentences.start), 3)
        } else {
            (&part.title[..], 6)
        };
        let title = || title.iter().take(length).filter(|it| it.is_content());
        let of_title =
            |reach| title().map(|it| lead(it, reach)).sum::<f32>() / title().count().max(1) as f32;
        let names = screen.tokens(sentence).iter().filter(|it| screen.is_name(**it));
        let names: f32 = names.map(|it| lead(it, 0)).sum();
        let own = matches.sentences[sentence].0 | matches.above(sentence);
        let rest = matches.both.loose(own | self.first) - matches.both.loose(self.first);
        [of_title(0), names / (names + 2.0), of_title(1), rest]
    }
}

/// The place among `sentences` of the one that leads from the question to an answer's subject: it is in
/// another document, names that subject, and has half of what the answer's document lacks of the question.
pub(super) fn first_step(screen: &Screen, sentences: &[usize], answer: usize) -> Option<usize> {
    let (corpus, query, part) = (screen.corpus, &screen.analysis.query, screen.corpus.part(answer));
    let has = |tokens: &[Token], term: Term| tokens.iter().any(|it| it.term == term);
    let opening = corpus.tokens(part.sentences.start).iter().take_while(|it| it.is(Class::CAPITAL));
    let names = part
        .title
        .iter()
        .chain(opening.filter(|_| part.title.is_empty()))
        .filter(|it| it.is_content());
    let subject = Vec::from_iter(names.take(2).map(|it| it.term).filter(|&it| !has(query, it)));
    let asked =
        query.iter().take(tuning::REGIONAL_WORDS).filter(|it| !it.is(Class::STOP | Class::REQUEST));
    let mut lacking = distinct(asked.map(|it| it.term));
    lacking.retain(|&term| !has(corpus.tokens_of(part.sentences.clone()), term));
    if subject.is_empty() || lacking.len() < 2 {
        return None;
    }
    let held = |(row, &at): (usize, &usize)| {
        let (tokens, title) = (screen.tokens(at), &corpus.part(at).title);
        (!part.sentences.contains(&at) && subject.iter().all(|&term| has(tokens, term)))
            .then(|| (lacking.iter().filter(|&&it| has(tokens, it) || has(title, it)).count(), row))
    };
    let steps =
        sentences.iter().enumerate().filter_map(held).filter(|it| 2 * it.0 >= lacking.len());
    steps.rev().max_by_key(|it| it.0).map(|it| it.1)
}
