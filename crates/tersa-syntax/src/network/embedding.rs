//! A word's vector out of context: spaCy's `MultiHashEmbed.v2`.

use pulp::Arch;
use rustc_hash::FxHashMap;

use super::maxout::{Maxout, PIECES, UNITS};
use super::{Affine, Row, WIDTH, add, interleaved};
use crate::model::packed::{Malformed, Packed};

/// How many features a word has. An encoder may use only the first few.
pub(crate) const FEATURES: usize = 6;

const TABLE_ROWS: [usize; FEATURES] = [5000, 1000, 2500, 2500, 50, 50];
/// spaCy seeds the hash of its first table with this, and counts up.
const FIRST_SEED: u32 = 8;

pub(super) struct Embedding {
    features: Vec<Feature>,
    maxout: Maxout,
}

/// The layer that mixes the features is a sum over them. Kept apart, each term is computed once for
/// a value, however many words share it.
struct Feature {
    table: Vec<f32>,
    seed: u32,
    mix: Affine,
}

impl Embedding {
    pub fn load(tables: &[Packed], mix: Packed, norm: Packed) -> Result<Self, Malformed> {
        let inputs = tables.len() * WIDTH;
        let (weights, biases) =
            (mix.get("W")?.floats(UNITS * inputs)?, mix.get("b")?.floats(UNITS)?);
        let feature = |(number, table): (usize, &Packed)| {
            let mix = Affine::new(WIDTH, UNITS, |output, row| {
                let unit = interleaved(output, WIDTH, PIECES);
                row.copy_from_slice(&weights[unit * inputs + number * WIDTH..][..WIDTH]);
                if number == 0 { biases[unit] } else { 0.0 }
            });
            let table = table.get("E")?.floats(TABLE_ROWS[number] * WIDTH)?;
            Ok(Feature { table, seed: FIRST_SEED + number as u32, mix })
        };
        let features = tables.iter().enumerate().map(feature).collect::<Result<_, Malformed>>()?;
        Ok(Self { features, maxout: Maxout::load(norm)? })
    }

    pub fn embed(&self, words: &[[u64; FEATURES]]) -> Vec<Row> {
        let terms: Vec<(Vec<usize>, Vec<f32>)> = (self.features.iter().enumerate())
            .map(|(number, feature)| feature.terms(words.iter().map(|word| word[number])))
            .collect();
        let mut embedded = Vec::with_capacity(words.len());
        Arch::new().dispatch(
            #[inline(always)]
            || {
                for word in 0..words.len() {
                    let mut sum = [0.0; UNITS];
                    for (places, terms) in &terms {
                        add(&mut sum, &terms[places[word] * UNITS..]);
                    }
                    embedded.push(self.maxout.apply(&sum));
                }
                embedded
            },
        )
    }
}

impl Feature {
    /// The place of each value among the distinct ones, and the term of each of those.
    fn terms(&self, values: impl Iterator<Item = u64>) -> (Vec<usize>, Vec<f32>) {
        let (mut seen, mut rows) = (FxHashMap::default(), Vec::new());
        let place = |value| {
            *seen.entry(value).or_insert_with(|| {
                rows.push(self.look_up(value));
                rows.len() - 1
            })
        };
        let places = values.map(place).collect();
        (places, self.mix.apply(rows.as_flattened(), WIDTH))
    }

    /// The sum of the four rows that the value's hash picks.
    fn look_up(&self, value: u64) -> Row {
        let (low, high) = mur3::murmurhash3_x64_128(&value.to_le_bytes(), self.seed);
        let (rows, mut sum) = (self.table.as_chunks::<WIDTH>().0, [0.0; WIDTH]);
        for key in [low as u32, (low >> 32) as u32, high as u32, (high >> 32) as u32] {
            add(&mut sum, &rows[key as usize % rows.len()]);
        }
        sum
    }
}
