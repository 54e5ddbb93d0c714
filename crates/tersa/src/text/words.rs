//! What a word is: for the budget, and for analysis.

use std::ops::Range;
use std::sync::LazyLock;

use icu_segmenter::{LineSegmenter, LineSegmenterBorrowed};
use unicode_normalization::char::is_combining_mark;
use unicode_segmentation::UnicodeSegmentation;

use super::scan;

/// Whitespace, with the four separators that Python's `split` also takes for it.
pub(crate) fn is_space(c: char) -> bool {
    c.is_whitespace() || ('\x1c'..='\x1f').contains(&c)
}

/// Whether the character's script is written without spaces between words.
pub(crate) fn is_unspaced(c: char) -> bool {
    matches!(c,
        '\u{0e00}'..='\u{109f}' // Thai, Lao, Tibetan, Myanmar
        | '\u{1780}'..='\u{17ff}' // Khmer
        | '\u{3040}'..='\u{30ff}' // kana
        | '\u{3400}'..='\u{9fff}' | '\u{f900}'..='\u{faff}' | '\u{20000}'..='\u{3ffff}')
}

/// Thai, Lao, Burmese and Khmer, whose words only a dictionary can tell apart.
fn needs_dictionary(c: char) -> bool {
    matches!(c, '\u{0e00}'..='\u{0eff}' | '\u{1000}'..='\u{109f}' | '\u{1780}'..='\u{17ff}')
}

/// The words of a run of Thai, Lao, Burmese or Khmer letters, by ICU's dictionaries.
pub(super) fn dictionary_words(run: &str) -> impl Iterator<Item = &str> {
    // Lines break between words in these scripts, and the word segmenter would link Japanese too.
    static SEGMENTER: LazyLock<LineSegmenterBorrowed> =
        LazyLock::new(|| LineSegmenter::new_dictionary(Default::default()));
    let mut start = 0;
    let ends = SEGMENTER.segment_str(run).filter(|&end| end > 0);
    ends.map(move |end| &run[std::mem::replace(&mut start, end)..end])
}

/// The number of words that `text` takes from a budget.
///
/// Words are what whitespace separates. Scripts written without spaces count by Unicode word
/// segmentation, which for Thai, Lao, Burmese and Khmer takes a dictionary.
///
/// ```
/// assert_eq!(tersa::count_words("A well-known  fact."), 3);
/// assert_eq!(tersa::count_words("河水上涨。"), 4);
/// assert_eq!(tersa::count_words("ฉันรักแมว"), 3);
/// ```
pub fn count_words(text: &str) -> usize {
    if !scan::wide_chars(text).any(|c| is_space(c) || is_unspaced(c)) {
        let blank = |byte: u8| (byte.wrapping_sub(9) < 5) | (byte.wrapping_sub(0x1c) < 5);
        let bytes = text.as_bytes();
        let later = scan::count_pairs(bytes, |a, b| blank(a) & !blank(b));
        return later + usize::from(bytes.first().is_some_and(|&first| !blank(first)));
    }
    let count = |chunk: &str| {
        let unspaced = !chunk.is_ascii() && chunk.contains(is_unspaced);
        if !unspaced {
            return usize::from(!chunk.is_empty());
        }
        let runs = chunk.split(|c| !needs_dictionary(c)).filter(|run| !run.is_empty());
        let others = chunk.split(needs_dictionary).flat_map(str::unicode_words);
        (runs.flat_map(dictionary_words).count() + others.count()).max(1)
    };
    text.split(is_space).map(count).sum()
}

/// Whether `word` is among those that spaces part in `list`.
pub(crate) fn is_listed(word: &str, list: &str) -> bool {
    list.split(' ').any(|entry| entry == word)
}

/// `text` with each run of whitespace as one space, and none at the ends.
pub fn collapse(text: &str) -> String {
    let is_odd = |byte: u8, next: u8| (byte < b' ') | (byte == b' ') & (next == b' ');
    if text.trim_matches(is_space).len() == text.len()
        && scan::count_pairs(text.as_bytes(), is_odd) == 0
        && !scan::wide_chars(text).any(is_space)
    {
        return text.into();
    }
    let mut collapsed = String::with_capacity(text.len());
    for chunk in text.split(is_space).filter(|chunk| !chunk.is_empty()) {
        if !collapsed.is_empty() {
            collapsed.push(' ');
        }
        collapsed.push_str(chunk);
    }
    collapsed
}

/// `range` without the whitespace at its ends.
pub(crate) fn trimmed(text: &str, range: Range<usize>) -> Range<usize> {
    let blank = |c| is_space(c) || matches!(c, '\0' | '\u{feff}' | '\u{200b}');
    let rest = text[range.clone()].trim_start_matches(blank);
    let start = range.end - rest.len();
    start..start + rest.trim_end_matches(blank).len()
}

/// The byte ranges of the words that analysis sees.
///
/// They are runs of letters and digits that keep an inner apostrophe ("don't") and the separators
/// of a number ("15,000") and the sign that ends a name ("C++"). In a script without spaces each character is one.
pub(crate) fn words(text: &str) -> impl Iterator<Item = Range<usize>> + '_ {
    Words { text, at: 0 }
}

struct Words<'a> {
    text: &'a str,
    at: usize,
}

impl Iterator for Words<'_> {
    type Item = Range<usize>;

    #[inline(always)]
    fn next(&mut self) -> Option<Range<usize>> {
        let (start, first) = loop {
            let c = char_at(self.text, self.at)?;
            self.at += c.len_utf8();
            if c.is_alphanumeric() {
                break (self.at - c.len_utf8(), c);
            }
        };
        if !is_unspaced(first) {
            self.at += scan::alphanumeric_run(&self.text.as_bytes()[self.at..]);
            if self.text.as_bytes().get(self.at) != Some(&b' ') {
                self.at = word_end(self.text, self.at);
            }
        }
        Some(start..self.at)
    }
}

#[inline]
fn char_at(text: &str, at: usize) -> Option<char> {
    match *text.as_bytes().get(at)? {
        byte @ ..0x80 => Some(char::from(byte)),
        _ => text[at..].chars().next(),
    }
}

fn word_end(text: &str, mut at: usize) -> usize {
    let bytes = text.as_bytes();
    loop {
        at += scan::alphanumeric_run(&bytes[at..]);
        let Some(c) = char_at(text, at) else { return at };
        let next = || char_at(text, at + c.len_utf8());
        let continues = match c {
            ' ' => false,
            '.' | ',' => {
                bytes[at - 1].is_ascii_digit() && next().is_some_and(|c| c.is_ascii_digit())
            }
            '\'' | '’' => next().is_some_and(char::is_alphabetic),
            '+' | '#' if bytes[at - 1].is_ascii_alphabetic() => return at + sign(&text[at..]),
            '\u{ad}' | '\u{200c}' | '\u{200d}' => true,
            _ => !c.is_ascii() && !is_unspaced(c) && (c.is_alphanumeric() || is_combining_mark(c)),
        };
        if !continues {
            return at;
        }
        at += c.len_utf8();
    }
}

/// The length of the sign that ends a name such as "C++" or "F#". The one in "a+b" joins two.
fn sign(rest: &str) -> usize {
    let length = if rest.starts_with("++") { 2 } else { 1 };
    let is_open = |c: char| c.is_alphabetic() || length == 1 && c.is_numeric();
    if rest[length..].starts_with(is_open) { 0 } else { length }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_sign_ends_a_name_and_does_not_join_two() {
        let text = "C++, C++17 and F#: a+b, x+1, page#top";
        let found: Vec<_> = words(text).map(|word| &text[word]).collect();
        assert_eq!(found.join(" "), "C++ C++ 17 and F# a b x 1 page top");
    }

    #[test]
    fn numbers_and_contractions_stay_whole() {
        let text = "Don't pay $15,000.50, well-known cafe\u{301} 河水.";
        let found: Vec<_> = words(text).map(|word| &text[word]).collect();
        assert_eq!(
            found,
            ["Don't", "pay", "15,000.50", "well", "known", "cafe\u{301}", "河", "水"]
        );
    }
}
