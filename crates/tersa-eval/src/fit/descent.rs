//! Minimizes the cross-entropy of a network of bigrams, on seeded samples.

use tersa::weigh::{Examples, FEATURES, Features, HIDDEN, Kind, Network};

use super::adam::{Adam, round};
use super::random::{Random, Urn};

const STEPS: usize = 3000;
const BATCH: usize = 768;
const LEARNING_RATE: f32 = 0.01;

/// How hard the weights are pulled towards zero. It is hardest where there is least to learn from.
fn decay(kind: Kind) -> f32 {
    match kind {
        Kind::General => 1e-3,
        Kind::Focused => 5e-3,
        Kind::Long => 2e-5,
    }
}

/// The examples of one task, and how much the task counts.
pub(super) struct Lesson {
    pub examples: Examples,
    pub weight: f32,
}

/// The network that best predicts the lessons' labels, or `None` if there are no lessons.
pub(super) fn train(lessons: &[Lesson]) -> Option<Network> {
    let urn = Urn::new(lessons.iter().map(|lesson| lesson.weight))?;
    let decay = decay(lessons[0].examples.kind);
    let mut random = Random(1);
    let mut network = Network::default();
    parameters(&mut network).for_each(|parameter| *parameter = (random.unit() - 0.5) * 0.4);
    network.inputs[FEATURES..].fill([0.0; HIDDEN]);
    network.intercept = -2.5;
    let mut adam = Adam::new(STEPS, LEARNING_RATE, decay);
    for _ in 0..STEPS {
        let mut gradient = Network::default();
        for _ in 0..BATCH {
            let examples = &lessons[urn.draw(&mut random)].examples;
            let example = random.next() as usize % examples.labels.len();
            accumulate(
                &mut gradient,
                &network,
                &examples.features[example],
                examples.labels[example],
            );
        }
        adam.step(parameters(&mut network), parameters(&mut gradient), BATCH);
    }
    parameters(&mut network).for_each(round);
    Some(network)
}

/// Adds one example's gradient of the cross-entropy.
fn accumulate(gradient: &mut Network, network: &Network, features: &Features, label: f32) {
    let hidden = network.hidden(features);
    let error = network.output(&hidden) - label;
    let back: [f32; HIDDEN] =
        std::array::from_fn(
            |unit| if hidden[unit] > 0.0 { error * network.outputs[unit] } else { 0.0 },
        );
    gradient.intercept += error;
    let add = |slopes: &mut [f32; HIDDEN], factor: f32, values: &[f32; HIDDEN]| {
        slopes.iter_mut().zip(values).for_each(|(slope, value)| *slope += factor * value);
    };
    add(&mut gradient.outputs, error, &hidden);
    add(&mut gradient.biases, 1.0, &back);
    gradient
        .inputs
        .iter_mut()
        .zip(features.values)
        .for_each(|(slopes, value)| add(slopes, value, &back));
    features.word_inputs().for_each(|input| add(&mut gradient.inputs[input], 1.0, &back));
}

fn parameters(network: &mut Network) -> impl Iterator<Item = &mut f32> {
    let Network { inputs, biases, outputs, intercept } = network;
    inputs.iter_mut().flatten().chain(biases).chain(outputs).chain([intercept])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn chances_that_no_linear_model_could_give_are_recovered() {
        let corner = |a: f32, b: f32| {
            let mut values = [0.0; FEATURES];
            (values[0], values[1]) = (a, b);
            Features { values, function_words: [None; 2] }
        };
        let features = vec![corner(0.0, 0.0), corner(0.0, 1.0), corner(1.0, 0.0), corner(1.0, 1.0)];
        let examples =
            Examples { kind: Default::default(), features, labels: vec![0.1, 0.7, 0.7, 0.2] };
        let network = train(&[Lesson { examples: examples.clone(), weight: 1.0 }]).unwrap();
        for (features, label) in examples.features.iter().zip(examples.labels) {
            assert!((network.chance(features) - label).abs() < 0.02);
        }
    }
}
