//! The fitted networks, which judge a sentence, the question as a whole, and a cross-encoder's scores.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

/// The number of hidden units.
pub const UNITS: usize = 32;

/// A network with one hidden layer of rectified units, and two outputs.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Layers {
    /// For each clue, its weight in each hidden unit.
    pub inputs: Vec<[f32; UNITS]>,
    /// The hidden units' biases.
    pub biases: [f32; UNITS],
    /// For each output, the weight of each hidden unit.
    pub outputs: [[f32; UNITS]; 2],
    /// The outputs' biases.
    pub intercepts: [f32; 2],
}

impl Layers {
    /// The values of the hidden units.
    #[inline(never)]
    pub fn hidden(&self, clues: &[f32]) -> [f32; UNITS] {
        let mut units = self.biases;
        for (clue, weights) in clues.iter().zip(&self.inputs) {
            units.iter_mut().zip(weights).for_each(|(unit, weight)| *unit += clue * weight);
        }
        units.map(|unit| if unit > 0.0 { unit } else { 0.0 })
    }

    /// The two logits that these values of the hidden units stand for.
    pub fn logits(&self, hidden: &[f32; UNITS]) -> [f32; 2] {
        let sum =
            |at: usize| hidden.iter().zip(&self.outputs[at]).map(|it| it.0 * it.1).sum::<f32>();
        [0, 1].map(|at| self.intercepts[at] + sum(at))
    }

    /// For each sentence, the logit of its share of the answer, and that of its being a part of it.
    pub fn of_rows<const N: usize>(&self, rows: &[[f32; N]]) -> (Vec<f32>, Vec<f32>) {
        rows.iter().map(|row| <(f32, f32)>::from(self.logits(&self.hidden(row)))).unzip()
    }
}

/// What the estimate of answers has learned.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Networks {
    /// From the clues to a sentence, to its share of the answer and its being a part of it.
    pub sentence: Layers,
    /// From the clues to a question, to its being answered at all, and its being a broad one.
    pub question: Layers,
    /// As `sentence`, from what that and a cross-encoder say.
    pub reranked: Layers,
}

pub(super) static BUILT_IN: LazyLock<Networks> = LazyLock::new(|| {
    serde_json::from_str(include_str!("networks.json")).expect("the built-in networks are valid")
});

/// The chance that a logit stands for.
pub fn sigmoid(logit: f32) -> f32 {
    1.0 / (1.0 + (-logit.max(-30.0)).exp())
}

/// The shares that logits stand for. They add up to 1.
pub fn softmax(logits: &[f32]) -> Vec<f32> {
    let most = logits.iter().copied().fold(f32::MIN, f32::max);
    let mut shares = Vec::from_iter(logits.iter().map(|logit| (logit - most).max(-60.0).exp()));
    let total: f32 = shares.iter().sum();
    shares.iter_mut().for_each(|share| *share /= total);
    shares
}
