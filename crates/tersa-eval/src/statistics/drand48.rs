//! POSIX's `drand48`, which is Perl's `rand`.

const MULTIPLIER: u64 = 0x5_DEEC_E66D;
const INCREMENT: u64 = 0xB;
const STATES: u64 = 1 << 48;

pub(super) struct Drand48(u64);

impl Drand48 {
    pub fn new(seed: u32) -> Self {
        Self(u64::from(seed) << 16 | 0x330E)
    }

    /// A number from 0 up to `count`, as `int(rand(count))` gives it.
    pub fn below(&mut self, count: u32) -> usize {
        self.0 = self.0.wrapping_mul(MULTIPLIER).wrapping_add(INCREMENT) % STATES;
        (self.0 as i64 as f64 / STATES as f64 * f64::from(count)) as u32 as usize
    }
}
