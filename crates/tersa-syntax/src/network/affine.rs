//! `W x + b` for many `x`, which is nearly all of the annotator's time.
//!
//! A general matrix library would pack the same weights on every call; here they are packed once.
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
        let biases = layer.get("b")?.floats(outputs)?;
        Ok(Self::new(inputs, outputs, |output, row| {
            row.copy_from_slice(&weights[output * inputs..][..inputs]);
            biases[output]
        }))
    }

    /// A layer for each of whose outputs `describe` fills in the weights and gives the bias.
    pub fn new(inputs: usize, outputs: usize, describe: impl Fn(usize, &mut [f32]) -> f32) -> Self {
        let mut lines = vec![Line([0.0; PANEL]); outputs.div_ceil(PANEL) * (inputs + 1)];
        let mut column = vec![0.0; inputs + 1];
        for output in 0..outputs {
            column[0] = describe(output, &mut column[1..]);
            for (line, &value) in lines[output / PANEL * (inputs + 1)..].iter_mut().zip(&column) {
                line.0[output % PANEL] = value;
            }
        }
        Self { inputs, lines, arch: Arch::new() }
    }

    /// The length of a row of output, which is padded to whole panels.
    pub fn stride(&self) -> usize {
        self.lines.len() / (self.inputs + 1) * PANEL
    }

    /// A row of output for each of the inputs that start `step` apart in `input`.
    pub fn apply(&self, input: &[f32], step: usize) -> Vec<f32> {
        let mut output = Vec::new();
        self.apply_into(input, step, &mut output);
        output
    }

    /// Like [`apply`](Self::apply), into a buffer that is used again.
    pub fn apply_into(&self, input: &[f32], step: usize, output: &mut Vec<f32>) {
        let rows = input.len().div_ceil(step);
        output.resize(rows * self.stride(), 0.0);
        self.arch.dispatch(Product { layer: self, input, step, rows, output });
    }
}

struct Product<'a> {
    layer: &'a Affine,
    input: &'a [f32],
    step: usize,
    rows: usize,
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
            row = self.blocks::<S, 3>(simd, panel, number * PANEL, row);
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
        while row + ROWS <= self.rows {
            let mut inputs = [&[][..]; ROWS];
            for (r, input) in inputs.iter_mut().enumerate() {
                *input = &self.input[(row + r) * self.step..][..weights.len()];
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
                for (r, [a, b, c]) in sums.into_iter().enumerate() {
                    let output = &mut self.output[(row + r) * stride + column..][..PANEL];
                    S::as_mut_simd_f32s(output).0.as_chunks_mut().0[part] = [a, b, c];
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
    fn equals_the_plain_sum_for_every_size_of_block() {
        let (inputs, outputs) = (7, 50);
        // Small whole numbers keep every sum exact.
        let numbers = |count| (0..count).map(|i| (i * 37 % 11) as f32 - 5.0).collect::<Vec<_>>();
        let (weights, biases, input) =
            (numbers(inputs * outputs), numbers(outputs), numbers(13 * 9));
        let describe = |output: usize, row: &mut [f32]| {
            row.copy_from_slice(&weights[output * inputs..][..inputs]);
            biases[output]
        };
        for arch in [Arch::new(), Arch::Scalar] {
            let layer = Affine { arch, ..Affine::new(inputs, outputs, describe) };
            let output = layer.apply(&input, 9);
            for row in 0..13 {
                for o in 0..outputs {
                    let terms = (0..inputs).map(|k| weights[o * inputs + k] * input[9 * row + k]);
                    assert_eq!(output[row * layer.stride() + o], biases[o] + terms.sum::<f32>());
                }
            }
        }
    }
}
