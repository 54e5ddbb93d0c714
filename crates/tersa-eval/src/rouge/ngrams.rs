//! ROUGE-N.

use rustc_hash::FxHashMap;

use super::Overlap;
use super::text::{ABSENT, Text};

/// Counts the runs of `n` terms that two texts share.
#[derive(Default)]
pub(super) struct NGrams {
    /// The number of each of the summary's runs, given the numbers of the run one shorter and of
    /// the last term.
    numbers: FxHashMap<u64, u32>,
    ours: Vec<u32>,
    theirs: Vec<u32>,
    counts: Vec<u32>,
}

impl NGrams {
    pub fn overlap(&mut self, n: usize, summary: &Text, reference: &Text) -> Overlap {
        let runs = |text: &Text| text.terms().len().saturating_sub(n - 1);
        let hits = match n {
            1 => summary.shared_counts(reference).sum::<u32>() as usize,
            _ => self.hits(n, summary.terms(), reference.terms()),
        };
        Overlap::of_counts(hits, runs(reference), runs(summary))
    }

    fn hits(&mut self, n: usize, summary: &[u32], reference: &[u32]) -> usize {
        if summary.len().min(reference.len()) < n {
            return 0;
        }
        let key = |run: u32, term: u32| u64::from(run) << 32 | u64::from(term);
        summary.clone_into(&mut self.ours);
        reference.clone_into(&mut self.theirs);
        for last in 1..n {
            self.numbers.clear();
            self.ours.pop();
            self.theirs.pop();
            for (run, &term) in self.ours.iter_mut().zip(&summary[last..]) {
                let next = self.numbers.len() as u32 + 1;
                *run = *self.numbers.entry(key(*run, term)).or_insert(next);
            }
            for (run, &term) in self.theirs.iter_mut().zip(&reference[last..]) {
                *run = self.numbers.get(&key(*run, term)).copied().unwrap_or(ABSENT);
            }
        }
        self.counts.clear();
        self.counts.resize(self.numbers.len() + 1, 0);
        self.ours.iter().for_each(|&run| self.counts[run as usize] += 1);
        take_hits(&mut self.counts, &self.theirs)
    }
}

/// Counts the `units` that are still in `counts`, and takes each one out.
pub(super) fn take_hits<'a>(counts: &mut [u32], units: impl IntoIterator<Item = &'a u32>) -> usize {
    let take = |&unit: &u32| {
        let count = &mut counts[unit as usize];
        let hit = *count > 0;
        *count -= u32::from(hit);
        usize::from(hit)
    };
    units.into_iter().map(take).sum()
}
