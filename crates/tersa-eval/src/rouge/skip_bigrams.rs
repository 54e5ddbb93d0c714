//! ROUGE-S and ROUGE-SU, and ROUGE-2 as the case with no gap.

use super::Overlap;
use super::text::{Text, take_hits};

/// Up to this many distinct terms, a summary's pairs are counted in a square table.
const TABLE_SIDE: usize = 400;

/// Counts the ordered pairs of terms that two texts share.
#[derive(Default)]
pub(super) struct SkipBigrams {
    ours: Occurrences,
    theirs: Occurrences,
    /// All zeros between uses.
    counts: Vec<u32>,
}

impl SkipBigrams {
    pub fn overlap(
        &mut self,
        gap: Option<usize>,
        with_unigrams: bool,
        summary: &Text,
        reference: &Text,
    ) -> Overlap {
        let reach = gap.map_or(usize::MAX, |gap| gap.saturating_add(1));
        let side = summary.counts.len();
        let mut hits = if side <= TABLE_SIDE {
            self.make_room(side * side);
            let ours = || pairs(summary.terms(), reach, side);
            count_hits(&mut self.counts, ours, pairs(reference.terms(), reach, side))
        } else {
            self.make_room(side);
            self.hits_by_first_term(reach, summary, reference)
        };
        if with_unigrams {
            hits += count_hits(&mut self.counts, || unigrams(summary), unigrams(reference));
        }
        let units = |text: &Text| {
            let length = text.terms().len();
            let reach = reach.min(length);
            let pairs = reach * length - reach * (reach + 1) / 2;
            pairs + if with_unigrams { unigrams(text).len() } else { 0 }
        };
        Overlap::of_counts(hits, units(reference), units(summary))
    }

    fn make_room(&mut self, units: usize) {
        self.counts.resize(units.max(self.counts.len()), 0);
    }

    /// One row of the table at a time, which keeps memory linear for long texts.
    fn hits_by_first_term(&mut self, reach: usize, summary: &Text, reference: &Text) -> usize {
        self.ours.index(summary);
        self.theirs.index(reference);
        let shared = summary.shared_counts(reference).enumerate().filter(|&(_, count)| count > 0);
        let row = |(term, _)| {
            let ours = || self.ours.followers(summary, term, reach);
            count_hits(&mut self.counts, ours, self.theirs.followers(reference, term, reach))
        };
        shared.map(row).sum()
    }
}

fn count_hits<I: Iterator<Item = u32>>(
    zeros: &mut [u32],
    ours: impl Fn() -> I,
    theirs: I,
) -> usize {
    ours().for_each(|unit| zeros[unit as usize] += 1);
    let hits = take_hits(zeros, theirs);
    ours().for_each(|unit| zeros[unit as usize] = 0);
    hits
}

/// The place in the table of each pair whose terms are at most `reach` apart.
fn pairs(terms: &[u32], reach: usize, side: usize) -> impl Iterator<Item = u32> {
    (1..reach.min(terms.len()) + 1).flat_map(move |distance| {
        let pairs = terms.iter().zip(&terms[distance..]);
        pairs.map(move |(first, second)| first * side as u32 + second)
    })
}

/// The script counts a single word only where a pair starts, which leaves out the last word.
fn unigrams(text: &Text) -> impl ExactSizeIterator<Item = u32> {
    text.terms().split_last().map_or(&[][..], |(_, rest)| rest).iter().copied()
}

/// Where each term of a text occurs, as linked lists.
#[derive(Default)]
struct Occurrences {
    last: Vec<Option<usize>>,
    previous: Vec<Option<usize>>,
}

impl Occurrences {
    fn index(&mut self, text: &Text) {
        self.last.clear();
        self.last.resize(text.counts.len(), None);
        self.previous.clear();
        let link = |(at, &term): (usize, &u32)| self.last[term as usize].replace(at);
        self.previous.extend(text.terms().iter().enumerate().map(link));
    }

    /// The `reach` terms that follow each occurrence of `term`.
    fn followers(&self, text: &Text, term: usize, reach: usize) -> impl Iterator<Item = u32> {
        std::iter::successors(self.last[term], |&at| self.previous[at])
            .flat_map(move |at| text.terms()[at + 1..].iter().take(reach).copied())
    }
}
