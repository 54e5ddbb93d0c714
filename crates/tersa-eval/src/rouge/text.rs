//! A text as the numbers of its terms.

use std::ops::Range;

use super::lexicon::{Lexicon, STOP_WORD};
use super::limit::cut_for_alignment;
use super::words::Splitter;
use super::{Limit, Settings};

/// The number of every term of a reference that the summary lacks.
pub(super) const ABSENT: u32 = 0;

/// A summary or a reference. The summary's terms are numbered from 1 without gaps, so that the
/// metrics keep their counts in small arrays.
#[derive(Default)]
pub(super) struct Text {
    terms: Vec<u32>,
    /// How many of `terms` are within the limit.
    counted: usize,
    sentences: Vec<Range<usize>>,
    /// How often each of the summary's terms occurs within the limit.
    pub counts: Vec<u32>,
}

impl Text {
    /// The terms in order, across sentences.
    pub fn terms(&self) -> &[u32] {
        &self.terms[..self.counted]
    }

    /// The sentences that ROUGE-L and ROUGE-W align.
    pub fn sentences(&self) -> impl Iterator<Item = &[u32]> + Clone {
        self.sentences.iter().map(|sentence| &self.terms[sentence.clone()])
    }

    /// The most words that any metric reads.
    pub fn length(&self) -> usize {
        self.counted.max(self.terms.len() - self.counted)
    }

    /// How often each term may count as a hit: no more often than either text has it.
    pub fn shared_counts(&self, other: &Self) -> impl Iterator<Item = u32> {
        self.counts.iter().zip(&other.counts).map(|(&ours, &theirs)| ours.min(theirs))
    }

    fn count(&mut self, distinct: usize) {
        self.counts.clear();
        self.counts.resize(distinct + 1, 0);
        for &term in &self.terms[..self.counted] {
            self.counts[term as usize] += 1;
        }
    }
}

/// Counts the `units` that are still in `counts`, and takes each one out.
pub(super) fn take_hits(counts: &mut [u32], units: impl Iterator<Item = u32>) -> usize {
    let take = |unit: u32| {
        let count = &mut counts[unit as usize];
        let hit = *count > 0;
        *count -= u32::from(hit);
        usize::from(hit)
    };
    units.map(take).sum()
}

/// Reads a summary, and then its references.
#[derive(Default)]
pub(super) struct Reader {
    splitter: Splitter,
    lexicon: Lexicon,
    /// For each term of the lexicon, its number in the summary.
    numbers: Vec<u32>,
    /// The summary's terms, as the lexicon numbers them.
    summary: Vec<u32>,
    distinct: u32,
}

impl Reader {
    pub fn read_summary<'a>(
        &mut self,
        sentences: impl Iterator<Item = &'a [u8]> + Clone,
        settings: &Settings,
        text: &mut Text,
    ) {
        for term in self.summary.drain(..) {
            self.numbers[term as usize] = ABSENT;
        }
        self.lexicon.prepare(settings);
        self.read(sentences, settings, text);
        self.summary.extend(&text.terms);
        let mut distinct = 0;
        for term in &mut text.terms {
            let number = &mut self.numbers[*term as usize];
            let is_new = u32::from(*number == ABSENT);
            distinct += is_new;
            *number += is_new * distinct;
            *term = *number;
        }
        self.distinct = distinct;
        text.count(distinct as usize);
    }

    pub fn read_reference<'a>(
        &mut self,
        sentences: impl Iterator<Item = &'a [u8]> + Clone,
        settings: &Settings,
        text: &mut Text,
    ) {
        self.read(sentences, settings, text);
        for term in &mut text.terms {
            *term = self.numbers[*term as usize];
        }
        text.count(self.distinct as usize);
    }

    fn read<'a>(
        &mut self,
        sentences: impl Iterator<Item = &'a [u8]> + Clone,
        settings: &Settings,
        text: &mut Text,
    ) {
        text.terms.clear();
        text.sentences.clear();
        match settings.limit {
            None => sentences.clone().for_each(|sentence| self.push(sentence, settings, text)),
            Some(limit) => limit
                .cut(sentences.clone())
                .for_each(|sentence| self.push(sentence, settings, text)),
        }
        text.counted = text.terms.len();
        if let Some(Limit::Bytes(limit)) = settings.limit {
            text.sentences.clear();
            cut_for_alignment(limit, sentences)
                .for_each(|sentence| self.push(sentence, settings, text));
        }
        self.numbers.resize(self.lexicon.terms() + 1, ABSENT);
    }

    fn push(&mut self, sentence: &[u8], settings: &Settings, text: &mut Text) {
        let start = text.terms.len();
        let words = self.splitter.words(sentence, settings.alphabet);
        let terms = words.map(|word| self.lexicon.term(word));
        if settings.stop_words.is_some() {
            text.terms.extend(terms.filter(|&term| term != STOP_WORD));
        } else {
            text.terms.extend(terms);
        }
        if text.terms.len() > start {
            text.sentences.push(start..text.terms.len());
        }
    }
}
