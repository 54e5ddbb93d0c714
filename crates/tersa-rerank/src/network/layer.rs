//! One layer of the encoder.

use rten_simd::SimdUnaryOp;
use rten_vecmath::Gelu;

use super::attention::Attention;
use super::linear::{Linear, Rounded};
use super::norm::Norm;
use crate::Error;
use crate::files::{Config, Tensors};

pub(super) struct Layer {
    width: usize,
    inner_width: usize,
    query: Linear,
    key: Linear,
    value: Linear,
    attention: Attention,
    join: Linear,
    first_norm: Norm,
    widen: Linear,
    narrow: Linear,
    second_norm: Norm,
}

/// Buffers that one layer after another uses.
#[derive(Default)]
pub(crate) struct Workspace {
    rounded: Rounded,
    queries: Vec<f32>,
    keys: Vec<f32>,
    values: Vec<f32>,
    inner: Vec<f32>,
    change: Vec<f32>,
}

impl Layer {
    pub fn load(config: &Config, tensors: &Tensors, name: &str) -> Result<Self, Error> {
        let (width, inner_width) = (config.sizes.hidden_size, config.sizes.intermediate_size);
        let linear = |part, inputs, outputs| {
            Linear::load(tensors, &format!("{name}.{part}"), inputs, outputs)
        };
        let norm = |part| Norm::load(config, tensors, &format!("{name}.{part}"));
        Ok(Self {
            width,
            inner_width,
            query: linear("attention.self.query", width, width)?,
            key: linear("attention.self.key", width, width)?,
            value: linear("attention.self.value", width, width)?,
            attention: Attention::new(width, config.sizes.num_attention_heads),
            join: linear("attention.output.dense", width, width)?,
            first_norm: norm("attention.output")?,
            widen: linear("intermediate.dense", width, inner_width)?,
            narrow: linear("output.dense", inner_width, width)?,
            second_norm: norm("output")?,
        })
    }

    /// Updates the rows of pairs with these lengths. With `firsts_only`, it leaves one row a pair.
    pub fn apply(
        &self,
        rows: &mut Vec<f32>,
        lengths: &[usize],
        firsts_only: bool,
        workspace: &mut Workspace,
    ) {
        let Workspace { rounded, queries, keys, values, inner, change } = workspace;
        let width = self.width;
        let spans = lengths.iter().scan(0, |end, length| {
            *end += length * width;
            Some(*end - length * width..*end)
        });
        rounded.set(rows, width);
        self.key.apply(rounded, keys);
        self.value.apply(rounded, values);
        if firsts_only {
            *rows = spans.clone().flat_map(|span| &rows[span][..width]).copied().collect();
            rounded.set(rows, width);
        }
        self.query.apply(rounded, queries);
        for (pair, span) in spans.enumerate() {
            let asking = if firsts_only { pair * width..(pair + 1) * width } else { span.clone() };
            self.attention.mix(&mut queries[asking], &keys[span.clone()], &values[span]);
        }
        rounded.set(queries, width);
        self.join.apply(rounded, change);
        self.first_norm.of_sum(rows, change);

        rounded.set(rows, width);
        self.widen.apply(rounded, inner);
        Gelu {}.map_mut(inner);
        rounded.set(inner, self.inner_width);
        self.narrow.apply(rounded, change);
        self.second_norm.of_sum(rows, change);
    }
}
