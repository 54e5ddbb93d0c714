//! Finds the words and phrases that two sentences may share, without trying every pair.

use super::{Phrase, Set, Word};
use crate::tuning;

const BUCKETS: usize = 32;

/// A sentence's words by their keys and first letters, and its phrases by their meanings.
#[derive(Default)]
pub(in crate::similar) struct Kin {
    by_key: [Set; BUCKETS],
    by_opening: [Set; BUCKETS],
    /// A line of the thesaurus above the place of a phrase that it has, in ascending order.
    lines: Vec<u64>,
}

impl Kin {
    pub(super) fn new(words: &[Word], phrases: &[Phrase]) -> Self {
        let mut kin = Self::default();
        for (at, word) in words.iter().enumerate() {
            kin.by_key[word.key as usize % BUCKETS] |= Set::of(at);
            kin.by_opening[opening(word)] |= Set::of(at);
        }
        kin.lines.reserve(phrases.iter().map(|it| it.meanings.lines().len()).sum());
        for (at, phrase) in (0..).zip(phrases) {
            kin.lines.extend(phrase.meanings.lines().map(|line| u64::from(line) << 32 | at));
        }
        kin.lines.sort_unstable();
        kin
    }

    /// The words with this one's key, and a few others.
    pub fn keyed_as(&self, word: &Word) -> Set {
        self.by_key[word.key as usize % BUCKETS]
    }

    /// The words that start as this one does, and a few others.
    pub fn opening_as(&self, word: &Word) -> Set {
        self.by_opening[opening(word)]
    }

    /// The places of each two phrases that stand on one line and are `wanted`, in ascending order.
    pub fn related(&self, other: &Self, wanted: impl Fn(usize, usize) -> bool) -> Vec<[usize; 2]> {
        let (mut pairs, mut rest) = (Vec::new(), &other.lines[..]);
        for &ours in &self.lines {
            while rest.first().is_some_and(|theirs| theirs >> 32 < ours >> 32) {
                rest = &rest[1..];
            }
            for &theirs in rest.iter().take_while(|&theirs| theirs >> 32 == ours >> 32) {
                let pair = [ours, theirs].map(|it| it as u32 as usize);
                pairs.extend(wanted(pair[0], pair[1]).then_some(pair));
            }
        }
        pairs.sort_unstable();
        pairs.dedup();
        pairs
    }
}

fn opening(word: &Word) -> usize {
    let letters = word.text.chars().take(tuning::SHORTEST_ROOT - 1);
    let lower = |c: char| match c.is_ascii() {
        true => c.to_ascii_lowercase(),
        false => c.to_lowercase().next().unwrap_or(c),
    };
    letters.fold(0, |hash, c| hash * 7 + lower(c) as usize) % BUCKETS
}
