//! The end of every layer of an encoder: the largest of three pieces, then layer normalization.

use super::{Row, WIDTH, add};
use crate::model::packed::{Malformed, Packed};

pub(super) const PIECES: usize = 3;
/// The outputs of the affine part of a layer.
pub(super) const UNITS: usize = PIECES * WIDTH;

pub(super) struct Maxout {
    scale: Vec<f32>,
    shift: Vec<f32>,
}

impl Maxout {
    pub fn load(norm: Packed) -> Result<Self, Malformed> {
        Ok(Self { scale: norm.get("G")?.floats(WIDTH)?, shift: norm.get("b")?.floats(WIDTH)? })
    }

    /// Always inlined, so that it is compiled for the vector instructions of its caller.
    #[inline(always)]
    pub fn apply(&self, pieces: &[f32; UNITS]) -> Row {
        let (mut row, mut squares) = ([0.0; WIDTH], [0.0; WIDTH]);
        for i in 0..WIDTH {
            row[i] = pieces[i].max(pieces[WIDTH + i]).max(pieces[2 * WIDTH + i]);
        }
        let centre = mean(&row);
        for i in 0..WIDTH {
            row[i] -= centre;
            squares[i] = row[i] * row[i];
        }
        let factor = (mean(&squares) + 1e-8).sqrt().recip();
        let (scale, shift) = (&self.scale[..WIDTH], &self.shift[..WIDTH]);
        for i in 0..WIDTH {
            row[i] = row[i] * factor * scale[i] + shift[i];
        }
        row
    }
}

/// Several running sums let the compiler use vectors.
#[inline(always)]
fn mean(row: &Row) -> f32 {
    let mut sums = [0.0; 16];
    for terms in row.as_chunks::<16>().0 {
        add(&mut sums, terms);
    }
    sums.iter().sum::<f32>() / WIDTH as f32
}
