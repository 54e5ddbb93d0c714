//! Numbers for terms, so that a word is stemmed once and compared as an integer.

use rustc_hash::FxHashMap;

use super::words::Word;
use super::{Settings, Stemming, StopWords};

/// The number that stands for every stop word. Terms are numbered from 1.
pub(super) const STOP_WORD: u32 = 0;

/// How many words a thread remembers between calls, which takes a few megabytes.
const REMEMBERED_WORDS: usize = 50_000;

#[derive(Default)]
struct WordMap {
    short: FxHashMap<[u64; 2], u32>,
    long: FxHashMap<Box<[u8]>, u32>,
}

impl WordMap {
    #[inline(always)]
    fn get(&self, word: Word) -> Option<u32> {
        match word {
            Word::Short(packed) => self.short.get(&halves(packed)).copied(),
            Word::Long(bytes) => self.get_long(bytes),
        }
    }

    #[cold]
    fn get_long(&self, word: &[u8]) -> Option<u32> {
        self.long.get(word).copied()
    }

    fn insert(&mut self, word: Word, number: u32) {
        match word {
            Word::Short(packed) => self.short.insert(halves(packed), number),
            Word::Long(bytes) => self.long.insert(bytes.into(), number),
        };
    }

    fn len(&self) -> usize {
        self.short.len() + self.long.len()
    }
}

/// Two halves make a smaller entry than an aligned `u128` does.
fn halves(packed: u128) -> [u64; 2] {
    [packed as u64, (packed >> 64) as u64]
}

/// The terms of the words that a thread has seen.
#[derive(Default)]
pub(super) struct Lexicon {
    stemming: Stemming,
    stop_words: Option<StopWords>,
    words: WordMap,
    stems: WordMap,
    terms: u32,
    spelling: Vec<u8>,
}

impl Lexicon {
    /// Starts afresh if the lexicon is full, or was made under other settings.
    pub fn prepare(&mut self, settings: &Settings) {
        let same = self.stemming == settings.stemming && self.stop_words == settings.stop_words;
        if !same || self.words.len() > REMEMBERED_WORDS {
            let (stemming, stop_words) = (settings.stemming, settings.stop_words.clone());
            *self = Self { stemming, stop_words, ..Self::default() };
        }
    }

    /// The highest number in use.
    pub fn terms(&self) -> usize {
        self.terms as usize
    }

    #[inline(always)]
    pub fn term(&mut self, word: Word) -> u32 {
        self.words.get(word).unwrap_or_else(|| self.learn(word))
    }

    #[cold]
    fn learn(&mut self, word: Word) -> u32 {
        word.to_bytes(&mut self.spelling);
        let term = if self.stop_words.as_ref().is_some_and(|list| list.contains(&self.spelling)) {
            STOP_WORD
        } else if self.stemming == Stemming::None {
            self.terms + 1
        } else {
            self.stemming.apply(&mut self.spelling);
            let stem = Word::new(&self.spelling);
            self.stems.get(stem).unwrap_or_else(|| {
                self.stems.insert(stem, self.terms + 1);
                self.terms + 1
            })
        };
        self.terms = self.terms.max(term);
        self.words.insert(word, term);
        term
    }
}
