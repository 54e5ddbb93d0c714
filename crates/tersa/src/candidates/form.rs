//! Whether a sentence is a whole statement.

use super::{Fault, View};
use crate::analyze::{Class, Marks, is_terminated, without_closers};

/// A sentence with fewer tokens rarely says anything by itself.
const FEWEST_TOKENS: usize = 5;

/// What a document's way of writing lets the rules assume.
#[derive(Clone, Copy)]
pub(super) struct Style {
    pub english: bool,
    pub cased: bool,
    /// False for a transcript.
    pub punctuated: bool,
}

pub(super) fn fault(view: View, style: Style) -> Option<Fault> {
    let body = without_closers(view.text);
    if style.punctuated && !is_terminated(view.text) {
        return Some(if view.tokens.len() <= 16 { Fault::Heading } else { Fault::Fragment });
    }
    if style.english && style.cased && is_title_case(view) {
        return Some(Fault::Heading);
    }
    let first = view
        .text
        .trim_start_matches(['"', '“', '\'', '‘', '`', '«', '»', '„', '¿', '¡', ' ', '\u{a0}']);
    let first_word = view.words().next().unwrap_or_default();
    let opens_badly = !first
        .starts_with(|c: char| c.is_alphanumeric() || "$£€\u{200f}\u{202b}".contains(c))
        || style.cased
            && first.starts_with(char::is_lowercase)
            && !first_word.contains(char::is_uppercase);
    let trails_off = body.ends_with('…') || body.ends_with("..") || body.ends_with(". .");
    let verbless = style.english && style.punctuated && !view.classes.contains(Class::VERB);
    if opens_badly
        || trails_off
        || verbless
        || view.marks.contains(Marks::SPLIT_BRACKET)
        || is_run_in(view, style)
    {
        return Some(Fault::Fragment);
    }
    let all_quoted = view.tokens.iter().all(|token| token.is(Class::QUOTED));
    if view.marks.contains(Marks::SPLIT_QUOTE) || all_quoted {
        return Some(Fault::Quotation);
    }
    if body.ends_with(['?', '؟', '？'])
        && !view.tokens.last().is_some_and(|token| token.is(Class::QUOTED))
    {
        return Some(Fault::Question);
    }
    (view.tokens.len() < FEWEST_TOKENS).then_some(Fault::Short)
}

/// Every word that could have a capital has one, verbs among them.
fn is_title_case(view: View) -> bool {
    let lower = |token: &crate::analyze::Token| {
        !token.is(Class::CAPITAL | Class::NUMBER)
            && (token.is_content() || token.is(Class::AUXILIARY))
    };
    view.tokens.len() >= 3 && !view.tokens.iter().any(lower)
}

/// A heading or list item has run into the sentence, as in "Side effects The drug can…".
fn is_run_in(view: View, style: Style) -> bool {
    let restarts = |run: &[crate::analyze::Token]| {
        !run[0].is(Class::CAPITAL)
            && run[1].is(Class::CAPITAL)
            && !run[1].is(Class::AFTER_BREAK | Class::QUOTED | Class::I_OR_WE | Class::TIME)
            && run[1].is(Class::STOP)
            && !run[2].is(Class::CAPITAL | Class::AFTER_BREAK)
    };
    let is_letter = |index: usize| view.words().nth(index).is_some_and(|word| word.len() == 1);
    style.english
        && style.cased
        && view
            .tokens
            .windows(3)
            .enumerate()
            .any(|(index, run)| restarts(run) && !is_letter(index + 1))
}
