//! Vectors of English stems. They show that two words share a subject, and never that they agree.

/// `meanings/README.md` has the format. Only the pages that are looked at are ever read.
static TABLE: &[u8] = include_bytes!("../../meanings/en.bin");

const SLOTS: usize = 1 << 16;
const DIMENSIONS: usize = 128;
const RECORD: usize = 5 + DIMENSIONS;
/// The length of a stored vector.
const LENGTH: f32 = 254.0;

/// What the table has on a stem.
#[derive(Clone, Copy)]
pub(crate) struct Meaning(&'static [u8; RECORD]);

/// A unit vector, in numbers that multiply quickly.
#[derive(Clone)]
pub(crate) struct Direction([i16; DIMENSIONS]);

impl Meaning {
    pub fn of(stem: &str) -> Option<Self> {
        let fnv1a = |hash: u32, byte: u8| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
        let hash = stem.bytes().fold(0x811c_9dc5, fnv1a);
        let (slots, records) = TABLE.split_at(2 * SLOTS);
        let (slots, records) = (slots.as_chunks::<2>().0, records.as_chunks::<RECORD>().0);
        let probes = (hash as usize % SLOTS..).map(|at| u16::from_le_bytes(slots[at % SLOTS]));
        let mut taken = probes.map_while(|number| records.get(usize::from(number).checked_sub(1)?));
        taken.find(|record| record[..4] == hash.to_le_bytes()).map(Self)
    }

    /// From 0 for the commonest word to 1, by the logarithm of its rank.
    pub fn rarity(self) -> f32 {
        f32::from(self.0[4]) / 255.0
    }

    pub fn direction(self) -> Direction {
        Direction(std::array::from_fn(|at| i16::from(self.0[5 + at].cast_signed())))
    }
}

impl Direction {
    /// That of the weighted sum.
    pub fn of_sum(parts: impl Iterator<Item = (Meaning, f32)>) -> Self {
        let mut sum = [0.0f32; DIMENSIONS];
        for (Meaning(record), weight) in parts {
            let values = record[5..].iter().map(|value| f32::from(value.cast_signed()));
            sum.iter_mut().zip(values).for_each(|(sum, value)| *sum += weight * value);
        }
        let scale = LENGTH / sum.iter().map(|it| it * it).sum::<f32>().sqrt().max(1e-6);
        Self(sum.map(|value| (value * scale) as i16))
    }

    #[inline(never)]
    pub fn cosine(&self, other: &Self) -> f32 {
        let products = self.0.iter().zip(&other.0).map(|(&a, &b)| i32::from(a) * i32::from(b));
        products.fold(0, i32::wrapping_add) as f32 / (LENGTH * LENGTH)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn kindred_words_are_closer_than_strangers() {
        let direction = |stem| Meaning::of(stem).unwrap().direction();
        let triples = [["doctor", "physician", "granit"], ["refund", "repay", "meadow"]];
        for [word, kin, stranger] in triples.map(|it| it.map(direction)) {
            assert!((word.cosine(&word) - 1.0).abs() < 0.02);
            assert!(word.cosine(&kin) > word.cosine(&stranger) + 0.3);
        }
        assert!(Meaning::of("water").unwrap().rarity() < Meaning::of("meadow").unwrap().rarity());
        assert!(Meaning::of("varnholt").is_none() && TABLE.len() <= 5_000_000);
    }
}
