//! From counts of shared units to recall, precision and F-measure.

use serde::Serialize;

/// Recall, precision and F-measure, each from 0 to 1.
///
/// As in the script, each is rounded to five decimals, and F comes from the two rounded values.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub struct Score {
    /// The share of the references that the summary holds.
    pub recall: f64,
    /// The share of the summary that the references hold.
    pub precision: f64,
    /// Their weighted harmonic mean.
    pub f: f64,
}

/// How much a summary and a reference have in common, in the units of one metric.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Overlap {
    /// The units that both have.
    pub hits: f64,
    /// The units of the reference.
    pub reference: f64,
    /// The units of the summary.
    pub summary: f64,
    /// The recall by which [`Combine::Best`] chooses a reference.
    pub(crate) merit: f64,
}

impl Overlap {
    pub(crate) fn of_counts(hits: usize, reference: usize, summary: usize) -> Self {
        let (hits, reference, summary) = (hits as f64, reference as f64, summary as f64);
        Self { hits, reference, summary, merit: round5(ratio(hits, reference)) }
    }

    /// The score of counts that were raised to the power `weight`.
    pub(crate) fn score(&self, weight: f64, alpha: f64) -> Score {
        let share = |total| {
            let share = ratio(self.hits, total);
            round5(if weight == 1.0 { share } else { share.powf(1.0 / weight) })
        };
        let (recall, precision) = (share(self.reference), share(self.summary));
        Score { recall, precision, f: round5(Score::exact(recall, precision, alpha).f) }
    }
}

impl Score {
    /// The score with this recall and precision, not rounded.
    pub(crate) fn exact(recall: f64, precision: f64, alpha: f64) -> Self {
        let f = ratio(precision * recall, (1.0 - alpha) * precision + alpha * recall);
        Self { recall, precision, f }
    }

    /// The score of raw counts, not rounded.
    pub(crate) fn of_totals([reference, summary, hits]: [f64; 3], alpha: f64) -> Self {
        Self::exact(ratio(hits, reference), ratio(hits, summary), alpha)
    }

    /// The mean of each figure, or zeros if there are no scores.
    pub fn mean(scores: impl IntoIterator<Item = Self>) -> Self {
        let (mut sums, mut count) = ([0.0; 3], 0.0);
        for score in scores {
            sums.iter_mut().zip(score.to_array()).for_each(|(sum, figure)| *sum += figure);
            count += 1.0;
        }
        let [recall, precision, f] = sums.map(|sum| round5(ratio(sum, count)));
        Self { recall, precision, f }
    }

    /// Recall, precision and F-measure, in that order.
    pub fn to_array(self) -> [f64; 3] {
        [self.recall, self.precision, self.f]
    }
}

/// How several references give one score.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Combine {
    /// Add up the counts of all references: the script's `-f A`.
    #[default]
    Pool,
    /// Take the first reference with the highest recall: the script's `-f B`.
    Best,
}

impl Combine {
    pub(crate) fn apply(self, overlaps: &[Overlap]) -> Overlap {
        let combine = |total: Overlap, next: Overlap| match self {
            Self::Pool => Overlap {
                hits: total.hits + next.hits,
                reference: total.reference + next.reference,
                summary: total.summary + next.summary,
                ..total
            },
            Self::Best if next.merit > total.merit => next,
            Self::Best => total,
        };
        overlaps.iter().copied().reduce(combine).unwrap_or_default()
    }
}

pub(super) fn ratio(part: f64, whole: f64) -> f64 {
    if whole > 0.0 { part / whole } else { 0.0 }
}

/// The number that `printf("%.5f")` prints for a value that is not negative.
pub(crate) fn round5(value: f64) -> f64 {
    let scaled = value * 1e5;
    let floor = scaled as i64;
    let fraction = scaled - floor as f64;
    let up = if fraction == 0.5 {
        // The product may have been rounded to the half; its error tells the true side.
        let error = value.mul_add(1e5, -scaled);
        error > 0.0 || (error == 0.0 && floor % 2 == 1)
    } else {
        fraction > 0.5
    };
    (floor as f64 + f64::from(up)) / 1e5
}

#[cfg(test)]
mod tests {
    use super::round5;

    #[test]
    fn rounds_as_decimal_printing_does() {
        for whole in [64, 320, 1600, 8000, 200_000] {
            for part in 0..=whole {
                let value = f64::from(part) / f64::from(whole);
                assert_eq!(round5(value), format!("{value:.5}").parse::<f64>().unwrap(), "{value}");
            }
        }
    }
}
