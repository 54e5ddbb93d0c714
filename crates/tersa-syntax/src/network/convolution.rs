//! One residual layer of spaCy's `MaxoutWindowEncoder.v2`, over windows of three tokens.
//!
//! It uses Winograd's minimal filtering F(4, 3), as given by Lavin and Gray (2016): four outputs
//! take six matrix products and not twelve. Tiles start where a sentence does, so that rounding
//! does not depend on the other sentences.

use pulp::Arch;

use super::maxout::{Maxout, PIECES, UNITS};
use super::{Affine, Row, WIDTH, add, interleaved};
use crate::model::packed::{Malformed, Packed};

/// The outputs of a tile.
const OUTPUTS: usize = 4;
/// The inputs of a tile, and its products.
const POINTS: usize = OUTPUTS + 2;
/// Tiles go through the layer in blocks that stay in the cache.
const BLOCK: usize = 32;

/// The transform of the filter, `G`.
const FILTER: [[f32; 3]; POINTS] = [
    [1.0 / 4.0, 0.0, 0.0],
    [-1.0 / 6.0, -1.0 / 6.0, -1.0 / 6.0],
    [-1.0 / 6.0, 1.0 / 6.0, -1.0 / 6.0],
    [1.0 / 24.0, 1.0 / 12.0, 1.0 / 6.0],
    [1.0 / 24.0, -1.0 / 12.0, 1.0 / 6.0],
    [0.0, 0.0, 1.0],
];

pub(super) struct Convolution {
    filters: [Affine; POINTS],
    maxout: Maxout,
}

impl Convolution {
    pub fn load(layer: Packed, norm: Packed) -> Result<Self, Malformed> {
        let weights = layer.get("W")?.floats(UNITS * 3 * WIDTH)?;
        let windows = weights.as_chunks::<WIDTH>().0.as_chunks::<3>().0;
        let biases = layer.get("b")?.floats(UNITS)?;
        let filters = std::array::from_fn(|point| {
            Affine::new(WIDTH, UNITS, |output, row| {
                let unit = interleaved(output, WIDTH, PIECES);
                let ([left, middle, right], [a, b, c]) = (&windows[unit], FILTER[point]);
                for i in 0..WIDTH {
                    row[i] = a * left[i] + b * middle[i] + c * right[i];
                }
                // Every output takes the second product once.
                if point == 1 { biases[unit] } else { 0.0 }
            })
        });
        Ok(Self { filters, maxout: Maxout::load(norm)? })
    }

    /// For sequences of these `lengths`, the output at every row but the first and last of each.
    pub fn apply(&self, mut rows: &[Row], lengths: &[usize]) -> Vec<Row> {
        let (mut output, mut tiles) = (Vec::with_capacity(rows.len()), Vec::new());
        for &length in lengths {
            let starts = (0..length - 2).step_by(OUTPUTS);
            tiles.extend(starts.map(|start| &rows[start..length.min(start + POINTS)]));
            rows = &rows[length..];
        }
        let mut inputs = vec![[[0.0; WIDTH]; POINTS]; BLOCK];
        let mut products: [Vec<f32>; POINTS] = Default::default();
        Arch::new().dispatch(
            #[inline(always)]
            || {
                for block in tiles.chunks(BLOCK) {
                    for (tile, input) in block.iter().zip(&mut inputs) {
                        transform_input(tile, input);
                    }
                    let inputs = inputs[..block.len()].as_flattened().as_flattened();
                    for (point, product) in products.iter_mut().enumerate() {
                        let first = &inputs[point * WIDTH..];
                        self.filters[point].apply_into(first, POINTS * WIDTH, product);
                    }
                    for (number, tile) in block.iter().enumerate() {
                        let products = products.each_ref().map(|all| &all.as_chunks().0[number]);
                        let middles = &tile[1..tile.len() - 1];
                        for (pieces, residual) in transform_output(products).iter().zip(middles) {
                            let mut row = self.maxout.apply(pieces);
                            add(&mut row, residual);
                            output.push(row);
                        }
                    }
                }
                output
            },
        )
    }
}

/// `Bᵀ d`, with zeros past the end of a short tile.
#[inline(always)]
fn transform_input(tile: &[Row], output: &mut [Row; POINTS]) {
    let [d0, d1, d2, d3, d4, d5] = std::array::from_fn(|i| tile.get(i).unwrap_or(&[0.0; WIDTH]));
    for i in 0..WIDTH {
        output[0][i] = 4.0 * d0[i] - 5.0 * d2[i] + d4[i];
        output[1][i] = (d4[i] - 4.0 * d2[i]) + (d3[i] - 4.0 * d1[i]);
        output[2][i] = (d4[i] - 4.0 * d2[i]) - (d3[i] - 4.0 * d1[i]);
        output[3][i] = (d4[i] - d2[i]) + 2.0 * (d3[i] - d1[i]);
        output[4][i] = (d4[i] - d2[i]) - 2.0 * (d3[i] - d1[i]);
        output[5][i] = 4.0 * d1[i] - 5.0 * d3[i] + d5[i];
    }
}

/// `Aᵀ m`.
#[inline(always)]
fn transform_output([m0, m1, m2, m3, m4, m5]: [&[f32; UNITS]; POINTS]) -> [[f32; UNITS]; OUTPUTS] {
    let mut output = [[0.0; UNITS]; OUTPUTS];
    for i in 0..UNITS {
        output[0][i] = (m1[i] + m2[i]) + (m3[i] + m4[i]) + m0[i];
        output[1][i] = (m1[i] - m2[i]) + 2.0 * (m3[i] - m4[i]);
        output[2][i] = (m1[i] + m2[i]) + 4.0 * (m3[i] + m4[i]);
        output[3][i] = (m1[i] - m2[i]) + 8.0 * (m3[i] - m4[i]) + m5[i];
    }
    output
}
