//! What the build script, which writes the thesaurus's table, and the crate must agree on.
//!
//! The table is 32-bit numbers: the count of slots, then a check and an offset for each slot, then
//! for each entry its traits, a length and so many numbers. Those are the meanings of a stem or a
//! phrase, and the base and the value of a spelling.

/// A hash of a language and a word, or of a phrase.
pub(crate) type Key = u64;

/// Stands in a phrase for any words.
pub(crate) const GAP: Key = 1;

bitflags::bitflags! {
    /// What a word does in a claim. `thesaurus/README.md` explains those that its files give.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub(crate) struct Traits: u32 {
        const EMPTY = 1;
        const ARTICLE = 1 << 1;
        const SAYS = 1 << 2;
        const NOT = 1 << 3;
        const WILL = 1 << 4;
        const MAY = 1 << 5;
        const MUST = 1 << 6;
        const LIMIT = 1 << 7;
        const PASSIVE = 1 << 8;
        const BY = 1 << 9;
        const OF = 1 << 10;
        const BUT = 1 << 11;
        const AND = 1 << 12;
        const PREPOSITION = 1 << 13;
        const TIME = 1 << 14;
        const DAY = 1 << 15;
        const WEEK = 1 << 16;
        const YEAR = 1 << 17;
        const NUMBER = 1 << 18;
        const ORDINAL = 1 << 19;
        const SCALE = 1 << 20;
        const BOUND = 1 << 21;
        const UNIT = 1 << 22;
        const MODIFIES = 1 << 29;
        const LIGHT = 1 << 30;
        const LABEL = 1 << 31;
        /// A longer phrase starts with this one.
        const GOES_ON = 1 << 23;
        /// The rest are found in a sentence, and not in the table.
        const NAME = 1 << 24;
        const PAST = 1 << 25;
        const VERB = 1 << 26;
        const AFTER_BREAK = 1 << 27;
        /// An ending has a trait, and the word has a meaning besides.
        const INFLECTED = 1 << 28;
    }
}

/// What a key is made from.
#[derive(Clone, Copy)]
pub(crate) enum Sort {
    Spelling,
    Stem,
    Ending,
}

impl Sort {
    /// FNV-1a, which is the same on the machine that builds and on the one that runs.
    #[inline]
    pub fn key(self, language: &str, word: &str) -> Key {
        let bytes = language.bytes().chain([self as u8]).chain(word.bytes());
        bytes.fold(0xcbf2_9ce4_8422_2325, |key, byte| {
            (key ^ Key::from(byte)).wrapping_mul(0x100_0000_01b3)
        })
    }
}

/// The key of a phrase with one more word.
#[inline]
pub(crate) fn chain(phrase: Key, word: Key) -> Key {
    (phrase.rotate_left(23) ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15)
}

/// What a key's slot holds to tell it from others, and the offsets of the slots to try.
#[inline]
pub(crate) fn probes(key: Key, slots: usize) -> (u32, impl Iterator<Item = usize>) {
    let mixed = chain(key >> 32, key);
    let first = (mixed >> 40) as usize;
    ((mixed >> 8) as u32, (first..).map(move |slot| 1 + 2 * (slot & (slots - 1))))
}

/// How a word stands on a line of the thesaurus.
#[derive(Clone, Copy)]
pub(crate) enum Link {
    Same,
    Implies,
    Implied,
    Pole,
    OtherPole,
    View,
    OtherView,
}

impl Link {
    /// A meaning: the line's number, with the link in the lowest three bits.
    pub const fn to(self, line: u32) -> u32 {
        line << 3 | self as u32
    }
}
