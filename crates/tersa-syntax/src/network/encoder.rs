//! From words to vectors in context: spaCy's `MultiHashEmbed.v2` and `MaxoutWindowEncoder.v2`.

use super::{Affine, add, interleaved};
use crate::model::packed::{Malformed, Packed};

/// The length of a token's vector.
pub(crate) const WIDTH: usize = 96;
/// How many features a word has. An encoder may use only the first few.
pub(crate) const FEATURES: usize = 6;

const TABLE_ROWS: [usize; FEATURES] = [5000, 1000, 2500, 2500, 50, 50];
/// spaCy seeds the hash of its first table with this, and counts up.
const FIRST_SEED: u32 = 8;
const PIECES: usize = 3;
/// The number of convolutions. Each sees one token further on either side.
const DEPTH: usize = 4;
/// Rows go through a layer in blocks that stay in the cache.
const BLOCK: usize = 96;

pub(crate) struct Encoder {
    tables: Vec<Vec<f32>>,
    mix: Maxout,
    convolutions: Vec<Maxout>,
}

impl Encoder {
    /// The encoder in a Thinc model, which uses the first `N` features.
    pub fn load<const N: usize>(model: Packed) -> Result<Self, Malformed> {
        let tables = model.exactly::<N>("hashembed")?.into_iter().zip(TABLE_ROWS);
        let tables = tables.map(|(table, rows)| table.get("E")?.floats(rows * WIDTH));
        let maxouts = model.exactly::<{ DEPTH + 1 }>("maxout")?;
        let norms = model.exactly::<{ DEPTH + 1 }>("layernorm")?;
        let layer = |i: usize, inputs| Maxout::load(maxouts[i], norms[i], inputs);
        Ok(Self {
            tables: tables.collect::<Result<_, _>>()?,
            mix: layer(0, N * WIDTH)?,
            convolutions: (1..=DEPTH).map(|i| layer(i, 3 * WIDTH)).collect::<Result<_, _>>()?,
        })
    }

    /// A vector for each token, end to end. A sentence lists its tokens as indices into `words`.
    pub fn encode(&self, words: &[[u64; FEATURES]], sentences: &[Vec<usize>]) -> Vec<f32> {
        let embedded = self.embed(words);
        // spaCy pads a text with zeros once, and the padding goes through the layers like tokens.
        // Each layer here drops the outermost row on either side, which no token can see any more.
        let padding = [0.0; DEPTH * WIDTH];
        let mut rows = Vec::new();
        for sentence in sentences {
            rows.extend(padding);
            sentence.iter().for_each(|word| rows.extend(&embedded[word * WIDTH..][..WIDTH]));
            rows.extend(padding);
        }
        let (mut starts, mut next) = (Vec::new(), Vec::new());
        for (depth, convolution) in self.convolutions.iter().enumerate() {
            starts.clear();
            let mut first = 0;
            for sentence in sentences {
                let length = sentence.len() + 2 * (DEPTH - depth);
                starts.extend((first..first + length - 2).map(|row| row * WIDTH));
                first += length;
            }
            convolution.apply(&rows, &starts, &mut next);
            for (row, start) in next.chunks_exact_mut(WIDTH).zip(&starts) {
                add(row, &rows[start + WIDTH..]);
            }
            std::mem::swap(&mut rows, &mut next);
        }
        rows
    }

    /// Each word's vector out of context. A feature is the sum of four rows that its hash picks.
    fn embed(&self, words: &[[u64; FEATURES]]) -> Vec<f32> {
        let mut joined = Vec::with_capacity(words.len() * self.tables.len() * WIDTH);
        let mut starts = Vec::with_capacity(words.len());
        for features in words {
            starts.push(joined.len());
            for ((table, feature), seed) in self.tables.iter().zip(features).zip(FIRST_SEED..) {
                let (low, high) = mur3::murmurhash3_x64_128(&feature.to_le_bytes(), seed);
                let mut sum = [0.0; WIDTH];
                for key in [low as u32, (low >> 32) as u32, high as u32, (high >> 32) as u32] {
                    add(&mut sum, &table[key as usize % (table.len() / WIDTH) * WIDTH..][..WIDTH]);
                }
                joined.extend(sum);
            }
        }
        let mut embedded = Vec::new();
        self.mix.apply(&joined, &starts, &mut embedded);
        embedded
    }
}

/// A maxout layer followed by layer normalization.
struct Maxout {
    affine: Affine,
    scale: Vec<f32>,
    shift: Vec<f32>,
}

impl Maxout {
    fn load(maxout: Packed, norm: Packed, inputs: usize) -> Result<Self, Malformed> {
        let weights = maxout.get("W")?.floats(WIDTH * PIECES * inputs)?;
        let biases = maxout.get("b")?.floats(WIDTH * PIECES)?;
        Ok(Self {
            affine: Affine::new(&weights, &biases, |output| interleaved(output, WIDTH, PIECES)),
            scale: norm.get("G")?.floats(WIDTH)?,
            shift: norm.get("b")?.floats(WIDTH)?,
        })
    }

    fn apply(&self, input: &[f32], starts: &[usize], output: &mut Vec<f32>) {
        output.clear();
        output.reserve(starts.len() * WIDTH);
        let (scale, shift) = (&self.scale[..WIDTH], &self.shift[..WIDTH]);
        let mut pieces = Vec::new();
        for block in starts.chunks(BLOCK) {
            self.affine.apply(input, block, &mut pieces);
            for [a, b, c] in pieces.as_chunks::<WIDTH>().0.as_chunks::<PIECES>().0 {
                let row: Row = std::array::from_fn(|i| a[i].max(b[i]).max(c[i]));
                let centre = mean(&row);
                let variance = mean(&row.map(|value| (value - centre) * (value - centre)));
                let factor = (variance + 1e-8).sqrt().recip();
                output.extend((0..WIDTH).map(|i| (row[i] - centre) * factor * scale[i] + shift[i]));
            }
        }
    }
}

type Row = [f32; WIDTH];

/// Eight running sums let the compiler use vectors.
fn mean(row: &Row) -> f32 {
    let mut sums = [0.0; 8];
    row.as_chunks::<8>().0.iter().for_each(|terms| add(&mut sums, terms));
    sums.iter().sum::<f32>() / WIDTH as f32
}
