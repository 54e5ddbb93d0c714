//! Minimizes a network's cross-entropy by Adam (Kingma and Ba 2015) on seeded samples.

use tersa::weigh::{Examples, FEATURES, Features, HIDDEN, Kind, Network};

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
    let cumulative: Vec<f32> = lessons
        .iter()
        .scan(0.0, |sum, lesson| {
            *sum += lesson.weight;
            Some(*sum)
        })
        .collect();
    let total = *cumulative.last()?;
    let decay = decay(lessons[0].examples.kind);
    let mut random = Random(1);
    let mut network = Network::default();
    parameters(&mut network).for_each(|parameter| *parameter = (random.unit() - 0.5) * 0.4);
    network.inputs[FEATURES..].fill([0.0; HIDDEN]);
    network.intercept = -2.5;
    let mut moments = vec![(0.0f32, 0.0f32); parameters(&mut network).count()];
    for step in 1..=STEPS {
        let mut gradient = Network::default();
        for _ in 0..BATCH {
            let point = random.unit() * total;
            let examples = &lessons
                [cumulative.partition_point(|&sum| sum < point).min(lessons.len() - 1)]
            .examples;
            let example = random.next() as usize % examples.labels.len();
            accumulate(
                &mut gradient,
                &network,
                &examples.features[example],
                examples.labels[example],
            );
        }
        let unbiased = (1.0 - 0.999f32.powi(step as i32)).sqrt() / (1.0 - 0.9f32.powi(step as i32));
        let rate = LEARNING_RATE * unbiased * (1.0 - step as f32 / STEPS as f32);
        for ((parameter, slope), (mean, square)) in
            parameters(&mut network).zip(parameters(&mut gradient)).zip(&mut moments)
        {
            let slope = *slope / BATCH as f32 + decay * *parameter;
            *mean += 0.1 * (slope - *mean);
            *square += 0.001 * (slope * slope - *square);
            *parameter -= rate * *mean / (square.sqrt() + 1e-8);
        }
    }
    // Four decimals keep the file short, and change no chance by more than a thousandth.
    parameters(&mut network)
        .for_each(|parameter| *parameter = (*parameter * 1e4).round() / 1e4 + 0.0);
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

/// SplitMix64, so that the weights do not change with a library's choice of generator.
struct Random(u64);

impl Random {
    fn next(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ self.0 >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        mixed ^ mixed >> 31
    }

    fn unit(&mut self) -> f32 {
        (self.next() >> 40) as f32 / (1 << 24) as f32
    }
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
