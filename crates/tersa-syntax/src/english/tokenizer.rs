//! Splitting a sentence into tokens with the model's affix patterns and special cases.

use std::cmp::Reverse;
use std::ops::Range;

use regress::Regex;
use rustc_hash::FxHashMap;

use super::features::string_id;
use super::pattern::compile;
use crate::model::packed::{Malformed, Packed};

/// spaCy's numbers for a token's text and its normal form.
const ORTH: u64 = 65;
const NORM: u64 = 67;

/// No affix but a row of dots has more bytes than this.
const LONGEST_AFFIX: usize = 12;
/// A longer run without whitespace is one token, since the pattern for addresses backtracks.
const LONGEST_CHUNK: usize = 500;

/// A token before it is analysed.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Word {
    pub span: Range<usize>,
    /// The normal form that a special case gives it: *n't* is *not*.
    pub norm: Option<u64>,
}

pub(super) struct Tokenizer {
    prefix: Regex,
    suffix: Regex,
    infix: Regex,
    address: Regex,
    /// The tokens of each special case, with spans inside it.
    specials: FxHashMap<Box<str>, Vec<Word>>,
    longest_special: usize,
}

impl Tokenizer {
    pub fn load(file: Packed) -> Result<Self, Malformed> {
        let mut specials = FxHashMap::default();
        for (text, parts) in file.get("exceptions")?.entries()? {
            let (mut words, mut joined) = (Vec::new(), String::new());
            for part in parts.items()? {
                let (start, mut norm) = (joined.len(), None);
                for (attribute, value) in part.entries()? {
                    match attribute.number()? {
                        ORTH => joined.push_str(value.text()?),
                        NORM => norm = Some(string_id(value.text()?)),
                        _ => {}
                    }
                }
                words.push(Word { span: start..joined.len(), norm });
            }
            if joined != text.text()? {
                return Err(Malformed::expected("special cases that keep their text"));
            }
            specials.insert(Box::<str>::from(joined), words);
        }
        let pattern = |name| compile(file.get(name)?.text()?);
        Ok(Self {
            prefix: pattern("prefix_search")?,
            suffix: pattern("suffix_search")?,
            infix: pattern("infix_finditer")?,
            address: pattern("url_match")?,
            longest_special: specials.keys().map(|text| text.len()).max().unwrap_or(0),
            specials,
        })
    }

    /// The tokens of `text[sentence]`. Any run of whitespace counts as one space.
    pub fn tokenize(&self, text: &str, sentence: Range<usize>) -> Vec<Word> {
        let mut words = Vec::new();
        for chunk in text[sentence].split_whitespace() {
            let start = chunk.as_ptr().addr() - text.as_ptr().addr();
            let (span, first) = (start..start + chunk.len(), words.len());
            if chunk.len() > LONGEST_CHUNK {
                words.push(Word { span, norm: None });
            } else {
                self.split(text, span, true, &mut words);
                if words.len() > first + 1 && !self.specials.contains_key(chunk) {
                    self.rejoin_specials(text, &mut words, first);
                }
            }
        }
        words
    }

    /// Peels prefixes and suffixes off a chunk until a special case or nothing more comes off.
    fn split(&self, text: &str, chunk: Range<usize>, use_specials: bool, words: &mut Vec<Word>) {
        let is_special =
            |span: Range<usize>| use_specials && self.specials.contains_key(&text[span]);
        let Range { mut start, mut end } = chunk;
        let mut suffixes = Vec::new();
        while start < end && !is_special(start..end) {
            let mut inner_start = start + self.prefix_length(&text[start..end]);
            let mut inner_end = end;
            if !is_special(inner_start..end) {
                inner_end -= self.suffix_length(&text[inner_start..end]);
                if inner_end < end && is_special(start..inner_end) {
                    inner_start = start;
                }
            }
            if (inner_start, inner_end) == (start, end) {
                break;
            }
            push(words, start..inner_start);
            push(&mut suffixes, inner_end..end);
            (start, end) = (inner_start, inner_end);
        }
        if is_special(start..end) {
            words.extend(self.special(text, start..end));
        } else {
            self.split_at_infixes(text, start..end, words);
        }
        words.extend(suffixes.into_iter().rev());
    }

    fn split_at_infixes(&self, text: &str, span: Range<usize>, words: &mut Vec<Word>) {
        let (core, mut done) = (&text[span.clone()], span.start);
        let is_address = || core.contains('.') && self.address.find(core).is_some();
        if !is_plain(core) && !is_address() {
            for infix in self.infix.find_iter(core).filter(|infix| infix.start() > 0) {
                push(words, done..span.start + infix.start());
                done = span.start + infix.end();
                push(words, span.start + infix.start()..done);
            }
        }
        push(words, done..span.end);
    }

    /// Restores special cases that infixes hid, as *U.S.* in *U.S.-led*. The longest comes first.
    fn rejoin_specials(&self, text: &str, words: &mut Vec<Word>, first: usize) {
        let span_of = |run: &[Word]| run[0].span.start..run[run.len() - 1].span.end;
        let mut runs = Vec::new();
        for start in first..words.len() {
            for end in start + 2..=words.len() {
                let (run, mut plain) = (&words[start..end], Vec::new());
                if span_of(run).len() > self.longest_special {
                    break;
                }
                if self.specials.contains_key(&text[span_of(run)]) {
                    self.split(text, span_of(run), false, &mut plain);
                    if plain.iter().map(|word| &word.span).eq(run.iter().map(|word| &word.span)) {
                        runs.push(start..end);
                    }
                }
            }
        }
        runs.sort_by_key(|run| Reverse(run.len()));
        let mut seen = vec![false; words.len() - first];
        runs.retain(|run| {
            let seen = &mut seen[run.start - first..run.end - first];
            let is_free = !seen[0] && !seen[seen.len() - 1];
            seen.fill(true);
            is_free
        });
        runs.sort_by_key(|run| Reverse(run.start));
        for run in runs {
            let special = self.special(text, span_of(&words[run.clone()]));
            words.splice(run, special);
        }
    }

    fn special(&self, text: &str, span: Range<usize>) -> impl Iterator<Item = Word> {
        let offset = span.start;
        let placed = move |word: &Word| Word {
            span: offset + word.span.start..offset + word.span.end,
            norm: word.norm,
        };
        self.specials[&text[span]].iter().map(placed)
    }

    fn prefix_length(&self, chunk: &str) -> usize {
        // The only prefixes that start with a letter are currencies such as US$.
        if chunk.starts_with(|c: char| c.is_ascii_alphanumeric()) && !chunk.contains('$') {
            return 0;
        }
        let dots = chunk.len() - chunk.trim_start_matches('.').len();
        let head = &chunk[..chunk.ceil_char_boundary(dots + LONGEST_AFFIX)];
        self.prefix.find(head).map_or(0, |prefix| prefix.end())
    }

    fn suffix_length(&self, chunk: &str) -> usize {
        if is_plain(chunk) {
            return 0;
        }
        let undotted = chunk.trim_end_matches('.');
        let from = match chunk.as_bytes() {
            // No longer suffix ends in a dot or a comma, and they are most of the cases.
            [.., b'.'] => undotted.len(),
            [rest @ .., b','] => rest.len(),
            _ => chunk.floor_char_boundary(chunk.len().saturating_sub(LONGEST_AFFIX)),
        };
        self.suffix.find_from(chunk, from).next().map_or(0, |suffix| suffix.range().len())
    }
}

/// Whether no pattern can split the text.
fn is_plain(text: &str) -> bool {
    text.bytes().all(|b| b.is_ascii_alphabetic()) || text.bytes().all(|b| b.is_ascii_digit())
}

fn push(words: &mut Vec<Word>, span: Range<usize>) {
    if !span.is_empty() {
        words.push(Word { span, norm: None });
    }
}
