//! The second step of a question: from what its best matches name to where that is described.

use super::matches::{Held, Matches};
use crate::text::Token;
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
