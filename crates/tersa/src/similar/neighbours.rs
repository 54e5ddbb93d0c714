//! The cheap test: which of many sentences share enough words with one to be worth comparing.

use std::cmp::Reverse;

use super::gist::Signature;
use super::index::Index;
use crate::text::{Term, Token, informative};
use crate::tuning;

/// An index of some sentences, which it numbers from 0.
pub(crate) struct Neighbours {
    signatures: Vec<Signature>,
    index: Index<u32>,
    /// The fewest senses that any has.
    shortest: usize,
}

/// A sentence that resembles the one asked about.
#[derive(Clone, Copy)]
pub(crate) struct Neighbour {
    pub at: usize,
    /// The numbers of senses that they share, that it has, and that the one asked about has.
    pub shared: usize,
    pub senses: usize,
    asked: usize,
}

impl Neighbour {
    /// Whether it has words enough to account for the other's.
    pub fn may_be_reworded(&self) -> bool {
        self.asked <= self.shared + tuning::REWORDED_SENSES
            && self.asked <= self.senses + tuning::REWORDED_SENSES / 2
            && self.shared * 100 >= self.asked * tuning::REWORDED_PERCENT
    }

    /// Whether the two could have one shape.
    pub fn may_be_changed(&self) -> bool {
        self.shared * 100 >= self.senses.min(self.asked) * tuning::CHANGED_PERCENT
            && self.shared * 200 >= self.senses.max(self.asked) * tuning::CHANGED_PERCENT
    }
}

impl Neighbours {
    pub fn new<'t>(terms: usize, sentences: impl Iterator<Item = &'t [Token]> + Clone) -> Self {
        let signatures: Vec<_> = sentences.clone().map(Signature::of).collect();
        let entries = sentences
            .zip(0..)
            .flat_map(|(tokens, at)| informative(tokens).map(move |token| (token.sense, at)));
        Self {
            index: Index::new(if signatures.is_empty() { 0 } else { terms }, entries),
            shortest: signatures.iter().map(|it| it.len()).min().unwrap_or(0),
            signatures,
        }
    }

    pub fn holds(&self, sense: Term) -> bool {
        !self.signatures.is_empty() && !self.index.holders(sense).is_empty()
    }

    /// The sentences that share at least `percent` of the senses of the shorter of the two, the closest
    /// first, and of equals the latest. Only so many are looked at, by way of the rarest words.
    pub fn of(&self, tokens: &[Token], percent: usize) -> Vec<Neighbour> {
        let held = || informative(tokens).filter(|token| self.holds(token.sense));
        let (count, signature) = (held().count(), Signature::of(tokens));
        if count == 0 || count * 100 < self.shortest.min(signature.len()) * percent {
            return Vec::new();
        }
        let mut lists: Vec<_> = held().map(|token| self.index.holders(token.sense)).collect();
        lists.sort_by_key(|it| it.len());
        let holders = lists.iter().flat_map(|it| it.iter().rev()).take(tuning::NEIGHBOURS_SEEN);
        let measured = holders.map(|&at| {
            let theirs = self.signatures[at as usize];
            Neighbour {
                at: at as usize,
                shared: theirs.shared(signature).min(lists.len()),
                senses: theirs.len(),
                asked: signature.len(),
            }
        });
        let mut found: Vec<_> = measured
            .filter(|it| it.shared * 100 >= it.senses.min(signature.len()) * percent)
            .collect();
        found.sort_unstable_by_key(|it| (Reverse(it.shared), it.senses, Reverse(it.at)));
        found.dedup_by_key(|it| it.at);
        found
    }
}
