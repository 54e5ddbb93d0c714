//! Which words can stand for each other, which are opposites, and which assert nothing.

mod layout;

use layout::Link;
pub(super) use layout::{GAP, Key, Sort, Traits, chain};

static TABLE: &[[u8; 4]] = include_bytes!(concat!(env!("OUT_DIR"), "/thesaurus")).as_chunks().0;

/// What the thesaurus has under a key, which may be nothing.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Entry {
    pub traits: Traits,
    numbers: &'static [[u8; 4]],
}

/// How what a new word means stands to what an old one does, from the weakest tie to the strongest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Tie {
    None,
    /// The old one implies it.
    Implied,
    Same,
    /// The same, with subject and object exchanged.
    Converse,
    Opposite,
}

impl Entry {
    #[inline]
    pub fn of(key: Key) -> Self {
        let number = |at: usize| u32::from_le_bytes(TABLE[at]);
        let (check, probes) = layout::probes(key, number(0) as usize);
        let mut taken = probes.take_while(|&slot| number(slot + 1) != 0);
        taken.find(|&slot| number(slot) == check).map_or_else(Self::default, |slot| {
            let at = number(slot + 1) as usize;
            let numbers = &TABLE[at + 2..][..number(at + 1) as usize];
            Self { traits: Traits::from_bits_retain(number(at)), numbers }
        })
    }

    pub fn has_meanings(self) -> bool {
        !self.numbers.is_empty()
    }

    /// The lines that a stem or a phrase stands on.
    pub fn lines(self) -> impl ExactSizeIterator<Item = u32> {
        self.numbers.iter().map(|&bytes| u32::from_le_bytes(bytes) >> 3)
    }

    /// For a spelling, the key of the word that it is an irregular form of.
    pub fn base(self) -> Option<Key> {
        Some(Key::from_le_bytes(*self.numbers.as_flattened().first_chunk()?)).filter(|&it| it != 0)
    }

    /// For the spelling of a number, its value.
    pub fn value(self) -> f64 {
        self.numbers.as_flattened().last_chunk().map_or(0.0, |&bytes| f64::from_le_bytes(bytes))
    }

    pub fn tie_to(self, old: Self) -> Tie {
        const fn pair(new: Link, old: Link) -> u32 {
            new.to(old as u32)
        }
        let (mut tie, mut others) = (Tie::None, old.numbers);
        for ours in self.numbers.iter().map(|&bytes| u32::from_le_bytes(bytes)) {
            while others.first().is_some_and(|&it| u32::from_le_bytes(it) >> 3 < ours >> 3) {
                others = &others[1..];
            }
            let theirs = others.iter().map(|&bytes| u32::from_le_bytes(bytes));
            for theirs in theirs.take_while(|theirs| theirs >> 3 == ours >> 3) {
                let is = |new, old| pair(new, old) == (theirs & 7) << 3 | ours & 7;
                tie = tie.max(match () {
                    () if is(Link::Same, Link::Same) => Tie::Same,
                    () if is(Link::Implied, Link::Implies) => Tie::Implied,
                    () if is(Link::Pole, Link::OtherPole) || is(Link::OtherPole, Link::Pole) => {
                        Tie::Opposite
                    }
                    () if is(Link::View, Link::OtherView) || is(Link::OtherView, Link::View) => {
                        Tie::Converse
                    }
                    () => Tie::None,
                });
            }
        }
        tie
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;
    use crate::similar::statement::{Set, Wording};
    use crate::text::{Analysis, Input};

    /// The build script and a run each turn words into keys in their own way.
    #[test]
    fn the_lines_of_every_language_are_found_from_a_sentence() {
        let folder = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/thesaurus")).unwrap();
        let files: Vec<_> = folder
            .map(|it| it.unwrap().path())
            .filter(|it| it.extension().unwrap() == "txt")
            .collect();
        assert!(files.len() > 20);
        for path in files {
            let language = path.file_name().unwrap().to_str().unwrap()[..2].parse().ok();
            let analysis = Analysis::new(Input { language, ..Input::default() }).unwrap();
            let whole = |item: &str| {
                let wording = Wording::new(&analysis, item);
                let words = wording.all() - wording.with(Traits::ARTICLE);
                let mut phrases = wording.phrases.iter();
                phrases.find(|it| words - it.words == Set::default()).map(|it| it.meanings)
            };
            let text = fs::read_to_string(&path).unwrap();
            let pairs = text.lines().filter_map(|line| {
                let mut items = line.strip_prefix("= ")?.split(", ");
                items.next().zip(items.next())
            });
            let found: Vec<_> = pairs
                .map(|(one, other)| {
                    whole(one).zip(whole(other)).is_some_and(|it| it.0.tie_to(it.1) != Tie::None)
                })
                .collect();
            // A number in words, and an item that is only an article, become something else.
            let lost = found.iter().filter(|it| !**it).count();
            assert!(lost * 10 < found.len(), "{}: {lost} of {}", path.display(), found.len());
        }
    }
}
