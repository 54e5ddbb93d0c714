//! From the last vector of a pair's first token to its logit. It is little work, so it is not rounded.

use crate::Error;
use crate::files::{Config, Tensors};

pub(super) struct Head {
    weights: Vec<f32>,
    biases: Vec<f32>,
    last_weights: Vec<f32>,
    last_bias: f32,
}

impl Head {
    pub fn load(
        config: &Config,
        tensors: &Tensors,
        first: &str,
        last: &str,
    ) -> Result<Self, Error> {
        let width = config.sizes.hidden_size;
        Ok(Self {
            weights: tensors.table(&format!("{first}.weight"), width, width)?.all()?,
            biases: tensors.vector(&format!("{first}.bias"), width)?,
            last_weights: tensors.table(&format!("{last}.weight"), 1, width)?.all()?,
            last_bias: tensors.vector(&format!("{last}.bias"), 1)?[0],
        })
    }

    pub fn logits(&self, rows: &[f32]) -> Vec<f32> {
        let width = self.biases.len();
        let logit = |row: &[f32]| {
            let units = self.weights.chunks_exact(width).zip(&self.biases);
            let pooled: Vec<_> = units.map(|(unit, bias)| (dot(unit, row) + bias).tanh()).collect();
            dot(&self.last_weights, &pooled) + self.last_bias
        };
        rows.chunks_exact(width).map(logit).collect()
    }
}

/// Several sums side by side, which the compiler may not make of one.
fn dot(left: &[f32], right: &[f32]) -> f32 {
    let mut sums = [0.0; 16];
    for (left, right) in left.chunks(sums.len()).zip(right.chunks(sums.len())) {
        sums.iter_mut().zip(left).zip(right).for_each(|((sum, a), b)| *sum += a * b);
    }
    sums.iter().sum()
}
