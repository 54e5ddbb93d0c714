//! The paired randomization test.

use super::drand48::Drand48;

/// Up to this many differences, every assignment of signs is tried.
const EXACT_UP_TO: usize = 14;
const TRIALS: u32 = 10_000;

/// The two-sided p-value for two systems' scores on the same topics: how often the total difference
/// is as large when each topic's two scores are swapped at random.
///
/// It is exact when up to 14 topics differ, and estimated from 10,000 seeded trials beyond that.
pub fn paired_p_value(pairs: impl IntoIterator<Item = (f64, f64)>) -> f64 {
    let differences: Vec<f64> =
        pairs.into_iter().map(|(a, b)| a - b).filter(|&difference| difference != 0.0).collect();
    // Sums that are equal on paper may differ in their last bits.
    let observed = differences.iter().sum::<f64>().abs() - 1e-9;
    let signed = |differences: &[f64], signs: usize| -> f64 {
        differences.iter().enumerate().map(|(i, d)| [*d, -d][signs >> i & 1]).sum()
    };
    if differences.len() <= EXACT_UP_TO {
        let all = 1 << differences.len();
        let as_large = (0..all).filter(|&signs| signed(&differences, signs).abs() >= observed);
        return as_large.count() as f64 / all as f64;
    }
    let mut random = Drand48::new(1);
    let as_large = (0..TRIALS).filter(|_| {
        let total: f64 =
            differences.chunks(16).map(|some| signed(some, random.below(1 << 16))).sum();
        total.abs() >= observed
    });
    (as_large.count() + 1) as f64 / f64::from(TRIALS + 1)
}
