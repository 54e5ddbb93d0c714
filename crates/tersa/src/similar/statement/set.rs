//! Sets of a statement's words.

use std::ops::{BitAnd, BitOr, BitOrAssign, Range, Sub, SubAssign};

/// Some words of one statement, by their places.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(in crate::similar) struct Set(u128);

impl Set {
    /// The most words that a set can tell apart.
    pub const ROOM: usize = 127;

    pub fn of(place: usize) -> Self {
        Self(1 << place)
    }

    pub fn of_bits(bits: u32) -> Self {
        Self(bits.into())
    }

    pub fn span(places: Range<usize>) -> Self {
        Self(((1 << places.end) - 1) & !((1 << places.start) - 1))
    }

    /// The places between two, whichever comes first.
    pub fn between(one: usize, other: usize) -> Self {
        Self::span(one.min(other) + 1..one.max(other))
    }

    pub fn before(self, place: usize) -> Self {
        self & Self::span(0..place)
    }

    pub fn after(self, place: usize) -> Self {
        self - Self::span(0..place + 1)
    }

    pub fn first(self) -> Option<usize> {
        self.any().then(|| self.0.trailing_zeros() as usize)
    }

    pub fn last(self) -> Option<usize> {
        self.0.checked_ilog2().map(|place| place as usize)
    }

    pub fn has(self, place: usize) -> bool {
        place < Self::ROOM && self.0 >> place & 1 == 1
    }

    pub fn any(self) -> bool {
        self.0 != 0
    }

    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub fn iter(mut self) -> impl Iterator<Item = usize> + Clone {
        std::iter::from_fn(move || self.first().inspect(|_| self.0 &= self.0 - 1))
    }

    pub fn filter(self, test: impl Fn(usize) -> bool) -> Self {
        self.iter().filter(|&place| test(place)).collect()
    }
}

impl FromIterator<usize> for Set {
    fn from_iter<I: IntoIterator<Item = usize>>(places: I) -> Self {
        places.into_iter().fold(Self::default(), |set, place| set | Self::of(place))
    }
}

impl BitAnd for Set {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for Set {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl Sub for Set {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

impl BitOrAssign for Set {
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

impl SubAssign for Set {
    fn sub_assign(&mut self, other: Self) {
        *self = *self - other;
    }
}
