//! The layers of spaCy's small pipelines, for prediction only.

mod affine;
mod convolution;
mod embedding;
mod encoder;
mod maxout;
mod scorer;

pub(crate) use affine::Affine;
pub(crate) use embedding::FEATURES;
pub(crate) use encoder::Encoder;
pub(crate) use scorer::Scorer;

/// The length of a token's vector.
pub(crate) const WIDTH: usize = 96;

/// A token's vector.
pub(crate) type Row = [f32; WIDTH];

/// The first of the best-scoring classes that `is_allowed` lets through.
pub(crate) fn best(scores: &[f32], is_allowed: impl Fn(usize) -> bool) -> Option<usize> {
    let mut best: Option<(usize, f32)> = None;
    for (class, &score) in scores.iter().enumerate() {
        if best.is_none_or(|(_, highest)| score > highest) && is_allowed(class) {
            best = Some((class, score));
        }
    }
    best.map(|(class, _)| class)
}

/// Thinc keeps a maxout unit's pieces side by side. We keep each piece of all `units` together, so
/// that the maximum is taken over whole vectors. This gives Thinc's place for one of ours.
fn interleaved(place: usize, units: usize, pieces: usize) -> usize {
    let (group, within) = (place / (units * pieces), place % (units * pieces));
    group * units * pieces + within % units * pieces + within / units
}

/// Adds the first `N` numbers of `term`.
#[inline(always)]
fn add<const N: usize>(sum: &mut [f32; N], term: &[f32]) {
    let term = &term[..N];
    for i in 0..N {
        sum[i] += term[i];
    }
}
