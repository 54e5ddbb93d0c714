//! Which sentences of a relevant document are on the subject.

use super::Focus;
use crate::analyze::{Analysis, informative};
use crate::candidates::{Fault, Screen};

/// How many times the subject spreads from the sentences on it to those that share their words.
const ROUNDS: usize = 2;

/// The sentences that have no word of the query, and too little in common with those that do.
pub(super) fn off_subject(analysis: &Analysis, screen: &Screen, focus: &Focus) -> Vec<usize> {
    let corpus = &analysis.fresh;
    let matches = |tokens: &[crate::analyze::Token]| {
        tokens.iter().any(|token| focus.weights[token.term as usize] > 0.0)
    };
    let open = |sentence: usize| screen.fault(sentence) != Some(Fault::OffSubject);
    let mut on: Vec<bool> = (0..corpus.len())
        .map(|sentence| open(sentence) && matches(screen.tokens(sentence)))
        .collect();
    // A document whose title or most of whose text names the subject is about it throughout.
    for part in
        corpus.parts.iter().filter(|part| !part.sentences.is_empty() && open(part.sentences.start))
    {
        let hits = on[part.sentences.clone()].iter().filter(|&&hit| hit).count();
        if matches(&part.title) && (hits == 0 || hits * 4 >= part.sentences.len()) {
            on[part.sentences.clone()].fill(true);
        }
    }
    let mut on_terms = vec![false; analysis.vocabulary.len()];
    for _ in 0..ROUNDS {
        for sentence in (0..corpus.len()).filter(|&sentence| on[sentence]) {
            informative(screen.tokens(sentence))
                .for_each(|token| on_terms[token.sense as usize] = true);
        }
        for paragraph in corpus.paragraphs() {
            let near = on[paragraph.clone()].contains(&true);
            for sentence in paragraph.filter(|&sentence| open(sentence)) {
                let senses = || informative(screen.tokens(sentence));
                let shared = senses().filter(|token| on_terms[token.sense as usize]).count();
                let continues = sentence > corpus.part(sentence).sentences.start
                    && on[sentence - 1]
                    && screen.fault(sentence) == Some(Fault::Leans);
                on[sentence] |= continues
                    || if near {
                        shared >= 1
                    } else {
                        shared >= 2 && shared * 4 >= senses().count()
                    };
            }
        }
    }
    (0..corpus.len()).filter(|&sentence| !on[sentence]).collect()
}
