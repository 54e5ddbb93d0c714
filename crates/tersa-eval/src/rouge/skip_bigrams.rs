//! ROUGE-S and ROUGE-SU.
//!
//! Pairs are counted by their first term, one term at a time. So memory stays linear even when
//! any gap is allowed.

use super::Overlap;
use super::ngrams::take_hits;
use super::text::Text;

const END: usize = usize::MAX;

/// Where each term of a text occurs, as linked lists.
#[derive(Default)]
struct Occurrences {
    first: Vec<usize>,
    next: Vec<usize>,
}

impl Occurrences {
    fn index(&mut self, text: &Text) {
        self.first.clear();
        self.first.resize(text.counts.len(), END);
        self.next.clear();
        let link =
            |(at, &term): (usize, &u32)| std::mem::replace(&mut self.first[term as usize], at);
        self.next.extend(text.terms().iter().enumerate().map(link));
    }

    /// The `reach` terms that follow each occurrence of `term`.
    fn followers<'a>(
        &self,
        text: &'a Text,
        term: usize,
        reach: usize,
    ) -> impl Iterator<Item = &'a u32> {
        let listed = |at: usize| (at != END).then_some(at);
        std::iter::successors(listed(self.first[term]), move |&at| listed(self.next[at]))
            .flat_map(move |at| text.terms()[at + 1..].iter().take(reach))
    }
}

/// Counts the ordered pairs of terms that two texts share.
#[derive(Default)]
pub(super) struct SkipBigrams {
    ours: Occurrences,
    theirs: Occurrences,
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
        self.ours.index(summary);
        self.theirs.index(reference);
        self.counts.clear();
        self.counts.resize(summary.counts.len(), 0);
        let mut hits = 0;
        for (term, _) in summary.shared_counts(reference).enumerate().filter(|(_, n)| *n > 0) {
            let ours = || self.ours.followers(summary, term, reach);
            ours().for_each(|&second| self.counts[second as usize] += 1);
            hits += take_hits(&mut self.counts, self.theirs.followers(reference, term, reach));
            ours().for_each(|&second| self.counts[second as usize] = 0);
        }
        if with_unigrams {
            unigrams(summary).iter().for_each(|&term| self.counts[term as usize] += 1);
            hits += take_hits(&mut self.counts, unigrams(reference));
        }
        let units = |text: &Text| {
            let pairs: usize = (0..text.terms().len()).map(|after| after.min(reach)).sum();
            pairs + if with_unigrams { unigrams(text).len() } else { 0 }
        };
        Overlap::of_counts(hits, units(reference), units(summary))
    }
}

/// The script counts a single word only where a pair starts, which leaves out the last word.
fn unigrams(text: &Text) -> &[u32] {
    text.terms().split_last().map_or(&[], |(_, rest)| rest)
}
