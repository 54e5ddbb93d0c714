//! Where other documents say what a sentence of the summary says.

use std::collections::BTreeMap;

use super::index::Index;
use super::vectors::Vectors;
use super::{Relation, Respects, Space, compare};
use crate::text::{Class, Extract, Term, Token, informative};
use crate::tuning;

/// For each chosen sentence, the one in every other document that agrees with it best. A document
/// that anywhere says otherwise is left out.
pub(crate) fn agreeing(space: &Space, chosen: &[&Extract]) -> Vec<Vec<usize>> {
    let (corpus, terms) = (&space.analysis.fresh, space.analysis.vocabulary.len());
    let rows = (0..corpus.len()).map(|sentence| senses(corpus.tokens(sentence)));
    // This inverse sentence frequency is never 0, however short the text.
    let vectors = Vectors::new(rows, terms, |_| 1.0, |all, some| (1.0 + all / some).ln());
    let entries = |row| vectors.row(row).iter().map(move |&(sense, weight)| (sense, (row, weight)));
    let index = Index::new(terms, (0..corpus.len()).flat_map(entries));
    let document = |sentence: usize| corpus.sentences[sentence].document;
    let agreeing = |extract: &&Extract| {
        let sentence = extract.sentence;
        let ours =
            space.statement(sentence, extract.span.start - corpus.sentences[sentence].span.start);
        let mut overlaps = BTreeMap::<usize, (usize, f32)>::new();
        for &(sense, weight) in vectors.row(sentence) {
            let holders = index.holders(sense).iter();
            for &(other, theirs) in holders.filter(|it| document(it.0) != document(sentence)) {
                let (shared, cosine) = overlaps.entry(other).or_default();
                (*shared, *cosine) = (*shared + 1, *cosine + weight * theirs);
            }
        }
        let (mut best, mut dissenting) = (BTreeMap::<usize, (usize, f32)>::new(), Vec::new());
        for (other, (shared, cosine)) in
            overlaps.into_iter().filter(|it| it.1.1 >= tuning::COMPARED_COSINE)
        {
            let is_close = shared >= tuning::AGREEING_SENSES && cosine >= tuning::AGREEING_COSINE;
            let worth = match compare(&ours, &space.statement(other, 0)) {
                Relation::Same => 1.0 + cosine,
                Relation::Different { supports: true, .. } if is_close => cosine,
                relation => {
                    let denies = matches!(relation, Relation::Changed(it) if it.contains(Respects::POLARITY));
                    dissenting.extend((denies || relation.contradicts()).then(|| document(other)));
                    continue;
                }
            };
            let best = best.entry(document(other)).or_default();
            *best = if worth > best.1 { (other, worth) } else { *best };
        }
        best.into_iter().filter(|it| !dissenting.contains(&it.0)).map(|it| it.1.0).collect()
    };
    chosen.iter().map(agreeing).collect()
}

/// A sentence's informative senses. A name or title of several words counts once, by its last.
fn senses(tokens: &[Token]) -> Vec<(Term, f32)> {
    let is_inner = |at: usize| {
        let is_joined = |next: &Token| next.is(Class::CAPITAL) && !next.is(Class::AFTER_BREAK);
        let mut rest = tokens[at + 1..].iter().take(2);
        at > 0
            && tokens[at].is(Class::CAPITAL)
            && rest.next().is_some_and(|next| {
                let is_link = !next.is_content() && !next.is(Class::AUXILIARY | Class::AFTER_BREAK);
                is_joined(next)
                    || is_link && !next.is(Class::PREPOSITION) && rest.next().is_some_and(is_joined)
            })
    };
    let outer: Vec<_> =
        (0..tokens.len()).filter(|&at| !is_inner(at)).map(|at| tokens[at]).collect();
    informative(&outer).map(|token| (token.sense, 1.0)).collect()
}

#[cfg(test)]
mod tests {
    use crate::Document;
    use crate::similar::Space;
    use crate::text::{Analysis, Extract, Input};

    #[test]
    fn a_paraphrase_agrees_and_a_shared_name_or_another_toll_does_not() {
        let documents = [
            "The flood below the Corran Water and Power dam killed 31 villagers, up from 12.",
            "Shares fell. A flood killed 31 villagers who lived below the dam.",
            "The flood below the dam killed 12 villagers.",
            "Corran Water and Power has a new chairman.",
            "The flood below the dam has not killed 31 villagers.",
        ]
        .map(Document::new);
        let analysis = Analysis::new(Input { documents: &documents, ..Input::default() }).unwrap();
        assert_eq!(
            super::agreeing(&Space::new(&analysis), &[&Extract::whole(&analysis.fresh, 0)]),
            [[2]]
        );
    }
}
