//! Gradient descent on a network with two outputs.

use tersa::answer::{Layers, UNITS};

use crate::fit::FitError;
use crate::fit::adam::{Adam, round};
use crate::fit::random::{Random, Urn};

#[derive(Clone, Copy)]
pub(super) struct Schedule {
    pub steps: usize,
    pub batch: usize,
    pub rate: f32,
    pub decay: f32,
}

/// `learn` adds the gradient of a lesson, which is drawn by its weight.
pub(super) fn train(
    clues: usize,
    Schedule { steps, batch, rate, decay }: Schedule,
    weights: impl Iterator<Item = f32>,
    learn: impl Fn(&Layers, usize, &mut Layers),
) -> Result<Layers, FitError> {
    let zeros = || Layers {
        inputs: vec![[0.0; UNITS]; clues],
        biases: [0.0; UNITS],
        outputs: [[0.0; UNITS]; 2],
        intercepts: [0.0; 2],
    };
    let (urn, mut random, mut layers) =
        (Urn::new(weights).ok_or(FitError::NoExamples)?, Random(1), zeros());
    parameters(&mut layers).for_each(|parameter| *parameter = (random.unit() - 0.5) * 0.3);
    // A few lessons are soon learned.
    let steps = steps.min(30 * urn.len());
    let mut adam = Adam::new(steps, rate, decay);
    for _ in 0..steps {
        let mut gradient = zeros();
        (0..batch).for_each(|_| learn(&layers, urn.draw(&mut random), &mut gradient));
        adam.step(parameters(&mut layers), parameters(&mut gradient), batch);
    }
    parameters(&mut layers).for_each(round);
    Ok(layers)
}

/// Adds one example's gradient, given that of its loss in the two logits.
pub(super) fn accumulate(
    gradient: &mut Layers,
    layers: &Layers,
    clues: &[f32],
    hidden: &[f32; UNITS],
    errors: [f32; 2],
) {
    let add = |slopes: &mut [f32; UNITS], factor: f32, values: &[f32; UNITS]| {
        slopes.iter_mut().zip(values).for_each(|(slope, value)| *slope += factor * value);
    };
    let mut back = [0.0; UNITS];
    for (output, error) in errors.into_iter().enumerate() {
        gradient.intercepts[output] += error;
        add(&mut gradient.outputs[output], error, hidden);
        add(&mut back, error, &layers.outputs[output]);
    }
    // Slopes near the smallest number are worth nothing, and slow to multiply.
    back.iter_mut()
        .zip(hidden)
        .for_each(|it| *it.0 *= f32::from(*it.1 > 0.0 && it.0.abs() > 1e-12));
    add(&mut gradient.biases, 1.0, &back);
    gradient.inputs.iter_mut().zip(clues).for_each(|(slopes, &clue)| add(slopes, clue, &back));
}

fn parameters(layers: &mut Layers) -> impl Iterator<Item = &mut f32> {
    let Layers { inputs, biases, outputs, intercepts } = layers;
    inputs.iter_mut().chain([biases]).chain(outputs).flatten().chain(intercepts)
}
