//! Which documents are on the subject.

use super::Focus;
use crate::analyze::{Analysis, Term};
use crate::candidates::Screen;

/// Weighs the query's terms and the documents. Gives `None` when no term occurs.
pub(super) fn match_query(analysis: &Analysis, screen: &Screen, terms: &[Term]) -> Option<Focus> {
    let corpus = &analysis.fresh;
    let mut weights = vec![0.0f32; analysis.vocabulary.len()];
    terms.iter().for_each(|&term| weights[term as usize] = 1.0);
    let hits = |part: &crate::analyze::Part| {
        let tokens =
            part.sentences.clone().flat_map(|sentence| screen.tokens(sentence)).chain(&part.title);
        tokens.map(|token| weights[token.term as usize]).sum::<f32>().min(1.0)
    };
    let relevance: Vec<f32> = corpus.parts.iter().map(hits).collect();
    relevance.contains(&1.0).then_some(Focus { weights, relevance })
}
