//! ROUGE-L: for each sentence of the reference, the union of its longest common subsequences with
//! the summary's sentences.
//!
//! A column of the usual table is kept as a bit for each word of the reference's sentence, clear
//! where the length grows (Crochemore, Iliopoulos, Pinzon and Reid 2001). The union depends on which
//! of several longest subsequences is taken, so the way back is the script's: a match if there is
//! one, then an earlier word of the reference, then an earlier word of the summary.

use super::Overlap;
use super::score::ratio;
use super::text::{ABSENT, Text, take_hits};

#[derive(Default)]
pub(super) struct Subsequences {
    allowed: Vec<u32>,
    /// The terms of the reference's sentence that the summary has. The others change no column.
    rows: Vec<u32>,
    /// For each term, the rows that hold it.
    matches: Vec<u64>,
    columns: Vec<u64>,
    /// The rows in the union.
    union: Vec<u64>,
}

impl Subsequences {
    pub fn overlap(&mut self, summary: &Text, reference: &Text) -> Overlap {
        self.allowed.clear();
        self.allowed.extend(summary.shared_counts(reference));
        let hits: usize = reference.sentences().map(|sentence| self.hits(summary, sentence)).sum();
        let length: usize = reference.sentences().map(<[u32]>::len).sum();
        let overlap = Overlap::of_counts(hits, length, summary.terms().len());
        Overlap { merit: ratio(overlap.hits, overlap.reference), ..overlap }
    }

    fn hits(&mut self, summary: &Text, sentence: &[u32]) -> usize {
        self.rows.resize(sentence.len(), ABSENT);
        let mut kept = 0;
        for &term in sentence {
            self.rows[kept] = term;
            kept += usize::from(term != ABSENT);
        }
        self.rows.truncate(kept);
        // A constant width lets the compiler drop the inner loops for sentences of usual length.
        match kept.div_ceil(64) {
            0 => return 0,
            1 => self.unite(summary, 1),
            2 => self.unite(summary, 2),
            width => self.unite(summary, width),
        }
        let united = self.union.iter().zip(self.rows.chunks(64)).flat_map(|(&bits, rows)| {
            let rest = |&bits: &u64| Some(bits & bits.wrapping_sub(1));
            let each = std::iter::successors(Some(bits), rest).take_while(|&bits| bits != 0);
            each.map(|bits| rows[bits.trailing_zeros() as usize])
        });
        take_hits(&mut self.allowed, united)
    }

    #[inline(always)]
    fn unite(&mut self, summary: &Text, width: usize) {
        self.union.clear();
        self.union.resize(width, 0);
        self.matches.clear();
        self.matches.resize(summary.counts.len() * width, 0);
        for (row, &term) in self.rows.iter().enumerate() {
            self.matches[term as usize * width + row / 64] |= 1 << (row % 64);
        }
        for sentence in summary.sentences() {
            self.fill_columns(sentence, width);
            self.trace_back(sentence, width);
        }
    }

    #[inline(always)]
    fn fill_columns(&mut self, sentence: &[u32], width: usize) {
        self.columns.clear();
        self.columns.resize((sentence.len() + 1) * width, u64::MAX);
        let (first, rest) = self.columns.split_at_mut(width);
        let mut before = &*first;
        for (column, &term) in rest.chunks_exact_mut(width).zip(sentence) {
            let matches = &self.matches[term as usize * width..][..width];
            let mut carry = false;
            for part in 0..width {
                let sum;
                (sum, carry) = before[part].carrying_add(before[part] & matches[part], carry);
                column[part] = sum | (before[part] & !matches[part]);
            }
            before = column;
        }
    }

    #[inline(always)]
    fn trace_back(&mut self, sentence: &[u32], width: usize) {
        // The rows still open are those of `open` in this part, and all those of earlier parts.
        let (mut part, mut open) = (width - 1, u64::MAX);
        for (column, &term) in self.columns[width..].chunks_exact(width).zip(sentence).rev() {
            let matches = &self.matches[term as usize * width..][..width];
            let stops = loop {
                let stops = (matches[part] | !column[part]) & open;
                if stops != 0 {
                    break stops;
                }
                if part == 0 {
                    return;
                }
                (part, open) = (part - 1, u64::MAX);
            };
            let row = 1 << stops.ilog2();
            let matched = row & matches[part];
            self.union[part] |= matched;
            open = (row | (row - 1)) ^ matched;
        }
    }
}
