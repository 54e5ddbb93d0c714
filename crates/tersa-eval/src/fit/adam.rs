//! Adam (Kingma and Ba 2015), at a rate that falls to zero.

pub(super) struct Adam {
    steps: usize,
    rate: f32,
    /// How hard the parameters are pulled towards zero.
    decay: f32,
    taken: usize,
    moments: Vec<(f32, f32)>,
}

impl Adam {
    pub fn new(steps: usize, rate: f32, decay: f32) -> Self {
        Self { steps, rate, decay, taken: 0, moments: Vec::new() }
    }

    /// `slopes` are sums over a batch of this size.
    pub fn step<'p>(
        &mut self,
        parameters: impl Iterator<Item = &'p mut f32>,
        slopes: impl Iterator<Item = &'p mut f32>,
        batch: usize,
    ) {
        self.taken += 1;
        let step = self.taken;
        let unbiased = (1.0 - 0.999f32.powi(step as i32)).sqrt() / (1.0 - 0.9f32.powi(step as i32));
        let rate = self.rate * unbiased * (1.0 - step as f32 / self.steps as f32);
        for (at, (parameter, slope)) in parameters.zip(slopes).enumerate() {
            self.moments.extend((step == 1).then_some((0.0, 0.0)));
            let (mean, square) = &mut self.moments[at];
            let slope = *slope / batch as f32 + self.decay * *parameter;
            *mean += 0.1 * (slope - *mean);
            *square += 0.001 * (slope * slope - *square);
            *parameter -= rate * *mean / (square.sqrt() + 1e-8);
            // A dead unit's weights would sink to numbers so small that they are slow to multiply.
            *parameter *= f32::from(parameter.abs() > 1e-15);
        }
    }
}

/// Four decimals keep a file short, and change no chance by more than a thousandth.
pub(super) fn round(parameter: &mut f32) {
    *parameter = (*parameter * 1e4).round() / 1e4 + 0.0;
}
