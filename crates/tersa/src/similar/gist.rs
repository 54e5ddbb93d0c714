//! What a sentence says, as a set of senses: the cheap test of whether two may say the same.

use crate::text::{Class, Term, Token, distinct, informative};
use crate::tuning::{self, Overlap};

/// The senses of a sentence's informative words.
#[derive(Clone, Debug, Default)]
pub(crate) struct Gist {
    senses: Vec<Term>,
    /// Its first number, which is likely to be its point.
    number: Option<Term>,
    pub(super) signature: Signature,
}

/// One bit for each sense, which rules most comparisons out at once.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Signature(u128);

impl Signature {
    pub fn of(tokens: &[Token]) -> Self {
        Self(informative(tokens).fold(0, |bits, token| bits | 1 << (token.sense % 128)))
    }

    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub fn shared(self, other: Self) -> usize {
        (self.0 & other.0).count_ones() as usize
    }
}

impl Gist {
    pub fn of(tokens: &[Token]) -> Self {
        let mut senses = Vec::with_capacity(tokens.len());
        senses.extend(informative(tokens).map(|token| token.sense));
        if senses.is_empty() {
            senses.extend(tokens.iter().map(|token| token.sense));
        }

        let number = tokens.iter().find(|token| token.is(Class::NUMBER)).map(|token| token.sense);
        Self { senses: distinct(senses), number, signature: Signature::of(tokens) }
    }

    pub fn len(&self) -> usize {
        self.senses.len()
    }

    pub fn contains(&self, sense: Term) -> bool {
        self.senses.binary_search(&sense).is_ok()
    }

    pub fn shared(&self, other: &Self) -> usize {
        self.senses.iter().filter(|&&sense| other.contains(sense)).count()
    }

    pub fn overlaps(&self, other: &Self, Overlap(fewest, percent): Overlap) -> bool {
        let shared = self.shared(other);
        shared >= fewest && shared * 100 >= self.len().min(other.len()) * percent
    }

    /// Whether two reporters would be telling the same fact.
    pub fn reports_the_same(&self, other: &Self) -> bool {
        self.signature.shared(other.signature) + 1 >= tuning::SAME_REPORT.0
            && self.overlaps(other, tuning::SAME_REPORT)
    }

    /// Whether one sentence has so much of the other that it may repeat it.
    pub fn overlaps_much(&self, other: &Self) -> bool {
        let (ours, theirs) = (self.signature, other.signature);
        if ours.shared(theirs) * 100 < ours.len().min(theirs.len()) * tuning::SAME_FIGURE.1 {
            return false;
        }
        let (shared, shorter) = (self.shared(other), self.len().min(other.len()));
        let same_figure = self.number.is_some() && self.number == other.number;
        same_figure && self.overlaps(other, tuning::SAME_FIGURE)
            || shared as f32 >= (tuning::SAME_SHARE * shorter as f32).max(tuning::SAME_SENSES)
            || shared == shorter && (shorter >= 3 || self.len() == other.len())
    }
}

/// Whether two sentences share enough words to have one shape, or each has a number of its own.
pub(crate) fn may_contrast(one: &[Token], other: &[Token]) -> bool {
    let [ours, theirs] = [one, other].map(Signature::of);
    let has_own_number = |ours: &[Token], theirs: &[Token]| {
        let mut numbers = ours.iter().filter(|it| it.is(Class::NUMBER));
        numbers.any(|number| theirs.iter().all(|it| it.sense != number.sense))
    };
    ours.shared(theirs) * 100 >= ours.len().min(theirs.len()) * tuning::CHANGED_PERCENT
        || has_own_number(one, other) && has_own_number(other, one)
}
