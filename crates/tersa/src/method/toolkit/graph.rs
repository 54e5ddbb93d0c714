//! The cosine graph of some sentences, and random walks on it.
//!
//! The affinity matrix W is never built. With unit rows X, W v = X (Xᵀ v) − v.

use rustc_hash::FxHashMap;

use crate::analyze::{Term, Vectors};

/// The residual, relative to the right-hand side, at which a solution has converged.
const TOLERANCE: f64 = 1e-8;
/// Conjugate gradients need about 130 steps at the slowest factor that the methods allow, 0.99.
const MOST_STEPS: usize = 500;

/// S = D^(−1/2) W D^(−1/2), where W holds the cosines between rows and has no loops.
pub(in crate::method) struct Graph {
    /// The rows of X, without the terms that only one has, and with the others renumbered.
    entries: Vec<(u32, f32)>,
    starts: Vec<usize>,
    terms: usize,
    /// Each row's product with itself, the loop that W leaves out.
    loops: Vec<f64>,
    /// D^(−1/2), with 0 for a row without neighbours.
    scales: Vec<f64>,
}

impl Graph {
    /// The graph whose nodes are these rows, in this order.
    pub fn new(vectors: &Vectors, rows: impl Iterator<Item = usize> + Clone) -> Self {
        let mut seen = FxHashMap::<Term, Option<u32>>::default();
        let mut terms = 0;
        for &(term, _) in rows.clone().flat_map(|row| vectors.row(row)) {
            let number = |number: &mut Option<u32>| {
                terms += usize::from(number.is_none());
                number.get_or_insert(terms as u32 - 1);
            };
            seen.entry(term).and_modify(number).or_insert(None);
        }
        let (mut entries, mut starts, mut loops) = (Vec::new(), vec![0], Vec::new());
        for row in rows {
            let start = entries.len();
            let shared = |&(term, weight): &(Term, f32)| Some((seen[&term]?, weight));
            entries.extend(vectors.row(row).iter().filter_map(shared));
            loops.push(entries[start..].iter().map(|&(_, x)| f64::from(x).powi(2)).sum());
            starts.push(entries.len());
        }
        let ones = vec![1.0; loops.len()];
        let mut graph = Self { entries, starts, terms, loops, scales: ones.clone() };
        let scale = |degree: f64| if degree > 0.0 { degree.sqrt().recip() } else { 0.0 };
        graph.scales = graph.apply(&ones).into_iter().map(scale).collect();
        graph
    }

    fn rows(&self) -> impl Iterator<Item = &[(u32, f32)]> {
        self.starts.windows(2).map(|ends| &self.entries[ends[0]..ends[1]])
    }

    /// S v.
    fn apply(&self, values: &[f64]) -> Vec<f64> {
        let mut result: Vec<f64> = values.iter().zip(&self.scales).map(|(v, s)| v * s).collect();
        let mut dense = vec![0.0; self.terms];
        for (row, value) in self.rows().zip(&result) {
            row.iter().for_each(|&(term, x)| dense[term as usize] += f64::from(x) * value);
        }
        for (node, row) in self.rows().enumerate() {
            let sum: f64 = row.iter().map(|&(term, x)| f64::from(x) * dense[term as usize]).sum();
            result[node] = (sum - self.loops[node] * result[node]) * self.scales[node];
        }
        result
    }

    /// (1 − α) (I − α S)⁻¹ y, which is the limit of f ← α S f + (1 − α) y.
    ///
    /// The matrix is symmetric and positive definite, so conjugate gradients reach that limit in
    /// a fraction of the steps that the iteration takes.
    pub fn diffuse(&self, alpha: f64, y: &[f64]) -> Vec<f64> {
        let dot = |a: &[f64], b: &[f64]| a.iter().zip(b).map(|(a, b)| a * b).sum::<f64>();
        let mut f = vec![0.0; y.len()];
        let mut residual: Vec<f64> = y.iter().map(|y| (1.0 - alpha) * y).collect();
        let mut direction = residual.clone();
        let mut error = dot(&residual, &residual);
        let goal = error * TOLERANCE * TOLERANCE;
        for _ in 0..MOST_STEPS {
            if error <= goal {
                break;
            }
            let mut image = self.apply(&direction);
            image.iter_mut().zip(&direction).for_each(|(image, d)| *image = d - alpha * *image);
            let step = error / dot(&direction, &image);
            f.iter_mut().zip(&direction).for_each(|(f, d)| *f += step * d);
            residual.iter_mut().zip(&image).for_each(|(r, image)| *r -= step * image);
            let before = std::mem::replace(&mut error, dot(&residual, &residual));
            direction.iter_mut().zip(&residual).for_each(|(d, r)| *d = r + error / before * *d);
        }
        f
    }

    /// The stationary distribution of a walk that follows an edge with probability `damping`, and
    /// otherwise, or at a dead end, jumps to a node in proportion to `bias`.
    pub fn pagerank(&self, damping: f64, bias: &[f64]) -> Vec<f64> {
        // With g = D^(−1/2) p, p = d W D⁻¹ p + (1 − d) b becomes g = d S g + (1 − d) D^(−1/2) b.
        let y: Vec<f64> = bias.iter().zip(&self.scales).map(|(b, scale)| b * scale).collect();
        let mut p = self.diffuse(damping, &y);
        for ((p, &scale), b) in p.iter_mut().zip(&self.scales).zip(bias) {
            *p = if scale > 0.0 { *p / scale } else { (1.0 - damping) * b };
        }
        let total = p.iter().sum::<f64>().max(f64::MIN_POSITIVE);
        p.iter_mut().for_each(|p| *p /= total);
        p
    }
}
