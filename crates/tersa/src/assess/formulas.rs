//! Set phrases that a series of documents fills with other figures, whatever else is put otherwise.

use std::ops::Range;

use crate::similar::{is_month, is_year};
use crate::text::{Class, Term, Token, Vocabulary};
use crate::tuning;

/// A sentence, with the places of its numbers that are no part of a date.
pub(crate) struct Formula<'a> {
    tokens: &'a [Token],
    amounts: Vec<usize>,
}

impl<'a> Formula<'a> {
    pub fn new(vocabulary: &Vocabulary, tokens: &'a [Token]) -> Self {
        let dates = |token: &Token| {
            is_month(token) || token.is(Class::NUMBER) && is_year(vocabulary.stem(token.sense))
        };
        let is_amount = |&at: &usize| {
            let mut around = tokens[at.saturating_sub(2)..].iter().take(at.min(2) + 3);
            tokens[at].is(Class::NUMBER) && !around.any(dates)
        };
        Self { tokens, amounts: (0..tokens.len()).filter(is_amount).collect() }
    }

    pub fn has_amounts(&self) -> bool {
        !self.amounts.is_empty()
    }

    /// Whether it opens with the words of an old one, and goes on to other amounts.
    pub fn reopens(&self, old: &Self) -> bool {
        let alike = self.tokens.iter().zip(old.tokens).take_while(|it| it.0.term == it.1.term);
        alike.count() >= tuning::SERIES_OPENING && self.differs(old)
    }

    /// Whether a run of words that both have leads on to other amounts.
    pub fn refills(&self, old: &Self) -> bool {
        let (length, reach) = (tuning::FORMULA_WORDS, tuning::FORMULA_REACH);
        let after = |at: usize, reach: usize| at + length..at + length + reach;
        let is_common = |it: &&Token| it.is_content() && !it.is(Class::CAPITAL);
        let is_formula = |&(at, run): &(usize, &[Token])| {
            self.within(after(at, reach / 2)).next().is_some()
                && run.iter().all(|it| !it.is(Class::NUMBER))
                && 2 * run.iter().filter(is_common).count() >= length
        };
        let mut formulas = self.tokens.windows(length).enumerate().filter(is_formula);
        self.differs(old)
            && formulas.any(|(at, run)| {
                let is_it = |it: &[Token]| run.iter().zip(it).all(|it| it.0.term == it.1.term);
                let was = old.tokens.windows(length).position(is_it);
                was.is_some_and(|it| self.within(after(at, reach)).ne(old.within(after(it, reach))))
            })
    }

    fn differs(&self, old: &Self) -> bool {
        self.within(0..usize::MAX).ne(old.within(0..usize::MAX))
    }

    fn within(&self, places: Range<usize>) -> impl Iterator<Item = Term> {
        let first = self.amounts.partition_point(|&at| at < places.start);
        let amounts = self.amounts[first..].iter().take_while(move |&&at| at < places.end);
        amounts.map(|&at| self.tokens[at].sense)
    }
}
