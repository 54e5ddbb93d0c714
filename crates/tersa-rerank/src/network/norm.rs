//! Layer normalization.

use rten_simd::SimdOp;
use rten_vecmath::{Normalize, NormalizeOptions, Sum, SumSquareSub};

use crate::Error;
use crate::files::{Config, Tensors};

/// What `transformers` takes when a configuration does not say.
const USUAL_EPSILON: f32 = 1e-12;

pub(super) struct Norm {
    gains: Vec<f32>,
    biases: Vec<f32>,
    epsilon: f32,
}

impl Norm {
    pub fn load(config: &Config, tensors: &Tensors, owner: &str) -> Result<Self, Error> {
        let vector =
            |part| tensors.vector(&format!("{owner}.LayerNorm.{part}"), config.sizes.hidden_size);
        let epsilon = config.sizes.layer_norm_eps.unwrap_or(USUAL_EPSILON);
        Ok(Self { gains: vector("weight")?, biases: vector("bias")?, epsilon })
    }

    /// Adds `terms` to `rows`, and normalizes each row.
    pub fn of_sum(&self, rows: &mut [f32], terms: &[f32]) {
        let width = self.gains.len();
        for (row, terms) in rows.chunks_exact_mut(width).zip(terms.chunks_exact(width)) {
            row.iter_mut().zip(terms).for_each(|(number, term)| *number += term);
            let mean = Sum::new(row).dispatch() / width as f32;
            let variance = SumSquareSub::new(row, mean).dispatch() / width as f32;
            let options = NormalizeOptions {
                pre_scale_bias: mean,
                scale: (variance + self.epsilon).sqrt().recip(),
                element_scale: Some(&self.gains),
                bias: 0.0,
                element_bias: Some(&self.biases),
            };
            Normalize::new_mut(row, options).dispatch();
        }
    }
}
