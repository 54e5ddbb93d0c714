//! Seeded draws.

/// SplitMix64, so that the weights do not change with a library's choice of generator.
pub(super) struct Random(pub u64);

impl Random {
    pub fn next(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ self.0 >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        mixed ^ mixed >> 31
    }

    pub fn unit(&mut self) -> f32 {
        (self.next() >> 40) as f32 / (1 << 24) as f32
    }
}

/// Draws places in proportion to their weights.
pub(super) struct Urn(Vec<f32>);

impl Urn {
    /// `None` if there is nothing to draw.
    pub fn new(weights: impl Iterator<Item = f32>) -> Option<Self> {
        let sums = Vec::from_iter(weights.scan(0.0, |sum, weight| {
            *sum += weight;
            Some(*sum)
        }));
        (!sums.is_empty()).then_some(Self(sums))
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub fn draw(&self, random: &mut Random) -> usize {
        let last = self.0.len() - 1;
        let point = random.unit() * self.0[last];
        self.0.partition_point(|&sum| sum < point).min(last)
    }
}
