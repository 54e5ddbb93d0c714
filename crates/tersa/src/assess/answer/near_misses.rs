//! Sentences that answer a question next to the one asked: about KX-4471-B, C# or turning on, when
//! it was about KX-4471-D, C++ or turning off.

use crate::assess::Screen;
use crate::text::{Class, Language, Token, distinct};

const OPPOSITES: [[&str; 2]; 7] = [
    ["on", "off"],
    ["in", "out"],
    ["up", "down"],
    ["with", "without"],
    ["before", "after"],
    ["above", "below"],
    ["over", "under"],
];

/// Whether some tokens have what tells the question apart, or have something else in its place.
#[derive(PartialEq)]
enum Side {
    Same,
    Other,
    Neither,
}

/// For each of the sentences, whether it has the other side of something that one of them has right,
/// and no more of the rest of the query than that one.
pub(super) fn near_misses(screen: &Screen, sentences: &[usize]) -> Vec<bool> {
    let (query, mut found) = (&screen.analysis.query, vec![false; sentences.len()]);
    let asked = distinct(query.iter().filter(|it| it.is_content()).map(|it| it.term));
    let held = |sentence: usize| {
        let tokens = screen.tokens(sentence).iter().chain(&screen.corpus.part(sentence).title);
        distinct(tokens.filter_map(|it| asked.binary_search(&it.term).ok())).len()
    };
    for at in 0..query.len().min(super::question::Places::BITS as usize) {
        let Some(side) = telling(screen, at) else { continue };
        let sides = Vec::from_iter(sentences.iter().map(|&it| side(screen.tokens(it))));
        let right = sentences.iter().zip(&sides).filter(|it| *it.1 == Side::Same);
        let Some(most) = right.map(|it| held(*it.0)).max() else { continue };
        for (row, _) in sides.iter().enumerate().filter(|it| *it.1 == Side::Other) {
            found[row] |= held(sentences[row]) <= most && 2 * most > asked.len();
        }
    }
    found
}

/// If the query's word at this place tells it from other questions, the test of a sentence's side.
fn telling<'s>(screen: &'s Screen, at: usize) -> Option<impl Fn(&[Token]) -> Side + 's> {
    let (analysis, word) = (screen.analysis, screen.analysis.query[at]);
    let stem = |token: &Token| analysis.vocabulary.stem(token.term);
    let bare = move |token: &Token| stem(token).trim_end_matches(['+', '#']);
    let is_label = move |it: &Token| {
        stem(it).contains(|c: char| c.is_ascii_digit()) && stem(it).len() <= 8
            || stem(it).len() == 1 && it.is(Class::CAPITAL)
    };
    let before = at.checked_sub(1).map(|it| analysis.query[it]).filter(|it| it.is_content());
    let opposite =
        OPPOSITES.iter().filter(|_| analysis.language == Language::ENGLISH).find_map(|pair| {
            analysis.vocabulary.term(pair[1 - pair.iter().position(|it| *it == stem(&word))?])
        });
    let is_symbol = bare(&word) != stem(&word) || stem(&word) == "c";
    let is_labelled = before.is_some()
        && (is_label(&word) || stem(&word).len() == 1 && before.is_some_and(|it| is_label(&it)));
    let side = move |tokens: &[Token]| {
        let (mut same, mut other) = (false, false);
        for (place, token) in tokens.iter().enumerate() {
            let follows = |reach: usize| {
                let mut earlier = tokens[..place].iter().rev().take(reach);
                before.is_some_and(|before| earlier.any(|it| it.term == before.term))
            };
            if token.sense == word.sense {
                same |= is_symbol || follows(if is_labelled { 1 } else { 5 });
            } else {
                other |= is_symbol && bare(token) == bare(&word)
                    || is_labelled && follows(1) && is_label(token)
                    || opposite == Some(token.term) && follows(5);
            }
        }
        match (same, other) {
            (true, _) => Side::Same,
            (false, true) => Side::Other,
            (false, false) => Side::Neither,
        }
    };
    (is_symbol || is_labelled || before.is_some() && opposite.is_some()).then_some(side)
}
