//! The memory that a thread keeps between scores, so that a call allocates only its result.

use std::cell::Cell;

use super::ngrams::NGrams;
use super::skip_bigrams::SkipBigrams;
use super::subsequence::Subsequences;
use super::text::{Reader, Text};
use super::weighted_subsequence::WeightedSubsequences;
use super::{MAX_ALIGNED_WORDS, Metric, Overlap, RougeError, Settings};

/// After a text of more words than this, the memory is given back.
const USUAL_WORDS: usize = 4000;

thread_local! {
    static KEPT: Cell<Option<Box<Workspace>>> = const { Cell::new(None) };
}

#[derive(Default)]
pub(super) struct Workspace {
    reader: Reader,
    summary: Text,
    reference: Text,
    longest: usize,
    ngrams: NGrams,
    skip_bigrams: SkipBigrams,
    subsequences: Subsequences,
    weighted: WeightedSubsequences,
}

impl Workspace {
    pub fn with<T>(work: impl FnOnce(&mut Self) -> T) -> T {
        let mut workspace = KEPT.take().unwrap_or_default();
        let result = work(&mut workspace);
        if workspace.longest <= USUAL_WORDS {
            KEPT.set(Some(workspace));
        }
        result
    }

    /// For each metric in turn, the summary's overlap with each reference.
    pub fn compare<'a, S: Iterator<Item = &'a [u8]> + Clone>(
        &mut self,
        settings: &Settings,
        summary: S,
        references: impl ExactSizeIterator<Item = S>,
    ) -> Result<Vec<Overlap>, RougeError> {
        let count = references.len();
        let mut overlaps = vec![Overlap::default(); settings.metrics.len() * count];
        self.reader.read_summary(summary, settings, &mut self.summary);
        for (index, reference) in references.enumerate() {
            self.reader.read_reference(reference, settings, &mut self.reference);
            let words = self.summary.length().max(self.reference.length());
            self.longest = self.longest.max(words);
            for (&metric, overlaps) in settings.metrics.iter().zip(overlaps.chunks_mut(count)) {
                if words > MAX_ALIGNED_WORDS && metric.is_quadratic() {
                    return Err(RougeError::TooLong { metric, words });
                }
                overlaps[index] = self.overlap(metric);
            }
        }
        Ok(overlaps)
    }

    fn overlap(&mut self, metric: Metric) -> Overlap {
        let (summary, reference) = (&self.summary, &self.reference);
        match metric {
            Metric::N(2) => self.skip_bigrams.overlap(Some(0), false, summary, reference),
            Metric::N(n) => {
                let hits = match n {
                    1 => summary.shared_counts(reference).sum::<u32>() as usize,
                    _ => self.ngrams.hits(n, summary.terms(), reference.terms()),
                };
                let runs = |text: &Text| text.terms().windows(n).len();
                Overlap::of_counts(hits, runs(reference), runs(summary))
            }
            Metric::L => self.subsequences.overlap(summary, reference),
            Metric::W(weight) => self.weighted.overlap(weight, summary, reference),
            Metric::S(gap) => self.skip_bigrams.overlap(gap, false, summary, reference),
            Metric::Su(gap) => self.skip_bigrams.overlap(gap, true, summary, reference),
        }
    }
}
