//! What is taken off a sentence before anyone reads it: datelines, bullets and footnote marks.

use std::ops::Range;

use crate::analyze::{
    Class, Marks, Token, Vocabulary, footnote_mark, is_space, list_marker, words,
};
use crate::{Edit, EditKind};

/// No dateline is longer, in bytes.
const LONGEST_DATELINE: usize = 72;

const DASHES: [char; 5] = ['—', '–', '―', '-', '_'];

/// The length of the bullet, dateline or label that opens a sentence.
pub(super) fn lead_in(text: &str, marks: Marks, cased: bool) -> usize {
    let mut rest = &text[list_marker(text).unwrap_or(0)..];
    while let Some(length) = footnote_mark(rest) {
        rest = rest[length..].trim_start();
    }
    if marks.intersects(Marks::DASH | Marks::COLON | Marks::PARENTHESIS) {
        rest = after_dateline(rest, cased).unwrap_or(rest);
    }
    rest = rest.trim_start_matches(|c| is_space(c) || matches!(c, '—' | '–' | '―'));
    if rest.is_empty() { 0 } else { text.len() - rest.len() }
}

/// What follows "OSLO, May 3 (Reuters) -", "(CNN)", "Oslo —" or "UPDATE:".
fn after_dateline(text: &str, cased: bool) -> Option<&str> {
    let head = &text[..text.floor_char_boundary(LONGEST_DATELINE)];
    let is_dash = |&(at, dash): &(usize, &str)| {
        dash != "-" || head[..at].ends_with([' ', ')']) || head[at + 1..].starts_with([' ', '-'])
    };
    let dash = head.match_indices(DASHES).find(is_dash).map(|(at, _)| at);
    let agency = head.find('(').zip(head.find(')')).filter(|(open, close)| open < close);
    let colon = head.find(": ");
    let ends = [dash, agency.map(|(_, close)| close + 1), colon];
    ends.into_iter().enumerate().find_map(|(kind, end)| {
        let (place, rest) = text.split_at(end?);
        let rest = rest.trim_start_matches(|c| is_space(c) || DASHES.contains(&c) || c == ':');
        let opens =
            rest.starts_with(|c: char| c.is_uppercase() || c.is_numeric() || "\"“'‘`".contains(c));
        let parts = || words(place).map(|word| &place[word]);
        let shouted = |word: &str| {
            word.len() > 2
                && word.starts_with(char::is_uppercase)
                && !word.contains(char::is_lowercase)
        };
        let named = parts()
            .all(|word| !word.starts_with(char::is_lowercase) || word.len() <= 3 && word != "is");
        let credited = place.trim_end().ends_with(')') && place.contains('(');
        let fits = match kind {
            _ if place.contains(['"', '“']) => false,
            // "Oslo — the capital — is cold" has a second dash, and goes on in lower case.
            0 if !cased => credited && parts().count() <= 8,
            0 => {
                opens
                    && named
                    && (credited
                        || parts().next().is_none_or(shouted)
                        || parts().count() <= 3 && !rest.contains(['—', '–']))
            }
            1 => {
                cased
                    && opens
                    && named
                    && (place.starts_with('(')
                        || is_agency(place)
                        || parts().next().is_some_and(shouted) && parts().count() > 2)
            }
            _ => {
                cased
                    && opens
                    && parts().count() <= 4
                    && place.len() > 4
                    && parts().next().is_some_and(shouted)
                    && named
            }
        };
        fits.then_some(rest)
    })
}

/// The length of a place or label in capitals that runs into the sentence: "OSLO The storm…".
pub(super) fn bare_dateline(
    text: &str,
    tokens: &[Token],
    is_name: impl Fn(Token) -> bool,
) -> usize {
    let is_shouted = |word: &str| word.len() > 1 && word.chars().all(char::is_uppercase);
    let shouted = words(text).take(4).take_while(|word| is_shouted(&text[word.clone()])).count();
    let Some(next) = words(text).nth(shouted).filter(|next| next.start > 4 && shouted > 0) else {
        return 0;
    };
    let (label, opener) = (&text[..next.start], tokens[shouted]);
    let plain = label.chars().all(|c| c.is_uppercase() || c == ' ' || c == '/');
    // In "NASA Administrator Ada Lee said" the capitals are a part of the name that follows.
    let opens = opener.is(Class::CAPITAL)
        && (opener.is(Class::STOP)
            || label.contains('/')
            || !is_name(opener) && !opener.is(Class::PERSON));
    if plain && opens && label.ends_with(' ') { next.start } else { 0 }
}

fn is_agency(place: &str) -> bool {
    ["(AP)", "(AFP)", "(CNN", "(Reuters", "(UPI)", "(Xinhua)", "(Bloomberg)", "(CBS", "(dpa)"]
        .iter()
        .any(|name| place.contains(name))
}

/// The edits that remove footnote marks from `span`, and mend words that a line break split.
pub(super) fn edits(
    text: &str,
    span: Range<usize>,
    marks: Marks,
    vocabulary: &Vocabulary,
) -> Vec<Edit> {
    let mut edits: Vec<Edit> = Vec::new();
    if !marks.intersects(Marks::SQUARE_BRACKET | Marks::BROKEN_WORD | Marks::SUPERSCRIPT) {
        return edits;
    }
    let sentence = &text[span.clone()];
    for (at, mark) in sentence.match_indices(['[', '-', '†', '‡']) {
        let (before, after) = (&sentence[..at], &sentence[at + mark.len()..]);
        let (range, kind) = match mark {
            "-" if after.starts_with(['\n', '\r']) && before.ends_with(char::is_alphabetic) => {
                let next = after.trim_start_matches(is_space);
                let left = before.rsplit(|c: char| !c.is_alphabetic()).next().unwrap_or_default();
                let right = next.split(|c: char| !c.is_alphabetic()).next().unwrap_or_default();
                if matches!(right, "and" | "or" | "to") {
                    continue;
                }
                // The hyphen goes only if the text has the word without it.
                let solid = vocabulary.spelled(&format!("{left}{right}")).is_some();
                (at + usize::from(!solid)..sentence.len() - next.len(), EditKind::Hyphenation)
            }
            "-" => continue,
            "[" => match footnote_mark(&sentence[at..]) {
                // In "as shown in [3]" the mark is a word of the sentence.
                Some(_)
                    if [" in ", " by ", " of ", " see "]
                        .iter()
                        .any(|word| before.ends_with(word)) =>
                {
                    continue;
                }
                Some(length) => {
                    (before.trim_end_matches(is_space).len()..at + length, EditKind::Footnote)
                }
                None => continue,
            },
            _ => (at..at + mark.len(), EditKind::Footnote),
        };
        let (start, end) = (span.start + range.start, span.start + range.end);
        if edits.last().is_none_or(|last| last.end <= start) {
            edits.push(Edit { start, end, replacement: String::new(), kind });
        }
    }
    edits
}

/// The edit that takes "However," or "But" off a sentence, if it opens so.
pub(super) fn without_connective(text: &str, span: Range<usize>) -> Option<Edit> {
    const CONNECTIVES: &str = "However, |Meanwhile, |But |And |Yet |Also, |Still, |In addition, |Additionally, |\
        Moreover, |Furthermore, |Separately, |In the meantime, |Nevertheless, |Indeed, |In fact, ";
    let sentence = &text[span.clone()];
    let rest = CONNECTIVES.split('|').find_map(|connective| sentence.strip_prefix(connective))?;
    let first = rest.chars().next().filter(|first| first.is_alphanumeric())?;
    let end = span.end - rest.len() + first.len_utf8();
    Some(Edit {
        start: span.start,
        end,
        replacement: first.to_uppercase().collect(),
        kind: EditKind::Connective,
    })
}
