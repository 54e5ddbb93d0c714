//! ROUGE-N for runs of three or more words.

use rustc_hash::FxHashMap;

use super::text::{ABSENT, take_hits};

/// A run of terms: where it starts, and a number that equal runs share.
type Run = (usize, u32);

/// Counts the runs of `n` terms that two texts share. Runs grow a term at a time, and those that
/// the other text lacks are dropped, so few are left after two.
#[derive(Default)]
pub(super) struct NGrams {
    /// The number of a run, given the numbers of the run one shorter and of the last term.
    numbers: FxHashMap<u64, u32>,
    ours: Vec<Run>,
    theirs: Vec<Run>,
    counts: Vec<u32>,
}

impl NGrams {
    pub fn hits(&mut self, n: usize, summary: &[u32], reference: &[u32]) -> usize {
        for (runs, terms) in [(&mut self.ours, summary), (&mut self.theirs, reference)] {
            runs.clear();
            runs.extend(terms.windows(n).map(|run| run[0]).enumerate());
        }
        let key = |number: u32, term: u32| u64::from(number) << 32 | u64::from(term);
        for last in 1..n {
            self.numbers.clear();
            for (start, number) in &mut self.ours {
                let next = self.numbers.len() as u32 + 1;
                *number = *self.numbers.entry(key(*number, summary[*start + last])).or_insert(next);
            }
            self.counts.clear();
            self.counts.resize(self.numbers.len() + 1, 0);
            self.theirs.retain_mut(|(start, number)| {
                let longer = self.numbers.get(&key(*number, reference[*start + last]));
                *number = longer.copied().unwrap_or(ABSENT);
                longer.is_some()
            });
            self.theirs.iter().for_each(|&(_, number)| self.counts[number as usize] += 1);
            self.ours.retain(|&(_, number)| self.counts[number as usize] > 0);
        }
        take_hits(&mut self.counts, self.ours.iter().map(|&(_, number)| number))
    }
}
