//! `W x + b` for many `x`, which is nearly all of the annotator's time.
//!
//! A general matrix library would pack the same weights on every call, and need the overlapping
//! windows of a convolution copied out. Here weights are packed once and windows are read in place.
//! Each output is summed in a fixed order, so it does not depend on what else is in the batch.

use pulp::{Arch, Simd, WithSimd};

use crate::model::packed::{Malformed, Packed};

/// How many vectors of outputs are summed at once.
const VECTORS: usize = 3;
/// The outputs in a panel: [`VECTORS`] of the widest vectors.
const PANEL: usize = VECTORS * 16;

/// What one input adds to the outputs of one panel.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Line([f32; PANEL]);

pub(crate) struct Affine {
    inputs: usize,
    /// For each panel, a line of biases and then a line for each input.
    lines: Vec<Line>,
    arch: Arch,
}

impl Affine {
    /// A layer with Thinc's parameters `W` and `b`.
    pub fn load(layer: Packed, inputs: usize, outputs: usize) -> Result<Self, Malformed> {
        let weights = layer.get("W")?.floats(outputs * inputs)?;
        Ok(Self::new(&weights, &layer.get("b")?.floats(outputs)?, |output| output))
    }

    /// A layer whose output `i` has the bias and the row of weights at `source(i)`.
    pub fn new(weights: &[f32], biases: &[f32], source: impl Fn(usize) -> usize) -> Self {
        let inputs = weights.len() / biases.len();
        let mut lines = vec![Line([0.0; PANEL]); biases.len().div_ceil(PANEL) * (inputs + 1)];
        for output in 0..biases.len() {
            let row = source(output);
            let column = std::iter::once(&biases[row]).chain(&weights[row * inputs..][..inputs]);
            for (line, &value) in lines[output / PANEL * (inputs + 1)..].iter_mut().zip(column) {
                line.0[output % PANEL] = value;
            }
        }
        Self { inputs, lines, arch: Arch::new() }
    }

    /// The length of a row of output, which is padded to whole panels.
    pub fn stride(&self) -> usize {
        self.lines.len() / (self.inputs + 1) * PANEL
    }

    /// Sets `output` to a row for each of `starts`, whose input begins there in `input`.
    pub fn apply(&self, input: &[f32], starts: &[usize], output: &mut Vec<f32>) {
        output.resize(starts.len() * self.stride(), 0.0);
        self.arch.dispatch(Product { layer: self, input, starts, output });
    }

    /// The outputs for inputs that lie end to end.
    pub fn apply_to_rows(&self, input: &[f32]) -> Vec<f32> {
        let starts: Vec<usize> = (0..input.len()).step_by(self.inputs).collect();
        let mut output = Vec::new();
        self.apply(input, &starts, &mut output);
        output
    }
}

struct Product<'a> {
    layer: &'a Affine,
    input: &'a [f32],
    starts: &'a [usize],
    output: &'a mut [f32],
}

impl WithSimd for Product<'_> {
    type Output = ();

    #[inline(always)]
    fn with_simd<S: Simd>(mut self, simd: S) {
        for (number, panel) in self.layer.lines.chunks_exact(self.layer.inputs + 1).enumerate() {
            // Take as many rows at once as have their sums fit in registers.
            let mut row = 0;
            if S::REGISTER_COUNT >= 32 {
                row = self.blocks::<S, 8>(simd, panel, number * PANEL, row);
            }
            row = self.blocks::<S, 4>(simd, panel, number * PANEL, row);
            self.blocks::<S, 1>(simd, panel, number * PANEL, row);
        }
    }
}

impl Product<'_> {
    /// Computes one panel for whole blocks of `ROWS` rows from `row` on, and gives the next row.
    #[inline(always)]
    fn blocks<S: Simd, const ROWS: usize>(
        &mut self,
        simd: S,
        panel: &[Line],
        column: usize,
        mut row: usize,
    ) -> usize {
        let (biases, weights, stride) = (&panel[0], &panel[1..], self.layer.stride());
        while let Some(starts) = self.starts[row..].first_chunk::<ROWS>() {
            let mut inputs = [&[][..]; ROWS];
            for r in 0..ROWS {
                inputs[r] = &self.input[starts[r]..][..weights.len()];
            }
            for part in 0..PANEL / (VECTORS * S::F32_LANES) {
                let mut sums = [vectors::<S>(biases, part); ROWS];
                for k in 0..weights.len() {
                    let line = vectors::<S>(&weights[k], part);
                    for r in 0..ROWS {
                        let value = simd.splat_f32s(inputs[r][k]);
                        for v in 0..VECTORS {
                            sums[r][v] = simd.mul_add_e_f32s(value, line[v], sums[r][v]);
                        }
                    }
                }
                for (r, sums) in sums.iter().enumerate() {
                    let output = &mut self.output[(row + r) * stride + column..][..PANEL];
                    S::as_mut_simd_f32s(output).0[part * VECTORS..][..VECTORS]
                        .copy_from_slice(sums);
                }
            }
            row += ROWS;
        }
        row
    }
}

#[inline(always)]
fn vectors<S: Simd>(line: &Line, part: usize) -> [S::f32s; VECTORS] {
    S::as_simd_f32s(&line.0).0.as_chunks().0[part]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn equals_the_plain_sum_on_overlapping_windows() {
        let (inputs, outputs) = (7, 50);
        // Small whole numbers keep every sum exact.
        let numbers = |count| (0..count).map(|i| (i * 37 % 11) as f32 - 5.0).collect::<Vec<_>>();
        let (weights, biases, input) = (numbers(inputs * outputs), numbers(outputs), numbers(40));
        let starts: Vec<usize> = (0..15).map(|row| 2 * row).collect();
        for arch in [Arch::new(), Arch::Scalar] {
            let layer = Affine { arch, ..Affine::new(&weights, &biases, |output| output) };
            let mut output = Vec::new();
            layer.apply(&input, &starts, &mut output);
            for (row, start) in starts.iter().enumerate() {
                for o in 0..outputs {
                    let terms = (0..inputs).map(|k| weights[o * inputs + k] * input[start + k]);
                    assert_eq!(output[row * layer.stride() + o], biases[o] + terms.sum::<f32>());
                }
            }
        }
    }
}
