//! ROUGE-W: ROUGE-L with more credit for words that stand together.

use super::Overlap;
use super::score::ratio;
use super::text::{ABSENT, Text};

/// Stands for words of the summary that match nothing, as `ABSENT` does for the reference.
const UNMATCHED: u32 = u32::MAX;

#[derive(Clone, Copy, Default)]
struct Cell {
    value: f64,
    /// How many matches in a row end here.
    run: usize,
}

#[derive(Default)]
pub(super) struct WeightedSubsequences {
    weight: f64,
    /// Each length raised to the weight.
    powers: Vec<f64>,
    allowed: Vec<u32>,
    /// Which words of the reference's sentence are in the union.
    union: Vec<bool>,
    table: Table,
}

impl WeightedSubsequences {
    pub fn overlap(&mut self, weight: f64, summary: &Text, reference: &Text) -> Overlap {
        if std::mem::replace(&mut self.weight, weight) != weight {
            self.powers.clear();
        }
        self.allowed.clear();
        self.allowed.extend(summary.shared_counts(reference));
        self.table.sides.resize(summary.counts.len(), 0);
        let (mut hits, mut length) = (0.0, 0.0);
        for sentence in reference.sentences() {
            let missing = self.powers.len()..=sentence.len();
            self.powers.extend(missing.map(|length| (length as f64).powf(weight)));
            length += self.powers[sentence.len()];
            self.union.clear();
            self.union.resize(sentence.len(), false);
            for other in summary.sentences() {
                self.table.align(sentence, other, &self.powers, &mut self.union);
            }
            hits = self.add_hits(sentence, hits);
        }
        Overlap {
            hits,
            // The script raises the reference's length to the weight a second time.
            reference: length.powf(weight),
            summary: (summary.terms().len() as f64).powf(weight),
            merit: ratio(hits, length).powf(1.0 / weight),
        }
    }

    fn add_hits(&mut self, sentence: &[u32], mut hits: f64) -> f64 {
        let mut run = 0;
        for (at, &term) in sentence.iter().enumerate() {
            let allowed = &mut self.allowed[term as usize];
            // As in the script, a word that is used up neither adds to a run nor ends it.
            if self.union[at] && *allowed > 0 {
                *allowed -= 1;
                run += 1;
                if self.union.get(at + 1) != Some(&true) {
                    hits += self.powers[std::mem::take(&mut run)];
                }
            }
        }
        hits
    }
}

/// The table of two sentences. Neighbouring words that match nothing give equal rows or columns,
/// so one stands for them all.
#[derive(Default)]
struct Table {
    /// For each term, a bit for each of the two sentences that has it.
    sides: Vec<u8>,
    /// Terms of the reference's sentence, with their places.
    rows: Vec<(u32, usize)>,
    columns: Vec<(u32, usize)>,
    cells: Vec<Cell>,
    /// A bit for each cell: whether its value comes from the row above.
    from_above: Vec<u64>,
}

impl Table {
    /// Marks the words of `reference` that are in its weighted subsequence with `summary`.
    fn align(&mut self, reference: &[u32], summary: &[u32], powers: &[f64], union: &mut [bool]) {
        reference.iter().for_each(|&term| self.sides[term as usize] = 1);
        summary.iter().for_each(|&term| self.sides[term as usize] |= 2);
        condense(reference, &self.sides, ABSENT, &mut self.rows);
        condense(summary, &self.sides, UNMATCHED, &mut self.columns);
        reference.iter().chain(summary).for_each(|&term| self.sides[term as usize] = 0);
        self.fill(powers);

        let width = self.columns.len().div_ceil(64);
        let (mut rows, mut columns) = (self.rows.len(), self.columns.len());
        while let (Some(row), Some(column)) = (rows.checked_sub(1), columns.checked_sub(1)) {
            let (term, place) = self.rows[row];
            let matched = term == self.columns[column].0;
            let up = self.from_above[row * width + column / 64] >> (column % 64) & 1 == 1;
            union[place] |= matched;
            rows -= usize::from(matched | up);
            columns -= usize::from(matched | !up);
        }
    }

    fn fill(&mut self, powers: &[f64]) {
        self.from_above.clear();
        self.cells.clear();
        self.cells.resize(self.columns.len(), Cell::default());
        for &(term, _) in &self.rows {
            let (mut diagonal, mut left) = (Cell::default(), 0.0);
            for (cells, columns) in self.cells.chunks_mut(64).zip(self.columns.chunks(64)) {
                let mut from_above = 0;
                for (bit, (cell, column)) in cells.iter_mut().zip(columns).enumerate() {
                    let above = *cell;
                    from_above |= u64::from(above.value >= left) << bit;
                    *cell = if term == column.0 {
                        let Cell { value, run } = diagonal;
                        Cell { value: value + powers[run + 1] - powers[run], run: run + 1 }
                    } else {
                        Cell { value: if above.value > left { above.value } else { left }, run: 0 }
                    };
                    (diagonal, left) = (above, cell.value);
                }
                self.from_above.push(from_above);
            }
        }
    }
}

/// The terms that both sentences have, with one `filler` for each stretch of others.
fn condense(sentence: &[u32], sides: &[u8], filler: u32, condensed: &mut Vec<(u32, usize)>) {
    condensed.resize(sentence.len(), (filler, 0));
    let (mut kept, mut after_shared) = (0, false);
    for (place, &term) in sentence.iter().enumerate() {
        let shared = sides[term as usize] == 3;
        condensed[kept] = (if shared { term } else { filler }, place);
        kept += usize::from(shared | after_shared);
        after_shared = shared;
    }
    condensed.truncate(kept);
}
